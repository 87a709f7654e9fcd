import * as llvm from '../../dialects/llvm/operations.ts';
import type { Value } from '../../ir/value.ts';
import { extractElementConstant, insertElementConstant, shuffleConstant } from '../../llvm-ir/model/fold-constants.ts';
import { lanesOf } from '../../llvm-ir/model/operand-rules.ts';
import { isConstant, type Constant } from '../../llvm-ir/model/values.ts';
import { areConstants, type Emitter } from '../emitter.ts';
import type { AggregateDraft } from '../folding/aggregate-draft.ts';
import { Refusal } from '../refusal.ts';
import { exporting, type Handler } from './handler.ts';

function foldInsertion(
  emitter: Emitter,
  container: Value,
  position: readonly number[],
  value: Value,
): AggregateDraft | undefined {
  const member = emitter.lookUp(value);
  if (!emitter.folds || !isConstant(member)) return undefined;
  const draft = emitter.draftOf(container);
  return draft?.insert(position, member) ? draft : undefined;
}

/** An empty position stands for the whole, and LLVM has no instruction for that. */
export const AGGREGATE_HANDLERS: readonly Handler[] = [
  exporting(llvm.InsertValue, ({ operation, container, value, position: indices }, emitter) => {
    if (indices.length === 0) return emitter.lookUp(value);
    const draft = foldInsertion(emitter, container, indices, value);
    return draft ?? emitter.emit('insertvalue', container.type, emitter.operandsOf(operation), { indices });
  }),
  exporting(llvm.ExtractValue, ({ container, position: indices, result }, emitter) => {
    const whole = emitter.lookUp(container);
    if (indices.length === 0) return whole;
    const folded =
      emitter.folds &&
      isConstant(whole) &&
      indices.reduce<Constant | undefined>((part, index) => part && emitter.pool.element(part, index), whole);
    return folded || emitter.emit('extractvalue', result.type, [whole], { indices });
  }),
  exporting(llvm.InsertElement, ({ operation, vector, value, position }, emitter) => {
    const lane = emitter.lookUp(position);
    const draft = lane.kind === 'integer' && foldInsertion(emitter, vector, [Number(lane.value)], value);
    if (draft) return draft;
    const operands = emitter.operandsOf(operation);
    if (emitter.folds && areConstants(operands))
      return insertElementConstant(emitter.pool, operands[0], operands[1], operands[2]);
    return emitter.emit('insertelement', vector.type, operands, undefined);
  }),
  exporting(llvm.ExtractElement, ({ operation, result }, emitter) => {
    const operands = emitter.operandsOf(operation);
    if (emitter.folds && areConstants(operands)) return extractElementConstant(emitter.pool, operands[0], operands[1]);
    return emitter.emit('extractelement', result.type, operands, undefined);
  }),
  exporting(llvm.ShuffleVector, ({ operation, first, mask, result }, emitter) => {
    const stray = mask.find((lane) => lane < -1 || lane >= 2 * lanesOf(first.type));
    if (stray !== undefined) throw new Refusal(`the two vectors have no lane ${stray}`);
    const operands = emitter.operandsOf(operation);
    if (emitter.folds && areConstants(operands)) return shuffleConstant(emitter.pool, operands[0], operands[1], mask);
    return emitter.emit('shufflevector', result.type, operands, { mask });
  }),
];
