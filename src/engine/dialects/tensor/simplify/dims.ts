// The sizes of a tensor are traced back to where they were given.
import { integerAttr } from '../../../ir/attributes/builtin-attributes.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import { folder, type Folded } from '../../../ir/folding.ts';
import { tiedInit } from '../../../ir/interfaces/destination-style.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import { INDEX } from '../../../ir/types/builtin-types.ts';
import { DYNAMIC } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { pattern, type Pattern } from '../../../rewrite/pattern.ts';
import * as arith from '../../arith/operations.ts';
import { knownNumber, mixedSizes } from '../../shared/mixed-values.ts';
import { sliceOf } from '../../shared/slices.ts';
import { Cast, Dim, Empty, Extract, ExtractSlice, Generate, Rank, Reshape } from '../operations.ts';
import { foldCastOperands } from './casts.ts';

type DimOp = ViewOf<typeof Dim>;

function foldDim({ operation, context, source, index }: DimOp): Folded {
  const position = knownNumber(index) ?? -1;
  const { shape } = source.type;
  if (shape[position] === undefined) return undefined;
  if (shape[position] !== DYNAMIC) return integerAttr(context, INDEX, shape[position]);
  const [generate, slice] = [Generate.match(source.definingOp), ExtractSlice.match(source.definingOp)];
  const sizes = generate ? mixedSizes(shape, generate.dynamicExtents) : slice && sliceOf(slice).sizes;
  if (sizes?.length === shape.length) return sizes[position] as Value;
  return foldCastOperands(operation) ? 'in-place' : undefined;
}

function dimOfCast({ operation, source, index }: DimOp, rewriter: Rewriter): boolean {
  const original = Cast.match(source.definingOp)?.source;
  // A tensor of rank 0 has no dimension to ask for.
  if (!original || (original.type.isRanked && original.type.shape.length === 0)) return false;
  rewriter.replaceWith(operation, Dim, { source: original, index });
  return true;
}

function dimOfDestination({ operation, source }: DimOp, rewriter: Rewriter): boolean {
  const init = tiedInit(source);
  if (init) rewriter.modify(operation, () => operation.setOperand(0, init));
  return init !== undefined;
}

function dimOfReshape({ operation, source, index }: DimOp, rewriter: Rewriter): boolean {
  const reshape = Reshape.match(source.definingOp);
  if (!reshape) return false;
  const size = rewriter.value(Extract, { tensor: reshape.shape, indices: [index] });
  rewriter.replace(operation, [size.type === INDEX ? size : rewriter.value(arith.IndexCast, { input: size }, INDEX)]);
  return true;
}

function dimOfEmpty({ operation, source, index }: DimOp, rewriter: Rewriter): boolean {
  const empty = Empty.match(source.definingOp);
  const size = empty && mixedSizes(source.type.shape, empty.dynamicSizes)[knownNumber(index) ?? -1];
  if (typeof size !== 'object') return false;
  rewriter.replace(operation, [size]);
  return true;
}

export const DIM_FOLDERS: readonly Model[] = [
  folder(Dim, foldDim),
  folder(Rank, ({ context, tensor: { type } }) =>
    type.isRanked ? integerAttr(context, INDEX, type.shape.length) : undefined,
  ),
];

export const DIM_PATTERNS: readonly Pattern[] = [
  pattern(Dim, 'of-cast', dimOfCast),
  pattern(Dim, 'of-destination', dimOfDestination),
  pattern(Dim, 'of-reshape', dimOfReshape),
  pattern(Dim, 'of-empty', dimOfEmpty),
];
