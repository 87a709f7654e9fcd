// The values to try for a type: all of a small one, and the edges of a real one.
import { shaped, type Datum, type Lane, type Scalar } from '../values/datum.ts';
import { Tensor } from '../values/tensor.ts';
import { scalarFromBits } from '../values/typed.ts';
import { bitWidth } from '../../ir/types/queries.ts';
import { DYNAMIC, type Type } from '../../ir/types/types.ts';
import { nan } from '../../support/float/classify.ts';
import { floatFromNumber } from '../../support/float/convert.ts';
import type { FloatFormat } from '../../support/float/formats.ts';
import { signedMax, signedMin, toUnsigned } from '../../support/integers.ts';
import type { Pick } from './choices.ts';

const WIDEST_WHOLE = 4;

/** Ties of the small formats, and numbers near the ends of integer types and of float ranges. */
// prettier-ignore
const MAGNITUDES = [
  0, 1, 0.25, 0.4, 0.5, 0.75, 1.25, 1.5, 1.75, 2, 2.5, 3, 3.5, 5, 7, 8, 127, 128, 255.5, 257, 1 + 2 ** -8, 65520, 2 ** 24,
  2 ** 31, 2 ** 63, 1e-20, 1e-5, 2 ** -127, 1.5 * 2 ** -127, 2 ** -149, 1.5 * 2 ** 127, 1e300, Infinity,
];

function integerEdges(width: number): bigint[] {
  const [least, most] = [signedMin(width), signedMax(width)];
  // Just past a tie of bf16 and of f32, which a rounding before the last one moves onto the tie.
  const pastTies = [2n ** 30n + 2n ** 22n + 1n, 2n ** 60n + 2n ** 36n + 1n];
  const edges = [0n, 1n, -1n, 2n, -2n, 3n, 7n, -8n, 90n, 65539n, -65536n, 2n ** 32n + 3n, BigInt(width), ...pastTies];
  return [...edges, least, least + 1n, most - 1n, most];
}

function floatEdges(format: FloatFormat): bigint[] {
  const numbers = MAGNITUDES.flatMap((value) => [floatFromNumber(format, value), floatFromNumber(format, -value)]);
  return [nan(format), ...numbers.flatMap((bits) => [bits, bits + 1n, bits - 1n])];
}

const known = new Map<Type, readonly bigint[]>();

/** As bits. */
export function samplesOf(scalar: Type): readonly bigint[] {
  const width = bitWidth(scalar);
  if (!known.has(scalar)) {
    const isWhole = width <= (scalar.kind === 'float' ? 8 : WIDEST_WHOLE);
    const all = (): bigint[] => Array.from({ length: 2 ** width }, (_, bits) => BigInt(bits));
    const samples = isWhole ? all() : scalar.kind === 'float' ? floatEdges(scalar.format) : integerEdges(width);
    known.set(scalar, [...new Set(samples.map((bits) => toUnsigned(bits, width)))]);
  }
  return known.get(scalar)!;
}

/** By magnitude, so that the first to fail is small: 0, 1, -1, 2 and so on. */
export function everyValueOf(scalar: Type): Scalar[] {
  const width = bitWidth(scalar);
  return Array.from({ length: 2 ** width }, (_, rank) => {
    const bits =
      scalar.kind === 'float' ? (rank >> 1) | ((rank & 1) << (width - 1)) : rank & 1 ? (rank + 1) / 2 : -rank / 2;
    return scalarFromBits(scalar, BigInt(bits));
  });
}

/** Mostly alike, since the sizes of a function's arguments often have to agree. */
const DYNAMIC_SIZES = [2, 2, 2, 3, 3, 1, 0];
const UNRANKED_SHAPES = [[2], [], [2, 2], [2, 3]];

/** For a memref it gives the contents, as a tensor. */
export function pickDatum(pick: Pick, type: Type, laneOf: (scalar: Type) => Lane): Datum {
  const part = (inner: Type): Datum => pickDatum(pick, inner, laneOf);
  switch (type.kind) {
    case 'tensor':
    case 'memref': {
      const open = type.shape.map((size) => (size === DYNAMIC ? pick(DYNAMIC_SIZES) : size));
      return Tensor.generate(type.isRanked ? open : pick(UNRANKED_SHAPES), () => part(type.element));
    }
    case 'vector':
      return shaped(type.shape, () => laneOf(type.element));
    case 'array':
      return Array.from({ length: Number(type.length) }, () => part(type.element));
    case 'struct':
      return type.fields.map(part);
    default:
      return laneOf(type);
  }
}
