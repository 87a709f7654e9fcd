import type { DenseAttr } from '../../../ir/attributes/attributes.ts';
import { denseAttr } from '../../../ir/attributes/builtin-attributes.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import { remarkOnDeparture } from '../../../ir/departures.ts';
import { constantOf, folder } from '../../../ir/folding.ts';
import { tiedInit } from '../../../ir/interfaces/destination-style.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import { tensorType } from '../../../ir/types/builtin-types.ts';
import { hasStaticShape } from '../../../ir/types/queries.ts';
import { DYNAMIC, type TensorType } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { pattern, type Pattern } from '../../../rewrite/pattern.ts';
import {
  areEqualLists,
  dynamicPart,
  shapeOf as shapeOfSizes,
  staticPart,
  type Mixed,
} from '../../shared/mixed-values.ts';
import { hasUnitStrides, hasZeroOffsets, sliceOf, storedSlice } from '../../shared/slices.ts';
import * as tensor from '../../tensor/operations.ts';
import { uncast } from '../../tensor/simplify/casts.ts';
import { castTo } from '../../tensor/sizes.ts';
import { shapeOf } from '../structured.ts';
import { Pack, UnPack } from './operations.ts';
import { findPartialTile, outerOrder, packedDimensions, packedShape, tilesOf, type Tiling } from './tiling.ts';

type PackView = ViewOf<typeof Pack>;
type UnPackView = ViewOf<typeof UnPack>;
type Relayout = PackView | UnPackView;

function isPack(op: Relayout): op is PackView {
  return op.operation.definition === Pack;
}

function reshapedSplat({ context, source, result }: Relayout): DenseAttr | undefined {
  const splat = constantOf(source);
  if (splat?.kind !== 'dense' || !splat.isSplat || !hasStaticShape(result.type)) return undefined;
  return denseAttr(context, result.type, splat.values);
}

function needsNoPadding(op: PackView): boolean {
  const [{ type }, tiles] = [op.source, shapeOfSizes(op.static_inner_tiles)];
  const tiled = op.inner_dims_pos.map((dimension) => type.shape[dimension]);
  return ![...tiled, ...tiles].includes(DYNAMIC) && !findPartialTile(op, type.shape, tiles);
}

export const RELAYOUT_FOLDERS: readonly Model[] = [
  folder(Pack, (op) => {
    const splat = reshapedSplat(op);
    if (!splat || !op.padding_value) return splat;
    const padding = constantOf(op.padding_value);
    if (padding?.kind === 'integer') return padding.value === splat.values[0] ? splat : undefined;
    if (padding?.kind === 'float') return padding.bits === splat.values[0] ? splat : undefined;
    if (padding) return undefined;
    if (needsNoPadding(op)) return splat;
    remarkOnDeparture(op.operation, 'packed-splat', 'pads a packed constant with that constant, not with this value');
    return undefined;
  }),
  folder(UnPack, reshapedSplat),
];

/** Replaces `op` with one on other operands. A tile that the packed type now states becomes a number. */
function rebuild(
  op: Relayout,
  operands: { source: Value; dest: Value; padding_value?: undefined },
  rewriter: Rewriter,
): true {
  const { source, dest } = operands;
  const { operation, outer_dims_perm, inner_dims_pos } = op;
  const stated = shapeOf((isPack(op) ? dest : source).type).slice(-inner_dims_pos.length);
  const tiles = tilesOf(op).map((tile, i) => (stated[i] === DYNAMIC ? tile : stated[i]));
  const tiling = {
    outer_dims_perm,
    inner_dims_pos,
    static_inner_tiles: staticPart(tiles),
    inner_tiles: dynamicPart(tiles),
  };
  const result = isPack(op)
    ? rewriter.value(Pack, { padding_value: op.padding_value, ...operands, ...tiling })
    : rewriter.value(UnPack, { source, dest, ...tiling });
  for (const [name, value] of operation.attributes) {
    if (!operation.definition.properties.has(name) && !operation.definition.sizeProperties.includes(name))
      result.definingOp!.setAttribute(name, value);
  }
  rewriter.replace(operation, [castTo(rewriter, result, op.result.type)]);
  return true;
}

function foldOperandCasts(op: Relayout, rewriter: Rewriter): boolean {
  const [source, dest] = [op.source, op.dest].map((operand) => uncast(operand) ?? operand);
  return (source !== op.source || dest !== op.dest) && rebuild(op, { source, dest }, rewriter);
}

