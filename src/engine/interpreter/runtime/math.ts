// <math.h>. `sinf`, `sin` and `sinl` are one function here, since the call says which type it passes.
import { I32 } from '../../ir/types/builtin-types.ts';
import type { Type } from '../../ir/types/types.ts';
import { classify } from '../../support/float/classify.ts';
import { store } from '../memory/codecs.ts';
import { LIBM } from '../scalars/libm.ts';
import { fractionAndExponent, fractionAndWhole, type FloatSplit } from '../scalars/float-parts.ts';
import type { ScalarOp, Site } from '../scalars/scalar-op.ts';
import { spreading } from '../scalars/spreading.ts';
import { defined, Poison, type Lane } from '../values/datum.ts';
import { realToBits } from '../values/reals.ts';
import type { Call, RuntimeFunction, RuntimeFunctions } from './call.ts';
import { EDOM, ERANGE, setErrno } from './errno.ts';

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

/** A NaN from numbers is a domain error, and an infinity from finite ones a range error, as is a power that vanishes. */
function noteError(call: Call, operands: readonly Lane[], result: Lane): void {
  const [type] = call.site.resultTypes;
  if (type?.kind !== 'float' || (result !== 0 && Number.isFinite(result))) return;
  const classOf = (lane: Lane): string =>
    lane instanceof Poison ? 'poison' : classify(type.format, realToBits(type.format, lane));
  const [found, given] = [classOf(result), operands.map(classOf)];
  if (found === 'nan' && !given.includes('nan')) setErrno(call, EDOM);
  const hasVanished = found === 'zero' && /^(exp|pow)/.test(call.name) && !given.includes('zero');
  if ((found === 'infinity' || hasVanished) && !given.includes('infinity')) setErrno(call, ERANGE);
}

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
    const result = spreading(op(site), site)(lanes);
    noteError(call, lanes, result);
    return result;
  };
}

/** Returns the first part, and stores the second, which is a float too unless `stored` says otherwise. */
function splitting(split: FloatSplit, stored?: Type): RuntimeFunction {
  return (call) => {
    const { format, lane } = call.realLane(0);
    const [first, second] = split(format, defined(lane, `calling '${call.name}' with`));
    store(call.memory, call.machine.codecs.of(stored ?? call.site.argumentTypes[0]), call.integer(1), second);
    return first;
  };
}

const OF_DOUBLES: readonly (readonly [string, RuntimeFunction])[] = [
  ...Object.entries(LIBM).map(([name, op]) => [name, mathFunction(name, op)] as const),
  ['frexp', splitting(fractionAndExponent, I32)],
  ['modf', splitting(fractionAndWhole)],
];

export const MATH: RuntimeFunctions = Object.fromEntries(
  OF_DOUBLES.flatMap(([name, run]) => ['', 'f', 'l'].map((suffix) => [name + suffix, run])),
);
