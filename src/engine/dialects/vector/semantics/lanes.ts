// Running the operations that build, rearrange and print vectors.
import { semanticsOf, semanticsOfEach } from '../../../interpreter/interfaces.ts';
import type { Assembler } from '../../../interpreter/machine/assembler.ts';
import type { Machine } from '../../../interpreter/machine/machine.ts';
import { shortRealText } from '../../../interpreter/runtime/printf.ts';
import { unsupported } from '../../../interpreter/stops.ts';
import { bitcast } from '../../../interpreter/toolkit/lanewise.ts';
import { indicesAt } from '../../../interpreter/toolkit/tensors.ts';
import { emitShuffle, poisoned } from '../../../interpreter/toolkit/vectors.ts';
import {
  definedNumber,
  isAggregate,
  lanesOf,
  partAt,
  Poison,
  shaped,
  withPartAt,
  type Datum,
  type Lane,
} from '../../../interpreter/values/datum.ts';
import { FALSE, TRUE, Width } from '../../../interpreter/values/integers.ts';
import { zeroOf } from '../../../interpreter/values/typed.ts';
import type { AnyView } from '../../../ir/definition/op-spec.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import { quotedType } from '../../../ir/text/style.ts';
import { bitWidth, elementCount, isScalableVector, isUnsigned, scalarOf } from '../../../ir/types/queries.ts';
import type { Type, VectorType } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import type { Span } from '../../../support/span.ts';
import { typeOf } from '../builders.ts';
import * as vector from '../operations.ts';
import {
  broadcastLanes,
  interleavedLanes,
  positionOf,
  positionsIn,
  sliceLanes,
  transposedLanes,
  upTo,
  vectorShapeOf,
  type StoredPosition,
} from '../positions.ts';

const PUNCTUATION = { no_punctuation: '', newline: '\n', comma: ', ', open: '( ', close: ' )' };

export function fixed(type: VectorType): readonly number[] {
  if (isScalableVector(type)) throw unsupported('scalable vectors');
  return type.shape;
}

function printed(machine: Machine, datum: Datum, type: Type, at: Span): string {
  if (isAggregate(datum)) return `( ${datum.map((part) => printed(machine, part, type, at)).join(', ')} )`;
  const value = machine.shown(datum as Lane, at);
  if (type.kind === 'float') return shortRealText(value, type.format);
  const isNatural = type.kind === 'index' || isUnsigned(type) || bitWidth(type) === 1;
  return String(isNatural ? new Width(bitWidth(type)).unsigned(value) : value);
}

/** Gives the path to a part, or the poison that comes of a position where there is none. */
function pathFinder(
  op: AnyView & StoredPosition,
  { shape }: VectorType,
  part: Type,
): (indices: Datum[]) => number[] | Poison {
  const position = positionOf(op);
  const isLoneLane = shape.length === 0 && part.kind !== 'vector';
  return (indices) => {
    const poison = indices.find((index) => index instanceof Poison);
    if (poison) return poison;
    const path = position.map((index) => (typeof index === 'number' ? index : Number(indices.shift())));
    if (path.every((index, i) => index >= 0 && index < shape[i])) return isLoneLane ? [0] : path;
    return new Poison(0, `there is no position [${path.join(', ')}] in the vector`, op.operation.span);
  };
}

function mask(type: VectorType, counts: readonly number[]): Datum {
  const positions = positionsIn(fixed(type).length > 0 ? type.shape : [1]);
  return shaped(type.shape, (lane) => (positions[lane].every((index, i) => index < counts[i]) ? TRUE : FALSE));
}

/** For a result each of whose lanes is a copy. `numbers` counts through the lanes of all operands in a row. */
function emitSelection(code: Assembler, result: Value, operands: readonly Value[], numbers: readonly number[]): void {
  const shape = fixed(typeOf(result));
  code.compute(result, operands, (...sources) => {
    const lanes = lanesOf(sources);
    return shaped(shape, (lane) => lanes[numbers[lane]]);
  });
}

