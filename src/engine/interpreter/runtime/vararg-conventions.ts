// How each target passes the arguments after `...`. Clang reads a `va_list` with inline code that counts on all this.
import type { Target } from '../machine/target.ts';

export interface Convention {
  /** Each argument takes a whole number of slots, of this many bytes. */
  readonly slot: number;
  /** An argument is aligned as its type is, up to this. */
  readonly mostAlignment: number;
  /** Where a vector is aligned further than other types. */
  readonly vectorAlignment?: number;
  /** Whether a `byval` object stays outside, with a pointer to it among the arguments. */
  readonly pointsToObjects?: boolean;
  /** Absent where a `va_list` is just the pointer to the next argument. */
  readonly record?: {
    readonly size: number;
    /** The offset of that pointer. */
    readonly cursor: number;
    /** The `i32` fields that count registers, with the values which say that none is left. */
    readonly counters: readonly (readonly [offset: number, value: number])[];
  };
}

/** The first that matches the triple counts. */
// prettier-ignore
const CONVENTIONS: readonly (readonly [RegExp, Convention])[] = [
  [/^(x86_64|amd64|aarch64|arm64).*(windows|mingw|win32|cygwin|uefi)/, { slot: 8, mostAlignment: 8 }],
  [/^(x86_64|amd64)/, { slot: 8, mostAlignment: 64, record: { size: 24, cursor: 8, counters: [[0, 48], [4, 176]] } }],
  [/^i\d86/, { slot: 4, mostAlignment: 4, vectorAlignment: 16 }],
  [/^(aarch64|arm64)_32/, { slot: 4, mostAlignment: 16 }],
  [/^(aarch64|arm64).*(apple|darwin)/, { slot: 8, mostAlignment: 16 }],
  [/^(aarch64|arm64)/, { slot: 8, mostAlignment: 16, record: { size: 32, cursor: 0, counters: [[24, 0], [28, 0]] } }],
  [/^(arm|thumb)v7k/, { slot: 4, mostAlignment: 16 }],
  [/^(arm|thumb).*(apple|darwin)/, { slot: 4, mostAlignment: 4 }],
  [/^(arm|thumb)/, { slot: 4, mostAlignment: 8 }],
  [/^wasm/, { slot: 4, mostAlignment: 16, pointsToObjects: true }],
];

/** Any other target is taken to be like RISC-V and MIPS. */
export function conventionOf({ triple, layout }: Target): Convention {
  const slot = Math.ceil(layout.pointer().width / 8);
  return CONVENTIONS.find(([pattern]) => pattern.test(triple))?.[1] ?? { slot, mostAlignment: 2 * slot };
}
