import {
  group,
  HIDDEN_STATE,
  ORDINARY,
  PURE,
  READS_ARGUMENTS,
  SPECULATABLE,
  UPDATES_ARGUMENTS,
  WELL_DEFINED,
  type Group,
} from './group.ts';

export const MEMORY_INTRINSICS: readonly Group[] = [
  group(
    '<P: ptr, Q: ptr, I: int>(P noalias writeonly captures(none), Q noalias readonly captures(none), I, i1 immarg)',
    'nocallback nofree nounwind willreturn memory(argmem: readwrite)',
    {
      memcpy: 'Copies bytes between ranges that do not overlap. The flag makes it volatile.',
      'memcpy.inline': 'A `memcpy` that never becomes a library call.',
    },
  ),
  group(
    '<P: ptr, Q: ptr, I: int>(P writeonly captures(none), Q readonly captures(none), I, i1 immarg)',
    'nocallback nofree nounwind willreturn memory(argmem: readwrite)',
    {
      memmove: 'Copies bytes between ranges that may overlap. The flag makes it volatile.',
    },
  ),
  group(
    '<P: ptr, I: int>(P writeonly captures(none), i8, I, i1 immarg)',
    'nocallback nofree nounwind willreturn memory(argmem: write)',
    {
      memset: 'Fills a range with one byte. The flag makes it volatile.',
      'memset.inline': 'A `memset` that never becomes a library call.',
    },
  ),
  group(
    '<P: ptr, T: any, I: int>(P writeonly captures(none), T, I, i1 immarg)',
    'nocallback nofree nounwind willreturn memory(argmem: write)',
    {
      'experimental.memset.pattern': 'Stores one value a number of times in a row.',
    },
  ),
  group(
    '<P: ptr, Q: ptr, I: int>(P writeonly captures(none), Q readonly captures(none), I, i32 immarg)',
    'nosync nounwind willreturn memory(argmem: readwrite)',
    {
      'memcpy.element.unordered.atomic': 'A `memcpy` made of atomic accesses of the given size.',
      'memmove.element.unordered.atomic': 'A `memmove` made of atomic accesses of the given size.',
    },
  ),
  group(
    '<P: ptr, I: int>(P writeonly captures(none), i8, I, i32 immarg)',
    'nosync nounwind willreturn memory(argmem: write)',
    {
      'memset.element.unordered.atomic': 'A `memset` made of atomic stores of the given size.',
    },
  ),
  group('<P: ptr>(P captures(none))', UPDATES_ARGUMENTS, {
    'lifetime.start': 'A stack slot comes into use here, with undefined contents.',
    'lifetime.end': 'A stack slot is dead from here, so its space can be reused.',
  }),
  group('<P: ptr>(i64 immarg, P captures(none)) -> ptr', UPDATES_ARGUMENTS, {
    'invariant.start': 'Promises that a range stays unchanged until the matching `invariant.end`.',
  }),
  group('<P: ptr>(ptr, i64 immarg, P captures(none))', UPDATES_ARGUMENTS, {
    'invariant.end': 'Ends the promise of an `invariant.start`.',
  }),
  group('<P: ptr>(P) -> P', `${HIDDEN_STATE} speculatable`, {
    'launder.invariant.group': 'The same address, starting a fresh `!invariant.group`.',
  }),
  group('<P: ptr>(P) -> P', SPECULATABLE, {
    'strip.invariant.group': 'The same address, with no `!invariant.group` facts attached.',
  }),
  group('(metadata)', HIDDEN_STATE, {
    'experimental.noalias.scope.decl': 'Marks where a `noalias` scope begins.',
  }),
  group('<I: int, P: ptr>(P, i1 immarg, i1 immarg, i1 immarg) -> I', SPECULATABLE, {
    objectsize: 'The bytes from a pointer to the end of its object, as far as the compiler can tell.',
  }),
  group(
    '<P: ptr>(P readonly captures(none), i32 immarg, i32 immarg, i32 immarg)',
    `${ORDINARY} memory(argmem: readwrite, inaccessiblemem: readwrite)`,
    {
      prefetch: 'Asks for an address to be cached, given read or write, locality, and instruction or data.',
    },
  ),
  group('<T: any, I: int>(T, I) -> T', WELL_DEFINED, {
    ptrmask: 'Clears bits of an address and keeps its provenance.',
  }),
  group('<I: int>(ptr, I) -> ptr', READS_ARGUMENTS, {
    'load.relative': "Loads a 32-bit offset from a table and adds the table's address to it.",
  }),
  group('<P: ptr>(P nonnull) -> P nonnull', SPECULATABLE, {
    'threadlocal.address': "The running thread's copy of a thread-local global.",
  }),
  group('<P: ptr>() -> P', PURE, {
    'thread.pointer': "The base of the running thread's local storage.",
  }),
  group('(ptr, ptr)', 'nounwind', {
    clear_cache: 'Makes code just written to a range safe to execute.',
  }),
  group('<P: ptr, Q: ptr>(Q, i32 immarg, i32 immarg) -> P', PURE, {
    'preserve.array.access.index': "An array element's address, with the index kept for BPF relocation.",
    'preserve.struct.access.index': "A struct field's address, with the index kept for BPF relocation.",
  }),
  group('<P: ptr, Q: ptr>(Q, i32 immarg) -> P', PURE, {
    'preserve.union.access.index': "A union member's address, with the index kept for BPF relocation.",
  }),
  group('(ptr readnone) -> ptr', SPECULATABLE, {
    'preserve.static.offset': 'Has BPF accesses through this pointer keep a constant offset.',
  }),
  group('<I: int>(metadata) -> I noundef', PURE, {
    'alloc.token.id': 'The token that an allocator is given for the described type.',
  }),
  group('<P: ptr>(P, i64, i1 immarg) -> P', PURE, {
    'protected.field.ptr': 'The address of a field whose pointer is stored in a protected encoding.',
  }),
  group('(i64, i32 immarg, i64) -> i64', PURE, {
    'ptrauth.sign': 'Signs a pointer with a key and a discriminator.',
  }),
  group('(i64, i32 immarg, i64) -> i64', 'nounwind memory(none)', {
    'ptrauth.auth': "Checks a pointer's signature and removes it.",
  }),
  group('(i64, i32 immarg, i64, i32 immarg, i64) -> i64', 'nounwind memory(none)', {
    'ptrauth.resign': "Checks a pointer's signature and signs it anew, never exposing it bare.",
  }),
  group('(i64, i32 immarg) -> i64', PURE, {
    'ptrauth.strip': "Removes a pointer's signature unchecked.",
  }),
  group('(i64, i64) -> i64', PURE, {
    'ptrauth.blend': 'Combines an address and a small integer into one discriminator.',
    'ptrauth.sign.generic': 'A signature of arbitrary data.',
  }),
];
