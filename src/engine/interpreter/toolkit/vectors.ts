// Reductions, shuffles and masked accesses.
import type { Operation } from '../../ir/operation.ts';
import { scalarOf } from '../../ir/types/queries.ts';
import type { Value } from '../../ir/value.ts';
import type { Assembler } from '../machine/assembler.ts';
import { load, store } from '../memory/codecs.ts';
import * as float from '../scalars/float-ops.ts';
import * as integer from '../scalars/integer-ops.ts';
import type { ScalarOp } from '../scalars/scalar-op.ts';
import { bitsOf, defined, definedNumber, lanesOf, mapLanes, Poison, type Datum, type Lane } from '../values/datum.ts';
import { scalarFromBits, zeroOf } from '../values/typed.ts';
import { fastMathCheck, onLanes, siteOf } from './lanewise.ts';

export const partsOf = (datum: Datum): readonly Datum[] => datum as readonly Datum[];

/** The ways in which a reduction combines two lanes. */
export const COMBINERS = {
  add: integer.add,
  mul: integer.multiply,
  and: integer.and,
  or: integer.or,
  xor: integer.xor,
  smin: integer.minimum('signed'),
  smax: integer.maximum('signed'),
  umin: integer.minimum('unsigned'),
  umax: integer.maximum('unsigned'),
  fadd: float.add,
  fmul: float.multiply,
  fmin: float.minimumNumber,
  fmax: float.maximumNumber,
  fminimum: float.minimum,
  fmaximum: float.maximum,
} satisfies Record<string, ScalarOp>;

/** Combines all the lanes of `inputs`, from first to last, after `start` if there is one. */
export function emitReduction(
  op: Operation,
  code: Assembler,
  combiner: ScalarOp,
  inputs: readonly Value[],
  start: readonly Lane[] = [],
): void {
  const combine = onLanes(combiner, siteOf(op));
  const check = fastMathCheck(op, op.results[0].type);
  code.compute(op.results[0], inputs, (...operands) => {
    const [first, ...rest] = lanesOf([start, operands]);
    return rest.reduce<Datum>((total, lane) => combine(total, lane), check?.(first) ?? first);
  });
}

export function poisoned(datum: Datum, poison: Poison): Datum {
  return mapLanes(datum, (lane) => poison.with(bitsOf(lane)));
}

export function emitShuffle(
  op: Operation,
  code: Assembler,
  mask: readonly number[],
  pool: (first: Datum, second: Datum) => Datum[],
): void {
  const [result] = op.results;
  const nothing = poisoned(
    partsOf(zeroOf(result.type))[0],
    new Poison(0, 'the shuffle mask leaves this lane out', op.span),
  );
  code.compute(result, op.operands, (first, second) => {
    const parts = pool(first, second);
    return mask.map((index) => parts[index] ?? nothing);
  });
}

/** Where each lane of a masked access lies. `taken` counts the active lanes before it. */
export type Placement = (pointers: Datum, size: number, lane: number, taken: number) => Datum;

export const CONSECUTIVE: Placement = (pointer, size, lane) =>
  definedNumber(pointer, 'accessing memory through') + lane * size;

const isActive = (bit: Datum): boolean => defined(bit, 'masking with') !== 0;

export function maskedLoader(
  code: Assembler,
  result: Value,
  place: Placement,
): (pointers: Datum, mask: Datum, fallback?: Datum) => Datum {
  const { memory, codecs } = code.machine;
  const element = scalarOf(result.type);
  const [codec, zero] = [codecs.of(element), scalarFromBits(element, 0n)];
  return (pointers, mask, fallback) => {
    let taken = 0;
    return partsOf(mask).map((bit, lane) =>
      isActive(bit)
        ? load(memory, codec, place(pointers, codec.size, lane, taken++))
        : fallback
          ? partsOf(fallback)[lane]
          : zero,
    );
  };
}

export function maskedStorer(
  code: Assembler,
  value: Value,
  place: Placement,
): (datum: Datum, pointers: Datum, mask: Datum) => void {
  const { memory, codecs } = code.machine;
  const codec = codecs.of(scalarOf(value.type));
  return (datum, pointers, mask) => {
    let taken = 0;
    for (const [lane, bit] of partsOf(mask).entries()) {
      if (isActive(bit)) store(memory, codec, place(pointers, codec.size, lane, taken++), partsOf(datum)[lane]);
    }
  };
}
