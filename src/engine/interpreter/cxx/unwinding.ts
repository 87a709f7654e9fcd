// The way of an exception from its throw to a landing pad.
import type { Operation } from '../../ir/operation.ts';
import type { Span } from '../../support/span.ts';
import type { Machine } from '../machine/machine.ts';
import type { Slots } from '../machine/routine.ts';
import { Trap, undefinedBehaviour } from '../stops.ts';
import { definedNumber, isAggregate, type Datum } from '../values/datum.ts';
import { caughtAs } from './type-info.ts';
import { perMachine } from './words.ts';

export interface Exception {
  /** The thrown object's address, by which the program knows the exception too. */
  readonly object: number;
  readonly type: number;
  /** Null if there is none. */
  readonly destructor: number;
  readonly thrownAt: Span;
  /** One for each throw that is in flight or being handled, and one for each `exception_ptr`. */
  references: number;
  /** What the handler that it has last come to is given. */
  caught: number;
}

export interface LandingPad {
  readonly isCleanup: boolean;
  /** Slots that hold a type to catch, null for any, or the list of types that a filter lets pass. */
  readonly clauses: readonly number[];
  /** Makes the frame go on at the pad, and not after its call. */
  land(slots: Slots, exception: number, selector: number): void;
}

/** A call that an exception comes out of, in the innermost of `depth` frames. */
interface Stop {
  readonly depth: number;
  readonly pad: LandingPad;
  readonly slots: Slots;
}

const [CLEANUP_SELECTOR, FILTER_SELECTOR] = [0, -1];

export class Unwinder {
  /** By the `invoke` that leads to each. */
  readonly pads = new Map<Operation, LandingPad>();
  readonly exceptions = new Map<number, Exception>();
  /** Those whose handlers are running, innermost last. */
  readonly handled: Exception[] = [];
  inFlight = 0;
  terminateHandler = 0;
  private readonly machine: Machine;
  private readonly selectors = new Map<number, number>();

  constructor(machine: Machine) {
    this.machine = machine;
  }

  exceptionAt(address: Datum): Exception {
    const exception = this.exceptions.get(definedNumber(address, 'handling an exception that is'));
    if (!exception) throw undefinedBehaviour('handling an exception that was never thrown, or is over');
    return exception;
  }

  selectorOf(type: number): number {
    return this.selectors.get(type) ?? this.selectors.set(type, this.selectors.size + 1).size;
  }

  /** Asked before anything is unwound, so that an uncaught exception stops the run where it is thrown. */
  hasHandler(exception: Exception, from: Operation): boolean {
    for (const stop of this.stops(from)) if (this.select(exception, stop) !== undefined) return true;
    return false;
  }

  /** Leaves frames up to the next pad that has something to do. `from` is the operation that the top frame is in. */
  unwind(exception: Exception, from: Operation): void {
    const { machine } = this;
    for (const stop of this.stops(from)) {
      const selector = this.select(exception, stop);
      if (selector === undefined && !stop.pad.isCleanup) continue;
      while (machine.frames.length > stop.depth) machine.pop(from.span);
      return stop.pad.land(stop.slots, exception.object, selector ?? CLEANUP_SELECTOR);
    }
    throw new Trap('abort', 'an exception is resumed, and no handler is left to catch it');
  }

  private *stops(from: Operation): Iterable<Stop> {
    const { frames } = this.machine;
    for (let [depth, call] = [frames.length, from]; depth > 0; call = frames[--depth].site.op) {
      const pad = this.pads.get(call);
      if (pad) yield { depth, pad, slots: frames[depth - 1].slots };
    }
  }

  /** The selector of the first clause that stops the exception. */
  private select(exception: Exception, { pad, slots }: Stop): number | undefined {
    const typeOf = (clause: Datum): number => definedNumber(clause, 'catching a type that is');
    const caughtBy = (type: number): number | undefined =>
      type === 0 ? exception.object : caughtAs(this.machine, exception.type, exception.object, type);
    for (const clause of pad.clauses.map((slot) => slots[slot])) {
      if (isAggregate(clause)) {
        if (clause.every((allowed) => caughtBy(typeOf(allowed)) === undefined)) return FILTER_SELECTOR;
        continue;
      }
      const caught = caughtBy(typeOf(clause));
      if (caught === undefined) continue;
      exception.caught = caught;
      return this.selectorOf(typeOf(clause));
    }
    return undefined;
  }
}

export const unwinderOf = perMachine((machine) => new Unwinder(machine));
