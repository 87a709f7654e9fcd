// How the casts simplify that keep or reinterpret bits: between integer widths, to and from index, and bitcast.
import { update } from '../../../ir/definition/assemble.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import { remarkOnDeparture } from '../../../ir/departures.ts';
import { folder, type Folded } from '../../../ir/folding.ts';
import { integerRangeOf, rangeFits } from '../../../ir/interfaces/integer-range.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import { isShaped } from '../../../ir/types/queries.ts';
import type { Value } from '../../../ir/value.ts';
import { pattern, type Pattern } from '../../../rewrite/pattern.ts';
import { fitsUnsigned, toUnsigned, unsignedMax } from '../../../support/integers.ts';
import { Overflow } from '../attributes.ts';
import type { CastOp } from '../cast-family.ts';
import { foldLanes, isPoison, isSplatOf, laneWidth } from '../lanes.ts';
import { Bitcast, ExtSI, ExtUI, IndexCast, IndexCastUI, ShRSI, ShRUI, TruncI } from '../operations.ts';

type View = ViewOf<CastOp>;

const { nsw, nuw } = Overflow.bits;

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

/** The two operands before they were extended, if both were, in one way and from one type. */
export function beforeExtension(lhs: Value, rhs: Value): { extension: CastOp; lhs: Value; rhs: Value } | undefined {
  const extension = ExtUI.match(lhs.definingOp) ? ExtUI : ExtSI;
  const [left, right] = [castInput(extension, lhs), castInput(extension, rhs)];
  return left && left.type === right?.type ? { extension, lhs: left, rhs: right } : undefined;
}

/** Lets a cast skip the one before it. */
export function castDirectly(op: Operation, input: Value): 'in-place' {
  op.setOperand(0, input);
  return 'in-place';
}

function foldExtension(root: CastOp, foldConstant: (op: View) => Folded): Model {
  return folder(root, (op) => {
    const narrowest = castInput(root, op.input);
    return narrowest ? castDirectly(op.operation, narrowest) : foldConstant(op);
  });
}

function foldTruncation(op: ViewOf<typeof TruncI>): Folded {
  const { operation, input, result, overflowFlags } = op;
  const extended = castInput(ExtUI, input) ?? castInput(ExtSI, input);
  if (extended?.type === result.type) return extended;
  if (extended && laneWidth(extended) > laneWidth(result)) return castDirectly(operation, extended);
  const inner = TruncI.match(input.definingOp);
  if (!inner) return foldSigned(op);

  // The outer flags say nothing of the bits that the inner one drops. Under `nuw`, its sign bit is zero.
  const holds = inner.overflowFlags & nsw || inner.overflowFlags & overflowFlags & nuw;
  if (overflowFlags && !holds) {
    const wrong = inner.overflowFlags ? unsignedMax(laneWidth(input)) : 1n << BigInt(laneWidth(input));
    const fault = `keeps the flags when it merges two truncations, and so gives poison for the input ${wrong}`;
    remarkOnDeparture(operation, 'truncation-flags', fault);
    update(TruncI, operation, { overflowFlags: 0 });
  }
  return castDirectly(operation, inner.input);
}

export const INTEGER_CAST_FOLDERS = [
  foldExtension(ExtUI, foldUnsigned),
  foldExtension(ExtSI, foldSigned),
  folder(TruncI, foldTruncation),
  folder(IndexCast, foldSigned),
  folder(IndexCastUI, foldUnsigned),
  folder(Bitcast, (op) => {
    const constant = isShaped(op.result.type) && isPoison(op.input) ? undefined : foldUnsigned(op);
    return constant ?? (op.input.type === op.result.type ? op.input : undefined);
  }),
];

/** Where exactly the bits that a shift fills in are dropped, it does not matter what they are. */
function shiftInZeros(op: ViewOf<typeof TruncI>, rewriter: Rewriter): boolean {
  const shift = ShRSI.match(op.input.definingOp);
  if (!shift || !isSplatOf(shift.rhs, BigInt(laneWidth(op.input) - laneWidth(op.result)))) return false;
  let { overflowFlags } = op;
  if (overflowFlags === nsw && integerRangeOf(shift.lhs).least < 0n) {
    overflowFlags = 0;
    const fault = "keeps 'nsw' when it makes the shift an unsigned one, and so gives poison for every negative input";
    remarkOnDeparture(op.operation, 'truncated-shift', fault);
  }
  const input = rewriter.value(ShRUI, { lhs: shift.lhs, rhs: shift.rhs, isExact: shift.isExact });
  rewriter.replaceWith(op.operation, TruncI, { input, overflowFlags });
  return true;
}

/** A cast there and back cancels, unless bits are lost on the way. */
function cancelRoundTrip(root: CastOp, { operation, input, result }: View, rewriter: Rewriter): boolean {
  const original = castInput(root, input);
  if (original?.type !== result.type) return false;
  const width = input.type.kind === 'memref' ? Infinity : laneWidth(input);
  if (width < laneWidth(result)) {
    const range = integerRangeOf(original);
    const fits = root === IndexCast ? rangeFits(range, width) : range.least >= 0n && fitsUnsigned(range.most, width);
    if (!fits) {
      const fault = `cancels the two casts, though the first keeps only ${width} bits: ${1n << BigInt(width)} then does not become 0`;
      remarkOnDeparture(operation, 'index-cast-round-trip', fault);
      return false;
    }
  }
  rewriter.replace(operation, [original]);
  return true;
}

function indexCastPatterns(root: CastOp, extension: CastOp): Pattern[] {
  return [
    pattern(root, 'cancel-round-trip', (op, rewriter) => cancelRoundTrip(root, op, rewriter)),
    pattern(root, 'skip-extension', (op, rewriter) => recast(op, root, castInput(extension, op.input), rewriter)),
  ];
}

export const INTEGER_CAST_PATTERNS = [
  pattern(ExtSI, 'of-extui', (op, rewriter) => recast(op, ExtUI, castInput(ExtUI, op.input), rewriter)),
  pattern(TruncI, 'extend-less', (op, rewriter) =>
    [ExtSI, ExtUI].some((extension) => {
      const source = castInput(extension, op.input);
      return source && laneWidth(source) < laneWidth(op.result) && recast(op, extension, source, rewriter);
    }),
  ),
  pattern(TruncI, 'shift-in-zeros', shiftInZeros),
  ...indexCastPatterns(IndexCast, ExtSI),
  ...indexCastPatterns(IndexCastUI, ExtUI),
  pattern(Bitcast, 'of-bitcast', (op, rewriter) => recast(op, Bitcast, castInput(Bitcast, op.input), rewriter)),
];
