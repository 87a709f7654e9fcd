// The operations that read or replace a rectangular part of a tensor.
import { defineOp } from '../../../ir/definition/op-definition.ts';
import type { Problem } from '../../../ir/definition/op-spec.ts';
import type { TensorType } from '../../../ir/types/types.ts';
import { shapeOf } from '../../shared/mixed-values.ts';
import {
  SLICE_DIRECTIVES,
  SLICE_FORMAT,
  SLICE_OPERANDS,
  SLICE_PROPERTIES,
  sliceOf,
  verifyInBounds,
  verifySliceLists,
  whyNotReduction,
  type StoredSlice,
} from '../../shared/slices.ts';
import { AnyRankedTensor, verifySameElement } from './constraints.ts';

function verifySlice(op: StoredSlice, whole: TensorType, part: TensorType): Problem | undefined {
  const problem = verifySliceLists(op, whole.shape.length) ?? verifySameElement(whole, part);
  if (problem) return problem;
  const why = whyNotReduction(shapeOf(op.static_sizes), part.shape);
  return why ? `has mismatched shapes: ${why}` : verifyInBounds(sliceOf(op), whole.shape);
}

export const ExtractSlice = defineOp({
  name: 'tensor.extract_slice',
  summary:
    'A part of a tensor, given by an offset, a size and a stride for each dimension. The result may leave out dimensions of size 1.',
  operands: { source: AnyRankedTensor, ...SLICE_OPERANDS },
  results: { result: AnyRankedTensor },
  properties: SLICE_PROPERTIES,
  traits: ['pure'],
  format: `$source ${SLICE_FORMAT} attr-dict ':' type($source) 'to' type($result)`,
  directives: SLICE_DIRECTIVES,
  resultNames: () => ['extracted_slice'],
  verify: (op) => verifySlice(op, op.source.type, op.result.type),
});

const INSERTION = {
  operands: { source: AnyRankedTensor, dest: AnyRankedTensor, ...SLICE_OPERANDS },
  properties: SLICE_PROPERTIES,
  format: `$source 'into' $dest ${SLICE_FORMAT} attr-dict ':' type($source) 'into' type($dest)`,
  directives: SLICE_DIRECTIVES,
};

export const InsertSlice = defineOp({
  name: 'tensor.insert_slice',
  summary:
    'A new tensor that is the destination, with the source in the part that the offsets, sizes and strides give. The destination stays as it is.',
  ...INSERTION,
  results: { result: AnyRankedTensor },
  traits: ['pure'],
  sameType: [['dest', 'result']],
  resultNames: () => ['inserted_slice'],
  verify: (op) => verifySlice(op, op.dest.type, op.source.type),
});

export const ParallelInsertSlice = defineOp({
  name: 'tensor.parallel_insert_slice',
  summary: 'Puts what one iteration of an scf.forall has computed into its part of a shared tensor.',
  ...INSERTION,
  parents: ['scf.forall.in_parallel'],
  verify: (op) => verifySlice(op, op.dest.type, op.source.type),
});
