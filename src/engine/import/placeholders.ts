// A few valid instructions have an operation that refuses their types, such as an `atomicrmw` on an `i128`.
// Each becomes a call of an intrinsic that does not exist, so that other tools refuse it rather than misread it.
import { CallIntrinsic } from '../dialects/llvm/intrinsics/call-intrinsic.ts';
import { NARROWER_IN_MLIR } from '../dialects/llvm/kept.ts';
import type { Operation } from '../ir/operation.ts';
import type { Instruction } from '../llvm-ir/model/instructions.ts';
import type { RegionImporter } from './region-importer.ts';

/** `op` itself, or a placeholder where its verifier would refuse it. */
export function placeholderIfRefused(region: RegionImporter, instruction: Instruction, op: Operation): Operation {
  const { definition } = op;
  // By far the commonest, and always accepted.
  if ((instruction.opcode === 'load' || instruction.opcode === 'store') && !instruction.details.ordering) return op;
  if (!NARROWER_IN_MLIR.has(instruction.opcode) || !definition.spec.verify?.(definition.view(op))) return op;
  const parts = { intrin: `llvm.${instruction.opcode}`, inputs: op.operands, bundles: [] };
  const placeholder = region.builder.create(
    CallIntrinsic,
    parts,
    op.results.map(({ type }) => type),
  );
  op.erase();
  region.module.keeper.instruction(placeholder, instruction);
  return placeholder;
}
