// Casts that keep or reinterpret bits: between integer widths, to and from index, and bitcast.
import { scalarOrContainer, typeWhere, type ValueConstraint } from '../../ir/definition/constraints.ts';
import type { ViewOf } from '../../ir/definition/op-definition.ts';
import type { Folded } from '../../ir/definition/op-spec.ts';
import type { Rewriter } from '../../ir/rewriter.ts';
import { bitWidth, isShaped, isSignless, isSignlessOrIndex, scalarOf } from '../../ir/types/queries.ts';
import type { Type } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import { toUnsigned } from '../../support/integers.ts';
import { OVERFLOW_FORMAT, overflowProperty } from './attributes.ts';
import { CHANGES_TO_OR_FROM_INDEX, NARROWS, WIDENS, castDirectly, castOp, type CastOp } from './cast-family.ts';
import { foldLanes, isPoison, isSplatOf, laneWidth } from './lanes.ts';
import { ShRSI, ShRUI } from './shifts.ts';

type View = ViewOf<CastOp>;

export const FixedWidthIntegerLike = scalarOrContainer('signless-fixed-width-integer-like', isSignless);
const BETWEEN_WIDTHS = { from: FixedWidthIntegerLike, to: FixedWidthIntegerLike };

const foldSigned = ({ operation }: View): Folded => foldLanes(operation, (lane) => lane);
const foldUnsigned = ({ operation, input }: View): Folded =>
  foldLanes(operation, (lane) => toUnsigned(lane, laneWidth(input)));

/** What `value` was cast from, if that was by this operation. */
export function castInput(definition: CastOp, value: Value): Value | undefined {
  return definition.match(value.definingOp)?.input;
}

function recast(op: View, definition: CastOp, input: Value | undefined, rewriter: Rewriter): boolean {
  if (input) rewriter.replaceWith(op.operation, definition, { input });
  return input !== undefined;
}

export const ExtUI: CastOp = castOp({
  name: 'arith.extui',
  summary: 'Widens an integer, filling the new bits with zeros.',
  ...BETWEEN_WIDTHS,
  rule: WIDENS,
  fold(op) {
    const narrowest = castInput(ExtUI, op.input);
    return narrowest ? castDirectly(op.operation, narrowest) : foldUnsigned(op);
  },
});

export const ExtSI: CastOp = castOp({
  name: 'arith.extsi',
  summary: 'Widens an integer, filling the new bits with copies of its sign bit.',
  ...BETWEEN_WIDTHS,
  rule: WIDENS,
  fold(op) {
    const narrowest = castInput(ExtSI, op.input);
    return narrowest ? castDirectly(op.operation, narrowest) : foldSigned(op);
  },
  canonicalize: (op, rewriter) => recast(op, ExtUI, castInput(ExtUI, op.input), rewriter),
});

/** The two operands before they were extended, if both were, in one way and from one type. */
export function beforeExtension(lhs: Value, rhs: Value): { extension: CastOp; lhs: Value; rhs: Value } | undefined {
  const extension = ExtUI.match(lhs.definingOp) ? ExtUI : ExtSI;
  const [left, right] = [castInput(extension, lhs), castInput(extension, rhs)];
  return left && left.type === right?.type ? { extension, lhs: left, rhs: right } : undefined;
}

export const TruncI: CastOp<{ overflowFlags: typeof overflowProperty }> = castOp({
  name: 'arith.trunci',
  summary: 'Narrows an integer by dropping its high bits.',
  ...BETWEEN_WIDTHS,
  rule: NARROWS,
  properties: { overflowFlags: overflowProperty },
  flags: OVERFLOW_FORMAT,
  fold(op): Folded {
    const extended = castInput(ExtUI, op.input) ?? castInput(ExtSI, op.input);
    if (extended?.type === op.result.type) return extended;
    const source = extended ?? castInput(TruncI, op.input);
    return source && laneWidth(source) > laneWidth(op.result) ? castDirectly(op.operation, source) : foldSigned(op);
  },
  canonicalize(op, rewriter): boolean {
    for (const extension of [ExtSI, ExtUI]) {
      const source = castInput(extension, op.input);
      if (source && laneWidth(source) < laneWidth(op.result)) return recast(op, extension, source, rewriter);
    }
    // Where exactly the bits that a shift fills in are dropped, it does not matter what they are.
    const shift = ShRSI.match(op.input.definingOp);
    if (!shift || !isSplatOf(shift.rhs, BigInt(laneWidth(op.input) - laneWidth(op.result)))) return false;
    const input = rewriter.value(ShRUI, { lhs: shift.lhs, rhs: shift.rhs, isExact: shift.isExact });
    rewriter.replaceWith(op.operation, TruncI, { input, overflowFlags: op.overflowFlags });
    return true;
  },
});

function likeOrMemRef(summary: string, accepts: (element: Type) => boolean): ValueConstraint {
  return typeWhere(summary, (type) => accepts(type.kind === 'memref' && type.isRanked ? type.element : scalarOf(type)));
}

const IndexCastable = likeOrMemRef('signless-integer-like or memref of signless-integer', isSignlessOrIndex);

function indexCast(name: string, summary: string, extension: CastOp, fold: (op: View) => Folded): CastOp {
  const definition: CastOp = castOp({
    name,
    summary,
    from: IndexCastable,
    to: IndexCastable,
    rule: CHANGES_TO_OR_FROM_INDEX,
    fold,
    canonicalize(op, rewriter) {
      const original = castInput(definition, op.input);
      if (original?.type !== op.result.type) return recast(op, definition, castInput(extension, op.input), rewriter);
      rewriter.replace(op.operation, [original]);
      return true;
    },
  });
  return definition;
}

export const IndexCast = indexCast(
  'arith.index_cast',
  'Converts between index and an integer type, extending the sign where the result is wider.',
  ExtSI,
  foldSigned,
);

export const IndexCastUI = indexCast(
  'arith.index_castui',
  'Converts between index and an integer type, filling with zeros where the result is wider.',
  ExtUI,
  foldUnsigned,
);

const Bitcastable = likeOrMemRef(
  'signless-integer-or-float-like or memref of signless-integer or float',
  (element) => isSignless(element) || element.kind === 'float',
);

export const Bitcast: CastOp = castOp({
  name: 'arith.bitcast',
  summary: 'Reads the same bits as another type of the same width.',
  from: Bitcastable,
  to: Bitcastable,
  rule: { allows: (from, to) => bitWidth(from) === bitWidth(to), advice: 'both must have the same number of bits' },
  fold(op) {
    const constant = isShaped(op.result.type) && isPoison(op.input) ? undefined : foldUnsigned(op);
    return constant ?? (op.input.type === op.result.type ? op.input : undefined);
  },
  canonicalize: (op, rewriter) => recast(op, Bitcast, castInput(Bitcast, op.input), rewriter),
});
