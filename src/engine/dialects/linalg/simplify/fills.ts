// A filled tensor stays one however it is reshaped, padded or copied.
import { add, multiply, symbol } from '../../../ir/affine/expressions.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import { remarkOnDeparture } from '../../../ir/departures.ts';
import { constantOf } from '../../../ir/folding.ts';
import { ReifyResultShapes } from '../../../ir/interfaces/reify-shapes.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import { DYNAMIC } from '../../../ir/types/types.ts';
import { typesOf, type Value } from '../../../ir/value.ts';
import { pattern, type Pattern } from '../../../rewrite/pattern.ts';
import { foldedApply } from '../../affine/builders.ts';
import { knownNumber, type Mixed } from '../../shared/mixed-values.ts';
import { sliceOf, storedSlice, type Slice } from '../../shared/slices.ts';
import * as tensor from '../../tensor/operations.ts';
import { constantPaddingValue, paddingOf } from '../../tensor/padding.ts';
import { castTo, createDim, createEmpty } from '../../tensor/sizes.ts';
import { TypeFnAttr } from '../attributes.ts';
import { createFill, createNamed } from '../builders.ts';
import { Copy, Fill, Transpose } from '../operations.ts';
import { Pack } from '../relayout/operations.ts';
import { elementOf, shapeOf } from '../structured.ts';

interface Filling {
  readonly value: Value;
  readonly init: Value;
}

/** Where a `linalg.fill` gives this tensor. */
export function fillingOf({ definingOp, type }: Value): Filling | undefined {
  if (definingOp?.definition !== Fill) return undefined;
  const [value, init] = definingOp.operands;
  return value.type === elementOf(type) ? { value, init } : undefined;
}

function replaceWithFill(op: Operation, value: Value, init: Value, rewriter: Rewriter): true {
  rewriter.replace(op, createFill(rewriter, value, init).results);
  return true;
}

function areSame(left: Value, right: Value): boolean {
  return (constantOf(left) ?? left) === (constantOf(right) ?? right);
}

/** For an operation that only rearranges its first `count` operands: it does so with their inits, before one fill. */
function fillAfterwards(op: Operation, count: number, rewriter: Rewriter): boolean {
  const fillings = op.operands.slice(0, count).map(fillingOf);
  if (!fillings.every((filling) => filling !== undefined)) return false;
  const [{ value }] = fillings;
  if (!fillings.every((filling) => areSame(filling.value, value))) return false;
  const rearranged = rewriter.createGeneric(op.definition, {
    operands: op.operands.map((operand, i) => fillings[i]?.init ?? operand),
    resultTypes: typesOf(op.results),
    attributes: op.attributes,
  });
  return replaceWithFill(op, value, rearranged.results[0], rewriter);
}

function foldIntoCopy({ operation }: { operation: Operation }, rewriter: Rewriter): boolean {
  const [input, init] = operation.operands;
  const [copied, overwritten] = [fillingOf(input), fillingOf(init)];
  if (copied?.value.type === elementOf(init.type)) return replaceWithFill(operation, copied.value, init, rewriter);
  if (!overwritten) return false;
  const cast = operation.attribute('cast');
  const needsCast = TypeFnAttr.match(cast) === 'cast_unsigned' && elementOf(input.type) !== elementOf(init.type);
  if (needsCast)
    remarkOnDeparture(operation, 'copy-cast', 'forgets that this copy is unsigned, so that 255 becomes -1');
  const attributes = new Map(needsCast ? [['cast', cast!]] : []);
  const copy = createNamed(rewriter, 'linalg.copy', { inputs: [input], inits: [overwritten.init] }, attributes);
  rewriter.replace(operation, copy.results);
  return true;
}

function foldIntoPad(pad: ViewOf<typeof tensor.Pad>, rewriter: Rewriter): boolean {
  const { operation, source, result } = pad;
  const value = fillingOf(source)?.value;
  if (!value || value !== constantPaddingValue(pad)) return false;
  const [sizes] = ReifyResultShapes.of(operation, rewriter)!;
  const [filled] = createFill(rewriter, value, createEmpty(rewriter, sizes, value.type)).results;
  rewriter.replace(operation, [castTo(rewriter, filled, result.type)]);
  return true;
}

