// The arguments of a format string. C does not convert them, so each must have the type that its conversion reads.
import { quotedType } from '../../ir/text/style.ts';
import { F128, F64, F80 } from '../../ir/types/builtin-types.ts';
import type { Type } from '../../ir/types/types.ts';
import { fromByteString } from '../../support/byte-string.ts';
import { isX86, type Target } from '../machine/target.ts';
import { undefinedBehaviour } from '../stops.ts';
import type { Lane, Scalar } from '../values/datum.ts';
import type { Call } from './call.ts';
import type { FormatArguments } from './printf.ts';
import { passedList, type Argument } from './varargs.ts';

/** `long double` is `double` on most targets, so the two are told apart only on x86 outside Windows and Android. */
function isLongDouble(target: Target, type: Type): boolean {
  if (type === F64) return !isX86(target) || /windows|android/.test(target.triple);
  return type.kind === 'float' && type.format.width > 64;
}

export function longDoubleOf(target: Target): typeof F64 {
  if (!isLongDouble(target, F64)) return F80;
  const isQuad = /^(wasm|riscv|(aarch64|x86_64).*-linux)/.test(target.triple);
  return isQuad ? F128 : F64;
}

/** Those from `first` on. The `v` functions take a `va_list` there. */
export function variadicArguments(call: Call, first: number): readonly Argument[] {
  return /(^|_)v/.test(call.name) ? passedList(call.machine, call.args[first] ?? 0) : call.rest(first);
}

export function formatArguments({ machine, name, span }: Call, given: readonly Argument[]): FormatArguments {
  const { target } = machine;
  let taken = 0;
  const take = (conversion: string, wanted: string, fits: (type: Type) => boolean): { type: Type; value: Scalar } => {
    const argument = given.at(taken++);
    if (argument && fits(argument.type))
      return { type: argument.type, value: machine.shown(argument.datum as Lane, span) };
    const found = argument ? `is given ${quotedType(argument.type)}` : 'no argument is left for it';
    throw undefinedBehaviour(`'${fromByteString(conversion)}' in '${name}' reads ${wanted}, and ${found}`);
  };
  const widthOf = (type: Type): number => {
    if (type.kind === 'pointer') return target.layout.pointer(type.addressSpace).width;
    return type.kind === 'index' ? 64 : type.kind === 'integer' ? type.width : 0;
  };
  return {
    integer: (conversion, least, most) =>
      take(conversion, `an integer of ${most} bits`, (type) => widthOf(type) >= least && widthOf(type) <= most).value,
    pointer: (conversion) =>
      take(
        conversion,
        'a pointer',
        (type) => type.kind === 'pointer' || widthOf(type) === target.layout.pointer().width,
      ).value,
    real(conversion, isLong) {
      const { type, value } = isLong
        ? take(conversion, 'a long double', (found) => isLongDouble(target, found))
        : take(conversion, 'a double', (found) => found === F64);
      return { format: (type as typeof F64).format, value };
    },
  };
}
