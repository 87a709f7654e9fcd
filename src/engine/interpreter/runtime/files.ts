// The three standard streams, which are the only files.
import type { ByteString } from '../../support/byte-string.ts';
import { NO_SPAN } from '../../support/span.ts';
import type { Stream } from '../machine/console.ts';
import type { StandardInput } from '../machine/input.ts';
import type { Machine } from '../machine/machine.ts';
import { unsupported } from '../stops.ts';
import type { Call } from './call.ts';

/** By their descriptors. */
const FILES = ['stdin', 'stdout', 'stderr'] as const;
const FILE_BYTES = 216;

/** It is all zero, so the inlined `getc_unlocked` and `putc_unlocked` of glibc find no buffer, and make a call. */
function fileAddress({ linker, memory }: Machine, name: string): number {
  return linker.remembered(`FILE ${name}`, () => memory.allocate(FILE_BYTES, 'global', NO_SPAN, 8).base) as number;
}

/** The `FILE *` that a global of this name holds, under glibc's name or Apple's. */
export function fileInGlobal(machine: Machine, global: ByteString): number | undefined {
  const name = FILES.find((file) => global === file || global === `__${file}p`);
  return name && fileAddress(machine, name);
}

/** Of the `FILE *` in an argument. */
export function descriptorAt(call: Call, index: number): number {
  const address = call.integer(index);
  return FILES.findIndex((name) => fileAddress(call.machine, name) === address);
}

export function outputFor(call: Call, descriptor: number): Stream {
  if (descriptor === 1 || descriptor === 2) return FILES[descriptor];
  throw unsupported(`'${call.name}' on a file other than stdout and stderr`);
}

export function inputFor(call: Call, descriptor: number): StandardInput {
  if (descriptor === 0) return call.machine.input;
  throw unsupported(`'${call.name}' on a file other than stdin`);
}

export const outputAt = (call: Call, index: number): Stream => outputFor(call, descriptorAt(call, index));
export const inputAt = (call: Call, index: number): StandardInput => inputFor(call, descriptorAt(call, index));
