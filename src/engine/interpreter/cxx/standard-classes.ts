// The exception classes whose vtables and type_info objects are in the compiled library.

export interface StandardClass {
  /** Within `std`. */
  readonly name: string;
  readonly mangled: string;
  readonly base?: StandardClass;
  /** Whether it is made from a message. The `what` of any other gives its name. */
  readonly hasMessage: boolean;
}

function derived(base: StandardClass | undefined, name: string, hasMessage = base?.hasMessage ?? false): StandardClass {
  return { name, mangled: `St${name.length}${name}`, base, hasMessage };
}

export const EXCEPTION = derived(undefined, 'exception');
export const NESTED_EXCEPTION = derived(undefined, 'nested_exception');
const BAD_ALLOC = derived(EXCEPTION, 'bad_alloc');
const LOGIC_ERROR = derived(EXCEPTION, 'logic_error', true);
const RUNTIME_ERROR = derived(EXCEPTION, 'runtime_error', true);

export const STANDARD_EXCEPTIONS: readonly StandardClass[] = [
  EXCEPTION,
  BAD_ALLOC,
  LOGIC_ERROR,
  RUNTIME_ERROR,
  derived(BAD_ALLOC, 'bad_array_new_length'),
  ...['bad_cast', 'bad_typeid', 'bad_exception', 'bad_function_call', 'bad_weak_ptr'].map((name) =>
    derived(EXCEPTION, name),
  ),
  ...['domain_error', 'invalid_argument', 'length_error', 'out_of_range'].map((name) => derived(LOGIC_ERROR, name)),
  ...['range_error', 'overflow_error', 'underflow_error'].map((name) => derived(RUNTIME_ERROR, name)),
  { ...derived(RUNTIME_ERROR, 'ios_base::failure'), mangled: 'NSt8ios_base7failureB5cxx11E' },
];
