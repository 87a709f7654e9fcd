import type { ByteString } from '../../support/byte-string.ts';
import type { Stream } from '../machine/console.ts';
import { unsupported } from '../stops.ts';
import type { Call, RuntimeFunctions } from './call.ts';
import { formatArguments } from './format-arguments.ts';
import { formatText } from './printf.ts';
import { passedList } from './varargs.ts';

/** The globals that hold a `FILE *`, with the token that stands for it. */
export const STREAM_GLOBALS: ReadonlyMap<string, number> = new Map([
  ['stdout', 1],
  ['__stdoutp', 1],
  ['stderr', 2],
  ['__stderrp', 2],
]);

function streamAt(call: Call, index: number): Stream {
  const token = call.integer(index);
  if (token !== 1 && token !== 2) throw unsupported(`'${call.name}' on a file other than stdout and stderr`);
  return token === 1 ? 'stdout' : 'stderr';
}

/** The `v` functions take a `va_list` where the others take the arguments themselves. */
function formatted(call: Call, index: number): ByteString {
  const format = call.string(index);
  const given = call.name.startsWith('v') ? passedList(call.machine, call.args[index + 1] ?? 0) : call.rest(index + 1);
  return formatText(format, formatArguments(call, given), call.machine);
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
  fprintf: (call) => print(call, streamAt(call, 0), formatted(call, 1)),
  sprintf: (call) => printInto(call, Infinity, formatted(call, 1)),
  snprintf: (call) => printInto(call, call.size(1), formatted(call, 2)),
};

export const STDIO: RuntimeFunctions = {
  ...PRINTF_FAMILY,
  ...Object.fromEntries(Object.entries(PRINTF_FAMILY).map(([name, run]) => [`v${name}`, run])),
  puts: (call) => print(call, 'stdout', `${call.string(0)}\n`),
  fputs: (call) => print(call, streamAt(call, 1), call.string(0)),
  putchar: (call) => printCharacter(call, 'stdout'),
  putc: (call) => printCharacter(call, streamAt(call, 1)),
  fputc: (call) => printCharacter(call, streamAt(call, 1)),
  fwrite(call) {
    print(call, streamAt(call, 3), call.memory.readText(call.integer(0), call.size(1) * call.size(2)));
    return call.size(1) === 0 ? 0 : call.size(2);
  },
  write: (call) => print(call, streamAt(call, 0), call.memory.readText(call.integer(1), call.size(2))),
  fflush: () => 0,
};
