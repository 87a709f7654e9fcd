// The small runtime: every function that a program may call without defining it.
import { bitWidth } from '../../ir/types/queries.ts';
import type { Type } from '../../ir/types/types.ts';
import type { Callee, Machine } from '../machine/machine.ts';
import { LIBM } from '../scalars/float-ops.ts';
import type { ScalarOp, Site } from '../scalars/scalar-op.ts';
import { spreading } from '../scalars/spreading.ts';
import { isAggregate, Poison, type Datum } from '../values/datum.ts';
import { Width } from '../values/integers.ts';
import { zeroOf } from '../values/typed.ts';
import { Call, type RuntimeFunction } from './call.ts';
import { CTYPE } from './ctype.ts';
import { ERRNO } from './errno.ts';
import { FORTIFIED } from './fortified.ts';
import { MLIR_HELPERS } from './mlir-helpers.ts';
import { NUMBERS } from './numbers.ts';
import { RANDOM } from './random.ts';
import { READING } from './reading.ts';
import { SCANF } from './scanf.ts';
import { STDIO } from './stdio.ts';
import { STDLIB } from './stdlib.ts';
import { STRINGS } from './strings.ts';

const ARITIES: Readonly<Record<string, number>> = {
  atan2: 2,
  hypot: 2,
  pow: 2,
  copysign: 2,
  fmod: 2,
  remainder: 2,
  fmin: 2,
  fmax: 2,
  fma: 3,
};

function mathFunction(name: string, op: ScalarOp): RuntimeFunction {
  return (call) => {
    const lanes = Array.from({ length: ARITIES[name] ?? 1 }, (_, index) => call.realLane(index).lane);
    if (name === 'ldexp') lanes.push(call.integer(1));
    const [type] = call.site.argumentTypes;
    const site: Site = {
      type,
      resultType: call.site.resultTypes[0] ?? type,
      operandTypes: call.site.argumentTypes,
      fastMath: { nnan: false, ninf: false },
      property: () => undefined,
      poison: (bits, cause) => new Poison(bits, cause, call.span),
    };
    return spreading(op(site), site)(lanes);
  };
}

/** `sinf`, `sin` and `sinl` are one function here, since the call says which type it passes. */
const MATH = Object.entries(LIBM).flatMap(([name, op]) =>
  ['', 'f', 'l'].map((suffix): [string, RuntimeFunction] => [name + suffix, mathFunction(name, op)]),
);

const C_FUNCTIONS: ReadonlyMap<string, RuntimeFunction> = new Map([
  ...Object.entries({
    ...STDIO,
    ...READING,
    ...SCANF,
    ...STDLIB,
    ...NUMBERS,
    ...RANDOM,
    ...ERRNO,
    ...STRINGS,
    ...CTYPE,
    ...FORTIFIED,
  }),
  ...MATH,
]);

const HELPERS: ReadonlyMap<string, RuntimeFunction> = new Map(Object.entries(MLIR_HELPERS));

/** With one thread, a function such as `getc_unlocked` is the plain one. */
export function cFunction(machine: Machine, name: string): Callee | undefined {
  return calleeFor(machine, name, C_FUNCTIONS.get(name.replace(/_unlocked$/, '')));
}

export function mlirHelper(machine: Machine, name: string): Callee | undefined {
  return calleeFor(machine, name, HELPERS.get(name));
}

export function calleeFor(machine: Machine, name: string, run: RuntimeFunction | undefined): Callee | undefined {
  if (!run) return undefined;
  return (args, site) => {
    const finish = (result: Datum | void): void =>
      site.deliver(site.resultTypes.map((type) => asDeclared(result, type)));
    const result = run(new Call(machine, name, args, site));
    if (typeof result === 'object' && 'next' in result) machine.drive(result, site.op, finish);
    else finish(result);
  };
}

function asDeclared(result: Datum | void, type: Type): Datum {
  if (type.kind === 'array' && Array.isArray(result) && result.length === Number(type.length)) return result;
  if (typeof result === 'object' && isAggregate(result))
    return type.kind === 'struct' ? type.fields.map((field, i) => asDeclared(result[i], field)) : zeroOf(type);
  if (result === undefined || type.kind === 'struct' || type.kind === 'array' || type.kind === 'vector')
    return zeroOf(type);
  if (type.kind !== 'integer' || typeof result === 'object') return result;
  return new Width(bitWidth(type)).wrap(result);
}
