import { integerAttr, typeAttr } from '../../../ir/attributes/builtin-attributes.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import type { Operation } from '../../../ir/operation.ts';
import { I64 } from '../../../ir/types/builtin-types.ts';
import { isShaped } from '../../../ir/types/queries.ts';
import { definite, noteAt, silenceable } from '../failure.ts';
import { queryOf } from '../interfaces.ts';
import { checkLength } from '../interpreter/checks.ts';
import * as handles from '../operations/handles.ts';
import { chosenAmong } from '../operations/positions.ts';
import type { Payload } from '../types.ts';

export const HANDLE_STEPS = [
  queryOf(handles.Cast, ({ input }, state) => [state.payload(input)]),
  queryOf(handles.SplitHandle, (op, state) => split(state.payload(op.handle), op)),
  queryOf(handles.MergeHandles, (op, state) => {
    const merged = op.handles.flatMap((handle) => state.payload(handle));
    return [op.deduplicate ? [...new Set(merged)] : merged];
  }),
  queryOf(handles.Replicate, (op, state) => {
    const pattern = state.payload(op.pattern);
    return op.handles.map((handle) => {
      const payload = state.payload(handle);
      checkLength(pattern.length * payload.length);
      return pattern.flatMap(() => payload);
    });
  }),
  queryOf(handles.Select, ({ target, op_name }, state) => [state.ops(target).filter(({ name }) => name === op_name)]),
  queryOf(handles.GetParentOp, (op, state) => {
    const parents = state.ops(op.target).flatMap((target) => {
      const parent = parentOf(target, op);
      if (parent || op.allow_empty_results) return parent ?? [];
      throw silenceable('could not find a parent op that matches all requirements', noteAt(target, 'target op'));
    });
    return [op.deduplicate ? [...new Set(parents)] : parents];
  }),
  queryOf(handles.GetProducerOfOperand, ({ target, operand_number: position }, state) => [
    state.ops(target).map((op) => {
      const producer = op.operands[position]?.definingOp;
      if (producer) return producer;
      throw silenceable(`could not find a producer for operand number: ${position}`, noteAt(op, 'target op'));
    }),
  ]),
  queryOf(handles.GetConsumersOfResult, ({ target, result_number: position }, state) => {
    const [op, ...others] = state.ops(target);
    if (!op) return [];
    if (others.length > 0) throw definite('handle must be mapped to exactly one payload op');
    if (!op.results[position]) throw definite('result number overflow', noteAt(op, 'target op'));
    return [op.results[position].users()];
  }),
  queryOf(handles.GetDefiningOp, ({ target }, state) => [
    state.values(target).map((value) => {
      if (value.definingOp) return value.definingOp;
      throw silenceable('cannot get defining op of block argument', noteAt(value, 'target value'));
    }),
  ]),
  queryOf(handles.GetOperand, (op, state) => [
    state.ops(op.target).flatMap(({ operands }) => chosenAmong(operands, op)),
  ]),
  queryOf(handles.GetResult, (op, state) => [state.ops(op.target).flatMap(({ results }) => chosenAmong(results, op))]),
  queryOf(handles.GetType, ({ context, value, elemental }, state) => [
    state.values(value).map(({ type }) => typeAttr(context, elemental && isShaped(type) ? type.element : type)),
  ]),
  queryOf(handles.NumAssociations, ({ context, handle }, state) => [
    [integerAttr(context, I64, state.payload(handle).length)],
  ]),
  queryOf(handles.ParamConstant, ({ value }) => [[value]]),
];

function split(payload: readonly Payload[], op: ViewOf<typeof handles.SplitHandle>): Payload[][] {
  const { parts, overflow_result: overflow } = op;
  const mayBeShort = !op.fail_on_payload_too_small || (payload.length === 0 && op.pass_through_empty_handle);
  if (payload.length < parts.length ? !mayBeShort : payload.length > parts.length && overflow === undefined)
    throw silenceable(
      `the handle is expected to contain ${parts.length} payloads but it contains ${payload.length} payloads`,
    );
  return parts.map((_, i) => [...payload.slice(i, i + 1), ...(i === overflow ? payload.slice(parts.length) : [])]);
}

function parentOf(target: Operation, wanted: ViewOf<typeof handles.GetParentOp>): Operation | undefined {
  let remaining = wanted.nth_parent;
  const qualifies = (op: Operation): boolean =>
    (!wanted.isolated_from_above || op.has('isolatedFromAbove')) && (wanted.op_name ?? op.name) === op.name;
  return target.enclosing((op) => qualifies(op) && --remaining === 0);
}
