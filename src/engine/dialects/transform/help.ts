import type { Help } from '../help.ts';

export const TRANSFORM_HELP: Help = {
  properties: {
    'transform.with_named_sequence': 'This module may hold the named sequences of a script.',
    'transform.readonly': 'The sequence does not consume this handle, so its caller may go on using it.',
    'transform.consumed': 'The sequence may consume this handle, so its caller may not use it afterwards.',
    'transform.target_tag': 'A name by which the option `debug-payload-root-tag` picks this operation as the payload.',
    'transform.silence_tracking_failures': 'A handle may lose an operation in this step without an error.',
    failure_propagation_mode:
      'What happens after a step that does not apply: `propagate` stops, and `suppress` goes on.',
    apply_cse: 'CSE runs between the rounds of patterns, until neither changes anything.',
    max_iterations: 'How often the patterns go over the target at most.',
    max_num_rewrites: 'How many patterns apply in one round at most.',
    op_name: 'Only an operation of this name counts.',
    isolated_from_above: 'Only an operation that uses no value from outside counts, such as a function.',
    nth_parent: 'Which of the parents that count is taken, from the inside.',
    allow_empty_results: 'An operation without such a parent is left out, where it would be a failure.',
    deduplicate: 'Each entry is listed once.',
    pass_through_empty_handle: 'An empty handle splits into empty handles, where it would be a failure.',
    fail_on_payload_too_small: 'Whether it is a failure that the handle has fewer entries than there are results.',
    overflow_result: 'The result that also takes the entries for which there is none.',
    permutation: 'The indexing map uses each loop exactly once.',
    projected_permutation: 'Each index is the counter of a loop, and none comes twice.',
    contraction: 'The names of the product and of the sum, as in `["arith.mulf", "arith.addf"]`.',
    passthrough: 'The body yields its inputs as they are.',
    reduction_position: 'The body combines the init at this position with one operation.',
    bufferize_function_boundaries:
      'Arguments and results of functions become buffers too. The target has to be a module.',
  },
  keywords: {
    failures: 'What happens after a step that does not apply.',
    propagate: 'A step that does not apply ends the sequence, which fails too.',
    suppress: 'A step that does not apply is passed over, and its results are empty.',
    ops: 'Only operations with one of these names are found.',
    interface: 'Only operations of this kind are found: `LinalgOp`, `TilingInterface` or `LoopLikeInterface`.',
    filter_result_type: 'Only operations with one result, of this type, are found.',
    filter_operand_types:
      'Only operations with operands of these types are found. A single type stands for all operands.',
    restrict_root: 'The matchers are tried on the root too, and not only on what is inside it.',
    flatten_results: 'An action may yield any number of entries for each result.',
    with_zip_shortest: 'The loop ends with the shortest handle, where different lengths would be a failure.',
    except: 'All positions but these. A negative one counts from the end.',
    elemental: 'The type of the elements, for a tensor, a memref or a vector.',
  },
};
