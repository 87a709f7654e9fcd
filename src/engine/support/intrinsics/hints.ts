import { group, HIDDEN_STATE, ORDINARY, PURE, SPECULATABLE, type Group } from './group.ts';

export const HINT_INTRINSICS: readonly Group[] = [
  group('(i1 noundef)', `${ORDINARY} memory(inaccessiblemem: write)`, {
    assume: 'Promises that a condition holds. If it does not, behavior is undefined.',
  }),
  group('<I: int>(I, I) -> I', PURE, {
    expect: 'Its first operand, which probably equals the second.',
  }),
  group('<I: int>(I, I, double immarg) -> I', PURE, {
    'expect.with.probability': 'Its first operand, which equals the second with the given probability.',
  }),
  group('<T: any>(T) -> i1', `${PURE} convergent`, {
    'is.constant': 'Whether the optimizer has found the operand to be a constant.',
  }),
  group('<T: any>(T returned) -> T', PURE, {
    'ssa.copy': 'Its operand under a new name, for analyses to attach facts to.',
  }),
  group('()', PURE, {
    donothing: 'Has no effect, and can be the target of an `invoke`.',
  }),
  group('()', HIDDEN_STATE, {
    sideeffect: 'Emits no code but counts as an effect, which keeps an endless loop alive.',
  }),
  group('(...)', HIDDEN_STATE, {
    'fake.use': "Keeps values alive to this point, for a debugger's sake.",
  }),
  group('(metadata)', ORDINARY, {
    'reloc.none': 'Makes the linker keep a symbol, through a relocation that changes nothing.',
  }),
  group('()', 'cold noreturn nounwind memory(inaccessiblemem: write)', {
    trap: 'Aborts the program.',
  }),
  group('()', 'nounwind', {
    debugtrap: 'Stops in the debugger.',
  }),
  group('(i8 immarg)', 'cold noreturn nounwind memory(inaccessiblemem: write)', {
    ubsantrap: 'Aborts the program, recording which sanitizer check failed.',
  }),
  group('<I: int, P: ptr>(I, P, P, i32) -> I', HIDDEN_STATE, {
    annotation: 'Its first operand, tagged with a string and a source position.',
  }),
  group('<P: ptr, Q: ptr>(P, Q, Q, i32, Q) -> P', HIDDEN_STATE, {
    'ptr.annotation': 'Its pointer, tagged with a string and a source position.',
  }),
  group('<P: ptr, Q: ptr>(P, Q, Q, i32, Q)', HIDDEN_STATE, {
    'var.annotation': 'Tags a local variable with a string and a source position.',
  }),
  group('(metadata)', `${HIDDEN_STATE} noduplicate`, {
    'codeview.annotation': 'Records strings at this address in CodeView debug info.',
  }),
  group('(metadata, metadata, metadata)', SPECULATABLE, {
    'dbg.declare': 'Gives the address at which a source variable lives.',
    'dbg.value': 'Gives the value that a source variable has from here on.',
  }),
  group('(metadata, metadata, metadata, metadata, metadata, metadata)', SPECULATABLE, {
    'dbg.assign': 'Ties an assignment in the source to the store that performs it.',
  }),
  group('(metadata)', SPECULATABLE, {
    'dbg.label': 'Marks the position of a source label.',
  }),
  group('() -> token', `${PURE} convergent`, {
    'experimental.convergence.entry': 'A token for the threads that entered the function together.',
    'experimental.convergence.anchor': 'A token for whichever threads happen to be together here.',
    'experimental.convergence.loop': 'A token for the threads that are in the same iteration of a loop.',
  }),
  group('<I: int>(I)', `${ORDINARY} noduplicate`, {
    'set.loop.iterations': 'Sets the count of a hardware loop.',
  }),
  group('<I: int>(I) -> I', `${ORDINARY} noduplicate`, {
    'start.loop.iterations': 'Sets the count of a hardware loop, and returns it.',
  }),
  group('<I: int>(I) -> i1', `${ORDINARY} noduplicate`, {
    'test.set.loop.iterations': 'Sets the count of a hardware loop, and tells whether it is non-zero.',
    'loop.decrement': 'Counts a hardware loop down, and tells whether to go on.',
  }),
  group('<I: int>(I) -> { I, i1 }', `${ORDINARY} noduplicate`, {
    'test.start.loop.iterations': 'Sets the count of a hardware loop, and returns it with whether it is non-zero.',
  }),
  group('<I: int>(I, I) -> I', `${ORDINARY} noduplicate`, {
    'loop.decrement.reg': 'Counts a hardware loop down, and returns what is left.',
  }),
];
