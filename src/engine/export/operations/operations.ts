import { hasKept } from '../../dialects/llvm/kept.ts';
import type { Operation } from '../../ir/operation.ts';
import { VOID } from '../../ir/types/llvm-types.ts';
import type { Emitter } from '../emitter.ts';
import { keptConstant, restoreInstruction } from '../kept/restore-instructions.ts';
import { Refusal, reportRefusal } from '../refusal.ts';
import { AGGREGATE_HANDLERS } from './aggregates.ts';
import { ARITHMETIC_HANDLERS } from './arithmetic.ts';
import { attachMetadata } from './attachments.ts';
import { CALL_HANDLERS } from './calls.ts';
import { CONSTANT_HANDLERS } from './constants.ts';
import { CONTROL_FLOW_HANDLERS } from './control-flow.ts';
import type { Export } from './handler.ts';
import { INTRINSIC_HANDLERS, exportIntrinsic } from './intrinsics.ts';
import { MEMORY_HANDLERS } from './memory.ts';

const HANDLERS: ReadonlyMap<string, Export> = new Map([
  ...AGGREGATE_HANDLERS,
  ...ARITHMETIC_HANDLERS,
  ...CALL_HANDLERS,
  ...CONSTANT_HANDLERS,
  ...CONTROL_FLOW_HANDLERS,
  ...INTRINSIC_HANDLERS,
  ...MEMORY_HANDLERS,
]);

/** Exports an operation of a function's body or of an initializer. */
export function exportOperation(op: Operation, emitter: Emitter): void {
  const { exporter } = emitter;
  const { definition, results } = op;
  const result = results.at(0);
  emitter.origin = op;
  emitter.latest = undefined;
  // What was an instruction has a name, and what was a constant expression has none.
  emitter.folds = exporter.options.follows === undefined || !emitter.block || result?.name === undefined;
  try {
    const { spec } = definition;
    const exportOp = spec.toLlvm ?? (spec.intrinsic ? exportIntrinsic : HANDLERS.get(op.name));
    if (!exportOp) throw new Refusal(`'${op.name}' has no counterpart in a function of LLVM IR`);
    if (result) exporter.types.check(result.type);
    const isMarked = hasKept(op);
    const exported = (isMarked ? keptConstant(exporter, op) : undefined) ?? exportOp(definition.view(op), emitter);
    if (result) emitter.define(result, exported!);
    finishInstruction(op, emitter, isMarked);
  } catch (failure) {
    reportRefusal(failure, op, exporter.diagnostics);
    if (result) emitter.define(result, emitter.pool.poison(result.type));
  }
}

function finishInstruction(op: Operation, { latest: instruction, exporter }: Emitter, isMarked: boolean): void {
  if (!instruction) return;
  if (instruction.type !== VOID && op.results.length > 0) instruction.name = exporter.nameOf(op.results[0]);
  attachMetadata(exporter, op, instruction);
  if (isMarked) restoreInstruction(exporter, op, instruction);
}
