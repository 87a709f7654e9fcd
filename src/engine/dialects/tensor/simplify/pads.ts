// Paddings state the sizes that are known, and merge with one another.
import { add, dim } from '../../../ir/affine/expressions.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import { remarkOnDeparture } from '../../../ir/departures.ts';
import { constantOf, folder } from '../../../ir/folding.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import { tensorType } from '../../../ir/types/builtin-types.ts';
import { hasStaticShape, haveCompatibleShapes } from '../../../ir/types/queries.ts';
import { DYNAMIC, type TensorType } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { pattern, type Pattern } from '../../../rewrite/pattern.ts';
import { foldedApply } from '../../affine/builders.ts';
import { foldConstant, knownNumber, shapeOf, staticPart, type Mixed } from '../../shared/mixed-values.ts';
import { takeBlocks } from '../../shared/region-rewrites.ts';
import { hasUnitStrides, sliceOf, storedSlice } from '../../shared/slices.ts';
import { Cast, ExtractSlice, Pad, paddedShape } from '../operations.ts';
import { constantPaddingValue, paddingOf, storedPadding, type Padding } from '../padding.ts';
import { castTo } from '../sizes.ts';
import { canFoldIntoProducer, replaceWithCast, uncast } from './casts.ts';

type PadOp = ViewOf<typeof Pad>;

function isZero(amount: Mixed): boolean {
  return knownNumber(amount) === 0;
}

/** A padding like `op`, which takes over its region. */
function repad(
  { operation, region }: PadOp,
  source: Value,
  padding: Padding,
  type: TensorType,
  rewriter: Rewriter,
): Value {
  const parts = { source, ...storedPadding(padding), region: takeBlocks(region, rewriter) };
  return rewriter.value(Pad, { attributes: operation.attributes, ...parts }, type);
}

/** The type of the result, with what `source` and `padding` say where it has a `?`. Nothing where they contradict it. */
function refinedType({ context, result }: PadOp, source: TensorType, { low, high }: Padding): TensorType | undefined {
  const { shape, element, encoding } = result.type;
  const padded = paddedShape(source.shape, staticPart(low), staticPart(high));
  const refined = padded.map((size, i) => (size === DYNAMIC ? shape[i] : size));
  const type = tensorType(context, refined, element, encoding);
  return haveCompatibleShapes(type, result.type) ? type : undefined;
}

function dropIfZero(op: PadOp, rewriter: Rewriter): boolean {
  const { low, high } = paddingOf(op);
  if (op.nofold || ![...low, ...high].every(isZero) || !haveCompatibleShapes(op.source.type, op.result.type))
    return false;
  return replaceWithCast(op.operation, op.source, rewriter);
}

function takeInSourceCast(op: PadOp, rewriter: Rewriter): boolean {
  const { operation, result } = op;
  const source = uncast(op.source);
  const type = source && refinedType(op, source.type, paddingOf(op));
  if (!source || !type) return false;
  if (type !== result.type)
    return replaceWithCast(operation, repad(op, op.source, paddingOf(op), type, rewriter), rewriter);
  rewriter.modify(operation, () => operation.setOperand(0, source));
  return true;
}

function takeInResultCast(op: PadOp, rewriter: Rewriter): boolean {
  const { operation, source, result } = op;
  const cast = result.hasOneUse ? Cast.match(result.users()[0]) : undefined;
  if (!cast || !canFoldIntoProducer(cast)) return false;
  if (cast.operation.block !== operation.block && cast.dest.type !== result.type) {
    const fault = 'gives the padding the sizes that a later cast asserts, even where that cast is never reached';
    remarkOnDeparture(operation, 'conditional-cast', fault);
    return false;
  }
  const padded = repad(op, source, paddingOf(op), cast.dest.type, rewriter);
  rewriter.replace(cast.operation, [padded]);
  rewriter.erase(operation);
  return true;
}

/** The slice that `op` pads, where both keep the rank, take every element, and pad only at the far end. */
function paddedTile(op: PadOp): ViewOf<typeof ExtractSlice> | undefined {
  const tile = ExtractSlice.match(op.source.definingOp);
  const keepsRank = tile?.source.type.shape.length === op.source.type.shape.length;
  return tile && keepsRank && hasUnitStrides(sliceOf(tile)) && paddingOf(op).low.every(isZero) ? tile : undefined;
}

