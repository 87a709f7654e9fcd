// Coroutines that no pass has split. Each resumption is a new frame of the same routine, with the values of the last.
import { I1 } from '../../ir/types/builtin-types.ts';
import { PTR } from '../../ir/types/llvm-types.ts';
import { roundUp } from '../../support/integers.ts';
import type { Label } from '../machine/assembler.ts';
import type { Callee, Coroutine, Machine } from '../machine/machine.ts';
import type { CallSite, Frame } from '../machine/routine.ts';
import type { Allocation } from '../memory/allocation.ts';
import type { Call, RuntimeFunctions } from '../runtime/call.ts';
import { undefinedBehaviour } from '../stops.ts';
import { defined, definedNumber, type Datum } from '../values/datum.ts';
import { callAt, functionAddress, jump } from './exceptions.ts';
import { perMachine, pointer, staticTable, wordsOf } from './words.ts';

/** A handle points to two functions, as it does after the split. The first is null once the coroutine is done. */
const [RESUME, DESTROY] = [0, 1];
export const HANDLE_WORDS = 2;

/** What `coro.suspend` gives. */
export const [SUSPENDED, RESUMED, DESTROYED] = [-1, 0, 1];

export interface SuspendPoint {
  /** Just after the `coro.suspend`. */
  readonly after: Label;
  /** The slot of its result. */
  readonly result: number;
  readonly isFinal: boolean;
}

/** One call of a coroutine, from `coro.begin` until it is destroyed. */
class Instance {
  readonly handle: number;
  readonly promise: number;
  private readonly machine: Machine;
  /** The frame of the first call. Unlike later ones, it goes on after `coro.end`, to return to the caller. */
  private readonly ramp: Frame;
  /** There can be several frames at once, since a coroutine may be resumed while it is still suspending. */
  private outermost: { readonly frame: Frame; readonly depth: number };
  private saved: { readonly frame: Frame; readonly point: SuspendPoint } | undefined;
  /** Its stack slots, which outlive its frames. */
  private readonly objects: Allocation[] = [];

  constructor(machine: Machine, handle: number, promise: number) {
    this.machine = machine;
    this.handle = handle;
    this.promise = promise;
    this.ramp = machine.top;
    this.outermost = { frame: machine.top, depth: machine.frames.length - 1 };
  }

  get isInRamp(): boolean {
    return this.machine.top === this.ramp;
  }

  /** From here on it counts as suspended. */
  save(point: SuspendPoint): void {
    const frame = this.machine.top;
    this.saved = { frame, point };
    for (const object of frame.stackObjects.splice(0)) this.objects.push(object);
    if (point.isFinal) wordsOf(this.machine).set(this.handle, RESUME, 0);
  }

  /** It goes on without having left its frame. */
  cancelSave(): void {
    this.saved = undefined;
  }

  enter(site: CallSite, how: number): void {
    const { machine, saved } = this;
    if (!saved) throw notSuspended(how);
    this.saved = undefined;
    machine.enter(saved.frame.routine, saved.frame.arguments, site);
    const frame = machine.top;
    saved.frame.slots.forEach((datum, slot) => (frame.slots[slot] = datum));
    frame.slots[saved.point.result] = how;
    frame.next = saved.point.after.at;
    if (machine.frames[this.outermost.depth] !== this.outermost.frame)
      this.outermost = { frame, depth: machine.frames.length - 1 };
    coroutinesOf(machine).byFrame.set(frame, this);
    if (how === DESTROYED) this.retire();
  }

  /** Its stack slots end with the last of its frames. */
  retire(): void {
    const { byHandle, byPromise } = coroutinesOf(this.machine);
    this.saved = undefined;
    byHandle.delete(this.handle);
    byPromise.delete(this.promise);
    for (const object of this.objects.splice(0)) this.outermost.frame.stackObjects.push(object);
  }
}

const coroutinesOf = perMachine(() => ({
  byFrame: new WeakMap<Frame, Instance>(),
  byHandle: new Map<number, Instance>(),
  byPromise: new Map<number, Instance>(),
}));

function notSuspended(how: number): Error {
  return undefinedBehaviour(`${how === RESUMED ? 'resuming' : 'destroying'} a coroutine that is not suspended`);
}

