// The `[%i, 1]` of `vector.extract` and `vector.insert`: constants in a property, and operands for the rest.
import { denseArrayAttr } from '../../ir/attributes/builtin-attributes.ts';
import type { AnyView, Problem } from '../../ir/definition/op-spec.ts';
import { commaList } from '../../ir/text/names.ts';
import { I64, vectorType } from '../../ir/types/builtin-types.ts';
import type { Type, VectorType } from '../../ir/types/types.ts';
import type { Context } from '../../ir/context.ts';
import { quotedType } from '../../ir/text/style.ts';
import type { Value } from '../../ir/value.ts';
import { signedMin } from '../../support/integers.ts';
import { property } from '../../syntax/declare/properties.ts';
import type { Syntax } from '../../syntax/op-syntax.ts';
import type { OperandName } from '../../syntax/parser/scopes.ts';
import { checkLanes } from '../../support/limits.ts';

const DYNAMIC_POSITION = signedMin(64);
/** As a position or in a shuffle mask, it asks for poison. */
export const POISON_INDEX = -1;

export type Position = readonly (Value | number)[];

/** An operand's place is absent. */
export const staticPosition = property('i64 dense array attribute', 'dense-array', {
  accepts: ({ element }) => element === I64,
  read: ({ values }): readonly (number | undefined)[] =>
    values.map((value) => (value === DYNAMIC_POSITION ? undefined : Number(value))),
  write: (context, indices: readonly (number | undefined)[]) =>
    denseArrayAttr(
      context,
      I64,
      indices.map((index) => index ?? DYNAMIC_POSITION),
    ),
});

export interface StoredPosition {
  readonly dynamicPosition: readonly Value[];
  readonly static_position: readonly (number | undefined)[];
}

export function positionOf({ dynamicPosition, static_position }: StoredPosition): Position {
  let next = 0;
  return static_position.map((index) => index ?? dynamicPosition[next++]);
}

/** To build one: `{ source, ...storedPosition([i, 0]) }`. */
export function storedPosition(position: Position): StoredPosition {
  return {
    dynamicPosition: position.filter((index) => typeof index !== 'number'),
    static_position: position.map((index) => (typeof index === 'number' ? index : undefined)),
  };
}

export const POSITION_SYNTAX: Syntax<AnyView & StoredPosition> = {
  parse(parser, draft) {
    const operands: OperandName[] = [];
    draft.setProperty(
      'static_position',
      parser.list('[]', () => (parser.atOperand ? void operands.push(parser.operand()) : parser.integer())),
    );
    draft.setOperands('dynamicPosition', operands);
  },
  print: (op, printer) =>
    `[${commaList(positionOf(op), (index) => (typeof index === 'number' ? `${index}` : printer.value(index)))}]`,
};

/** What is left of a vector after this many indices. */
export function partType(context: Context, { shape, scalable, element }: VectorType, depth: number): Type {
  return depth === shape.length ? element : vectorType(context, shape.slice(depth), element, scalable.slice(depth));
}

export function verifyPosition(op: AnyView & StoredPosition, whole: VectorType, part: Type): Problem | undefined {
  const { static_position: indices, dynamicPosition } = op;
  if (indices.filter((index) => index === undefined).length !== dynamicPosition.length)
    return 'mismatch between dynamic and static positions';
  if (indices.length > whole.shape.length) return 'expected position attribute of rank no greater than vector rank';
  const wrong = indices.findIndex((index = 0, i) => index !== POISON_INDEX && (index < 0 || index >= whole.shape[i]));
  if (wrong >= 0)
    return `expected position attribute #${wrong + 1} to be a non-negative integer smaller than the corresponding vector dimension or poison (-1)`;
  const wanted = partType(op.context, whole, indices.length);
  const isLoneLane = part.kind === 'vector' && part.shape.join() === '1' && part.element === wanted;
  return part === wanted || isLoneLane
    ? undefined
    : `the part at this position is ${quotedType(wanted)}, not ${quotedType(part)}`;
}

/** Where the part at `position` starts among the lanes in row-major order. */
export function linearIndex({ shape }: VectorType, position: readonly number[]): number {
  return shape.reduce((outer, size, i) => outer * size + (position[i] ?? 0), 0);
}

/** Every position in these dimensions, in row-major order. */
export function positionsIn(shape: readonly number[]): number[][] {
  checkLanes(shape.reduce((count, size) => count * size, 1));
  const extend = (positions: number[][], length: number): number[][] =>
    positions.flatMap((outer) => Array.from({ length }, (_, index) => [...outer, index]));
  return shape.reduce(extend, [[]]);
}

/** The opposite of `linearIndex`. */
export function positionAt(shape: readonly number[], index: number): number[] {
  const strides = laneStrides(shape);
  return shape.map((size, i) => Math.floor(index / strides[i]) % size);
}

/** How many lanes lie between neighbours in each dimension. */
export function laneStrides(shape: readonly number[]): number[] {
  return shape.map((_, i) => shape.slice(i + 1).reduce((stride, size) => stride * size, 1));
}

/** Empty for a scalar. */
export function shapeOf({ type }: Value): readonly number[] {
  return type.kind === 'vector' ? type.shape : [];
}

/** 0, 1, and so on. */
export function upTo(length: number): number[] {
  checkLanes(length);
  return Array.from({ length }, (_, index) => index);
}

export function isSameList<T>(left: readonly T[], right: readonly T[]): boolean {
  return left.length === right.length && left.every((item, i) => item === right[i]);
}

/** The items that a transposition by `permutation` would turn into these. */
export function untransposed<T>(items: readonly T[], permutation: readonly number[]): T[] {
  return items.map((_, i) => items[permutation.indexOf(i)]);
}

/** For each lane of a transposition, its number in the source. */
export function transposedLanes(from: VectorType, permutation: readonly number[]): number[] {
  const shape = permutation.map((dimension) => from.shape[dimension]);
  return positionsIn(shape).map((position) => linearIndex(from, untransposed(position, permutation)));
}

/** For each lane of a slice, its number in the whole. The slice may lack leading dimensions. */
export function sliceLanes(whole: VectorType, offsets: readonly number[], { shape }: VectorType): number[] {
  const [start, lead] = [linearIndex(whole, offsets), whole.shape.slice(shape.length).map(() => 0)];
  return positionsIn(shape).map((position) => start + linearIndex(whole, [...lead, ...position]));
}

/** For each lane of a broadcast, its number in the source. */
export function broadcastLanes(from: readonly number[], to: readonly number[]): number[] {
  const lead = to.length - from.length;
  return positionsIn(to).map((position) =>
    from.reduce((outer, size, i) => outer * size + (position[lead + i] % size), 0),
  );
}

/** For each lane of two interleaved vectors of this length, its number among those of both in a row. */
export function interleavedLanes(length: number): number[] {
  return upTo(length).flatMap((lane) => [lane, length + lane]);
}
