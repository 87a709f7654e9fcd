// How the conversions between tensors and buffers fold, and what --canonicalize does to them and to alloc_tensor.
import type { ViewOf } from '../../ir/definition/op-definition.ts';
import { remarkOnDeparture } from '../../ir/departures.ts';
import { allEffects } from '../../ir/effects.ts';
import { constantIntegerOf, folder, type Folded } from '../../ir/folding.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import type { Rewriter } from '../../ir/rewriter.ts';
import { memRefType, tensorType } from '../../ir/types/builtin-types.ts';
import { DYNAMIC } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import { pattern, type Pattern } from '../../rewrite/pattern.ts';
import * as memref from '../memref/operations.ts';
import { dynamicPart, foldedSizes, shapeOf } from '../shared/mixed-values.ts';
import * as tensor from '../tensor/operations.ts';
import { castFoldingPattern } from '../tensor/simplify/casts.ts';
import { AllocTensor, MaterializeInDestination, ToBuffer, ToTensor } from './operations.ts';
import { castOrCopy } from './reallocation.ts';

/** Anything between the two might write to the buffer. */
function foldToTensor({ operation, buffer, result }: ViewOf<typeof ToTensor>): Folded {
  const source = buffer.definingOp?.next === operation ? ToBuffer.match(buffer.definingOp)?.tensor : undefined;
  return source?.type === result.type ? source : undefined;
}

function foldToBuffer({ tensor: source, buffer }: ViewOf<typeof ToBuffer>): Folded {
  const original = ToTensor.match(source.definingOp)?.buffer;
  return original?.type === buffer.type ? original : undefined;
}

function cancelToTensor({ operation, tensor: source, buffer }: ViewOf<typeof ToBuffer>, rewriter: Rewriter): boolean {
  const original = ToTensor.match(source.definingOp)?.buffer;
  const replacement = original && castOrCopy(rewriter, original, buffer.type);
  if (replacement) rewriter.replace(operation, [replacement]);
  return !!replacement;
}

function castAfterwards(op: ViewOf<typeof ToBuffer>, rewriter: Rewriter): boolean {
  const source = tensor.Cast.match(op.tensor.definingOp)?.source;
  if (!source?.type.isRanked) return false;
  const { element, layout, memorySpace } = op.buffer.type;
  const type = memRefType(op.context, source.type.shape, element, layout, memorySpace);
  const buffer = rewriter.value(ToBuffer, { tensor: source, read_only: op.read_only }, type);
  rewriter.replaceWith(op.operation, memref.Cast, { source: buffer });
  return true;
}

function extractInstead(
  { operation, memref: buffer, indices }: ViewOf<typeof memref.Load>,
  rewriter: Rewriter,
): boolean {
  const conversion = ToBuffer.match(buffer.definingOp);
  if (!conversion) return false;
  if (!conversion.read_only && !isOnlyRead(buffer)) {
    remarkOnDeparture(operation, 'load-of-written-buffer', 'reads the tensor here, even after a store to its buffer');
    return false;
  }
  rewriter.replaceWith(operation, tensor.Extract, { tensor: conversion.tensor, indices });
  return true;
}

/** A user that gives a buffer may give a view, through which others write. */
function isOnlyRead(buffer: Value): boolean {
  return buffer
    .users()
    .every(
      (user) =>
        !user.has('terminator') &&
        user.results.every(({ type }) => type.kind !== 'memref') &&
        allEffects(user)?.every(({ kind, on }) => kind === 'read' || (on && on !== buffer)),
    );
}

function fixKnownSizes(op: ViewOf<typeof AllocTensor>, rewriter: Rewriter): boolean {
  const { operation, context, dynamicSizes, sizeHint, memory_space, result } = op;
  const { shape, element, encoding } = result.type;
  // A copy takes its sizes from the original.
  const sizes = !op.copy && foldedSizes(shape, dynamicSizes);
  if (!sizes) return false;
  const parts = { dynamicSizes: dynamicPart(sizes), sizeHint, memory_space };
  const fixed = rewriter.value(AllocTensor, parts, tensorType(context, shapeOf(sizes), element, encoding));
  rewriter.replaceWith(operation, tensor.Cast, { source: fixed });
  return true;
}

function sizeOfAllocation({ operation, source, index }: ViewOf<typeof tensor.Dim>, rewriter: Rewriter): boolean {
  const allocation = AllocTensor.match(source.definingOp);
  const position = Number(constantIntegerOf(index) ?? -1);
  const { shape } = source.type;
  if (!allocation || shape[position] !== DYNAMIC) return false;
  const openBefore = shape.slice(0, position).filter((size) => size === DYNAMIC).length;
  const { copy, dynamicSizes } = allocation;
  rewriter.replace(operation, [copy ? rewriter.value(tensor.Dim, { source: copy, index }) : dynamicSizes[openBefore]]);
  return true;
}

export const CONVERSION_FOLDERS: readonly Model[] = [folder(ToTensor, foldToTensor), folder(ToBuffer, foldToBuffer)];

export const CONVERSION_CANONICALIZATION: readonly Pattern[] = [
  pattern(AllocTensor, 'fix-known-sizes', fixKnownSizes),
  pattern(tensor.Dim, 'of-alloc-tensor', sizeOfAllocation),
  pattern(tensor.Dim, 'of-to-tensor', ({ operation, source, index }, rewriter) => {
    const buffer = ToTensor.match(source.definingOp)?.buffer;
    return !!buffer && !!rewriter.replaceWith(operation, memref.Dim, { source: buffer, index });
  }),
  pattern(memref.Dim, 'of-to-buffer', ({ operation, source, index }, rewriter) => {
    const original = ToBuffer.match(source.definingOp)?.tensor;
    return !!original && !!rewriter.replaceWith(operation, tensor.Dim, { source: original, index });
  }),
  pattern(memref.Load, 'of-to-buffer', extractInstead),
  castFoldingPattern(MaterializeInDestination),
  pattern(ToBuffer, 'cast-afterwards', castAfterwards),
  pattern(ToBuffer, 'cancel-to-tensor', cancelToTensor),
];