/** The one that the top frame runs, if it has begun. */
export function begunCoroutine(machine: Machine): Instance | undefined {
  return coroutinesOf(machine).byFrame.get(machine.top);
}

export function runningCoroutine(machine: Machine): Instance {
  const instance = begunCoroutine(machine);
  if (!instance) throw undefinedBehaviour("this function has not reached 'llvm.coro.begin'");
  return instance;
}

export function beginCoroutine(machine: Machine, handle: number, promise: number): void {
  const { byFrame, byHandle, byPromise } = coroutinesOf(machine);
  const entry = (how: number): number =>
    machine.linker.addressOfCallee(`coroutine entry ${how}`, ([given], site) => {
      const instance = byHandle.get(given as number);
      if (!instance) throw notSuspended(how);
      instance.enter(site, how);
    });
  wordsOf(machine).set(handle, RESUME, entry(RESUMED), entry(DESTROYED));
  const instance = new Instance(machine, handle, promise);
  byFrame.set(machine.top, instance);
  byHandle.set(handle, instance);
  if (promise !== 0) byPromise.set(promise, instance);
}

function entryOf(machine: Machine, handle: Datum, which: number): Callee {
  const address = wordsOf(machine).get(definedNumber(handle, 'using a coroutine handle that is'), which);
  if (address === 0) throw undefinedBehaviour('resuming a coroutine that is done');
  return machine.linker.calleeAt(address);
}

function* enter({ machine }: Call, handle: Datum, which: number): Coroutine<void> {
  yield { callee: entryOf(machine, handle, which), args: [handle], argumentTypes: [PTR], resultTypes: [] };
}

function promiseOrHandle(call: Call): number {
  const { byHandle, byPromise } = coroutinesOf(call.machine);
  const [address, alignment] = [pointer(call, 0), call.size(1) || 1];
  // In a coroutine that is split already, the promise follows the two functions.
  const offset = roundUp(HANDLE_WORDS * wordsOf(call.machine).size, alignment);
  if (call.integer(2) === 0) return byHandle.get(address)?.promise ?? address + offset;
  return byPromise.get(address)?.handle ?? address - offset;
}

/** Resumes the coroutine that the awaiter names, as a tail call: a chain of any length takes one frame. */
function* transferControl(call: Call): Coroutine<void> {
  const { machine, args } = call;
  const [next] = yield callAt(machine, args[2], args.slice(0, 2), PTR);
  if (runningCoroutine(machine).isInRamp) return yield* enter(call, next, RESUME);
  const resume = entryOf(machine, next, RESUME);
  yield jump(() => resume([next], machine.pop(call.span).site));
}

/** The intrinsics that work as calls do. An `invoke` may name them too. */
export const COROUTINE_CALLS: RuntimeFunctions = {
  'llvm.coro.resume': (call) => enter(call, call.integer(0), RESUME),
  'llvm.coro.destroy': (call) => enter(call, call.integer(0), DESTROY),
  'llvm.coro.done': (call) => Number(wordsOf(call.machine).get(pointer(call, 0), RESUME) === 0),
  'llvm.coro.promise': promiseOrHandle,
  'llvm.coro.alloc': () => 1,
  'llvm.coro.frame': ({ machine }) => runningCoroutine(machine).handle,
  'llvm.coro.is_in_ramp': ({ machine }) => Number(begunCoroutine(machine)?.isInRamp ?? true),
  'llvm.coro.noop'({ machine }) {
    const nothing = functionAddress(machine, 'the coroutine that does nothing', () => {});
    return staticTable(machine, 'llvm.coro.noop', () => [nothing, nothing]);
  },
  *'llvm.coro.await.suspend.void'({ machine, args }) {
    yield callAt(machine, args[2], args.slice(0, 2));
  },
  *'llvm.coro.await.suspend.bool'({ machine, args }) {
    const [suspends] = yield callAt(machine, args[2], args.slice(0, 2), I1);
    if (defined(suspends, 'suspending on') === 0) runningCoroutine(machine).cancelSave();
    return suspends;
  },
  'llvm.coro.await.suspend.handle': transferControl,
};
