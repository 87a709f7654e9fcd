import type { Help } from '../help.ts';

/** These words mean the same in every dialect that does not explain them itself. */
export const BUILTIN_HELP: Help = {
  properties: {
    sym_name: 'The name by which `@` refers to it.',
    sym_visibility:
      'Who may refer to the symbol: anyone (`public`), its own module (`private`) or those around it too (`nested`).',
    function_type: 'The types of the arguments and results.',
    arg_attrs: 'A dictionary of attributes for each argument.',
    res_attrs: 'A dictionary of attributes for each result.',
    'operandSegmentSizes operand_segment_sizes': 'How many of the operands belong to each of their groups.',
    case_operand_segments: 'How many operands each successor is passed.',
    callee: 'The function that is meant.',
    value: 'The constant, or the initial value of a global.',
    constant: 'The global is never written.',
    predicate: 'Which comparison is made.',
    fastmath: 'What a float operation may assume of its values, and which inexact rewrites it allows.',
    'overflow overflowFlags': 'The kinds of wrap-around that make the result poison.',
    roundingmode: 'Which way an inexact result is rounded.',
    case_values: 'The value that selects each case.',
  },
  keywords: {
    iter_args:
      'Values that each iteration passes on to the next, with their initial values. The last ones are the results.',
    to: 'Names the upper bound, which is not reached, or the type of the result.',
    else: 'The region that runs if the condition is false.',
    default: 'Where control goes if no case matches.',
    attributes: 'Starts the dictionary of attributes.',
    public: 'The symbol may be used from outside the module, so it stays even if nothing here uses it.',
    private: 'Only its own module can use the symbol, so it may be removed if unused.',
    nested: 'The modules around this one can use the symbol too, but nothing outside them.',
    into: 'Names the type of the result, or of the value that is inserted into.',
    from: 'Names the type of the value that is read from.',
    'loc unknown': 'Where the operation came from, or that this is not known.',
    floordiv: 'Divides, rounding down.',
    ceildiv: 'Divides, rounding up.',
    mod: 'The remainder of a division that rounds down, so it is never negative.',
  },
  inLlvm: { module: { prose: 'the whole file' } },
};
