// Does all iterations of a structured operation at once: reads each operand as a vector, runs the body on those, and writes.
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import { remarkOnDeparture } from '../../../ir/departures.ts';
import { isSpeculatable } from '../../../ir/effects.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import { I1 } from '../../../ir/types/builtin-types.ts';
import { scalarOf } from '../../../ir/types/queries.ts';
import type { Type } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { expandMap } from '../../affine/lower-affine.ts';
import { Apply } from '../../affine/operations.ts';
import { createConstant } from '../../arith/constant.ts';
import { shapedLike } from '../../arith/lanes.ts';
import { Select } from '../../arith/operations.ts';
import { asValue } from '../../shared/mixed-values.ts';
import { Extract } from '../../tensor/operations.ts';
import type { ReductionKind } from '../../vector/attributes.ts';
import { onlyLane } from '../../vector/builders.ts';
import { neutralLane } from '../../vector/combining.ts';
import { Broadcast, Gather, MultiReduction } from '../../vector/operations.ts';
import { vectorShapeOf } from '../../vector/positions.ts';
import { Index } from '../operations.ts';
import { reductionInto, type Reduction } from '../reductions.ts';
import { elementOf, type Structured } from '../structured.ts';
import { IterationSpace } from './iteration-space.ts';
import { loopsOf, loopsOfType } from './precondition.ts';

/** The kinds for which it matters how often one value is combined. */
const COUNTING_KINDS: readonly ReductionKind[] = ['add', 'mul', 'xor'];

/** For an operation against which `whyNotVectorizable` has nothing. */
export function vectorize(op: Structured, sizes: readonly number[], rewriter: Rewriter): void {
  for (const inner of op.body.operations()) {
    const apply = Apply.match(inner);
    if (apply) rewriter.replace(inner, expandMap(apply, rewriter.startAt(inner)));
  }
  new Vectorizer(op, sizes, rewriter.startAt(op.operation)).run();
}

class Vectorizer {
  private readonly op: Structured;
  private readonly rewriter: Rewriter;
  private readonly space: IterationSpace;
  /** For the values of the body. One that is the same in every iteration stays a scalar. */
  private readonly vectors = new Map<Value, Value>();

  constructor(op: Structured, sizes: readonly number[], rewriter: Rewriter) {
    this.op = op;
    this.rewriter = rewriter;
    this.space = new IterationSpace(op, sizes, rewriter);
  }

  run(): void {
    const { op, rewriter } = this;
    this.readOperands();
    const reductions = this.reductionsByCombiner();
    for (const inner of op.body.operations().slice(0, -1)) {
      const reduction = reductions.get(inner);
      rewriter.origin = inner;
      const results = reduction ? this.reduce(reduction) : this.vectorFormOf(inner);
      for (const result of inner.results) this.vectors.set(result, results[result.index]);
    }
    rewriter.origin = op.operation;
    rewriter.replace(
      op.operation,
      op.inits.flatMap((_, init) => this.writeResult(init)),
    );
  }

  private readOperands(): void {
    const { op, rewriter, space } = this;
    const zero = asValue(rewriter, 0);
    op.operation.operands.forEach((operand, i) => {
      const map = op.indexingMaps[i];
      const loops = i < op.inputs.length ? space.loops : loopsOf(map);
      let lanes = operand;
      if (elementOf(operand.type) !== operand.type) {
        lanes = space.read(operand, map, loops, zero);
        if (loops.length === 0) lanes = onlyLane(rewriter, lanes);
      }
      this.vectors.set(op.body.arguments[i], lanes);
    });
  }

  private reductionsByCombiner(): Map<Operation, Reduction> {
    const { op } = this;
    const maps = op.indexingMaps.slice(op.inputs.length);
    const reductions = maps.flatMap((map, init) =>
      loopsOf(map).length < map.dimCount ? reductionInto(op, init)! : [],
    );
    return new Map(reductions.map((reduction) => [reduction.combiner, reduction]));
  }

