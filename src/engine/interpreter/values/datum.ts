// What a slot holds at run time. Its type settles the form, so nothing carries a tag.
import type { Note } from '../../support/diagnostics.ts';
import type { Span } from '../../support/span.ts';
import { undefinedBehaviour } from '../stops.ts';
import { sizesText, Tensor } from './tensor.ts';

/**
 * An integer or a pointer is its signed value: a number wherever that is exact, and a bigint only beyond.
 * An `f32` or `f64` is a number, unless it is a NaN. Those, and all other floats, are their bits in a bigint.
 */
export type Scalar = number | bigint;

/** The result of an operation that broke its promise. It keeps the bits that were computed. */
export class Poison {
  readonly bits: Scalar;
  /** Completes "the poison arose here: ...". */
  readonly cause: string;
  readonly span: Span;

  constructor(bits: Scalar, cause: string, span: Span) {
    this.bits = bits;
    this.cause = cause;
    this.span = span;
  }

  /** The same poison, spread to another value. */
  with(bits: Scalar): Poison {
    return new Poison(bits, this.cause, this.span);
  }

  /** What a message calls it. */
  get noun(): string {
    return 'poison';
  }

  get note(): Note {
    return { message: `the ${this.noun} arose here: ${this.cause}`, span: this.span };
  }
}

export const ALL_BITS = -1n;

/**
 * What memory holds before it is written. It is undefined behaviour wherever poison is, but it spreads bit by bit, so
 * a bit-field can be set in a word of which the rest is unknown. Its `bits` are as if the memory had held zeros.
 */
export class Undef extends Poison {
  /** The bits that may be anything, of which there is at least one. Signed, as integers are. */
  readonly unknown: bigint;

  constructor(bits: Scalar, unknown: bigint, cause: string, span: Span) {
    super(bits, cause, span);
    this.unknown = unknown;
  }

  override with(bits: Scalar): Undef {
    return new Undef(bits, ALL_BITS, this.cause, this.span);
  }

  /** The same undef, spread to some bits of another value, or to none. */
  within(bits: Scalar, unknown: bigint): Lane {
    return unknown === 0n ? bits : new Undef(bits, unknown, this.cause, this.span);
  }

  override get noun(): string {
    return 'undef';
  }
}

/** Poison proper, which outweighs undef. */
export function isPoison(lane: Lane): boolean {
  return lane instanceof Poison && !(lane instanceof Undef);
}

/** The first poison among the lanes, or else the first undef. */
export function worstOf(lanes: readonly Lane[]): Poison | undefined {
  return (lanes.find(isPoison) as Poison | undefined) ?? lanes.find((lane) => lane instanceof Undef);
}

export type Lane = Scalar | Poison;

/**
 * Vectors, arrays and structs are arrays, which are never changed. A vector of several dimensions is nested, and
 * a memref is the struct that it lowers to: so the casts in a half-lowered module have nothing to do.
 */
export type Datum = Lane | Tensor | readonly Datum[];

export function isAggregate(datum: Datum): datum is readonly Datum[] {
  return Array.isArray(datum);
}

export function bitsOf(lane: Lane): Scalar {
  return typeof lane === 'object' ? lane.bits : lane;
}

/** The value, where poison would be undefined behaviour. `use` is such as "branching on". */
export function defined(datum: Datum, use: string): Scalar {
  if (typeof datum !== 'object') return datum;
  const { noun, note } = datum as Poison;
  throw undefinedBehaviour(`${use} ${noun}`, note);
}

/** A count, a size or an index. One too large to be exact is still too large. */
export function definedNumber(datum: Datum, use: string): number {
  return typeof datum === 'number' ? datum : Number(defined(datum, use));
}

/** In row-major order. */
export function lanesOf(datum: Datum): Lane[] {
  const lanes: Lane[] = [];
  // Several times quicker than `flat`.
  const collect = (part: Datum): void => {
    if (isAggregate(part)) part.forEach(collect);
    else lanes.push(part as Lane);
  };
  collect(datum instanceof Tensor ? datum.elements : datum);
  return lanes;
}

/** Nested arrays of this shape. A vector of no dimensions still has one lane. */
export function shaped(shape: readonly number[], laneAt: (position: number) => Datum): Datum {
  let position = 0;
  const build = (dimension: number): Datum =>
    dimension === shape.length
      ? laneAt(position++)
      : Array.from({ length: shape[dimension] }, () => build(dimension + 1));
  return shape.length === 0 ? [laneAt(0)] : build(0);
}

export function mapLanes(datum: Datum, change: (lane: Lane) => Lane): Datum {
  if (datum instanceof Tensor) return datum.map((element) => mapLanes(element, change));
  return isAggregate(datum) ? datum.map((part) => mapLanes(part, change)) : change(datum);
}

/** Combines equally shaped operands lane by lane. A scalar among them counts for every lane. */
export function zipLanes(operands: readonly Datum[], combine: (lanes: readonly Lane[]) => Lane): Datum {
  const model = operands.find(isAggregate);
  if (!model) {
    const tensor = operands.find((operand) => operand instanceof Tensor);
    return tensor ? zipTensors(tensor, operands, combine) : combine(operands as readonly Lane[]);
  }
  return model.map((_, i) =>
    zipLanes(
      operands.map((operand) => (isAggregate(operand) ? operand[i] : operand)),
      combine,
    ),
  );
}

function zipTensors(model: Tensor, operands: readonly Datum[], combine: (lanes: readonly Lane[]) => Lane): Tensor {
  const columns = operands.map((operand) => {
    if (!(operand instanceof Tensor)) return undefined;
    if (operand.sizes.join() === model.sizes.join()) return operand.elements;
    throw undefinedBehaviour(`combining tensors of shapes ${sizesText(model.sizes)} and ${sizesText(operand.sizes)}`);
  });
  return model.map((_, position) =>
    zipLanes(
      operands.map((operand, i) => columns[i]?.[position] ?? operand),
      combine,
    ),
  );
}

export function partAt(aggregate: Datum, path: readonly number[]): Datum {
  return path.reduce((outer, index) => (outer as readonly Datum[])[index], aggregate);
}

export function withPartAt(aggregate: Datum, path: readonly number[], part: Datum, depth: number = 0): Datum {
  if (depth === path.length) return part;
  const parts = aggregate as readonly Datum[];
  return parts.with(path[depth], withPartAt(parts[path[depth]], path, part, depth + 1));
}
