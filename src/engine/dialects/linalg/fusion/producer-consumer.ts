// Computes the elements of a tensor in the body that reads them, so that the tensor is never made.
import type { AffineMap } from '../../../ir/affine/maps.ts';
import type { ValueMapping } from '../../../ir/clone.ts';
import { remarkOnDeparture } from '../../../ir/departures.ts';
import { isEffectFree } from '../../../ir/effects.ts';
import { hasPureTensorSemantics } from '../../../ir/interfaces/destination-style.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import type { Value } from '../../../ir/value.ts';
import { pattern, type Pattern } from '../../../rewrite/pattern.ts';
import { Apply } from '../../affine/operations.ts';
import { createGeneric } from '../builders.ts';
import { Generic, Index } from '../operations.ts';
import { compose, inverseMap, isPermutation, sizesEveryLoop, unsizedLoops } from '../permutations.ts';
import { LinalgOp, payloadUses, staticLoopRanges, type Structured } from '../structured.ts';

/** An operand, with what stands for it in the body and the map that indexes it. */
interface Port {
  readonly value: Value;
  readonly argument: Value;
  readonly map: AffineMap;
}

interface Fusion {
  readonly producer: Structured;
  readonly consumer: Structured;
  /** The consumer's operand that goes. */
  readonly fused: Port;
  /** From the consumer's loops to the producer's. */
  readonly toProducer: AffineMap;
  readonly inputs: readonly Port[];
  /** The producer's inits that stay, since its body reads them or only they give a loop its size. */
  readonly kept: readonly Port[];
  readonly inits: readonly Port[];
}

function portsOf({ operation, body, indexingMaps }: Structured): Port[] {
  return operation.operands.map((value, i) => ({ value, argument: body.arguments[i], map: indexingMaps[i] }));
}

/** A producer with other users would be computed twice. */
export function hasOneUse({ results }: Operation): boolean {
  const used = results.filter(({ isUsed }) => isUsed);
  return used.length === 1 && used[0].hasOneUse;
}

/** As upstream, this asks of the two operations' maps together, although they count different loops. */
function initsToKeep(producer: Structured, ports: readonly Port[], others: readonly Port[]): Port[] {
  let remaining = [...ports, ...others];
  return ports.slice(producer.inputs.length).filter((init) => {
    const rest = remaining.filter((port) => port !== init);
    const isKept = init.argument.isUsed || unsizedLoops(rest.map(({ map }) => map)).length > 0;
    if (!isKept) remaining = rest;
    return isKept;
  });
}

function planFusion(consumer: Structured, operand: number): Fusion | undefined {
  const { definingOp, index } = consumer.inputs[operand];
  if (definingOp?.definition !== Generic || !hasOneUse(definingOp) || !hasPureTensorSemantics(definingOp))
    return undefined;
  const producer = LinalgOp.of(definingOp)!;
  const resultMap = producer.indexingMaps[producer.inputs.length + index];
  if (producer.iteratorTypes.includes('reduction') || !isPermutation(resultMap)) return undefined;

  const [produced, consumed] = [portsOf(producer), portsOf(consumer)];
  const fused = consumed[operand];
  const toProducer = compose(inverseMap(resultMap), fused.map);
  const translate = (port: Port): Port => ({ ...port, map: compose(port.map, toProducer) });
  const inputs = consumed
    .slice(0, consumer.inputs.length)
    .toSpliced(operand, 1, ...produced.slice(0, producer.inputs.length).map(translate));
  const kept = initsToKeep(producer, produced, consumed.toSpliced(operand, 1)).map(translate);
  const inits = consumed.slice(consumer.inputs.length);
  const sizing = [...inputs, ...inits, ...(consumer.iteratorTypes.includes('reduction') ? [] : kept)];
  const isSized = sizesEveryLoop(
    sizing.map(({ map }) => map),
    consumer.iteratorTypes.length,
  );
  return isSized ? { producer, consumer, fused, toProducer, inputs, kept, inits } : undefined;
}

/** The producer's body will run later, and once for each iteration of the consumer. */
function isSafe({ producer, consumer, kept }: Fusion): boolean {
  if (!producer.body.operations().every(isEffectFree)) {
    const fault = 'fuses a body that touches memory or prints, and so changes when and how often it does';
    remarkOnDeparture(producer.operation, 'fused-effects', fault);
    return false;
  }
  const ranges = staticLoopRanges(consumer);
  const isRevisited = ({ argument, map }: Port): boolean =>
    payloadUses(producer, argument.index) && unsizedLoops([map]).some((loop) => ranges[loop] !== 1);
  if (!kept.some(isRevisited)) return true;
  const fault = 'fuses an update of an output into loops that repeat it, so that `x += 1` adds more than 1';
  remarkOnDeparture(producer.operation, 'fused-update', fault);
  return false;
}

function fuse({ producer, consumer, fused, toProducer, inputs, kept, inits }: Fusion, rewriter: Rewriter): void {
  const ports = [...inputs, ...kept, ...inits];
  const { iteratorTypes } = consumer;
  const shape = {
    inputs: inputs.map(({ value }) => value),
    inits: [...kept, ...inits].map(({ value }) => value),
    indexingMaps: ports.map(({ map }) => map),
    iteratorTypes,
  };
  const generic = createGeneric(rewriter, shape, (builder, elements) => {
    const values: ValueMapping = new Map(ports.map(({ argument }, i) => [argument, elements[i]]));
    const mapped = (value: Value): Value => values.get(value) ?? value;
    const [first, second] = [producer, consumer].map(({ body }) => body.operations().slice(0, -1));
    const indices = first.flatMap((op) => Index.match(op) ?? []);
    const counters = indices.length > 0 ? iteratorTypes.map((_, dim) => builder.value(Index, { dim })) : [];
    for (const { result, dim } of indices) {
      const map = { ...toProducer, results: [toProducer.results[dim]] };
      values.set(result, builder.value(Apply, { map, inputs: counters }));
    }
    for (const op of first) if (op.definition !== Index) builder.clone(op, values);
    const yielded = producer.body.last!.operands.map(mapped);
    values.set(fused.argument, yielded[fused.value.index]);
    for (const op of second) builder.clone(op, values);
    const keptValues = kept.map(({ argument }) => yielded[argument.index - producer.inputs.length]);
    return [...keptValues, ...consumer.body.last!.operands.map(mapped)];
  });
  generic.alsoFrom(producer.operation.span);
  rewriter.replace(consumer.operation, generic.results.slice(kept.length));
}

export const fuseProducer: Pattern = pattern(Generic, 'fuse-producer', ({ operation }, rewriter) => {
  const consumer = LinalgOp.of(operation)!;
  for (const operand of consumer.inputs.keys()) {
    const fusion = planFusion(consumer, operand);
    if (!fusion || !isSafe(fusion)) continue;
    fuse(fusion, rewriter);
    return true;
  }
  return false;
});