  private reduce({ combiner, kind, contribution }: Reduction): readonly Value[] {
    const { op, rewriter, space } = this;
    const acc = this.vectorOf(combiner.operands.find((operand) => operand !== contribution)!);
    const [lanes, mask] = [this.vectorOf(contribution), space.maskAlong(space.loops)];
    if (lanes.type.kind !== 'vector' && !mask) {
      if (!COUNTING_KINDS.includes(kind)) return this.laneByLane(combiner);
      remarkOnDeparture(
        op.operation,
        'reduction-of-invariant',
        'combines a value that is the same in every iteration only once, and so sums three ones to 1',
      );
    }
    const source = this.maskedTo(lanes, mask, neutralLane(kind, contribution.type));
    return [rewriter.value(MultiReduction, { kind, source, acc, reduction_dims: loopsOfType(op, 'reduction') })];
  }

  private vectorFormOf(inner: Operation): readonly Value[] {
    const [index, extract] = [Index.match(inner), Extract.match(inner)];
    if (index) return [this.space.counter(index.dim)];
    return extract ? [this.gather(extract)] : this.laneByLane(inner);
  }

  private gather({ tensor, indices: [index], result }: ViewOf<typeof Extract>): Value {
    const { rewriter, space } = this;
    const along = (element: Type): Type => space.typeAlong(space.loops, element);
    if (space.loops.length === 0) return rewriter.value(Extract, { tensor, indices: [this.vectorOf(index)] });
    const mask = space.maskAlong(space.loops) ?? createConstant(rewriter, along(I1), -1);
    const passThrough = createConstant(rewriter, along(result.type), 0);
    const indices = [asValue(rewriter, 0)];
    const offsets = this.broadcastTo(this.vectorOf(index), along(index.type));
    return rewriter.value(Gather, { base: tensor, indices, offsets, mask, passThrough });
  }

  private laneByLane(inner: Operation): readonly Value[] {
    const { rewriter, space } = this;
    const operands = inner.operands.map((operand) => this.vectorOf(operand));
    // An integer division must not meet the poison in a lane that is masked off.
    const mask = isSpeculatable(inner) || operands.length === 0 ? undefined : space.maskAlong(space.loops);
    if (mask) operands.push(this.maskedTo(operands.pop()!, mask, 1n));
    const [widest] = operands
      .filter(({ type }) => type.kind === 'vector')
      .sort((a, b) => vectorShapeOf(b).length - vectorShapeOf(a).length);
    const widened = (type: Type): Type => (widest ? shapedLike(inner.context, widest.type, scalarOf(type)) : type);
    return rewriter.createGeneric(inner.definition, {
      operands: operands.map((operand) => this.broadcastTo(operand, widened(operand.type))),
      resultTypes: inner.results.map(({ type }) => widened(type)),
      attributes: inner.attributes,
    }).results;
  }

  private writeResult(init: number): readonly Value[] {
    const { op, rewriter, space } = this;
    const [map, yielded] = [op.indexingMaps[op.inputs.length + init], op.body.last!.operand(init)];
    const [loops, zero] = [loopsOf(map), asValue(rewriter, 0)];
    const value = this.broadcastTo(this.vectorOf(yielded), space.typeAlong(loops, yielded.type));
    return space.write(value, op.inits[init], map, loops, zero);
  }

  /** A vector along all loops, with `filler` in the lanes that `mask` leaves out. */
  private maskedTo(lanes: Value, mask: Value | undefined, filler: bigint): Value {
    const { rewriter, space } = this;
    const trueValue = this.broadcastTo(lanes, space.typeAlong(space.loops, scalarOf(lanes.type)));
    if (!mask) return trueValue;
    const falseValue = createConstant(rewriter, trueValue.type, filler);
    return rewriter.value(Select, { condition: mask, trueValue, falseValue });
  }

  private broadcastTo(source: Value, type: Type): Value {
    return source.type === type ? source : this.rewriter.foldedValue(Broadcast, { source }, type);
  }

  private vectorOf(value: Value): Value {
    return this.vectors.get(value) ?? value;
  }
}