export const LANE_SEMANTICS: readonly Model[] = [
  semanticsOf(vector.Print, ({ operation, source, stringLiteral, punctuation }, code) => {
    const { machine } = code;
    const lane = source && scalarOf(source.type);
    if (lane && bitWidth(lane) === 0) throw unsupported(`the printing of ${quotedType(source.type)}`);
    code.compute(undefined, operation.operands, (datum) =>
      machine.console.write(
        'stdout',
        stringLiteral ?? (lane ? printed(machine, datum, lane, operation.span) : '') + PUNCTUATION[punctuation],
      ),
    );
  }),

  semanticsOf(vector.Broadcast, ({ source, result }, code) =>
    emitSelection(code, result, [source], broadcastLanes(vectorShapeOf(source), result.type.shape)),
  ),
  semanticsOf(vector.Transpose, ({ source, result, permutation }, code) =>
    emitSelection(code, result, [source], transposedLanes(source.type, permutation)),
  ),
  semanticsOf(vector.ExtractStridedSlice, ({ source, result, offsets }, code) =>
    emitSelection(code, result, [source], sliceLanes(source.type, offsets, result.type)),
  ),
  semanticsOf(vector.InsertStridedSlice, ({ value, dest, result, offsets }, code) => {
    const numbers = upTo(elementCount(dest.type));
    for (const [i, lane] of sliceLanes(dest.type, offsets, value.type).entries()) numbers[lane] = numbers.length + i;
    emitSelection(code, result, [dest, value], numbers);
  }),
  semanticsOf(vector.Interleave, ({ lhs, rhs, result }, code) =>
    emitSelection(code, result, [lhs, rhs], interleavedLanes(elementCount(lhs.type))),
  ),
  semanticsOf(vector.Deinterleave, ({ source, even, odd }, code) => {
    for (const half of [even, odd])
      emitSelection(
        code,
        half,
        [source],
        upTo(elementCount(half.type)).map((lane) => 2 * lane + half.index),
      );
  }),
  semanticsOf(vector.ToElements, ({ source, elements }, code) => {
    const shape = fixed(source.type);
    for (const [lane, element] of elements.entries()) {
      const path = shape.length > 0 ? indicesAt(shape, lane) : [0];
      code.compute(element, [source], (whole) => partAt(whole, path));
    }
  }),
  semanticsOf(vector.Step, ({ result }, code) => code.constant(result, upTo(fixed(result.type)[0]))),

  semanticsOf(vector.Extract, (op, code) => {
    const { source, result } = op;
    const [find, zero] = [pathFinder(op, source.type, result.type), zeroOf(result.type)];
    code.compute(result, op.operation.operands, (whole, ...indices) => {
      const path = find(indices);
      if (path instanceof Poison) return poisoned(zero, path);
      const part = partAt(whole, path);
      return isAggregate(zero) && !isAggregate(part) ? [part] : part;
    });
  }),

  semanticsOf(vector.Insert, (op, code) => {
    const { value, dest, result } = op;
    const find = pathFinder(op, dest.type, value.type);
    code.compute(result, op.operation.operands, (part, whole, ...indices) => {
      const path = find(indices);
      if (path instanceof Poison) return poisoned(whole, path);
      return withPartAt(whole, path, isAggregate(partAt(whole, path)) ? part : lanesOf(part)[0]);
    });
  }),

  semanticsOf(vector.Shuffle, ({ operation, mask: picks }, code) =>
    emitShuffle(operation, code, picks, (first, second) => [first, second].flat()),
  ),
  ...semanticsOfEach([vector.ShapeCast, vector.FromElements], ({ operation }, code) => {
    const [result] = operation.results;
    const shape = fixed(result.type as VectorType);
    code.compute(result, operation.operands, (...parts) => {
      const lanes = lanesOf(parts);
      return shaped(shape, (lane) => lanes[lane]);
    });
  }),
  semanticsOf(vector.Bitcast, bitcast),

  semanticsOf(vector.ConstantMask, ({ mask_dim_sizes, result }, code) =>
    code.constant(result, mask(result.type, mask_dim_sizes)),
  ),
  semanticsOf(vector.CreateMask, ({ counts, result }, code) =>
    code.compute(result, counts, (...given) =>
      mask(
        result.type,
        given.map((count) => definedNumber(count, 'masking with')),
      ),
    ),
  ),
];
