// The small runtime: every function that a program may call without defining it.
import { bitWidth } from '../../ir/types/queries.ts';
import type { Type } from '../../ir/types/types.ts';
import type { Callee, Machine } from '../machine/machine.ts';
import { isAggregate, type Datum } from '../values/datum.ts';
import { Width } from '../values/integers.ts';
import { zeroOf } from '../values/typed.ts';
import { Call, type RuntimeFunction } from './call.ts';
import { CTYPE } from './ctype.ts';
import { ERRNO } from './errno.ts';
import { FORTIFIED } from './fortified.ts';
import { MATH } from './math.ts';
import { MLIR_HELPERS } from './mlir-helpers.ts';
import { NUMBERS } from './numbers.ts';
import { RANDOM } from './random.ts';
import { READING } from './reading.ts';
import { SCANF } from './scanf.ts';
import { STDIO } from './stdio.ts';
import { STDLIB } from './stdlib.ts';
import { STRINGS } from './strings.ts';
import { TIME } from './time.ts';

const C_FUNCTIONS: ReadonlyMap<string, RuntimeFunction> = new Map(
  [STDIO, READING, SCANF, STDLIB, NUMBERS, RANDOM, ERRNO, STRINGS, CTYPE, MATH, TIME, FORTIFIED].flatMap((group) =>
    Object.entries(group),
  ),
);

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
