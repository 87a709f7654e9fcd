// Every view becomes arithmetic on the offset, sizes and strides of its source, and one `reinterpret_cast`.
import {
  add,
  combine,
  constant,
  constantIn,
  multiply,
  symbol,
  type AffineExpr,
} from '../../../ir/affine/expressions.ts';
import type { Builder } from '../../../ir/builder.ts';
import type { OpDefinition, ViewOf } from '../../../ir/definition/op-definition.ts';
import type { AnyView } from '../../../ir/definition/op-spec.ts';
import { viewSourceOf } from '../../../ir/interfaces/view-like.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import { hasIdentityLayout, stridesOf } from '../../../ir/types/strides.ts';
import { DYNAMIC, type MemRefType } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { definePass } from '../../../passes/pass.ts';
import { applyGreedily } from '../../../rewrite/greedy/greedy-driver.ts';
import { pattern, type Pattern } from '../../../rewrite/pattern.ts';
import { foldedApply } from '../../affine/builders.ts';
import { asValue, mixedSizes, type Mixed } from '../../shared/mixed-values.ts';
import { outputShapeOf } from '../../shared/reshape-rewrites.ts';
import { sliceOf, withoutDropped } from '../../shared/slices.ts';
import { innermostOf, viewType } from '../layouts.ts';
import { extractedBy, flattened, refinedByType, reinterpret, statedBy, type Metadata } from '../metadata.ts';
import * as memref from '../operations.ts';
import { USE_STATIC_METADATA } from '../patterns/views.ts';

/** A view in terms of the allocation beneath it. */
interface Resolved extends Metadata {
  readonly base: Value;
}

const [S0, S1] = [symbol(0), symbol(1)];

function productOf(builder: Builder, factors: readonly Mixed[]): Mixed {
  const product = factors.reduce<AffineExpr>((expr, _, i) => multiply(expr, symbol(i)), constant(1));
  return foldedApply(builder, product, factors);
}

function takenApart(builder: Builder, buffer: Value): Resolved {
  const parts = memref.createMetadata(builder, buffer);
  return { base: parts.base_buffer, ...extractedBy(parts) };
}

function resolveSubView(op: ViewOf<typeof memref.SubView>, builder: Builder): Resolved {
  const [whole, slice, dropped] = [takenApart(builder, op.source), sliceOf(op), memref.droppedDimsOf(op)];
  const strides = slice.strides.map((step, i) => productOf(builder, [step, whole.strides[i]]));
  const sum = slice.offsets.reduce<AffineExpr>(
    (expr, _, i) => add(expr, multiply(symbol(2 * i + 1), symbol(2 * i + 2))),
    S0,
  );
  const terms = slice.offsets.flatMap((offset, i) => [offset, whole.strides[i]]);
  return {
    base: whole.base,
    offset: foldedApply(builder, sum, [whole.offset, ...terms]),
    sizes: withoutDropped(slice.sizes, dropped),
    strides: withoutDropped(strides, dropped),
  };
}

function resolveCollapse(
  { src, reassociation, result }: ViewOf<typeof memref.CollapseShape>,
  builder: Builder,
): Resolved {
  const whole = takenApart(builder, src);
  const stated = stridesOf(result.type)!.strides;
  const sizeOf = (group: readonly number[]): Mixed =>
    productOf(
      builder,
      group.map((i) => whole.sizes[i]),
    );
  return {
    ...whole,
    sizes: reassociation.map(sizeOf),
    strides: reassociation.map((group, i) => stated[i] ?? whole.strides[innermostOf(src.type, group)]),
  };
}

function resolveExpand(op: ViewOf<typeof memref.ExpandShape>, builder: Builder): Resolved {
  const whole = takenApart(builder, op.src);
  const { shape } = op.result.type;
  const sizes = outputShapeOf(op);
  const strides: Mixed[] = shape.map(() => 1);
  for (const [i, group] of op.reassociation.entries()) {
    const open = group.filter((j) => shape[j] === DYNAMIC);
    const fixedAfter = (first: number): AffineExpr =>
      constant(group.reduce((product, j) => (j > first && shape[j] !== DYNAMIC ? product * shape[j] : product), 1));
    const fixed = fixedAfter(-1);
    const strideOf = (j: number): Mixed => {
      const inner = group.filter((k) => k > j).map((k) => sizes[k]);
      if (open.length !== 1 || j >= open[0] || constantIn(fixed) === 0n)
        return productOf(builder, [whole.strides[i], ...inner]);
      const distance = combine('floordiv', multiply(S0, fixedAfter(j)), fixed);
      return foldedApply(builder, multiply(distance, S1), [whole.sizes[i], whole.strides[i]]);
    };
    // One open size follows from that of the source.
    if (open.length === 1 && constantIn(fixed) !== 0n)
      sizes[open[0]] = foldedApply(builder, combine('floordiv', S0, fixed), [whole.sizes[i]]);
    for (const j of group) strides[j] = strideOf(j);
  }
  return { ...whole, sizes, strides };
}

