import type { Package } from '../../package.ts';
import { INLINING_MODELS } from '../inlining/inlining.ts';
import { MEMBER_MODELS } from '../splitting/members.ts';
import { COMPARISON_MODELS } from './comparisons.ts';
import { CONDUCT_MODELS } from './conduct.ts';
import { CONSTANT_LOADS } from './constant-loads.ts';
import { EVALUATION_MODELS, freedomOf } from './evaluation.ts';
import { HINT_MODELS } from './hints.ts';
import { IDENTITY_MODELS } from './identities.ts';
import { createJump, JUMP_MODELS } from './jumps.ts';
import { defineLlvmPass } from './llvm-pass.ts';
import { POINTER_MODELS } from './pointers.ts';
import { RANGE_MODELS } from './ranges.ts';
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
  dialects: [
    {
      name: 'llvm',
      operations: [],
      createJump,
      freedomOf,
      models: [
        ...EVALUATION_MODELS,
        ...IDENTITY_MODELS,
        ...COMPARISON_MODELS,
        ...RANGE_MODELS,
        ...HINT_MODELS,
        ...POINTER_MODELS,
        CONSTANT_LOADS,
        ...JUMP_MODELS,
        ...INLINING_MODELS,
        ...MEMBER_MODELS,
        ...CONDUCT_MODELS,
      ],
    },
  ],
  passes: [...STRUCTURE_PASSES, ...SCALAR_PASSES, verify],
};
