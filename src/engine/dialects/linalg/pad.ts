// Grows the loops of a structured operation to static sizes, by padding its operands and cutting its results back.
import { constant, dim, subtract, usesDim } from '../../ir/affine/expressions.ts';
import type { Attribute } from '../../ir/attributes/attributes.ts';
import { Block } from '../../ir/block.ts';
import { Builder } from '../../ir/builder.ts';
import type { ValueMapping } from '../../ir/clone.ts';
import { isSpeculatable } from '../../ir/effects.ts';
import { hasPureTensorSemantics } from '../../ir/interfaces/destination-style.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Rewriter } from '../../ir/rewriter.ts';
import { tensorType } from '../../ir/types/builtin-types.ts';
import { DYNAMIC } from '../../ir/types/types.ts';
import { Value } from '../../ir/value.ts';
import { roundUp } from '../../support/integers.ts';
import { foldedApply } from '../affine/builders.ts';
import { materializeConstant } from '../arith/constant.ts';
import { splatOf } from '../arith/lanes.ts';
import { asValue } from '../shared/mixed-values.ts';
import { storedSlice, wholeSlice } from '../shared/slices.ts';
import { Extract, ExtractSlice } from '../tensor/operations.ts';
import { createPad } from '../tensor/padding.ts';
import { mixedSize } from '../tensor/sizes.ts';
import { neutralLane } from '../vector/combining.ts';
import { cloneOnto } from './builders.ts';
import { mostIterations } from './loop-limits.ts';
import { createSize } from './loop-ranges.ts';
import { reductionInto, type Reduction } from './reductions.ts';
import { elementOf, loopSources, shapeOf, staticLoopRanges, type Structured } from './structured.ts';

export interface PadOptions {
  /** The loops to grow, each with the number that its size has to be a multiple of. */
  readonly multiples: ReadonlyMap<number, number>;
  /** For each operand, a constant of its element type. */
  readonly values: readonly Attribute[];
  /** The operands that get a `tensor.pad` even where it adds nothing, and keep it. */
  readonly nofold: readonly boolean[];
}

export interface Padded {
  readonly op: Operation;
  readonly pads: readonly Operation[];
  /** At their old sizes. */
  readonly results: readonly Value[];
}

/** Builds the padded operation after `op`, which stays. Gives the reason where it cannot. */
export function pad(op: Structured, options: PadOptions, rewriter: Rewriter): Padded | string {
  if (!hasPureTensorSemantics(op.operation)) return 'it does not work on tensors alone';
  const sizes = new Map<number, number>();
  for (const [loop, multiple] of options.multiples) {
    if (loop >= op.iteratorTypes.length) return `it has no loop ${loop}`;
    const most = mostIterations(op, loop);
    if (most === Infinity) return `nothing bounds the size of loop ${loop}`;
    sizes.set(loop, roundUp(most, multiple));
    const harm = sizes.get(loop) === staticLoopRanges(op)[loop] ? undefined : harmOfGrowing(op, loop, options.values);
    if (harm) return harm;
  }

  rewriter.after(op.operation);
  const operands = op.operation.operands.map((_, operand) => padOperand(op, operand, sizes, options, rewriter));
  const oldSizes = op.operation.operands.map((operand) =>
    shapeOf(operand.type).map((_, i) => createSize(rewriter, operand, i)),
  );
  const [sources, firstInit] = [loopSources(op), op.inputs.length];
  const padded = cloneOnto(rewriter, op, { inputs: operands.slice(0, firstInit), inits: operands.slice(firstInit) });
  const results = op.operation.results.map(({ type, index }) => {
    const kept = op.indexingMaps[firstInit + index].results.map((expr, i) => {
      const isKnown = expr.kind !== 'dim' || shapeOf(type)[i] !== DYNAMIC;
      const { operand, dimension } = isKnown ? { operand: firstInit + index, dimension: i } : sources[expr.position];
      return isKnown ? oldSizes[operand][dimension] : asValue(rewriter, oldSizes[operand][dimension]);
    });
    return rewriter.value(ExtractSlice, { source: padded.results[index], ...storedSlice(wholeSlice(kept)) }, type);
  });
  const pads = operands.flatMap((operand, i) => (operand === op.operation.operand(i) ? [] : operand.definingOp!));
  return { op: padded, pads, results };
}

function padOperand(
  { operation, indexingMaps }: Structured,
  operand: number,
  sizes: ReadonlyMap<number, number>,
  { values, nofold }: PadOptions,
  builder: Builder,
): Value {
  const source = operation.operand(operand);
  const [shape, element] = [shapeOf(source.type), elementOf(source.type)];
  const grown = indexingMaps[operand].results.map(
    (expr, i) => (expr.kind === 'dim' ? sizes.get(expr.position) : undefined) ?? shape[i],
  );
  if (source.type.kind !== 'tensor' || (!nofold[operand] && grown.every((size, i) => size === shape[i]))) return source;
  const value = materializeConstant(builder, values[operand], element)!;
  const high = grown.map((size, i) =>
    size === DYNAMIC ? 0 : foldedApply(builder, subtract(constant(size), dim(0)), [mixedSize(builder, source, i)]),
  );
  const type = tensorType(builder.context, grown, element);
  return createPad(builder, source, { low: shape.map(() => 0), high }, value, { type, nofold: nofold[operand] });
}

/** Runs the body on the padding, as far as it folds, to see whether the added iterations of `loop` could do harm. */
function harmOfGrowing(op: Structured, loop: number, values: readonly Attribute[]): string | undefined {
  const { operation, indexingMaps, body, inputs } = op;
  const inWindow = indexingMaps.some(({ results }) => results.some((expr) => 'lhs' in expr && usesDim(expr, loop)));
  if (inWindow) return `loop ${loop} slides a window, and padding that is not supported yet`;
  const isPadded = indexingMaps.map(({ results }) => results.some((expr) => usesDim(expr, loop)));
  const reductions = op.inits.map((_, init) => reductionInto(op, init));

  const scratch = new Block();
  const builder = new Builder(operation.context).atEnd(scratch);
  const known: ValueMapping = new Map();
  for (const argument of body.arguments.filter(({ index }) => isPadded[index]))
    known.set(argument, materializeConstant(builder, values[argument.index], argument.type)!);
  let risky: Operation | undefined;
  for (const inner of body.operations().slice(0, -1)) {
    const copy = builder.clone(inner, known);
    if (!isSpeculatable(copy) || Extract.match(copy)) risky ??= inner;
    builder.tryFold(copy)?.forEach((folded, i) => known.set(inner.results[i], folded));
  }
  const changed = reductions.findIndex(
    (each, init) => !isPadded[inputs.length + init] && !(each && addsNothing(each, known)),
  );
  for (const copy of scratch.operations().reverse()) copy.erase();

  if (risky) return `the '${risky.name}' in its body may not be safe on the padding along loop ${loop}`;
  return changed < 0
    ? undefined
    : `with these padding values, the added iterations of loop ${loop} may change result ${changed}`;
}

/** A sum may take in either zero, and `maxnumf` and its like an infinity in place of their NaN. */
function addsNothing({ kind, contribution }: Reduction, known: ValueMapping): boolean {
  const lane = splatOf(known.get(contribution) ?? contribution);
  const plainKind = kind === 'maxnumf' ? 'maximumf' : kind === 'minnumf' ? 'minimumf' : kind;
  return (
    (kind === 'add' && lane === 0n) || [kind, plainKind].some((each) => neutralLane(each, contribution.type) === lane)
  );
}
