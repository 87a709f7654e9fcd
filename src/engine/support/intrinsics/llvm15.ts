import { group, HIDDEN_STATE, PURE, SPECULATABLE, type Group } from './group.ts';

/** The signatures that LLVM 15 had where they differ by more than `ptr` being `i8*`, and the names that had each. */
export const LLVM15_SIGNATURES: Readonly<Record<string, string>> = {
  // Pointers that have become overloaded, or more widely so.
  '<P: ptr, I: int>(P, I) -> P': 'ptrmask',
  '(ptr)': 'va_start va_end stackrestore',
  '(ptr, ptr)': 'va_copy',
  '() -> ptr': 'stacksave thread.pointer',
  '(ptr) -> i32': 'eh.typeid.for',
  '(ptr, ptr, ptr, i32, ptr)': 'var.annotation',
  '<P: ptr>(P, ptr, ptr, i32, ptr) -> P': 'ptr.annotation',
  '<I: int>(I, ptr, ptr, i32) -> I': 'annotation',

  // Operands and results that have come or gone.
  '(ptr, i1) -> i1': 'coro.end',
  '(ptr, i1, ...) -> i1': 'coro.end.async',
  '<P: ptr>(i64 immarg, P captures(none))': 'lifetime.start lifetime.end',
  '<V: vector, P: ptr>(P, i32 immarg, mask<V>, V) -> V': 'masked.load',
  '<V: vector, P: ptr>(V, P, i32 immarg, mask<V>)': 'masked.store',
  '<V: vector, P: pointers<V>>(P, i32 immarg, mask<V>, V) -> V': 'masked.gather',
  '<V: vector, P: pointers<V>>(V, P, i32 immarg, mask<V>)': 'masked.scatter',
  '(ptr readonly captures(none), i32)': 'xray.customevent',
  '(i16, ptr readonly captures(none), i32)': 'xray.typedevent',

  // Operands that have gained or lost `immarg`.
  '(i32) -> token': 'call.preallocated.setup',
  '(token, i32) -> ptr': 'call.preallocated.arg',
  '(i64, i32, ...)': 'experimental.stackmap',
  '(i64, i32, ptr, i32, ...)': 'experimental.patchpoint.void',
  '<I: int>(I, I, double) -> I': 'expect.with.probability',
  '<P: ptr>(P readonly captures(none), i32 immarg, i32 immarg, i32)': 'prefetch',
  '<P: ptr, I: int>(P writeonly captures(none), i8, I immarg, i1 immarg)': 'memset.inline',
  '<P: ptr, Q: ptr, I: int>(P noalias writeonly captures(none), Q noalias readonly captures(none), I immarg, i1 immarg)':
    'memcpy.inline',

  // Pointers to something other than i8.
  '<P: ptr>(i64 immarg, P captures(none)) -> ptr<{}>': 'invariant.start',
  '<P: ptr>(ptr<{}>, i64 immarg, P captures(none))': 'invariant.end',
  '<V: vector>(ptr<element<V>>, mask<V>, V) -> V': 'masked.expandload',
  '<V: vector>(V, ptr<element<V>>, mask<V>)': 'masked.compressstore',
  '<V: vector, I: int>(ptr<element<V>> captures(none), I, i1 immarg, i32 immarg, i32 immarg) -> V':
    'matrix.column.major.load',
  '<V: vector, I: int>(V, ptr<element<V>> writeonly captures(none), I, i1 immarg, i32 immarg, i32 immarg)':
    'matrix.column.major.store',
  '() -> ptr<ptr>': 'swift.async.context.addr',
  '(ptr, ptr<ptr>)': 'stackprotector',
  '(ptr, ptr<ptr>) -> ptr': 'gcread',
  '(ptr, ptr captures(none), ptr<ptr> captures(none))': 'gcwrite',
  '(ptr<ptr>)': 'objc.destroyWeak',
  '(ptr<ptr>) -> ptr': 'objc.loadWeak objc.loadWeakRetained',
  '(ptr<ptr>, ptr)': 'gcroot objc.storeStrong',
  '(ptr<ptr>, ptr) -> ptr': 'objc.initWeak objc.storeWeak',
  '(ptr<ptr>, ptr<ptr>)': `objc.copyWeak objc.moveWeak
    objc.arc.annotation.topdown.bbstart objc.arc.annotation.topdown.bbend
    objc.arc.annotation.bottomup.bbstart objc.arc.annotation.bottomup.bbend`,
};

/** Those that have been renamed or removed since. */
export const LLVM15_ONLY_INTRINSICS: readonly Group[] = [
  group('(metadata, metadata, metadata)', SPECULATABLE, {
    'dbg.addr': 'Gives the address at which a source variable lives from here on.',
  }),
  group('() -> i32', HIDDEN_STATE, { 'flt.rounds': 'The current rounding mode. Now `get.rounding`.' }),
  group('(i64, i32, ptr, i32, ...) -> i64', '', {
    'experimental.patchpoint.i64': 'A call that a runtime can overwrite, with a stack map and an i64 result.',
  }),
  group('<V: vector>() -> V', PURE, { 'experimental.stepvector': 'The vector 0, 1, 2 and so on. Now `stepvector`.' }),
  group('<V: vector>(V) -> V', PURE, {
    'experimental.vector.reverse': 'Reverses the order of the lanes. Now `vector.reverse`.',
  }),
  group('<V: vector>(V, V, i32 immarg) -> V', PURE, {
    'experimental.vector.splice': 'Joins two vectors, and takes a vector from an offset.',
  }),
];
