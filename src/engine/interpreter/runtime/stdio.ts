import { F128, F64, F80, integerType } from '../../ir/types/builtin-types.ts';
import type { ByteString } from '../../support/byte-string.ts';
import type { Stream } from '../machine/console.ts';
import { unsupported } from '../stops.ts';
import type { Lane, Scalar } from '../values/datum.ts';
import type { Call, RuntimeFunctions } from './call.ts';
import { formatText, type FormatArguments } from './printf.ts';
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

function listAt({ machine, args, span }: Call, index: number): FormatArguments {
  const next = passedList(machine, args[index]);
  return {
    integer: (bits) => machine.shown(next(integerType(bits)) as Lane, span),
    real(isLong) {
      const type = !isLong ? F64 : machine.triple.startsWith('x86') ? F80 : F128;
      return { format: type.format, value: machine.shown(next(type) as Lane, span) };
    },
  };
}

/** The `v` functions take a `va_list` where the others take the arguments themselves. */
function formatted(call: Call, index: number): ByteString {
  const args = call.name.startsWith('v') ? listAt(call, index + 1) : call.rest(index + 1);
  return formatText(call.string(index), args, call.memory, call.machine.codecs.layout.pointer().width);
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

function bytesAt(call: Call, address: Scalar, size: number): ByteString {
  return Array.from(call.memory.readBytes(address, size), (byte) => String.fromCharCode(byte)).join('');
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
    print(call, streamAt(call, 3), bytesAt(call, call.integer(0), call.size(1) * call.size(2)));
    return call.size(2);
  },
  write: (call) => print(call, streamAt(call, 0), bytesAt(call, call.integer(1), call.size(2))),
  fflush: () => 0,
};
