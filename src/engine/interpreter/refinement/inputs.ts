// The inputs on which two functions are compared: all that there are, or a sample.
import { bitWidth, isNumberType, isScalableVector } from '../../ir/types/queries.ts';
import type { MemRefType, Type } from '../../ir/types/types.ts';
import { floatFromNumber } from '../../support/float/convert.ts';
import { toUnsigned } from '../../support/integers.ts';
import { poisonInput } from '../arguments.ts';
import type { TypedDatum } from '../entry-call.ts';
import type { Lane, Scalar } from '../values/datum.ts';
import { scalarCount, scalarTypesOf } from '../values/parts.ts';
import { Tensor } from '../values/tensor.ts';
import { scalarFromBits } from '../values/typed.ts';
import { everyWay, randomNumbers, type Pick } from './choices.ts';
import { everyValueOf, pickDatum, samplesOf } from './samples.ts';

/** A parameter, or a global that may hold anything at the time of the call. */
export interface Variable {
  /** With its `%` or `@`. */
  readonly name: string;
  readonly type: Type;
  /** For a pointer, the type of the lists that it is given to point to. */
  readonly list?: MemRefType;
  /** The earlier parameters whose memory it may share. */
  readonly mayAlias?: readonly number[];
}

/** A memref, and a list behind a pointer, are given by their contents. */
export interface Given extends TypedDatum {
  /** The position of the argument whose very memory this one has. */
  readonly sameAs?: number;
}

/** A value for each variable. */
export type Input = readonly Given[];

export interface Inputs {
  readonly isExhaustive: boolean;
  readonly inputs: Iterable<Input>;
}

/** With poison. It takes in two bytes and a flag. */
const MOST_FOR_ALL = 200_000;
const SAMPLE_SIZE = 20_000;
/** The scalars of a whole sample, which is smaller where its inputs are large. */
const SAMPLE_SCALARS = 200_000;
const MOST_SCALARS = 100_000;
/** A pointer that is given no list is null, or poison. */
const IS_NULL = [true, ...Array<boolean>(9).fill(false)];
const LIST_LENGTHS = [4, 4, 4, 4, 1, 2, 16, 16, 64, 256];
const LONGEST_LIST = 8192;
/** Of so few constants, the sums and differences are tried too. */
const MOST_COMBINED = 10;
const MOST_CONSTANTS = 200;

export function canBeGiven(type: Type): boolean {
  const isPlain = scalarTypesOf(type).every((scalar) => isNumberType(scalar) || scalar.kind === 'pointer');
  return isPlain && !isScalableVector(type) && scalarCount(type, 3) <= MOST_SCALARS;
}

export function inputsFor(variables: readonly Variable[], pool: ValuePool, seed: number): Inputs {
  if (countOf(variables) > MOST_FOR_ALL) return { isExhaustive: false, inputs: sample(variables, pool, seed) };
  return { isExhaustive: true, inputs: everyWay((pick) => pickInput(pick, variables, (type) => pick(pool.all(type)))) };
}

function countOf(variables: readonly Variable[]): number {
  const ofType = (type: Type): number => {
    if (type.kind === 'struct') return type.fields.reduce((product, field) => product * ofType(field), 1);
    if (isNumberType(type)) return 2 ** bitWidth(type) + 1;
    if (!('element' in type)) return Infinity;
    return ofType(type.element) ** (scalarCount(type, Infinity) / scalarCount(type.element, Infinity));
  };
  return variables.reduce((product, { type, mayAlias = [] }) => product * (ofType(type) + mayAlias.length), 1);
}

function pickInput(
  pick: Pick,
  variables: readonly Variable[],
  laneOf: (scalar: Type) => Lane,
  lengths: readonly number[] = LIST_LENGTHS,
): Input {
  const input: Given[] = [];
  for (const { type, list, mayAlias = [] } of variables) {
    const sameAs = pick([undefined, ...mayAlias.filter((index) => ownsMemory(input[index]))]);
    if (sameAs !== undefined) input.push({ ...input[sameAs], sameAs });
    else if (!list || pick(IS_NULL)) input.push({ type, datum: pickDatum(pick, type, laneOf) });
    else input.push({ type: list, datum: Tensor.generate([pick(lengths)], () => laneOf(list.element)) });
  }
  return input;
}

export function ownsMemory({ type, sameAs }: Given): boolean {
  return type.kind === 'memref' && sameAs === undefined;
}

