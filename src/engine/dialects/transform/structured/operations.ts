import { variadic } from '../../../ir/definition/constraints.ts';
import { defineOp } from '../../../ir/definition/op-definition.ts';
import { impliedDefault, storedDefault } from '../../../ir/definition/property.ts';
import { I1, I64 } from '../../../ir/types/builtin-types.ts';
import {
  anyAttribute,
  arrayProperty,
  denseArrayProperty,
  flag,
  i64Property,
  stringProperty,
} from '../../../syntax/declare/properties.ts';
import { mixedListSyntax, staticListProperty, verifyMixedList } from '../../shared/mixed-values.ts';
import { scalableListSyntax } from '../sizes.ts';
import { OpHandle, OpHandleOrParam } from '../types.ts';

const SIGNATURE = `attr-dict ':' functional-type(operands, results)`;
const ONE_TO_ONE = { operands: { target: OpHandle }, results: { transformed: OpHandle } };
const numbers = storedDefault(arrayProperty(i64Property), []);

const COPY_BACK_OPS = ['bufferization.materialize_in_destination', 'linalg.copy', 'none'];

export const Generalize = defineOp({
  name: 'transform.structured.generalize',
  summary: 'Spells each named linalg operation out as a linalg.generic.',
  ...ONE_TO_ONE,
  format: `$target ${SIGNATURE}`,
});

export const Interchange = defineOp({
  name: 'transform.structured.interchange',
  summary: 'Puts the loops of each linalg.generic in another order, and with that its accesses to memory.',
  ...ONE_TO_ONE,
  properties: { iterator_interchange: impliedDefault(denseArrayProperty(I64), []) },
  format: `$target ('iterator_interchange' '=' $iterator_interchange^)? ${SIGNATURE}`,
  verify: ({ iterator_interchange: order }) =>
    order.every((_, loop) => order.includes(loop))
      ? undefined
      : `expects iterator_interchange to be a permutation, found ${order.join(', ')}`,
});

export const Pad = defineOp({
  name: 'transform.structured.pad',
  summary:
    'Pads the operands of each structured operation until the listed loops have static sizes, and cuts its results back. Gives the new operation, the pads, and the copies into the old inits.',
  operands: { target: OpHandle, pad_to_multiple_of: variadic(OpHandleOrParam) },
  results: { padded: OpHandle, pad: OpHandle, copy: OpHandle },
  properties: {
    padding_values: storedDefault(arrayProperty(anyAttribute), []),
    padding_dimensions: numbers,
    static_pad_to_multiple_of: impliedDefault(staticListProperty, []),
    nofold_flags: numbers,
    transpose_paddings: storedDefault(arrayProperty(arrayProperty(i64Property)), []),
    copy_back_op: storedDefault(stringProperty, COPY_BACK_OPS[0]),
    use_prescribed_tensor_shapes: flag,
  },
  format: `$target ('pad_to_multiple_of' custom<Multiples>($pad_to_multiple_of, $static_pad_to_multiple_of)^)?
    ('use_prescribed_tensor_shapes' $use_prescribed_tensor_shapes^)? ${SIGNATURE}`,
  directives: { Multiples: mixedListSyntax('pad_to_multiple_of', 'static_pad_to_multiple_of') },
  resultNames: () => ['padded', 'pad', 'copy'],
  verify(op) {
    const { nofold_flags, padding_dimensions: loops, static_pad_to_multiple_of: multiples } = op;
    if (nofold_flags.some((bit) => bit !== 0 && bit !== 1))
      return `expects nofold_flags to contain booleans (0/1), found [${nofold_flags.join(', ')}]`;
    if (loops.some((loop) => loop < 0))
      return `expects padding_dimensions to contain positive integers, found [${loops.join(', ')}]`;
    if (multiples.length > 0 && multiples.length !== loops.length)
      return 'expects as many multiples as padding_dimensions';
    if (!COPY_BACK_OPS.includes(op.copy_back_op))
      return `invalid copy_back_op: it is one of ${COPY_BACK_OPS.join(', ')}`;
    return verifyMixedList('multiple', multiples.length, multiples, op.pad_to_multiple_of);
  },
});

export const Vectorize = defineOp({
  name: 'transform.structured.vectorize',
  summary:
    'Does all iterations of each structured operation at once, on vectors with a dimension for each loop. Where the vector sizes are not those of the loops, masks leave lanes out.',
  operands: { target: OpHandle, vector_sizes: variadic(OpHandleOrParam) },
  properties: {
    static_vector_sizes: impliedDefault(staticListProperty, []),
    scalable_sizes: impliedDefault(denseArrayProperty(I1), []),
    vectorize_nd_extract: flag,
    assume_dynamic_dims_match_vec_sizes: flag,
    create_named_contraction: flag,
  },
  format: `$target ('vector_sizes' custom<Sizes>($vector_sizes, $static_vector_sizes, $scalable_sizes)^)?
    attr-dict ':' type($target) (',' type($vector_sizes)^)?`,
  directives: { Sizes: scalableListSyntax('vector_sizes', 'static_vector_sizes') },
  verify: ({ static_vector_sizes: sizes, vector_sizes, scalable_sizes }) =>
    sizes.length === scalable_sizes.length
      ? verifyMixedList('size', sizes.length, sizes, vector_sizes)
      : `expected same number of vector sizes (${sizes.length}) and scalable sizes (${scalable_sizes.length})`,
});

export const VectorizeChildren = defineOp({
  name: 'transform.structured.vectorize_children_and_apply_patterns',
  summary:
    'Vectorizes all that has static sizes inside each function, finds the contractions, and has transfers go straight to whole tensors.',
  ...ONE_TO_ONE,
  properties: {
    fold_type_extensions_into_contract: flag,
    vectorize_padding: flag,
    vectorize_nd_extract: flag,
    flatten_1d_depthwise_conv: flag,
    disable_multi_reduction_to_contract_patterns: flag,
    disable_transfer_permutation_map_lowering_patterns: flag,
  },
  format: `$target ${SIGNATURE}`,
});