function areDisjoint(left: Slice, right: Slice): boolean {
  const extent = ({ offsets, sizes, strides }: Slice, i: number): number[] => {
    const [offset, size, stride] = [offsets[i], sizes[i], strides[i]].map((n) => (typeof n === 'number' ? n : NaN));
    return [offset, offset + (size - 1) * stride];
  };
  return left.offsets.some((_, i) => {
    const [one, other] = [extent(left, i), extent(right, i)];
    return Math.max(...one) < Math.min(...other) || Math.max(...other) < Math.min(...one);
  });
}

/** Padding need not be inserted where the destination holds that value already. */
function dropInsertedPadding(insert: ViewOf<typeof tensor.InsertSlice>, rewriter: Rewriter): boolean {
  const keepsRank = ({ source, dest }: typeof insert): boolean =>
    shapeOf(source.type).length === shapeOf(dest.type).length;
  const pad = tensor.Pad.match(insert.source.definingOp);
  const padding = pad && constantPaddingValue(pad);
  if (!pad || !padding || !keepsRank(insert)) return false;
  const slice = sliceOf(insert);
  let base: Value = insert.dest;
  for (let earlier; (earlier = tensor.InsertSlice.match(base.definingOp)); base = earlier.dest) {
    if (!keepsRank(earlier) || !areDisjoint(sliceOf(earlier), slice)) return false;
  }
  if (fillingOf(base)?.value !== padding) return false;

  const offsets = paddingOf(pad).low.map((low, i): Mixed => {
    const [offset, stride] = [slice.offsets[i], slice.strides[i]];
    if (knownNumber(stride) === 1 || knownNumber(low) === 0)
      return foldedApply(rewriter, add(symbol(0), symbol(1)), [low, offset]);
    remarkOnDeparture(insert.operation, 'strided-padding', 'skips the padding as if the stride of the slice were 1');
    return foldedApply(rewriter, add(multiply(symbol(0), symbol(2)), symbol(1)), [low, offset, stride]);
  });
  const sizes = shapeOf(pad.source.type).map((size, i) =>
    size === DYNAMIC ? createDim(rewriter, pad.source, i) : size,
  );
  const stored = storedSlice({ offsets, sizes, strides: slice.strides });
  rewriter.replaceWith(insert.operation, tensor.InsertSlice, { source: pad.source, dest: insert.dest, ...stored });
  return true;
}

export const FILL_PATTERNS: readonly Pattern[] = [
  pattern(tensor.Concat, 'of-fills', ({ operation }, rewriter) =>
    fillAfterwards(operation, operation.operandCount, rewriter),
  ),
  pattern(Copy, 'with-fill', foldIntoCopy),
  pattern(tensor.Extract, 'of-fill', ({ operation }, rewriter) => {
    const value = fillingOf(operation.operand(0))?.value;
    if (value) rewriter.replace(operation, [value]);
    return value !== undefined;
  }),
  pattern(Pack, 'of-fill', ({ operation, source, dest, padding_value }, rewriter) => {
    const value = fillingOf(source)?.value;
    if (!value || !dest.hasOneUse) return false;
    const isUniform =
      !padding_value || padding_value === value || (value.type.kind !== 'float' && areSame(padding_value, value));
    return isUniform && replaceWithFill(operation, value, dest, rewriter);
  }),
  pattern(tensor.Pad, 'of-fill', foldIntoPad),
  pattern(tensor.CollapseShape, 'of-fill', ({ operation }, rewriter) => fillAfterwards(operation, 1, rewriter)),
  pattern(tensor.ExpandShape, 'of-fill', ({ operation }, rewriter) => fillAfterwards(operation, 1, rewriter)),
  pattern(tensor.InsertSlice, 'padding-into-fill', dropInsertedPadding),
  pattern(Transpose, 'of-fill', ({ operation, input, init }, rewriter) => {
    const value = fillingOf(input)?.value;
    return value !== undefined && replaceWithFill(operation, value, init, rewriter);
  }),
];
