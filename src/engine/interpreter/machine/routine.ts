import type { Operation } from '../../ir/operation.ts';
import type { Type } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import type { Allocation } from '../memory/allocation.ts';
import type { Datum } from '../values/datum.ts';

export type Slots = Datum[];

/** What an instruction returns after it has pushed or popped a frame, or has done the work of many. */
export const FRAME_CHANGED = -1;

/** Returns where to go on: nothing for the next instruction, the index of another, or `FRAME_CHANGED`. */
export type Instruction = (slots: Slots) => number | void;

/** In a routine that is to be instrumented, it stands before each operation that is not a constant. */
export const BEGINS_OPERATION: Instruction = () => {};

/** A function or an initializer, prepared once. Its regions and blocks are one flat list of closures. */
export interface Routine {
  readonly op: Operation;
  readonly code: readonly Instruction[];
  /** For each instruction, the operation that it is part of. */
  readonly sources: readonly Operation[];
  /** A new frame's slots: the constants, and holes for the rest. The arguments come first. */
  readonly template: Readonly<Slots>;
  readonly parameterCount: number;
  readonly slotOf: ReadonlyMap<Value, number>;
}

export interface PassedObject {
  readonly type: Type;
  readonly alignment: number;
}

/** What a call looks like from the caller's side. */
export interface CallSite {
  readonly op: Operation;
  readonly argumentTypes: readonly Type[];
  readonly resultTypes: readonly Type[];
  /** For each argument that points to an object which is passed by value, that object. */
  readonly byValue?: readonly (PassedObject | undefined)[];
  /** Takes the results, once the caller is on top again. */
  deliver(results: readonly Datum[]): void;
}

export class Frame {
  readonly routine: Routine;
  readonly site: CallSite;
  /** All of them, those after a variadic function's named ones too. */
  readonly arguments: readonly Datum[];
  readonly slots: Slots;
  /** The next instruction. In a frame that waits for a call, the one after that call. */
  next = 0;
  /** Released on return. */
  readonly stackObjects: Allocation[] = [];

  constructor(routine: Routine, site: CallSite, args: readonly Datum[]) {
    this.routine = routine;
    this.site = site;
    this.arguments = args;
    this.slots = routine.template.slice();
    for (let i = 0; i < routine.parameterCount; i++) this.slots[i] = args[i];
  }
}
