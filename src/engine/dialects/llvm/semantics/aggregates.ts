// The operations on whole vectors, arrays and structs.
import { semanticsOf } from '../../../interpreter/interfaces.ts';
import type { Assembler } from '../../../interpreter/machine/assembler.ts';
import { checkAlignment } from '../../../interpreter/memory/faults.ts';
import { unsupported } from '../../../interpreter/stops.ts';
import { propertyOf } from '../../../interpreter/toolkit/lanewise.ts';
import {
  COMBINERS,
  CONSECUTIVE,
  emitReduction,
  emitShuffle,
  maskedLoader,
  maskedStorer,
  partsOf,
  poisoned,
  type Placement,
} from '../../../interpreter/toolkit/vectors.ts';
import {
  bitsOf,
  isAggregate,
  partAt,
  Poison,
  withPartAt,
  type Datum,
  type Lane,
} from '../../../interpreter/values/datum.ts';
import { FALSE, TRUE, Width } from '../../../interpreter/values/integers.ts';
import { zeroOf } from '../../../interpreter/values/typed.ts';
import type { OpDefinition } from '../../../ir/definition/op-definition.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import type { Operation } from '../../../ir/operation.ts';
import { bitWidth, scalarOf } from '../../../ir/types/queries.ts';
import type { Value } from '../../../ir/value.ts';
import * as masked from '../intrinsics/masked.ts';
import * as vectors from '../intrinsics/vectors.ts';
import * as llvm from '../operations.ts';
import { familySemantics } from './family.ts';

/** The lane that an index names, or the poison that comes of naming none. */
function laneNumber(op: Operation, index: Datum, indexType: Value['type'], length: number): number | Poison {
  if (index instanceof Poison) return index;
  const number = Number(new Width(bitWidth(indexType)).unsigned(index as number));
  return number < length ? number : new Poison(0, `there is no lane ${number} among ${length}`, op.span);
}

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

const MASKED = (
  [
    [masked.MaskedLoad, masked.MaskedStore, CONSECUTIVE],
    [masked.ExpandLoad, masked.CompressStore, PACKED],
    [masked.MaskedGather, masked.MaskedScatter, SCATTERED],
  ] as const
).flatMap(([loading, storing, place]: readonly [OpDefinition, OpDefinition, Placement]) => [
  semanticsOf(loading, ({ operation: op }, code) =>
    code.compute(op.results[0], op.operands, maskedLoader(code, op.results[0], alignedAs(op, place))),
  ),
  semanticsOf(storing, ({ operation: op }, code) =>
    code.compute(undefined, op.operands, maskedStorer(code, op.operands[0], alignedAs(op, place))),
  ),
]);

const REDUCTIONS = familySemantics(
  { ...vectors.IntegerReductions, ...vectors.FloatReductions, ...vectors.OrderedReductions },
  (name) =>
    ({ operation }, code) =>
      emitReduction(operation, code, COMBINERS[name], operation.operands),
);

/**
 * Whether nothing else can see the copy that the insertion before this one made, so that it may be changed in place.
 * A table is imported as one insertion for each entry, and a copy at each would take quadratic memory.
 */
function canInsertInPlace(op: Operation, container: Value, { machine }: Assembler): boolean {
  const previous = container.definingOp;
  const isWatched = machine.isStepped && op.parentOp?.definition !== llvm.Global;
  return (
    previous?.definition === llvm.InsertValue &&
    previous.block === op.block &&
    container.users().length === 1 &&
    !isWatched
  );
}

export const AGGREGATE_SEMANTICS: readonly Model[] = [
  ...MASKED,
  ...REDUCTIONS,
  semanticsOf(llvm.ExtractValue, ({ container, position, result }, code) => {
    const [from, to] = code.slots([container, result]);
    code.emit((slots) => {
      slots[to] = partAt(slots[from], position);
    });
  }),
  semanticsOf(llvm.InsertValue, ({ operation, container, value, position, result }, code) => {
    const [first, ...rest] = position;
    const isInPlace = canInsertInPlace(operation, container, code);
    code.compute(result, [container, value], (whole, part) => {
      if (!isInPlace) return withPartAt(whole, position, part);
      (whole as Datum[])[first] = withPartAt(partsOf(whole)[first], rest, part);
      return whole;
    });
  }),
  semanticsOf(llvm.ExtractElement, ({ operation, vector, position, result }, code) =>
    code.compute(result, [vector, position], (whole, index) => {
      const lane = laneNumber(operation, index, position.type, partsOf(whole).length);
      return typeof lane === 'number' ? partsOf(whole)[lane] : poisoned(partsOf(whole)[0], lane);
    }),
  ),
  semanticsOf(llvm.InsertElement, ({ operation, vector, value, position, result }, code) =>
    code.compute(result, [vector, value, position], (whole, part, index) => {
      const lane = laneNumber(operation, index, position.type, partsOf(whole).length);
      return typeof lane === 'number' ? partsOf(whole).with(lane, part) : poisoned(whole, lane);
    }),
  ),
  semanticsOf(llvm.ShuffleVector, ({ operation, mask }, code) =>
    emitShuffle(operation, code, mask, (a, b) => partsOf(a).concat(b)),
  ),
  semanticsOf(vectors.StepVector, ({ result }, code) => {
    const width = new Width(bitWidth(scalarOf(result.type)));
    code.constant(
      result,
      partsOf(zeroOf(result.type)).map((_, lane) => width.wrap(lane)),
    );
  }),
  semanticsOf(vectors.ActiveLaneMask, ({ base, limit, result }, code) => {
    if (result.type.kind !== 'vector') throw unsupported('a lane mask that is no vector');
    const [width, lanes] = [new Width(bitWidth(base.type)), partsOf(zeroOf(result.type))];
    code.compute(result, [base, limit], (...bounds) => {
      const [first, end] = bounds.map((bound) => BigInt(width.unsigned(bitsOf(bound as Lane))));
      return lanes.map((_, lane) => (first + BigInt(lane) < end ? TRUE : FALSE));
    });
  }),
  semanticsOf(vectors.VectorExtract, ({ whole, pos, result }, code) => {
    const { length } = partsOf(zeroOf(result.type));
    code.compute(result, [whole], (lanes) => partsOf(lanes).slice(Number(pos), Number(pos) + length));
  }),
  semanticsOf(vectors.VectorInsert, ({ whole, part, pos, result }, code) =>
    code.compute(result, [whole, part], (lanes, inner) =>
      partsOf(lanes).map((lane, i) => partsOf(inner)[i - Number(pos)] ?? lane),
    ),
  ),
  semanticsOf(vectors.Interleave, ({ even, odd, result }, code) =>
    code.compute(result, [even, odd], (first, second) =>
      partsOf(first).flatMap((lane, i) => [lane, partsOf(second)[i]]),
    ),
  ),
  semanticsOf(vectors.Deinterleave, ({ vector, result }, code) =>
    code.compute(result, [vector], (lanes) =>
      [0, 1].map((parity) => partsOf(lanes).filter((_, i) => i % 2 === parity)),
    ),
  ),
];
