// <errno.h>, with Linux's numbers.
import { I32 } from '../../ir/types/builtin-types.ts';
import { NO_SPAN } from '../../support/span.ts';
import { load, store } from '../memory/codecs.ts';
import { definedNumber } from '../values/datum.ts';
import type { Call, RuntimeFunctions } from './call.ts';

export const [ENOMEM, EINVAL, EDOM, ERANGE] = [12, 22, 33, 34];

const MEANINGS: Readonly<Record<number, string>> = {
  0: 'Success',
  1: 'Operation not permitted',
  2: 'No such file or directory',
  5: 'Input/output error',
  9: 'Bad file descriptor',
  [ENOMEM]: 'Cannot allocate memory',
  13: 'Permission denied',
  17: 'File exists',
  [EINVAL]: 'Invalid argument',
  [EDOM]: 'Numerical argument out of domain',
  [ERANGE]: 'Numerical result out of range',
  75: 'Value too large for defined data type',
  84: 'Invalid or incomplete multibyte or wide character',
};

const meaningOf = (code: number): string => MEANINGS[code] ?? `Unknown error ${code}`;

function errnoAddress({ machine, memory }: Call): number {
  return machine.linker.remembered('errno', () => memory.allocate(4, 'global', NO_SPAN).base) as number;
}

export function setErrno(call: Call, code: number): void {
  store(call.memory, call.machine.codecs.of(I32), errnoAddress(call), code);
}

export const ERRNO: RuntimeFunctions = {
  __errno_location: errnoAddress,
  // Apple's name for it.
  __error: errnoAddress,
  strerror(call) {
    const text = `${meaningOf(Number(call.integer(0)))}\0`;
    return call.machine.linker.remembered(text, () => {
      const { base } = call.memory.allocate(text.length, 'global', NO_SPAN);
      call.memory.writeString(base, text);
      return base;
    });
  },
  perror(call) {
    const code = definedNumber(load(call.memory, call.machine.codecs.of(I32), errnoAddress(call)), 'printing');
    const subject = call.integer(0) === 0 ? '' : call.string(0);
    call.machine.console.write('stderr', `${subject && `${subject}: `}${meaningOf(code)}\n`);
  },
};
