// Makes a counterexample small: shorter lists, no needless poison, and numbers near zero.
import { isNumberType } from '../../ir/types/queries.ts';
import type { Type } from '../../ir/types/types.ts';
import { floatToNumber } from '../../support/float/convert.ts';
import { Poison, type Lane } from '../values/datum.ts';
import { mapScalars } from '../values/parts.ts';
import { Tensor } from '../values/tensor.ts';
import { scalarFromBits, scalarToBits } from '../values/typed.ts';
import { bitsFor, type Given, type Input, type Variable } from './inputs.ts';

/** The inputs that are one step simpler, the boldest step first. */
export function* simplerInputs(variables: readonly Variable[], input: Input): Generator<Input> {
  for (const [index, given] of input.entries()) {
    if (given.sameAs !== undefined) continue;
    for (const simpler of simplerValues(variables[index], given))
      yield input.map((other, at) => (at === index || other.sameAs === index ? { ...other, ...simpler } : other));
  }
  for (const [index, { datum, type, sameAs }] of input.entries())
    if (sameAs !== undefined) yield input.with(index, { datum, type });
}

function* simplerValues({ list }: Variable, { datum, type }: Given): Generator<Given> {
  if (list && datum instanceof Tensor)
    for (let length = 1; length < datum.count; length = Math.min(2 * length, Math.max(length + 1, datum.count - 1)))
      yield { type, datum: Tensor.generate([length], (position) => datum.at(position)) };

  const lanes: { lane: Lane; scalar: Type }[] = [];
  mapScalars(datum, type, (lane, scalar) => lanes.push({ lane, scalar }));
  const replacing = (from: number, to: number, by: (scalar: Type) => Lane): Given => {
    let position = -1;
    return {
      type,
      datum: mapScalars(datum, type, (lane, scalar) => (++position >= from && position < to ? by(scalar) : lane)),
    };
  };
  for (let length = lanes.length; length > 1; length >>= 1)
    for (let from = 0; from < lanes.length; from += length)
      if (lanes.slice(from, from + length).some(({ lane, scalar }) => simplerLanes(lane, scalar).length > 0))
        yield replacing(from, from + length, (scalar) => scalarFromBits(scalar, 0n));
  for (const [position, { lane, scalar }] of lanes.entries())
    for (const simpler of simplerLanes(lane, scalar)) yield replacing(position, position + 1, () => simpler);
}

const SMALL = [0, 1, -1, 2, -2, 3, -3, 4, -4];
const PLAIN_FLOATS = [...SMALL, 0.5, -0, 0.1, Infinity, -Infinity, NaN];

function simplerLanes(lane: Lane, type: Type): Lane[] {
  const from = (value: bigint | number): Lane => scalarFromBits(type, bitsFor(type, value));
  if (!isNumberType(type)) return lane instanceof Poison ? [0] : [];
  const plain = (type.kind === 'float' ? PLAIN_FLOATS : SMALL).map(from);
  const rank = plain.findIndex((other) => Object.is(other, lane));
  if (rank >= 0) return plain.slice(0, rank);
  if (lane instanceof Poison) return plain;
  if (type.kind === 'float') {
    const value = floatToNumber(type.format, scalarToBits(type, lane));
    const rounded = [1, 2, 3, 4].map((digits) => from(Number(value.toPrecision(digits))));
    const own = rounded.indexOf(lane);
    return [...plain, ...(own < 0 ? rounded : rounded.slice(0, own))];
  }
  const value = BigInt(lane);
  const steps: bigint[] = [];
  for (let step = value / 2n; step !== 0n; step /= 2n) steps.push(value - step);
  return [...plain, ...steps.map(from)];
}
