// The ways in which a run ends before its entry function returns.
import type { Note } from '../support/diagnostics.ts';

export const MAX_SECONDS = 10;
export const MAX_MEMORY_BYTES = 256 * 2 ** 20;
export const MAX_OUTPUT_BYTES = 2 ** 20;
export const MAX_CALL_DEPTH = 100_000;

export type TrapKind = 'undefined-behaviour' | 'unsupported' | 'limit' | 'abort';

/** Stops the program at the operation that is running. */
export class Trap extends Error {
  readonly kind: TrapKind;
  readonly notes: readonly Note[];

  constructor(kind: TrapKind, message: string, notes: readonly Note[] = []) {
    super(message);
    this.kind = kind;
    this.notes = notes;
  }
}

/** The program needs a function or a global that a linked module could define. */
export class MissingSymbol extends Trap {
  constructor(message: string, notes?: readonly Note[]) {
    super('unsupported', message, notes);
  }
}

export function undefinedBehaviour(what: string, ...notes: Note[]): Trap {
  return new Trap('undefined-behaviour', `undefined behaviour: ${what}`, notes);
}

export function unsupported(what: string): Trap {
  return new Trap('unsupported', `the interpreter cannot run ${what}`);
}

export function outOfMemory(): Trap {
  return new Trap('limit', `the program needs more than the limit of ${MAX_MEMORY_BYTES / 2 ** 20} MB of memory`);
}

/** The program has called `exit`. */
export class Exit extends Error {
  readonly code: number;

  constructor(code: number) {
    super(`exit(${code})`);
    this.code = code;
  }
}
