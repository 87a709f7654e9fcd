// When an `icmp` has its answer already, and what a branch on a condition tells.
import { enclosingObject, haveSameBase, locationOf } from '../../../analysis/alias-analysis.ts';
import type { Attribute } from '../../../ir/attributes/attributes.ts';
import { boolAttr } from '../../../ir/attributes/builtin-attributes.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import { Implications, knownConstant, Simplifiable } from '../../../ir/interfaces/evaluation.ts';
import { integerRangeOf, type IntegerRange } from '../../../ir/interfaces/integer-range.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import type { SymbolTables } from '../../../ir/symbols.ts';
import { scalarOf } from '../../../ir/types/queries.ts';
import type { Value } from '../../../ir/value.ts';
import { toUnsigned } from '../../../support/integers.ts';
import { ZeroValue } from '../attributes.ts';
import * as llvm from '../operations.ts';
import { numberAttr, uniformInteger } from './evaluation.ts';
import { unsignedRange, widthOf } from './ranges.ts';

type Comparison = ViewOf<typeof llvm.ICmp>;
type Predicate = Comparison['predicate'];

/** The ways in which the left operand may stand to the right one. */
type Orders = readonly ('<' | '=' | '>')[];

const HOLDS_FOR: Readonly<Record<string, Orders>> = {
  eq: ['='],
  ne: ['<', '>'],
  lt: ['<'],
  le: ['<', '='],
  gt: ['>'],
  ge: ['>', '='],
};

function answerFor(predicate: Predicate, possible: Orders): boolean | undefined {
  const holding = possible.filter((order) => HOLDS_FOR[predicate.slice(-2)].includes(order));
  return holding.length === 0 ? false : holding.length === possible.length ? true : undefined;
}

function compareRanges(predicate: Predicate, ranges: readonly IntegerRange[], width: number): boolean | undefined {
  const [left, right] = predicate.startsWith('u') ? ranges.map((range) => unsignedRange(range, width)) : ranges;
  return answerFor(predicate, [
    ...(left.least < right.most ? (['<'] as const) : []),
    ...(left.least <= right.most && right.least <= left.most ? (['='] as const) : []),
    ...(left.most > right.least ? (['>'] as const) : []),
  ]);
}

/** Whether `value` is an `or` that sets a bit which the constant `other` lacks. */
function differsInABit(value: Value, other: Value): boolean {
  const bits = uniformInteger(knownConstant(other));
  if (bits === undefined) return false;
  const or = llvm.Or.match(value.definingOp);
  return or?.operation.operands.some((mask) => ((uniformInteger(knownConstant(mask)) ?? 0n) & ~bits) !== 0n) ?? false;
}

/** Where one side is a constant and the other a boolean, perhaps widened, the answer may be that boolean. */
function booleanTested({ predicate, lhs, rhs }: Comparison): Value | undefined {
  for (const [side, tested] of [lhs, rhs].entries()) {
    const other = uniformInteger(knownConstant(side === 0 ? rhs : lhs));
    let [bit, whenTrue] = [tested, -1n];
    const casts: Value[] = [];
    for (
      let cast;
      casts.length < 4 && (cast = llvm.ZExt.match(bit.definingOp) ?? llvm.SExt.match(bit.definingOp));
      bit = cast.value
    )
      casts.push(bit);
    if (other === undefined || widthOf(bit) !== 1) continue;
    for (const { definingOp } of casts.reverse())
      if (definingOp!.definition === llvm.ZExt) whenTrue = toUnsigned(whenTrue, widthOf(definingOp!.operand(0)));
    const answerAt = (value: bigint): boolean | undefined => {
      const ranges = (side === 0 ? [value, other] : [other, value]).map((only) => ({ least: only, most: only }));
      return compareRanges(predicate, ranges, widthOf(tested));
    };
    if (answerAt(whenTrue) && !answerAt(0n)) return bit;
  }
  return undefined;
}

function comparePointers({ predicate, lhs, rhs }: Comparison, symbols: SymbolTables): boolean | undefined {
  if (lhs.type.kind !== 'pointer' || lhs.type.addressSpace !== 0) return undefined;
  const [left, right] = [lhs, rhs].map((pointer) => locationOf(pointer, 1, symbols));
  if (haveSameBase(left, right)) return answerFor(predicate, left.offset === right.offset ? ['='] : ['<', '>']);
  const [first, second] = [left, right].map(enclosingObject);
  const [isFirstNull, isSecondNull] = [lhs, rhs].map((pointer) => ZeroValue.is(knownConstant(pointer)));
  // Equal constants may be merged, and locals that are never alive together may share their room.
  const areApart =
    first && second && first.identity !== second.identity && (first.kind !== second.kind || first.kind === 'global');
  return areApart || (first && isSecondNull) || (second && isFirstNull) ? answerFor(predicate, ['<', '>']) : undefined;
}

function simplifyComparison(op: Comparison, symbols: SymbolTables): Value | Attribute | undefined {
  const { context, predicate, lhs, rhs, result } = op;
  const isInteger = scalarOf(lhs.type).kind === 'integer';
  let answer;
  if (lhs === rhs) answer = answerFor(predicate, ['=']);
  else if (!isInteger) answer = comparePointers(op, symbols);
  else {
    answer = compareRanges(predicate, [integerRangeOf(lhs), integerRangeOf(rhs)], widthOf(lhs));
    if (differsInABit(lhs, rhs) || differsInABit(rhs, lhs)) answer ??= answerFor(predicate, ['<', '>']);
  }
  if (answer !== undefined) return numberAttr(context, result.type, [answer ? -1n : 0n]);
  return isInteger ? booleanTested(op) : undefined;
}

export const COMPARISON_MODELS: readonly Model[] = [
  Simplifiable.attach(llvm.ICmp, simplifyComparison),
  // Equal pointers may belong to different objects, so only integers can stand for one another.
  Implications.attach(llvm.ICmp, ({ predicate, lhs, rhs }, outcome) => {
    if (predicate !== (outcome ? 'eq' : 'ne')) return undefined;
    const [value, constant] = knownConstant(lhs) ? [rhs, knownConstant(lhs)] : [lhs, knownConstant(rhs)];
    return constant?.kind === 'integer' ? [[value, constant]] : undefined;
  }),
  Implications.attach(llvm.And, ({ lhs, rhs }, outcome) =>
    outcome ? [lhs, rhs].map((side) => [side, boolAttr(true)]) : undefined,
  ),
  Implications.attach(llvm.Or, ({ lhs, rhs }, outcome) =>
    outcome ? undefined : [lhs, rhs].map((side) => [side, boolAttr(false)]),
  ),
];
