import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import { LoopLike } from '../../../ir/interfaces/loop-like.ts';
import type { Operation } from '../../../ir/operation.ts';
import { sameTypes } from '../../../ir/types/queries.ts';
import { typesOf } from '../../../ir/value.ts';
import { LinalgOp } from '../../linalg/structured.ts';
import { definite } from '../failure.ts';
import { transformOf } from '../interfaces.ts';
import { Match } from '../operations/match.ts';

const HAS_INTERFACE = {
  LinalgOp: (op: Operation): boolean => LinalgOp.isImplementedBy(op),
  TilingInterface: (op: Operation): boolean => LinalgOp.isImplementedBy(op) || op.name === 'tensor.pad',
  LoopLikeInterface: (op: Operation): boolean => LoopLike.isImplementedBy(op),
};

export const MATCH_STEP = transformOf(Match, {
  onlyReads: true,
  apply(match, state) {
    const roots = state.ops(match.target);
    if (roots.length !== 1) throw definite(`requires exactly one target handle, but it holds ${roots.length}`);
    const found: Operation[] = [];
    roots[0].walkPostOrder((op) => {
      if (passesFilters(op, match)) found.push(op);
    });
    state.set(match.matched, found);
  },
});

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
