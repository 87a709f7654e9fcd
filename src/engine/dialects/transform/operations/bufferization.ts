import { defineOp } from '../../../ir/definition/op-definition.ts';
import { omittable, storedDefault } from '../../../ir/definition/property.ts';
import { I32 } from '../../../ir/types/builtin-types.ts';
import { defineEnum } from '../../../syntax/declare/enums.ts';
import { booleanProperty, enumProperty, stringProperty } from '../../../syntax/declare/properties.ts';
import { handleTo, OpHandle } from '../types.ts';

const LAYOUTS = defineEnum('a layout', ['InferLayoutMap', 'IdentityLayoutMap', 'FullyDynamicLayoutMap']);
const OFF = storedDefault(booleanProperty, false);

export const OneShotBufferize = defineOp({
  name: 'transform.bufferization.one_shot_bufferize',
  summary: 'Gives each tensor a buffer, in a function or a module. It consumes the handle, and gives a new one.',
  operands: { target: OpHandle },
  results: { transformed: OpHandle },
  properties: {
    function_boundary_type_conversion: omittable(enumProperty(LAYOUTS, I32)),
    allow_return_allocs_from_loops: OFF,
    allow_unknown_ops: OFF,
    bufferize_function_boundaries: OFF,
    dump_alias_sets: OFF,
    test_analysis_only: OFF,
    print_conflicts: OFF,
    check_parallel_regions: storedDefault(booleanProperty, true),
    memcpy_op: storedDefault(stringProperty, 'memref.copy'),
  },
  format: `('layout' '{' $function_boundary_type_conversion^ '}')? $target attr-dict ':' functional-type($target, results)`,
  verify({ memcpy_op, print_conflicts, dump_alias_sets, test_analysis_only }) {
    if (memcpy_op !== 'memref.copy' && memcpy_op !== 'linalg.copy') return 'unsupported memcpy op';
    if (test_analysis_only || !(print_conflicts || dump_alias_sets)) return undefined;
    return `'${print_conflicts ? 'print_conflicts' : 'dump_alias_sets'}' requires 'test_analysis_only'`;
  },
});

export const EliminateEmptyTensors = defineOp({
  name: 'transform.bufferization.eliminate_empty_tensors',
  summary: 'Computes a tensor in the slice that it is then inserted into, in place of a `tensor.empty`.',
  operands: { target: OpHandle },
  format: `$target attr-dict ':' type($target)`,
});

export const EmptyTensorToAllocTensor = defineOp({
  name: 'transform.bufferization.empty_tensor_to_alloc_tensor',
  summary: 'Turns each `tensor.empty` of a handle into a `bufferization.alloc_tensor`, which gets a buffer of its own.',
  operands: { target: handleTo('tensor.empty') },
  results: { transformed: handleTo('bufferization.alloc_tensor') },
  format: `$target attr-dict ':' functional-type(operands, results)`,
});
