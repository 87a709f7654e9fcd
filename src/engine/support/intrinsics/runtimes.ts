import { group, HIDDEN_STATE, MAY_THROW, PURE, type Group } from './group.ts';

export const RUNTIME_INTRINSICS: readonly Group[] = [
  group('(ptr, ptr)', 'nounwind', {
    gcroot: 'Declares a stack slot to be a root for the garbage collector.',
    'objc.storeStrong': 'Stores a strong reference, retaining the new object and releasing the old.',
    'objc.copyWeak': 'Sets up a weak reference as a copy of another.',
    'objc.moveWeak': 'Sets up a weak reference by taking over another.',
    'objc.arc.annotation.topdown.bbstart': "Debugging note: the ARC optimizer's forward state at a block's start.",
    'objc.arc.annotation.topdown.bbend': "Debugging note: the ARC optimizer's forward state at a block's end.",
    'objc.arc.annotation.bottomup.bbstart': "Debugging note: the ARC optimizer's backward state at a block's start.",
    'objc.arc.annotation.bottomup.bbend': "Debugging note: the ARC optimizer's backward state at a block's end.",
  }),
  group('(ptr, ptr) -> ptr', 'nounwind memory(argmem: read)', {
    gcread: "Loads a reference through the collector's read barrier.",
  }),
  group('(ptr, ptr captures(none), ptr captures(none))', 'nounwind memory(argmem: readwrite)', {
    gcwrite: "Stores a reference through the collector's write barrier.",
  }),
  group('<P: ptr>(i64 immarg, i32 immarg, P, i32 immarg, i32 immarg, ...) -> token', MAY_THROW, {
    'experimental.gc.statepoint': 'A call during which the collector may move objects.',
  }),
  group('<T: any>(token) -> T', PURE, {
    'experimental.gc.result': 'The result of the call in a statepoint.',
  }),
  group('<T: any>(token, i32 immarg, i32 immarg) -> T', PURE, {
    'experimental.gc.relocate': 'Where a reference points after a statepoint.',
  }),
  group('<P: ptr, Q: ptr>(Q readnone captures(none)) -> P', PURE, {
    'experimental.gc.get.pointer.base': 'The object that a derived pointer points into.',
  }),
  group('<P: ptr>(P readnone captures(none)) -> i64', PURE, {
    'experimental.gc.get.pointer.offset': 'How far a derived pointer is into its object.',
  }),
  group('(i64 immarg, i32 immarg, ...)', 'nocallback nofree nosync willreturn', {
    'experimental.stackmap': 'Records where the given values are held at this point.',
  }),
  group('<T: any>(i64 immarg, i32 immarg, ptr, i32 immarg, ...) -> T', MAY_THROW, {
    'experimental.patchpoint': 'A call that a runtime can overwrite, with a stack map.',
  }),
  group('(i64 immarg, i32 immarg, ptr, i32 immarg, ...)', MAY_THROW, {
    'experimental.patchpoint.void': 'A patch point without a result.',
  }),
  group('<T: any>(...) -> T', MAY_THROW, {
    'experimental.deoptimize': 'Abandons this compiled frame and has the runtime carry on.',
  }),
  group('(i1, ...)', MAY_THROW, {
    'experimental.guard': 'Deoptimizes unless the condition holds.',
  }),
  group('() -> i1 noundef', `${HIDDEN_STATE} speculatable`, {
    'experimental.widenable.condition': 'True or false as the optimizer likes, so that it can merge guards.',
  }),
  group('(ptr returned) -> ptr', 'nounwind', {
    'objc.retain': 'Adds a reference to an object.',
    'objc.autorelease': 'Drops a reference when the current pool is drained.',
    'objc.autoreleaseReturnValue': 'Autoreleases a result in a way that the caller can cancel.',
    'objc.retainAutorelease': 'Retains an object, then autoreleases it.',
    'objc.retain.autorelease': 'Another spelling of `objc.retainAutorelease`.',
    'objc.retainAutoreleaseReturnValue': 'Retains a result, then autoreleases it in a way that the caller can cancel.',
  }),
  group('(ptr) -> ptr', 'nounwind', {
    'objc.retainBlock': 'Adds a reference to a block, moving it to the heap if need be.',
    'objc.retainAutoreleasedReturnValue': "Takes ownership of a callee's autoreleased result.",
    'objc.claimAutoreleasedReturnValue':
      "Takes ownership of a callee's autoreleased result, with no marker instruction.",
    'objc.unsafeClaimAutoreleasedReturnValue': "Accepts a callee's autoreleased result without keeping a reference.",
    'objc.loadWeak': 'Reads a weak reference, and autoreleases the object.',
    'objc.loadWeakRetained': 'Reads a weak reference, and retains the object.',
    'objc.retainedObject': 'Casts an owned pointer to an object.',
    'objc.unretainedObject': 'Casts a pointer to an object, with no change of ownership.',
    'objc.unretainedPointer': 'Casts an object to a pointer, with no change of ownership.',
  }),
  group('(ptr)', 'nounwind', {
    'objc.release': 'Drops a reference to an object.',
    'objc.autoreleasePoolPop': 'Drains and closes an autorelease pool.',
    'objc.destroyWeak': 'Unregisters a weak reference.',
  }),
  group('() -> ptr', 'nounwind', {
    'objc.autoreleasePoolPush': 'Opens an autorelease pool.',
  }),
  group('(ptr, ptr) -> ptr', 'nounwind', {
    'objc.initWeak': 'Sets up a weak reference.',
    'objc.storeWeak': 'Points a weak reference at another object.',
  }),
  group('(ptr) -> i32', 'nounwind', {
    'objc.sync.enter': "Takes an object's lock, for `@synchronized`.",
    'objc.sync.exit': "Gives up an object's lock.",
  }),
  group('(...)', 'nounwind', {
    'objc.clang.arc.use': 'Keeps objects from being released before this point.',
  }),
  group('(...)', HIDDEN_STATE, {
    'objc.clang.arc.noop.use': "Keeps a call's result in use, without any code.",
  }),
];
