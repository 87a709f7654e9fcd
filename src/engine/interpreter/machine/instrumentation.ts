import type { Memory } from '../memory/memory.ts';
import type { Frame, Instruction, Routine } from './routine.ts';

/** Watches a run, by giving it a memory and instructions of its own. Semantics then take no shortcut around either. */
export interface Instrumentation {
  memoryFor(pointerWidth: number, frames: readonly Frame[]): Memory;
  /** Is given each function once, before it first runs. */
  instrument(routine: Routine): Routine;
}

/** In a routine that is to be instrumented, it stands before each operation that is not a constant. */
export const BEGINS_OPERATION: Instruction = () => {};
