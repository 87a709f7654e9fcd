// Pseudo-random numbers, in the very sequences of glibc.
import { I32 } from '../../ir/types/builtin-types.ts';
import type { Machine } from '../machine/machine.ts';
import { load, store } from '../memory/codecs.ts';
import { definedNumber } from '../values/datum.ts';
import type { Call, RuntimeFunctions } from './call.ts';

const [LONG_LAG, SHORT_LAG] = [31, 3];
const MODULUS = 2 ** 31 - 1;

/** Each number is the sum of those 31 and 3 places before it, without its lowest bit. */
class LaggedFibonacci {
  private readonly recent = new Int32Array(LONG_LAG);
  private at = 0;

  constructor(seed: number) {
    const { recent } = this;
    recent[0] = seed || 1;
    for (let i = 1; i < LONG_LAG; i++) recent[i] = (((recent[i - 1] * 16807) % MODULUS) + MODULUS) % MODULUS;
    for (let i = 0; i < 10 * LONG_LAG; i++) this.next();
  }

  next(): number {
    const oldest = (this.at + SHORT_LAG) % LONG_LAG;
    this.recent[oldest] += this.recent[this.at];
    this.at = (this.at + 1) % LONG_LAG;
    return this.recent[oldest] >>> 1;
  }
}

const generators = new WeakMap<Machine, LaggedFibonacci>();

function rand({ machine }: Call): number {
  if (!generators.has(machine)) generators.set(machine, new LaggedFibonacci(1));
  return generators.get(machine)!.next();
}

function srand(call: Call): void {
  generators.set(call.machine, new LaggedFibonacci(Number(BigInt.asIntN(32, BigInt(call.integer(0))))));
}

/** Three steps of a linear congruence give 11, 10 and 10 bits. */
function randFromSeed(call: Call): number {
  const codec = call.machine.codecs.of(I32);
  let seed = definedNumber(load(call.memory, codec, call.integer(0)), "calling 'rand_r' with");
  let result = 0;
  for (const bits of [11, 10, 10]) {
    seed = (Math.imul(seed, 1103515245) + 12345) | 0;
    result = (result << bits) | ((seed >>> 16) % 2 ** bits);
  }
  store(call.memory, codec, call.integer(0), seed);
  return result;
}

export const RANDOM: RuntimeFunctions = { rand, srand, random: rand, srandom: srand, rand_r: randFromSeed };