function resolveRowMajor(buffer: Value, dynamicSizes: readonly Value[], builder: Builder): Resolved | undefined {
  const type = buffer.type as MemRefType;
  if (!hasIdentityLayout(type)) return undefined;
  const sizes = mixedSizes(type.shape, dynamicSizes);
  const strides = [...sizes.keys()].reverse().map((i) => productOf(builder, sizes.slice(i + 1)));
  const nothing = { offset: 0, sizes: [], strides: [] };
  const base = sizes.length === 0 ? buffer : reinterpret(builder, buffer, nothing, viewType(builder.context, type, []));
  return { base, offset: 0, sizes, strides: strides.reverse() };
}

type Resolver<View> = (op: View, builder: Builder) => Resolved | undefined;

function expanding<View extends AnyView>(
  root: OpDefinition<View>,
  resolve: (op: View, builder: Builder) => Resolved,
): Pattern {
  return pattern(root, 'to-reinterpret-cast', (op, rewriter) => {
    const resolved = resolve(op, rewriter);
    const type = op.operation.results[0].type as MemRefType;
    rewriter.replace(op.operation, [reinterpret(rewriter, resolved.base, refinedByType(type, resolved), type)]);
    return true;
  });
}

function metadataOf<View extends AnyView>(source: OpDefinition<View>, resolve: Resolver<View>): Pattern {
  return pattern(memref.ExtractStridedMetadata, `of-${source.name}`, (op, rewriter) => {
    const view = source.match(op.source.definingOp);
    const resolved = view && resolve(view, rewriter);
    if (!resolved) return false;
    rewriter.replace(op.operation, [resolved.base, ...flattened(resolved).map((item) => asValue(rewriter, item))]);
    return true;
  });
}

/** A `view` moves the pointer. Upstream does not count the other two as views. */
const KEEPS_OWN_POINTER: ReadonlySet<OpDefinition> = new Set([memref.View, memref.Transpose, memref.DistinctObjects]);

function pointerOfSource(
  { operation, source }: ViewOf<typeof memref.ExtractAlignedPointerAsIndex>,
  rewriter: Rewriter,
): boolean {
  const beneath = viewSourceOf(source);
  if (!beneath || KEEPS_OWN_POINTER.has(source.definingOp!.definition)) return false;
  rewriter.modify(operation, () => operation.setOperand(0, beneath));
  return true;
}

export const METADATA_EXPANSIONS = [
  expanding(memref.SubView, resolveSubView),
  expanding(memref.ExpandShape, resolveExpand),
  expanding(memref.CollapseShape, resolveCollapse),
  USE_STATIC_METADATA,
  metadataOf(memref.SubView, resolveSubView),
  metadataOf(memref.ExpandShape, resolveExpand),
  metadataOf(memref.CollapseShape, resolveCollapse),
  ...[memref.Alloc, memref.Alloca].map((allocation) =>
    metadataOf(allocation, (op, builder) => resolveRowMajor(op.memref, op.dynamicSizes, builder)),
  ),
  metadataOf(memref.GetGlobal, ({ result }, builder) => resolveRowMajor(result, [], builder)),
  metadataOf(memref.ReinterpretCast, (op, builder) =>
    memref.Strided.accepts(op.source.type) ? { ...takenApart(builder, op.source), ...statedBy(op) } : undefined,
  ),
  metadataOf(memref.AssumeAlignment, (op, builder) => takenApart(builder, op.memref)),
  metadataOf(memref.MemorySpaceCast, ({ context, source, result }, builder) => {
    const whole = takenApart(builder, source);
    return {
      ...whole,
      base: builder.value(memref.MemorySpaceCast, { source: whole.base }, viewType(context, result.type, [])),
    };
  }),
  metadataOf(memref.ExtractStridedMetadata, ({ base_buffer }) => ({
    base: base_buffer,
    offset: 0,
    sizes: [],
    strides: [],
  })),
  pattern(memref.ExtractAlignedPointerAsIndex, 'of-view', pointerOfSource),
];

const EXPANDED: ReadonlySet<OpDefinition> = new Set([memref.SubView, memref.ExpandShape, memref.CollapseShape]);

export const expandStridedMetadata = definePass({
  name: 'expand-strided-metadata',
  summary: 'Turns each subview, collapse and expansion into arithmetic on offsets and strides, and a reinterpret_cast.',
  isFunctionLocal: true,
  patterns: METADATA_EXPANSIONS,
  lowering: {
    dialect: 'memref',
    produces: ['affine', 'arith', 'memref'],
    isNeededFor: (op) => EXPANDED.has(op.definition),
  },
  run: (root) => applyGreedily(root, { patterns: METADATA_EXPANSIONS }),
});
