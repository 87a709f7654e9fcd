// How allocations, accesses, casts and queries fold, and what --canonicalize does to them.
import type { DenseAttr } from '../../ir/attributes/attributes.ts';
import { integerAttr } from '../../ir/attributes/builtin-attributes.ts';
import type { ViewOf } from '../../ir/definition/op-definition.ts';
import type { AnyView } from '../../ir/definition/op-spec.ts';
import { constantIntegerOf, folder, type Folded } from '../../ir/folding.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Rewriter } from '../../ir/rewriter.ts';
import { SymbolTables } from '../../ir/symbols.ts';
import { INDEX, memRefType } from '../../ir/types/builtin-types.ts';
import { DYNAMIC } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import { pattern, type Pattern } from '../../rewrite/pattern.ts';
import { IndexCast } from '../arith/operations.ts';
import { dynamicPart, foldedSizes, type Mixed, mixedSizes, shapeOf } from '../shared/mixed-values.ts';
import { sliceOf, withoutDropped } from '../shared/slices.ts';
import {
  Alloc,
  Alloca,
  areCastCompatible,
  AtomicRmw,
  Cast,
  Copy,
  Dealloc,
  Dim,
  droppedDimsOf,
  GetGlobal,
  Global,
  Load,
  Prefetch,
  Rank,
  Realloc,
  Reshape,
  Store,
  SubView,
  View,
} from './operations.ts';
import { beforeForgetfulCast } from './patterns/casts.ts';

/** Lets `op` use ranked buffers as they were before a cast. Says whether there was one. */
export function foldCastOperands(op: Operation, except?: Value): boolean {
  let hasChanged = false;
  op.operands.forEach((operand, index) => {
    const source = operand === except ? undefined : Cast.match(operand.definingOp)?.source;
    if (!source?.type.isRanked) return;
    op.setOperand(index, source);
    hasChanged = true;
  });
  return hasChanged;
}

/** The folder of an operation that only accesses its buffers. One that it stores, its `value`, has to keep its type. */
export function foldAccess({ operation, value }: { operation: Operation; value?: Value }): Folded {
  return foldCastOperands(operation, value) ? 'in-place' : undefined;
}

/** The elements of a buffer that is a constant global. */
export function constantContentsOf(memref: Value): DenseAttr | undefined {
  const access = GetGlobal.match(memref.definingOp);
  const global = access && Global.match(new SymbolTables().lookup(access.operation, access.name));
  const contents = global?.constant ? global.initial_value : undefined;
  return contents?.kind === 'dense' && contents.type.element.kind !== 'complex' ? contents : undefined;
}

/** A cast that says more stays, since it can make the copy a cheaper one. */
function foldCopy({ operation }: AnyView): Folded {
  const sources = operation.operands.map(beforeForgetfulCast);
  sources.forEach((source, index) => source && operation.setOperand(index, source));
  return sources.some(Boolean) ? 'in-place' : undefined;
}

function foldCast({ operation, source, result }: ViewOf<typeof Cast>): Folded {
  if (source.type === result.type) return source;
  const first = Cast.match(source.definingOp)?.source;
  // Two casts may lead where one cannot: from 4 elements by way of `?` to 8.
  return first && areCastCompatible(first.type, result.type) ? foldAccess({ operation }) : undefined;
}

function foldDim({ operation, context, source, index }: ViewOf<typeof Dim>): Folded {
  const position = Number(constantIntegerOf(index) ?? -1);
  const { shape } = source.type;
  if (shape[position] === undefined) return undefined;
  if (shape[position] !== DYNAMIC) return integerAttr(context, INDEX, shape[position]);
  const size = sizesGivenTo(source.definingOp, shape)?.[position];
  return typeof size === 'number' ? integerAttr(context, INDEX, size) : (size ?? foldAccess({ operation }));
}

/** The sizes of the buffer that `op` makes, where they are among its operands. */
function sizesGivenTo(op: Operation | undefined, shape: readonly number[]): readonly Mixed[] | undefined {
  const open = (Alloc.match(op) ?? Alloca.match(op))?.dynamicSizes ?? View.match(op)?.sizes;
  if (open) return mixedSizes(shape, open);
  const subview = SubView.match(op);
  return subview && withoutDropped(sliceOf(subview).sizes, droppedDimsOf(subview));
}

/** The load goes right after the reshape, since the shape's buffer may be written later. */
function loadFromShape({ operation, source, index }: ViewOf<typeof Dim>, rewriter: Rewriter): boolean {
  const reshape = Reshape.match(source.definingOp);
  if (!reshape) return false;
  const block = reshape.operation.block!;
  const isAvailable =
    index.block === block
      ? !index.definingOp || block.isBefore(index.definingOp, reshape.operation)
      : operation.block === block || !!block.parentOp?.enclosing((op) => op.block?.region === index.block?.region);
  if (!isAvailable) return false;
  const size = rewriter.after(reshape.operation).value(Load, { memref: reshape.shape, indices: [index] });
  rewriter.replace(operation, [size.type === INDEX ? size : rewriter.value(IndexCast, { input: size }, INDEX)]);
  return true;
}

function fixKnownSizes(
  { operation, context, dynamicSizes, symbolOperands, alignment, memref }: ViewOf<typeof Alloc>,
  rewriter: Rewriter,
): boolean {
  const { type } = memref;
  const sizes = foldedSizes(type.shape, dynamicSizes);
  if (!sizes) return false;
  const parts = { dynamicSizes: dynamicPart(sizes), symbolOperands, alignment };
  const fixed = memRefType(context, shapeOf(sizes), type.element, type.layout, type.memorySpace);
  rewriter.replaceWith(operation, Cast, { source: rewriter.value(operation.definition as typeof Alloc, parts, fixed) });
  return true;
}

function eraseIfNeverRead({ operation }: AnyView, rewriter: Rewriter): boolean {
  const [memref] = operation.results;
  const users = memref.users();
  if (!users.every((user) => Dealloc.match(user) ?? (Store.match(user)?.value ?? memref) !== memref)) return false;
  for (const user of users) rewriter.erase(user);
  rewriter.erase(operation);
  return true;
}

function eraseIdleCopy({ operation, source, target }: ViewOf<typeof Copy>, rewriter: Rewriter): boolean {
  if (source !== target && !source.type.shape.includes(0) && !target.type.shape.includes(0)) return false;
  rewriter.erase(operation);
  return true;
}

export const BUFFER_FOLDERS: readonly Model[] = [
  folder(Prefetch, foldAccess),
  folder(AtomicRmw, foldAccess),
  folder(Dealloc, foldAccess),
  folder(Load, foldAccess),
  folder(Store, foldAccess),
  folder(Copy, foldCopy),
  folder(Cast, foldCast),
  folder(Dim, foldDim),
  folder(Rank, ({ context, memref: { type } }) =>
    type.isRanked ? integerAttr(context, INDEX, type.shape.length) : undefined,
  ),
];

export const BUFFER_PATTERNS: readonly Pattern[] = [
  ...[Alloc, Alloca].flatMap((root) => [
    pattern(root, 'fix-known-sizes', fixKnownSizes),
    pattern(root, 'erase-if-never-read', eraseIfNeverRead),
  ]),
  pattern(Dim, 'of-reshape', loadFromShape),
  pattern(Realloc, 'erase-if-never-read', eraseIfNeverRead),
  pattern(Copy, 'erase-if-idle', eraseIdleCopy),
];
