// An element is taken from where it was put in.
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import { remarkOnDeparture } from '../../../ir/departures.ts';
import { allEffects, isEffectFree, isErasableIfUnused } from '../../../ir/effects.ts';
import { constantOf, folder, type Folded } from '../../../ir/folding.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import { pattern, type Pattern } from '../../../rewrite/pattern.ts';
import * as arith from '../../arith/operations.ts';
import { areEqualLists, knownNumber } from '../../shared/mixed-values.ts';
import { Cast, Extract, FromElements, Gather, Generate, Insert } from '../operations.ts';
import { castFoldingPattern } from './casts.ts';
import { constantElement, resizedSplat, splatConstantOf } from './constants.ts';

type ExtractOp = ViewOf<typeof Extract>;

function foldExtract({ context, tensor, indices }: ExtractOp): Folded {
  if (splatConstantOf(tensor)) return constantElement(context, tensor, 0);
  const known = indices.map(knownNumber);
  if (!known.every((index) => index !== undefined)) return undefined;
  const insert = Insert.match(tensor.definingOp);
  if (insert) return areEqualLists(insert.indices, indices) ? insert.scalar : undefined;
  const { shape } = tensor.type;
  if (known.some((index, i) => index < 0 || index >= shape[i])) return undefined;
  const position = known.reduce((outer, index, i) => outer * shape[i] + index, 0);
  return FromElements.match(tensor.definingOp)?.elements[position] ?? constantElement(context, tensor, position);
}

function foldInsert({ context, scalar, dest }: ViewOf<typeof Insert>): Folded {
  const splat = splatConstantOf(dest);
  return splat && constantOf(scalar) && constantElement(context, dest, 0) === constantOf(scalar) ? splat : undefined;
}

function extractOfCast({ operation, tensor, indices }: ExtractOp, rewriter: Rewriter): boolean {
  const source = Cast.match(tensor.definingOp)?.source;
  if (!source?.type.isRanked) return false;
  rewriter.replaceWith(operation, Extract, { tensor: source, indices });
  return true;
}

function extractOfIndexCast({ operation, tensor, indices }: ExtractOp, rewriter: Rewriter): boolean {
  const source = arith.IndexCast.match(tensor.definingOp)?.input;
  if (!source) return false;
  rewriter.replaceWith(operation, arith.IndexCast, { input: rewriter.value(Extract, { tensor: source, indices }) });
  return true;
}

/** From `first` to `last`, or to the end of the operation that holds `last`, as that may be a loop. */
function mayChangeMemoryBetween(first: Operation, last: Operation): boolean {
  for (let op = first.next; op !== last; op = op.next) {
    if (!op || !allEffects(op)?.every(({ kind }) => kind === 'read' || kind === 'allocate')) return true;
    if (op.contains(last)) break;
  }
  return false;
}

function extractOfGenerate({ operation, tensor, indices }: ExtractOp, rewriter: Rewriter): boolean {
  const generate = Generate.match(tensor.definingOp);
  if (!generate || !isErasableIfUnused(generate.operation)) return false;
  if (!isEffectFree(generate.operation) && mayChangeMemoryBetween(generate.operation, operation)) {
    const fault = 'computes the element again here, and so gets another where the region reads memory that has changed';
    remarkOnDeparture(operation, 'regenerated-element', fault);
    return false;
  }
  const body = generate.body.first!;
  const values = new Map(body.arguments.map((argument) => [argument, indices[argument.index]]));
  for (let op = body.first!; op.next; op = op.next) rewriter.clone(op, values);
  const element = body.last!.operand(0);
  rewriter.replace(operation, [values.get(element) ?? element]);
  return true;
}

export const ELEMENT_FOLDERS: readonly Model[] = [
  folder(Extract, foldExtract),
  folder(Insert, foldInsert),
  folder(Gather, ({ context, source, result }) => resizedSplat(context, source, result.type)),
];

export const ELEMENT_PATTERNS: readonly Pattern[] = [
  pattern(Extract, 'of-cast', extractOfCast),
  pattern(Extract, 'of-index-cast', extractOfIndexCast),
  pattern(Extract, 'of-generate', extractOfGenerate),
  castFoldingPattern(Insert),
];
