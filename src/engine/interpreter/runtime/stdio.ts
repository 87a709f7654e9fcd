import { PTR } from '../../ir/types/llvm-types.ts';
import type { ByteString } from '../../support/byte-string.ts';
import type { Stream } from '../machine/console.ts';
import { store } from '../memory/codecs.ts';
import { realToNumber } from '../values/reals.ts';
import type { Call, RuntimeFunctions } from './call.ts';
import { descriptorAt, outputAt, outputFor } from './files.ts';
import { formatArguments, variadicArguments } from './format-arguments.ts';
import { formatText } from './printf.ts';
import { duplicate } from './strings.ts';

function formatted(call: Call, index: number): ByteString {
  return formatText(call.string(index), formatArguments(call, variadicArguments(call, index + 1)), call.machine);
}

function print(call: Call, stream: Stream, text: ByteString): number {
  call.machine.console.write(stream, text);
  return text.length;
}

function printCharacter(call: Call, stream: Stream): number {
  const byte = Number(call.shownInteger(0)) & 0xff;
  print(call, stream, String.fromCharCode(byte));
  return byte;
}

function printInto(call: Call, capacity: number, text: ByteString): number {
  if (capacity > 0) call.memory.writeString(call.integer(0), `${text.slice(0, capacity - 1)}\0`);
  return text.length;
}

const PRINTF_FAMILY: RuntimeFunctions = {
  printf: (call) => print(call, 'stdout', formatted(call, 0)),
  fprintf: (call) => print(call, outputAt(call, 0), formatted(call, 1)),
  sprintf: (call) => printInto(call, Infinity, formatted(call, 1)),
  dprintf: (call) => print(call, outputFor(call, Number(call.integer(0))), formatted(call, 1)),
  asprintf(call) {
    const text = formatted(call, 1);
    store(call.memory, call.machine.codecs.of(PTR), call.integer(0), duplicate(call, text));
    return text.length;
  },
  snprintf: (call) => printInto(call, call.size(1), formatted(call, 2)),
};

export const STDIO: RuntimeFunctions = {
  ...PRINTF_FAMILY,
  ...Object.fromEntries(Object.entries(PRINTF_FAMILY).map(([name, run]) => [`v${name}`, run])),
  puts: (call) => print(call, 'stdout', `${call.string(0)}\n`),
  fputs: (call) => print(call, outputAt(call, 1), call.string(0)),
  putchar: (call) => printCharacter(call, 'stdout'),
  putc: (call) => printCharacter(call, outputAt(call, 1)),
  fputc: (call) => printCharacter(call, outputAt(call, 1)),
  fwrite(call) {
    print(call, outputAt(call, 3), call.memory.readText(call.integer(0), call.size(1) * call.size(2)));
    return call.size(1) === 0 ? 0 : call.size(2);
  },
  write: (call) =>
    print(call, outputFor(call, Number(call.integer(0))), call.memory.readText(call.integer(1), call.size(2))),
  // What glibc's inlined `putc_unlocked` calls.
  __overflow: (call) => printCharacter(call.as(call.name, 0, 1), outputAt(call, 0)),
  fileno: (call) => descriptorAt(call, 0),
  // Nothing is buffered.
  fflush: () => 0,
  fclose: () => 0,
  setbuf: () => 0,
  setvbuf: () => 0,
  // The two of LLVM's Kaleidoscope tutorial, which writes to standard error.
  putchard(call) {
    const { format, value } = call.shownReal(0);
    print(call, 'stderr', String.fromCharCode(realToNumber(format, value) & 0xff));
    return 0;
  },
  printd(call) {
    print(call, 'stderr', formatText('%f\n', formatArguments(call, call.rest(0)), call.machine));
    return 0;
  },
};
