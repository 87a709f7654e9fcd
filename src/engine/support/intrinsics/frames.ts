import { group, ORDINARY, PURE, READS_ARGUMENTS, UPDATES_ARGUMENTS, type Group } from './group.ts';

export const FRAME_INTRINSICS: readonly Group[] = [
  group('<P: ptr>(P)', ORDINARY, {
    va_start: 'Points a `va_list` at the first variadic argument.',
    va_end: 'Finishes with a `va_list`.',
    stackrestore: 'Frees every `alloca` made since the matching `stacksave`.',
  }),
  group('<P: ptr>(P, P)', ORDINARY, {
    va_copy: 'Copies the position of the second `va_list` into the first.',
  }),
  group('<P: ptr>() -> P', ORDINARY, {
    stacksave: "The stack's present extent, for `stackrestore`.",
    stackaddress: "The boundary between this function's stack and that of its callees.",
  }),
  group('<P: ptr>(i32 immarg) -> P', PURE, {
    frameaddress: 'The frame pointer of this function (0) or of a caller.',
  }),
  group('<P: ptr>() -> P', PURE, {
    sponentry: 'The stack pointer as it was on entry.',
    addressofreturnaddress: 'The stack slot that holds the return address.',
  }),
  group('(i32 immarg) -> ptr', PURE, {
    returnaddress: 'Where this function (0) or a caller will return to.',
  }),
  group('<I: int>() -> I', ORDINARY, {
    'get.dynamic.area.offset': 'The distance from the stack pointer to the latest dynamic `alloca`.',
  }),
  group('() -> ptr', PURE, {
    localaddress: 'The frame address that `localrecover` works from.',
  }),
  group('(...)', ORDINARY, {
    localescape: 'Lets outlined handlers reach these stack slots.',
  }),
  group('(ptr, ptr, i32 immarg) -> ptr', PURE, {
    localrecover: 'The address of a slot that a parent frame passed to `localescape`.',
  }),
  group('() -> ptr', ORDINARY, {
    stackguard: 'The value of the stack canary.',
  }),
  group('(ptr, ptr)', ORDINARY, {
    stackprotector: 'Stores the stack canary in its slot.',
  }),
  group('<I: int>(metadata) -> I', `${ORDINARY} memory(read)`, {
    read_register: 'Reads a machine register by name.',
  }),
  group('<I: int>(metadata) -> I', 'nounwind', {
    read_volatile_register: 'Reads a machine register that may change on its own.',
  }),
  group('<I: int>(metadata, I)', 'nocallback nounwind', {
    write_register: 'Writes a machine register by name.',
  }),
  group('(ptr writeonly captures(none), ptr readnone, ptr readnone)', UPDATES_ARGUMENTS, {
    'init.trampoline': 'Writes a stub that calls a nested function with its `nest` argument.',
  }),
  group('(ptr) -> ptr', READS_ARGUMENTS, {
    'adjust.trampoline': 'The callable address of a trampoline.',
  }),
  group('(i32 immarg) -> token', ORDINARY, {
    'call.preallocated.setup': 'Reserves stack for the `preallocated` arguments of a coming call.',
  }),
  group('(token, i32 immarg) -> ptr', ORDINARY, {
    'call.preallocated.arg': 'The address of one preallocated argument.',
  }),
  group('(token)', ORDINARY, {
    'call.preallocated.teardown': 'Frees preallocated arguments when their call does not happen.',
  }),
  group('<T: any>(T) -> T', 'nomerge nounwind', {
    'callbr.landingpad': 'The outputs of a `callbr` on one of its indirect edges.',
  }),
  group('() -> ptr', 'nounwind', {
    'swift.async.context.addr': 'Where the frame keeps its Swift async context.',
  }),
  group('<P: ptr>(P) -> i32', 'nounwind memory(none)', {
    'eh.typeid.for': 'The selector value that a landing pad gives for this type info.',
  }),
  group('<P: ptr>(token) -> P', 'nounwind memory(none)', {
    'eh.exceptionpointer': 'The exception object of a `catchpad`.',
  }),
  group('(token) -> i32', 'nounwind memory(none)', {
    'eh.exceptioncode': 'The Windows exception code of a `catchpad`.',
  }),
  group('(ptr, ptr) -> ptr', PURE, {
    'eh.recoverfp': "A parent function's frame pointer, as seen from its exception filter.",
  }),
  group('(i32) -> ptr', 'nounwind', {
    'eh.dwarf.cfa': 'The DWARF canonical frame address, plus an offset.',
  }),
  group('()', 'nounwind', {
    'eh.unwind.init': 'Makes the function spill every callee-saved register.',
    'eh.sjlj.setup.dispatch': 'Sets up the block that sends exceptions to their landing pads.',
  }),
  group('(i32, ptr)', 'nounwind', {
    'eh.return.i32': 'Adjusts the stack by a 32-bit offset and jumps to a handler.',
  }),
  group('(i64, ptr)', 'nounwind', {
    'eh.return.i64': 'Adjusts the stack by a 64-bit offset and jumps to a handler.',
  }),
  group('(ptr) -> i32', 'nounwind', {
    'eh.sjlj.setjmp': 'Saves a resume point: 0 at first, non-zero after a jump to it.',
  }),
  group('(ptr)', 'noreturn nounwind', {
    'eh.sjlj.longjmp': 'Jumps to a point saved by `eh.sjlj.setjmp`.',
  }),
  group('() -> ptr', 'nounwind memory(none)', {
    'eh.sjlj.lsda': "The address of this function's exception table.",
  }),
  group('(i32 immarg)', 'nounwind memory(none)', {
    'eh.sjlj.callsite': 'Numbers the next `invoke` for setjmp-based unwinding.',
  }),
  group('(ptr)', 'nounwind', {
    'eh.sjlj.functioncontext': 'Names the slot that holds the setjmp-based unwinding context.',
  }),
  group('()', 'nounwind willreturn memory(write)', {
    'seh.try.begin': 'Opens a `__try` region for asynchronous Windows exceptions.',
    'seh.try.end': 'Closes a `__try` region.',
  }),
  group('()', 'nounwind memory(none)', {
    'seh.scope.begin': "Opens an object's lifetime for asynchronous Windows exceptions.",
    'seh.scope.end': 'Closes the lifetime that `seh.scope.begin` opened.',
  }),
];
