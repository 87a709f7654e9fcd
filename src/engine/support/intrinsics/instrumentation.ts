import { group, HIDDEN_STATE, ORDINARY, PURE, SPECULATABLE, type Group } from './group.ts';

export const INSTRUMENTATION_INTRINSICS: readonly Group[] = [
  group('() -> i64', ORDINARY, {
    readcyclecounter: "Reads the processor's cycle counter.",
    readsteadycounter: 'Reads a counter that ticks at a fixed rate.',
  }),
  group('(i32)', ORDINARY, {
    pcmarker: 'Marks this address for a simulator.',
  }),
  group('(i64, i64, i32, i64)', HIDDEN_STATE, {
    pseudoprobe: 'Marks a block so that profile samples can be traced to it.',
  }),
  group('(ptr, i64, i32, i32)', 'nounwind', {
    'instrprof.increment': 'Adds one to a profile counter.',
    'instrprof.cover': 'Records that this point was reached.',
    'instrprof.timestamp': 'Records when the function first ran.',
  }),
  group('(ptr, i64, i32, i32, i64)', 'nounwind', {
    'instrprof.increment.step': 'Adds a given amount to a profile counter.',
  }),
  group('(ptr, i64, i32, i32, ptr)', 'nounwind', {
    'instrprof.callsite': 'Records a call for a contextual profile.',
  }),
  group('(ptr, i64, i64, i32, i32)', 'nounwind', {
    'instrprof.value.profile': "Records a value seen at run time, such as an indirect call's target.",
  }),
  group('(ptr, i64, i32)', 'nounwind', {
    'instrprof.mcdc.parameters': "Gives the size of a function's MC/DC coverage bitmap.",
  }),
  group('(ptr, i64, i32, ptr)', 'nounwind', {
    'instrprof.mcdc.tvbitmap.update': 'Records the combination of conditions just taken, for MC/DC coverage.',
  }),
  group('(ptr readonly captures(none), i64)', 'nounwind memory(write)', {
    'xray.customevent': 'Logs a buffer when XRay tracing is on.',
  }),
  group('(i64, ptr readonly captures(none), i64)', 'nounwind memory(write)', {
    'xray.typedevent': 'Logs a buffer, with a type number, when XRay tracing is on.',
  }),
  group('(metadata) -> i1 noundef', HIDDEN_STATE, {
    'allow.runtime.check': 'Whether the named optional check should run.',
  }),
  group('(i8 immarg) -> i1 noundef', HIDDEN_STATE, {
    'allow.ubsan.check': 'Whether this kind of undefined-behavior check should run.',
  }),
  group('() -> i1 noundef', HIDDEN_STATE, {
    'allow.sanitize.address': 'Whether the function is built with AddressSanitizer.',
    'allow.sanitize.hwaddress': 'Whether the function is built with HWAddressSanitizer.',
    'allow.sanitize.memory': 'Whether the function is built with MemorySanitizer.',
    'allow.sanitize.thread': 'Whether the function is built with ThreadSanitizer.',
  }),
  group('(ptr, i32 immarg)', 'nounwind', {
    'asan.check.memaccess': "AddressSanitizer's check of one access.",
  }),
  group('(ptr, ptr, i32 immarg)', 'nounwind', {
    'hwasan.check.memaccess': "HWAddressSanitizer's tag check of one access.",
    'hwasan.check.memaccess.shortgranules': 'A tag check that allows for partly used granules.',
  }),
  group('(ptr, i32 immarg, i64 immarg)', 'nounwind', {
    'hwasan.check.memaccess.fixedshadow': 'A tag check with shadow memory at a constant address.',
    'hwasan.check.memaccess.shortgranules.fixedshadow':
      'A tag check with partly used granules and a constant shadow address.',
  }),
  group('(ptr, metadata) -> i1', SPECULATABLE, {
    'type.test': 'Whether a pointer belongs to a type identifier, for control-flow integrity and devirtualization.',
    'public.type.test': 'A `type.test` of a class that may be visible outside the link.',
  }),
  group('(ptr, i32, metadata) -> { ptr, i1 }', PURE, {
    'type.checked.load': 'Loads a virtual function, and tells whether the table has the expected type.',
    'type.checked.load.relative': 'A `type.checked.load` from a table of relative offsets.',
  }),
  group('(...)', ORDINARY, {
    'icall.branch.funnel': 'Turns a virtual call into a search among its known targets.',
  }),
];
