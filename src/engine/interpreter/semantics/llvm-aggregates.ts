// The LLVM dialect's operations on whole vectors, arrays and structs.
import * as masked from '../../dialects/llvm/intrinsics/masked.ts';
import * as vectors from '../../dialects/llvm/intrinsics/vectors.ts';
import * as llvm from '../../dialects/llvm/operations.ts';
import type { Operation } from '../../ir/operation.ts';
import { bitWidth, scalarOf } from '../../ir/types/queries.ts';
import type { Value } from '../../ir/value.ts';
import { meaningOf, type Assembler, type NamedMeaning } from '../machine/assembler.ts';
import { load, store } from '../memory/codecs.ts';
import { checkAlignment } from '../memory/faults.ts';
import * as float from '../scalars/float-ops.ts';
import * as integer from '../scalars/integer-ops.ts';
import type { ScalarOp } from '../scalars/scalar-op.ts';
import {
  Poison,
  bitsOf,
  defined,
  definedNumber,
  isAggregate,
  lanesOf,
  mapLanes,
  partAt,
  withPartAt,
  type Datum,
  type Lane,
} from '../values/datum.ts';
import { FALSE, TRUE, Width } from '../values/integers.ts';
import { scalarFromBits, zeroOf } from '../values/typed.ts';
import { fastMathCheck, onLanes, propertyOf, siteOf } from './lanewise.ts';

const partsOf = (datum: Datum): readonly Datum[] => datum as readonly Datum[];

/** By the names that both the intrinsics and `vector.reduction` use. */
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

/** The lane that an index names, or the poison that comes of naming none. */
export function laneNumber(op: Operation, index: Datum, indexType: Value['type'], length: number): number | Poison {
  if (index instanceof Poison) return index;
  const number = Number(new Width(bitWidth(indexType)).unsigned(index as number));
  return number < length ? number : new Poison(0, `there is no lane ${number} among ${length}`, op.span);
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
const PACKED: Placement = (pointer, size, _, taken) => CONSECUTIVE(pointer, size, taken, taken);
const SCATTERED: Placement = (pointers, _, lane) => partsOf(pointers)[lane];

/** The alignment is that of the one pointer, or of each active one of many. */
function alignedAs(op: Operation, place: Placement): Placement {
  const alignment = Number(propertyOf(op, 'alignment') ?? 1);
  return (pointers, size, lane, taken) => {
    checkAlignment(isAggregate(pointers) ? pointers[lane] : pointers, alignment);
    return place(pointers, size, lane, taken);
  };
}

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

const MASKED = (
  [
    [masked.MaskedLoad, masked.MaskedStore, CONSECUTIVE],
    [masked.ExpandLoad, masked.CompressStore, PACKED],
    [masked.MaskedGather, masked.MaskedScatter, SCATTERED],
  ] as const
).flatMap(([loading, storing, place]): NamedMeaning[] => [
  [
    loading.name,
    (op, code) => code.compute(op.results[0], op.operands, maskedLoader(code, op.results[0], alignedAs(op, place))),
  ],
  [
    storing.name,
    (op, code) => code.compute(undefined, op.operands, maskedStorer(code, op.operands[0], alignedAs(op, place))),
  ],
]);

const REDUCTIONS = Object.entries(COMBINERS).map(([name, combiner]): NamedMeaning => [
  `llvm.intr.vector.reduce.${name}`,
  (op, code) => emitReduction(op, code, combiner, op.operands),
]);

/**
 * Whether nothing else can see the copy that the insertion before this one made, so that it may be changed in place.
 * A table is imported as one insertion for each entry, and a copy at each would take quadratic memory.
 */
function isSpareCopy(op: Operation, container: Value, { machine }: Assembler): boolean {
  const previous = container.definingOp;
  const isWatched = machine.isStepped && op.parentOp?.definition !== llvm.Global;
  return (
    previous?.definition === llvm.InsertValue &&
    previous.block === op.block &&
    container.users().length === 1 &&
    !isWatched
  );
}

export const LLVM_AGGREGATES: readonly NamedMeaning[] = [
  ...MASKED,
  ...REDUCTIONS,
  meaningOf(llvm.ExtractValue, ({ container, position, result }, code) => {
    const [from, to] = code.slots([container, result]);
    code.emit((slots) => {
      slots[to] = partAt(slots[from], position);
    });
  }),
  meaningOf(llvm.InsertValue, ({ operation, container, value, position, result }, code) => {
    const [first, ...rest] = position;
    const isSpare = isSpareCopy(operation, container, code);
    code.compute(result, [container, value], (whole, part) => {
      if (!isSpare) return withPartAt(whole, position, part);
      (whole as Datum[])[first] = withPartAt(partsOf(whole)[first], rest, part);
      return whole;
    });
  }),
  meaningOf(llvm.ExtractElement, ({ operation, vector, position, result }, code) =>
    code.compute(result, [vector, position], (whole, index) => {
      const lane = laneNumber(operation, index, position.type, partsOf(whole).length);
      return typeof lane === 'number' ? partsOf(whole)[lane] : poisoned(partsOf(whole)[0], lane);
    }),
  ),
  meaningOf(llvm.InsertElement, ({ operation, vector, value, position, result }, code) =>
    code.compute(result, [vector, value, position], (whole, part, index) => {
      const lane = laneNumber(operation, index, position.type, partsOf(whole).length);
      return typeof lane === 'number' ? partsOf(whole).with(lane, part) : poisoned(whole, lane);
    }),
  ),
  meaningOf(llvm.ShuffleVector, ({ operation, mask }, code) =>
    emitShuffle(operation, code, mask, (a, b) => partsOf(a).concat(b)),
  ),
  meaningOf(vectors.StepVector, ({ result }, code) => {
    const width = new Width(bitWidth(scalarOf(result.type)));
    code.constant(
      result,
      partsOf(zeroOf(result.type)).map((_, lane) => width.wrap(lane)),
    );
  }),
  meaningOf(vectors.ActiveLaneMask, ({ base, limit, result }, code) => {
    const [width, lanes] = [new Width(bitWidth(base.type)), partsOf(zeroOf(result.type))];
    code.compute(result, [base, limit], (...bounds) => {
      const [first, end] = bounds.map((bound) => BigInt(width.unsigned(bitsOf(bound as Lane))));
      return lanes.map((_, lane) => (first + BigInt(lane) < end ? TRUE : FALSE));
    });
  }),
  meaningOf(vectors.VectorExtract, ({ whole, pos, result }, code) => {
    const { length } = partsOf(zeroOf(result.type));
    code.compute(result, [whole], (lanes) => partsOf(lanes).slice(Number(pos), Number(pos) + length));
  }),
  meaningOf(vectors.VectorInsert, ({ whole, part, pos, result }, code) =>
    code.compute(result, [whole, part], (lanes, inner) =>
      partsOf(lanes).map((lane, i) => partsOf(inner)[i - Number(pos)] ?? lane),
    ),
  ),
  meaningOf(vectors.Interleave, ({ even, odd, result }, code) =>
    code.compute(result, [even, odd], (first, second) =>
      partsOf(first).flatMap((lane, i) => [lane, partsOf(second)[i]]),
    ),
  ),
  meaningOf(vectors.Deinterleave, ({ vector, result }, code) =>
    code.compute(result, [vector], (lanes) =>
      [0, 1].map((parity) => partsOf(lanes).filter((_, i) => i % 2 === parity)),
    ),
  ),
];
