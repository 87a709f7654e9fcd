import type { Package } from '../../package.ts';
import { CONDUCT_MODELS } from './conduct.ts';
import { defineLlvmPass } from './llvm-pass.ts';
import { SCALAR_PASSES } from './scalar-passes.ts';
import { STRUCTURE_PASSES } from './structure-passes.ts';

const verify = defineLlvmPass({
  name: 'verify',
  className: 'VerifierPass',
  summary: 'Changes nothing, since every stage is verified anyway.',
  run: () => false,
});

/** The passes of `opt -passes=`, and what they know of the LLVM dialect beyond what MLIR's passes do. */
export const llvmPassesPackage: Package = {
  dialects: [{ name: 'llvm', operations: [], models: [...CONDUCT_MODELS] }],
  passes: [...STRUCTURE_PASSES, ...SCALAR_PASSES, verify],
};