/** A dimension without tiles has one size on both sides. */
function inferStaticShapes(op: Relayout, rewriter: Rewriter): boolean {
  const shapes = [op.source, op.dest].map(({ type }) => [...type.shape]);
  const [plain, packed] = isPack(op) ? shapes : shapes.toReversed();
  packedDimensions(op, plain.length).forEach(([outer, inner], dimension) => {
    if (inner !== undefined) return;
    if (plain[dimension] === DYNAMIC) plain[dimension] = packed[outer];
    else packed[outer] = plain[dimension];
  });
  const [source, dest] = [op.source, op.dest].map((value, i) =>
    castTo(rewriter, value, tensorType(op.context, shapes[i], value.type.element, value.type.encoding)),
  );
  return (source !== op.source || dest !== op.dest) && rebuild(op, { source, dest }, rewriter);
}

function tileAlike(one: Tiling, other: Tiling, rank: number): boolean {
  const lists = (tiling: Tiling): Mixed[] => [
    ...outerOrder(tiling, rank),
    ...tiling.inner_dims_pos,
    ...tilesOf(tiling),
  ];
  return areEqualLists(lists(one), lists(other));
}

function cancel(op: Relayout, pack: PackView | undefined, unpack: UnPackView | undefined, rewriter: Rewriter): boolean {
  if (!pack || !unpack || pack.padding_value) return false;
  const { source } = op === pack ? unpack : pack;
  if (source.type !== op.dest.type || !tileAlike(pack, unpack, pack.source.type.shape.length)) return false;
  rewriter.replace(op.operation, [source]);
  return true;
}

/** A slice that only trims the last tiles is what unpacking into a smaller tensor does. */
function absorbSlice(op: UnPackView, rewriter: Rewriter): boolean {
  const user = op.result.hasOneUse ? tensor.ExtractSlice.match(op.result.firstUse!.owner) : undefined;
  if (!user) return false;
  const [slice, type] = [sliceOf(user), user.result.type as TensorType];
  if (type.shape.length !== op.dest.type.shape.length || !hasZeroOffsets(slice) || !hasUnitStrides(slice)) return false;
  const wanted = packedShape(op, type.shape, shapeOfSizes(op.static_inner_tiles));
  if (!wanted.every((size, i) => size !== DYNAMIC && size === op.source.type.shape[i])) return false;
  const whole = { offsets: slice.offsets.map(() => 0), sizes: type.shape, strides: slice.strides.map(() => 1) };
  const dest = rewriter.value(tensor.ExtractSlice, { source: op.dest, ...storedSlice(whole) }, type);
  rewriter.modify(op.operation, () => {
    op.operation.setOperand(1, dest);
    op.result.retype(type);
  });
  rewriter.replace(user.operation, [op.result]);
  return true;
}

/** Upstream tries nothing else on an unpack whose source is a pack. */
function unlessPacked(label: string, apply: (op: UnPackView, rewriter: Rewriter) => boolean): Pattern {
  return pattern(UnPack, label, (op, rewriter) => !Pack.match(op.source.definingOp) && apply(op, rewriter));
}

export const RELAYOUT_CASTS: readonly Pattern[] = [
  pattern(Pack, 'fold-operand-casts', foldOperandCasts),
  pattern(UnPack, 'fold-operand-casts', foldOperandCasts),
];

export const RELAYOUT_PATTERNS: readonly Pattern[] = [
  pattern(Pack, 'of-unpack', (op, rewriter) => cancel(op, op, UnPack.match(op.source.definingOp), rewriter)),
  pattern(Pack, 'unused-padding', (op, rewriter) => {
    const { padding_value, source, dest } = op;
    return (
      padding_value !== undefined &&
      needsNoPadding(op) &&
      rebuild(op, { source, dest, padding_value: undefined }, rewriter)
    );
  }),
  pattern(Pack, 'infer-static-shapes', inferStaticShapes),
  pattern(UnPack, 'of-pack', (op, rewriter) => cancel(op, Pack.match(op.source.definingOp), op, rewriter)),
  unlessPacked('overwritten-dest', ({ operation, dest }, rewriter) => {
    const init = tiedInit(dest);
    if (init) rewriter.modify(operation, () => operation.setOperand(1, init));
    return init !== undefined;
  }),
  unlessPacked('absorb-slice', absorbSlice),
  unlessPacked('infer-static-shapes', inferStaticShapes),
];
