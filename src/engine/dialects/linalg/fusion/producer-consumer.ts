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
import { positionsUpTo } from '../../../support/lists.ts';
import { Apply } from '../../affine/operations.ts';
import { createGeneric, takeBody } from '../builders.ts';
import { Generic, Index } from '../operations.ts';
import { compose, inverseMap, isPermutation, sizesEveryLoop, unsizedLoops } from '../permutations.ts';
import { LinalgOp, staticLoopRanges, type Structured } from '../structured.ts';

/** An operand, with what stands for it in the body and the map that indexes it. */
interface Port {
  readonly operand: number;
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
  return operation.operands.map((value, operand) => ({
    operand,
    value,
    argument: body.arguments[operand],
    map: indexingMaps[operand],
  }));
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
    argument.isUsed && unsizedLoops([map]).some((loop) => ranges[loop] !== 1);
  if (!kept.some(isRevisited)) return true;
  const fault = 'fuses an update of an output into loops that repeat it, so that `x += 1` adds more than 1';
  remarkOnDeparture(producer.operation, 'fused-update', fault);
  return false;
}

/** The producer's `linalg.index` operations are computed from the consumer's counters. */
function translateIndices({ producer: { body }, toProducer }: Fusion, rewriter: Rewriter): void {
  const indices = body.operations().filter(({ definition }) => definition === Index);
  if (indices.length === 0) return;
  rewriter.atStart(body);
  const inputs = positionsUpTo(toProducer.dimCount).map((dim) => rewriter.value(Index, { dim }));
  for (const index of indices) {
    const map = { ...toProducer, results: [toProducer.results[Index.view(index).dim]] };
    rewriter.replace(index, [rewriter.value(Apply, { map, inputs })]);
  }
}

/** The producer's body grows into the fused one, since copying it at each link of a chain would be quadratic. */
function extendBody(fusion: Fusion, ports: readonly Port[], rewriter: Rewriter): void {
  const { producer, consumer, fused, kept } = fusion;
  const { body } = producer;
  const oldArguments = new Set(body.arguments);
  const values: ValueMapping = new Map();
  for (const { argument } of ports) {
    const renewed = body.addArgument(argument.type, argument);
    renewed.name = argument.name;
    if (oldArguments.has(argument)) argument.replaceAllUsesWith(renewed);
    else values.set(argument, renewed);
  }
  body.eraseArguments((argument) => oldArguments.has(argument));
  translateIndices(fusion, rewriter);

  const end = body.last!;
  const yielded = end.operands;
  values.set(fused.argument, yielded[fused.value.index]);
  rewriter.atEnd(body);
  for (const op of consumer.body.operations()) rewriter.clone(op, values);
  body.last!.setOperands([
    ...kept.map(({ operand }) => yielded[operand - producer.inputs.length]),
    ...body.last!.operands,
  ]);
  rewriter.erase(end);
}

function fuse(fusion: Fusion, rewriter: Rewriter): void {
  const { producer, consumer, inputs, kept, inits } = fusion;
  const ports = [...inputs, ...kept, ...inits];
  const parts = {
    inputs: inputs.map(({ value }) => value),
    inits: [...kept, ...inits].map(({ value }) => value),
    indexingMaps: ports.map(({ map }) => map),
    iteratorTypes: consumer.iteratorTypes,
  };
  const generic = createGeneric(rewriter, parts, takeBody(producer));
  generic.alsoFrom(producer.operation.span);
  extendBody(fusion, ports, rewriter);
  rewriter.replace(consumer.operation, generic.results.slice(kept.length));
  rewriter.erase(producer.operation);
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