/** First the notable values, in every combination if that is few enough. Then those mixed with random ones and poison. */
function* sample(variables: readonly Variable[], pool: ValuePool, seed: number): Generator<Input> {
  const scalars = variables.reduce((sum, { type, list }) => sum + (list ? 64 : scalarCount(type, 2)), 0);
  const size = Math.min(SAMPLE_SIZE, Math.max(20, Math.floor(SAMPLE_SCALARS / scalars)));
  const below = randomNumbers(seed);
  const pick: Pick = (options) => options[below(options.length)];
  const combinations = variables.reduce(
    (product, { type }) => product * (isNumberType(type) ? pool.notable(type).length : Infinity),
    1,
  );
  const systematic = combinations <= size * 0.75 ? combinations : 0;
  if (systematic > 0) yield* everyWay((next) => pickInput(next, variables, (type) => next(pool.notable(type))));

  for (let count = systematic; count < size; count++) {
    const earlier = new Map<Type, bigint>();
    // Most inputs have no poison, which in a long list would hide all else. Some have only numbers that can count or index.
    const [hasPoison, isSmall] = [count % 8 === 7, count % 4 === 0];
    yield pickInput(
      pick,
      variables,
      (type) => {
        if (hasPoison && below(3) === 0) return poisonInput(type);
        if (!isNumberType(type)) return 0;
        if (isSmall) return scalarFromBits(type, bitsFor(type, BigInt(below(5))));
        const source = below(8);
        if (source < 4) return pick(pool.notable(type));
        const neighbour = source === 4 ? earlier.get(type) : undefined;
        const bits = neighbour === undefined ? randomBits(type, below) : neighbour + pick([0n, 0n, 1n, -1n]);
        earlier.set(type, bits);
        return scalarFromBits(type, bits);
      },
      count % 32 === 1 ? [pool.farthest] : LIST_LENGTHS,
    );
  }
}

/** Integers have any length, and some are a single bit or a mask. Half of the floats are of a moderate size. */
function randomBits(type: Type, below: (bound: number) => number): bigint {
  const width = bitWidth(type);
  if (type.kind === 'float' && below(2) === 0) return floatFromNumber(type.format, (below(2e6) - 1e6) / 1e4);
  let bits = 0n;
  for (let filled = 0; filled < width; filled += 16) bits = (bits << 16n) | BigInt(below(2 ** 16));
  if (type.kind === 'float') return bits;
  if (below(4) === 0) bits = (1n << BigInt(below(width))) - BigInt(below(2));
  const short = toUnsigned(bits, below(2) === 0 ? width : 1 + below(width));
  return below(2) === 0 ? short : ~short;
}

export function bitsFor(type: Type, value: bigint | number): bigint {
  if (type.kind === 'float') return floatFromNumber(type.format, Number(value));
  return typeof value === 'bigint' ? value : Number.isFinite(value) ? BigInt(Math.trunc(value)) : 0n;
}

/** The values worth trying for each type of scalar, given the constants of the programs. */
export class ValuePool {
  private readonly constants: readonly (bigint | number)[];
  private readonly known = { all: new Map<Type, Lane[]>(), notable: new Map<Type, Lane[]>() };

  constructor(constants: Iterable<bigint | number>) {
    this.constants = [...new Set(constants)].slice(0, MOST_CONSTANTS);
  }

  /** Of a narrow type. Poison comes last. */
  all(type: Type): readonly Lane[] {
    if (!this.known.all.has(type)) this.known.all.set(type, [...everyValueOf(type), poisonInput(type)]);
    return this.known.all.get(type)!;
  }

  /** The integers from which one step with a constant of the programs may lead to `value`. */
  around(value: Scalar, type: Type): Lane[] {
    const own = type.kind === 'float' ? [] : this.constants.slice(0, MOST_COMBINED).map((each) => bitsFor(type, each));
    const steps = (bits: bigint): bigint[] =>
      own.flatMap((c) => [bits - c, bits + c, c - bits, bits ^ c, c === 0n ? 0n : bits / c]);
    return own.length === 0 ? [] : steps(BigInt(value)).map((bits) => scalarFromBits(type, bits));
  }

  /** A list of this length reaches past every constant that could be an offset. */
  get farthest(): number {
    const offsets = this.constants.filter((value) => typeof value === 'bigint' && value <= LONGEST_LIST);
    return Math.max(LIST_LENGTHS.at(-1)!, ...offsets.map((value) => Number(value) + 16));
  }

  /** The edges of the type, and the constants with their neighbours. No poison. */
  notable(type: Type): readonly Lane[] {
    if (!this.known.notable.has(type)) {
      const own = this.constants.map((value) => bitsFor(type, value));
      const negated = this.constants.map((value) => bitsFor(type, -value));
      const combined =
        type.kind !== 'float' && own.length <= MOST_COMBINED
          ? own.flatMap((a) => own.flatMap((b) => [a + b, a - b]))
          : [];
      const near = [...own, ...negated].flatMap((bits) => [bits, bits + 1n, bits - 1n]);
      const lanes = [...samplesOf(type), ...near, ...combined].map((bits) => scalarFromBits(type, bits));
      // A set takes the two zeros for one.
      const negativeZero = lanes.filter((lane) => Object.is(lane, -0)).slice(0, 1);
      this.known.notable.set(type, [...new Set(lanes), ...negativeZero]);
    }
    return this.known.notable.get(type)!;
  }
}