/** Tiling pads one dimension at a time: a slice, its padding, a slice of that, and its padding. One of each will do. */
function mergeOrthogonal(op: PadOp, rewriter: Rewriter): boolean {
  const tile = paddedTile(op);
  const outer = tile && Pad.match(tile.source.definingOp);
  const outerTile = outer && !outer.nofold ? paddedTile(outer) : undefined;
  if (!tile || !outer || !outerTile) return false;
  const [filler, outerFiller] = [op, outer].map(constantPaddingValue).map((value) => value && constantOf(value));
  if (!filler || filler !== outerFiller) return false;

  const [slice, outerSlice] = [sliceOf(tile), sliceOf(outerTile)];
  const [{ low, high }, { high: outerHigh }] = [paddingOf(op), paddingOf(outer)];
  const [offsets, sizes, highs]: Mixed[][] = [[], [], []];
  for (const [i, size] of tile.source.type.shape.entries()) {
    const [isPadded, wasPadded] = [!isZero(high[i]), !isZero(outerHigh[i])];
    if (!isPadded && isZero(slice.offsets[i])) offsets.push(outerSlice.offsets[i]);
    else if (!wasPadded && isZero(outerSlice.offsets[i])) offsets.push(slice.offsets[i]);
    else return false;
    if (wasPadded && (size === DYNAMIC || knownNumber(slice.sizes[i]) !== size)) return false;
    sizes.push((wasPadded ? outerSlice : slice).sizes[i]);
    highs.push(isPadded ? high[i] : wasPadded ? outerHigh[i] : 0);
  }
  const { element, encoding } = outerTile.source.type;
  const merged = rewriter.value(
    ExtractSlice,
    { source: outerTile.source, ...storedSlice({ ...slice, offsets, sizes }) },
    tensorType(op.context, shapeOf(sizes), element, encoding),
  );
  rewriter.replace(op.operation, [repad(op, merged, { low, high: highs }, op.result.type, rewriter)]);
  return true;
}

function takeInConstants(op: PadOp, rewriter: Rewriter): boolean {
  const { low, high } = paddingOf(op);
  const padding = { low: low.map((item) => foldConstant(item, 0)), high: high.map((item) => foldConstant(item, 0)) };
  const type = refinedType(op, op.source.type, padding);
  if (!type || type === op.result.type) return false;
  return replaceWithCast(op.operation, repad(op, op.source, padding, type, rewriter), rewriter);
}

/** The sum where both are known, and otherwise one that is not. */
function knownSum(left: Mixed, right: Mixed): Mixed {
  const [first, second] = [foldConstant(left), foldConstant(right)];
  return typeof first !== 'number' ? first : typeof second !== 'number' ? second : first + second;
}

function mergeConsecutive(op: PadOp, rewriter: Rewriter): boolean {
  const [earlier, filler] = [Pad.match(op.source.definingOp), constantPaddingValue(op)];
  if (!earlier || op.nofold || earlier.nofold || !filler || filler !== constantPaddingValue(earlier)) return false;
  const [own, other] = [paddingOf(op), paddingOf(earlier)];
  const sums = (side: keyof Padding, sum: (left: Mixed, right: Mixed) => Mixed): Mixed[] =>
    own[side].map((amount, i) => sum(amount, other[side][i]));
  // A result that the constants contradict is left for a run to report.
  if (!refinedType(op, earlier.source.type, { low: sums('low', knownSum), high: sums('high', knownSum) })) return false;
  const computedSum = (...amounts: Mixed[]): Mixed => foldedApply(rewriter, add(dim(0), dim(1)), amounts);
  const padding = { high: sums('high', computedSum), low: sums('low', computedSum) };
  const type = refinedType(op, earlier.source.type, padding) ?? op.result.type;
  rewriter.replace(op.operation, [
    castTo(rewriter, repad(op, earlier.source, padding, type, rewriter), op.result.type),
  ]);
  return true;
}

export const PAD_FOLDERS: readonly Model[] = [
  folder(Pad, ({ source, result, nofold }) =>
    !nofold && hasStaticShape(result.type) && source.type === result.type ? source : undefined,
  ),
];

export const PAD_PATTERNS: readonly Pattern[] = [
  pattern(Pad, 'drop-if-zero', dropIfZero),
  pattern(Pad, 'take-in-source-cast', takeInSourceCast),
  pattern(Pad, 'take-in-result-cast', takeInResultCast),
  pattern(Pad, 'merge-orthogonal', mergeOrthogonal),
  pattern(Pad, 'take-in-constants', takeInConstants),
  pattern(Pad, 'merge-consecutive', mergeConsecutive),
];
