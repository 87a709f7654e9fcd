// How the operations of `memref` fold, and what --canonicalize does to them.
import type { DenseAttr } from '../../ir/attributes/attributes.ts';
import { integerAttr } from '../../ir/attributes/builtin-attributes.ts';
import type { ViewOf } from '../../ir/definition/op-definition.ts';
import { constantIntegerOf, folder, type Folded } from '../../ir/folding.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Rewriter } from '../../ir/rewriter.ts';
import { SymbolTables } from '../../ir/symbols.ts';
import { INDEX, memRefType } from '../../ir/types/builtin-types.ts';
import { DYNAMIC } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import { pattern, type Pattern } from '../../rewrite/pattern.ts';
import {
  Alloc,
  Alloca,
  areCastCompatible,
  Cast,
  Copy,
  Dealloc,
  Dim,
  GetGlobal,
  Global,
  Load,
  Rank,
  Store,
} from './operations.ts';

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
  const allocation = Alloc.match(source.definingOp) ?? Alloca.match(source.definingOp);
  const openBefore = shape.slice(0, position).filter((size) => size === DYNAMIC).length;
  return allocation ? allocation.dynamicSizes[openBefore] : foldAccess({ operation });
}

function fixKnownSizes(
  { operation, context, dynamicSizes, symbolOperands, alignment, memref }: ViewOf<typeof Alloc>,
  rewriter: Rewriter,
): boolean {
  const known = dynamicSizes
    .map((size) => Number(constantIntegerOf(size) ?? -1))
    .map((size) => (Number.isSafeInteger(size) ? size : -1));
  if (known.every((size) => size < 0)) return false;
  const { type } = memref;
  let next = 0;
  const shape = type.shape.map((size) => (size !== DYNAMIC ? size : known[next++] < 0 ? DYNAMIC : known[next - 1]));
  const parts = { dynamicSizes: dynamicSizes.filter((_, i) => known[i] < 0), symbolOperands, alignment };
  const fixed = memRefType(context, shape, type.element, type.layout, type.memorySpace);
  rewriter.replaceWith(operation, Cast, { source: rewriter.value(operation.definition as typeof Alloc, parts, fixed) });
  return true;
}

function eraseIfNeverRead({ operation, memref }: ViewOf<typeof Alloc>, rewriter: Rewriter): boolean {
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

export const MEMREF_FOLDERS: readonly Model[] = [
  folder(Dealloc, foldAccess),
  folder(Load, foldAccess),
  folder(Store, foldAccess),
  folder(Copy, foldAccess),
  folder(Cast, foldCast),
  folder(Dim, foldDim),
  folder(Rank, ({ context, memref: { type } }) =>
    type.isRanked ? integerAttr(context, INDEX, type.shape.length) : undefined,
  ),
];

export const MEMREF_CANONICALIZATION: readonly Pattern[] = [
  ...[Alloc, Alloca].flatMap((root) => [
    pattern(root, 'fix-known-sizes', fixKnownSizes),
    pattern(root, 'erase-if-never-read', eraseIfNeverRead),
  ]),
  pattern(Copy, 'erase-if-idle', eraseIdleCopy),
];
