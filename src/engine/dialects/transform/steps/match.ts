import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import { LoopLike } from '../../../ir/interfaces/loop-like.ts';
import { Tiling } from '../../../ir/interfaces/tiling.ts';
import type { Operation } from '../../../ir/operation.ts';
import { sameTypes } from '../../../ir/types/queries.ts';
import { typesOf, type Value } from '../../../ir/value.ts';
import { nearestName } from '../../../support/near-miss.ts';
import { LinalgOp } from '../../linalg/structured.ts';
import { definite, noteAt, silenceable } from '../failure.ts';
import { queryOf, transformOf, type TransformState } from '../interfaces.ts';
import { Match, MatchOperationEmpty, MatchOperationName, MatchParamCmpI } from '../operations/match.ts';

const HAS_INTERFACE = {
  LinalgOp: (op: Operation): boolean => LinalgOp.isImplementedBy(op),
  TilingInterface: (op: Operation): boolean => Tiling.isImplementedBy(op),
  LoopLikeInterface: (op: Operation): boolean => LoopLike.isImplementedBy(op),
};

const MATCH = transformOf(Match, {
  onlyReads: true,
  apply(match, state) {
    const roots = state.ops(match.target);
    if (roots.length !== 1) throw definite(`requires exactly one target handle, but it holds ${roots.length}`);
    const matched = roots[0].findAll((op) => passesFilters(op, match));
    if (matched.length === 0) remarkOnSlips(match, roots[0], state);
    state.set(match.matched, matched);
  },
});

/** Steps on an empty handle succeed and do nothing, so a misspelt name would pass unnoticed. */
function remarkOnSlips({ ops = [], operation }: ViewOf<typeof Match>, root: Operation, state: TransformState): void {
  const unknown = ops.filter((name) => !root.context.registry.operations.has(name));
  if (unknown.length === 0) return;
  const present = new Set(root.findAll(() => true).map(({ name }) => name));
  for (const name of unknown) {
    const meant = present.has(name) ? undefined : nearestName(name, present);
    if (meant === undefined) continue;
    const message = `this matches nothing: there is no '${name}', but there is a '${meant}'`;
    state.pass.diagnostics.remarkOnce('script-remark', operation.span, message);
  }
}

const COMPARISONS = {
  eq: { words: 'equal to', holds: (difference: bigint): boolean => difference === 0n },
  ne: { words: 'not equal to', holds: (difference: bigint): boolean => difference !== 0n },
  lt: { words: 'less than', holds: (difference: bigint): boolean => difference < 0n },
  le: { words: 'less than or equal to', holds: (difference: bigint): boolean => difference <= 0n },
  gt: { words: 'greater than', holds: (difference: bigint): boolean => difference > 0n },
  ge: { words: 'greater than or equal to', holds: (difference: bigint): boolean => difference >= 0n },
};

export const MATCH_STEPS = [
  MATCH,
  queryOf(MatchOperationName, ({ handle, op_names }, state) => {
    const op = matchedOp(state, handle);
    if (!op_names.includes(op.name)) throw silenceable('wrong operation name', noteAt(op, `this is a '${op.name}'`));
    return [];
  }),
  queryOf(MatchOperationEmpty, ({ handle }, state) => {
    if (state.ops(handle).length > 0) throw silenceable('operation is not empty');
    return [];
  }),
  queryOf(MatchParamCmpI, ({ param, reference, predicate }, state) => {
    const [values, references] = [integersOf(state, param), integersOf(state, reference)];
    if (values.length !== references.length)
      throw silenceable(`parameters have different payload lengths (${values.length} vs ${references.length})`);
    const { words, holds } = COMPARISONS[predicate];
    const i = values.findIndex((value, index) => !holds(value - references[index]));
    if (i < 0) return [];
    const note = noteAt(param, `value # ${i} associated with the parameter defined here`);
    throw silenceable(`expected parameter to be ${words} ${references[i]}, got ${values[i]}`, note);
  }),
];

/** A matcher looks at one operation at a time. */
export function matchedOp(state: TransformState, handle: Value): Operation {
  const ops = state.ops(handle);
  if (ops.length === 1) return ops[0];
  throw definite(`requires the operand handle to point to a single payload op, but it holds ${ops.length}`);
}

function integersOf(state: TransformState, param: Value): bigint[] {
  return state.params(param).map((attribute) => {
    if (attribute.kind !== 'integer') throw definite('non-integer parameter value not expected');
    return attribute.value;
  });
}

function passesFilters(op: Operation, match: ViewOf<typeof Match>): boolean {
  const { ops, op_attrs, filter_result_type: resultType, filter_operand_types: operandTypes } = match;
  if (ops && !ops.includes(op.name)) return false;
  if (match.interface && !HAS_INTERFACE[match.interface](op)) return false;
  if (op_attrs && [...op_attrs.entries].some(([name, value]) => op.attribute(name) !== value)) return false;
  if (resultType && op.soleResult?.type !== resultType) return false;
  if (!operandTypes) return true;
  // A single type stands for all operands.
  if (operandTypes.length === 1) return op.operands.every(({ type }) => type === operandTypes[0]);
  return sameTypes(typesOf(op.operands), operandTypes);
}
