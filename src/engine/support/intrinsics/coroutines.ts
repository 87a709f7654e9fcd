import { group, MAY_THROW, READS_ARGUMENTS, type Group } from './group.ts';

export const COROUTINE_INTRINSICS: readonly Group[] = [
  group('(i32, ptr readnone, ptr readonly captures(none), ptr) -> token', READS_ARGUMENTS, {
    'coro.id': 'Identifies a coroutine that resumes through a switch, as those of C++ do.',
  }),
  group('(i32, i32, i32, ptr) -> token', 'nounwind', {
    'coro.id.async': 'Identifies a coroutine whose frame lives in an async context.',
  }),
  group('(i32, i32, ptr, ptr, ptr, ptr) -> token', 'nounwind', {
    'coro.id.retcon': 'Identifies a coroutine that returns a continuation at each suspension.',
    'coro.id.retcon.once': 'Identifies a continuation-returning coroutine that suspends exactly once.',
  }),
  group('(token) -> i1', 'nounwind', {
    'coro.alloc': 'Whether the frame has to be allocated dynamically.',
  }),
  group('<I: int>() -> I', 'nounwind memory(none)', {
    'coro.size': "The size of the coroutine's frame in bytes.",
    'coro.align': "The alignment of the coroutine's frame.",
  }),
  group('(token, ptr writeonly) -> ptr', 'nounwind', {
    'coro.begin': 'Sets up the frame in the given memory, and returns the handle.',
  }),
  group('(token, ptr writeonly, i32) -> ptr', 'nounwind', {
    'coro.begin.custom.abi': 'A `coro.begin` that selects a lowering supplied by a plugin.',
  }),
  group('() -> ptr', 'nounwind memory(none)', {
    'coro.frame': 'The handle of the enclosing coroutine.',
    'coro.noop': 'The handle of a coroutine that does nothing when resumed or destroyed.',
  }),
  group('() -> i1', 'nounwind memory(none)', {
    'coro.is_in_ramp': 'Whether this is the first call of the coroutine, rather than a resumption.',
  }),
  group('(ptr) -> token', 'nomerge nounwind', {
    'coro.save': 'Makes the coroutine resumable ahead of its `coro.suspend`.',
  }),
  group('(token, i1) -> i8', 'nounwind', {
    'coro.suspend': 'Suspends. Gives -1 on suspending, 0 on being resumed and 1 on being destroyed.',
  }),
  group('<T: any>(i32, ptr, ptr, ...) -> T', 'nomerge nounwind', {
    'coro.suspend.async': 'Suspends an async coroutine by a tail call.',
  }),
  group('<T: any>(...) -> T', 'nounwind', {
    'coro.suspend.retcon': 'Suspends, yielding values along with a continuation.',
  }),
  group('(ptr, ptr, ptr)', MAY_THROW, {
    'coro.await.suspend.void': "Calls an awaiter's `await_suspend` that returns nothing.",
    'coro.await.suspend.handle': "Calls an awaiter's `await_suspend`, and resumes the coroutine that it returns.",
  }),
  group('(ptr, ptr, ptr) -> i1', MAY_THROW, {
    'coro.await.suspend.bool': "Calls an awaiter's `await_suspend` that says whether to suspend.",
  }),
  group('(token, ptr readonly captures(none)) -> ptr', 'nounwind memory(argmem: read)', {
    'coro.free': "The frame's memory to be freed, or null if it was not allocated.",
  }),
  group('(ptr, i1, token)', 'nounwind', {
    'coro.end': 'Marks where control leaves the coroutine for its caller or resumer.',
  }),
  group('(ptr, i1, ...)', 'nounwind', {
    'coro.end.async': 'Ends an async coroutine, perhaps with a tail call.',
  }),
  group('(...) -> token', 'nounwind', {
    'coro.end.results': 'Gathers the values that a `coro.end` returns.',
  }),
  group('(ptr)', MAY_THROW, {
    'coro.resume': 'Continues a suspended coroutine.',
    'coro.destroy': 'Destroys a suspended coroutine.',
  }),
  group('(ptr readonly captures(none)) -> i1', 'nounwind memory(argmem: readwrite)', {
    'coro.done': 'Whether a coroutine is at its final suspension point.',
  }),
  group('(ptr captures(none), i32, i1) -> ptr', 'nounwind memory(none)', {
    'coro.promise': 'Goes from a handle to its promise, or back if the flag is set.',
  }),
  group('(ptr readonly captures(none), i8) -> ptr', READS_ARGUMENTS, {
    'coro.subfn.addr': 'The resume or destroy function of a handle.',
  }),
  group('<I: int>(I, i32) -> token', 'nounwind', {
    'coro.alloca.alloc': 'Allocates memory of dynamic size that may outlive a suspension.',
  }),
  group('(token) -> ptr', 'nounwind', {
    'coro.alloca.get': 'The address of a `coro.alloca.alloc`.',
  }),
  group('(token)', 'nounwind', {
    'coro.alloca.free': 'Frees a `coro.alloca.alloc`.',
  }),
  group('(ptr, ptr) -> ptr', 'nounwind', {
    'coro.async.context.alloc': 'Allocates the context of an async callee.',
  }),
  group('(ptr)', 'nounwind', {
    'coro.async.context.dealloc': 'Frees the context of an async callee.',
  }),
  group('() -> ptr', 'nomerge nounwind', {
    'coro.async.resume': 'The function that continues after the next async suspension.',
  }),
  group('(ptr, ptr)', 'nounwind', {
    'coro.async.size.replace': 'Gives one async function the context size of another.',
  }),
  group('(ptr) -> ptr', 'nounwind memory(none)', {
    'coro.prepare.async': 'Keeps an async coroutine from being inlined before it is split.',
    'coro.prepare.retcon': 'Keeps a continuation-returning coroutine from being inlined before it is split.',
  }),
];
