// The loops of a structured operation as the dimensions of a vector, and the transfers between it and the operands.
import type { AffineMap } from '../../../ir/affine/maps.ts';
import type { Builder } from '../../../ir/builder.ts';
import { remarkOnDeparture } from '../../../ir/departures.ts';
import { I1, INDEX, vectorType } from '../../../ir/types/builtin-types.ts';
import { DYNAMIC, type Type, type VectorType } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { positionsUpTo } from '../../../support/lists.ts';
import { CmpI } from '../../arith/operations.ts';
import { Assert } from '../../cf/operations.ts';
import { Dim as BufferDim } from '../../memref/operations.ts';
import { asValue } from '../../shared/mixed-values.ts';
import { Dim as TensorDim } from '../../tensor/operations.ts';
import { Poison } from '../../ub/operations.ts';
import { broadcast, transposed } from '../../vector/builders.ts';
import { CreateMask, Step, TransferRead, TransferWrite } from '../../vector/operations.ts';
import { BROADCAST, mapOfDimensions, type Transfer } from '../../vector/transfer.ts';
import { mostIterations } from '../loop-limits.ts';
import { elementOf, loopSources, staticLoopRanges, type Structured } from '../structured.ts';

export class IterationSpace {
  readonly loops: readonly number[];
  private readonly builder: Builder;
  private readonly ranges: readonly number[];
  /** Of the vectors. Where one is not the range of its loop, a mask leaves the other lanes out. */
  private readonly sizes: readonly number[];
  private readonly tripCounts: readonly Value[];
  private readonly masks = new Map<string, Value>();

  constructor(op: Structured, sizes: readonly number[], builder: Builder) {
    this.builder = builder;
    this.ranges = staticLoopRanges(op);
    this.sizes = sizes.length > 0 ? sizes : this.ranges;
    this.loops = positionsUpTo(this.ranges.length);
    this.tripCounts = loopSources(op).map(({ operand, dimension }, loop) => {
      if (this.ranges[loop] !== DYNAMIC) return asValue(builder, this.ranges[loop]);
      const parts = { source: op.operation.operand(operand), index: asValue(builder, dimension) };
      return parts.source.type.kind === 'tensor' ? builder.value(TensorDim, parts) : builder.value(BufferDim, parts);
    });
    for (const loop of this.loops) if (mostIterations(op, loop) === Infinity) this.assertFit(op, loop);
  }

  /** Only the run can tell whether a loop that nothing bounds has a lane for each iteration. */
  private assertFit({ operation }: Structured, loop: number): void {
    const { builder } = this;
    const size = this.sizes[loop];
    remarkOnDeparture(
      operation,
      'too-few-lanes',
      `drops iterations in silence where loop ${loop} has more than ${size}`,
    );
    const condition = builder.value(CmpI, {
      predicate: 'ule',
      lhs: this.tripCounts[loop],
      rhs: asValue(builder, size),
    });
    builder.create(Assert, { condition, msg: `the vector size ${size} is too small for loop ${loop}` });
  }

  typeAlong(loops: readonly number[], element: Type): VectorType {
    return vectorType(
      this.builder.context,
      loops.map((loop) => this.sizes[loop]),
      element,
    );
  }

  /** Which lanes stand for iterations. Nothing where all do. */
  maskAlong(loops: readonly number[]): Value | undefined {
    if (loops.every((loop) => this.sizes[loop] === this.ranges[loop])) return undefined;
    const key = loops.join();
    if (!this.masks.has(key)) {
      const counts = loops.map((loop) => this.tripCounts[loop]);
      this.masks.set(key, this.builder.value(CreateMask, { counts }, this.typeAlong(loops, I1)));
    }
    return this.masks.get(key);
  }

  /** The counter of a loop. That of the last stays one row, to be broadcast where it is used. */
  counter(loop: number): Value {
    const { builder, loops } = this;
    const [row, last] = [builder.value(Step, {}, this.typeAlong([loop], INDEX)), loops.length - 1];
    if (loop === last) return row;
    const swapped = loops.with(loop, last).with(last, loop);
    return transposed(builder, broadcast(builder, row, this.typeAlong(swapped, INDEX)), swapped);
  }

  /** An operand with this map, as a vector along `loops`. It repeats along those that do not index it. */
  read(base: Value, map: AffineMap, loops: readonly number[], zero: Value): Value {
    const element = elementOf(base.type);
    const padding = this.builder.value(Poison, {}, element);
    const parts = { base, padding, ...this.placeIn(map, loops, zero) };
    return this.builder.value(TransferRead, parts, this.typeAlong(loops, element));
  }

  /** Gives the new tensor, or nothing for a buffer. */
  write(value: Value, base: Value, map: AffineMap, loops: readonly number[], zero: Value): readonly Value[] {
    const parts = { value, base, ...this.placeIn(map, loops, zero) };
    return this.builder.create(TransferWrite, parts, base.type.kind === 'tensor' ? [base.type] : []).results;
  }

  private placeIn(
    { results }: AffineMap,
    loops: readonly number[],
    zero: Value,
  ): Pick<Transfer, 'indices' | 'permutation_map' | 'in_bounds'> & { readonly mask: Value | undefined } {
    const indexedBy = results.map((expr) => (expr.kind === 'dim' ? expr.position : undefined));
    const dimensions = loops.map((loop) => (indexedBy.includes(loop) ? indexedBy.indexOf(loop) : BROADCAST));
    const mask = this.maskAlong(indexedBy.filter((loop) => loop !== undefined));
    return {
      indices: results.map(() => zero),
      permutation_map: mapOfDimensions(this.builder.context, results.length, dimensions),
      in_bounds: loops.map(() => mask !== undefined),
      mask,
    };
  }
}
