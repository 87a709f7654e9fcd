// Moves a reshape across a structured operation, by splitting that operation's loops as the reshape splits dimensions.
import { add, dim, multiply, symbol } from '../../../ir/affine/expressions.ts';
import { remarkOnDeparture } from '../../../ir/departures.ts';
import { hasPureTensorSemantics } from '../../../ir/interfaces/destination-style.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import { DYNAMIC } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { pattern, type Pattern } from '../../../rewrite/pattern.ts';
import { foldedApply } from '../../affine/builders.ts';
import { asValue, type Mixed } from '../../shared/mixed-values.ts';
import { collapsedShape, groupsOfLengths, type Reassociation } from '../../shared/reassociation.ts';
import * as tensor from '../../tensor/operations.ts';
import { mixedSizesOf } from '../../tensor/sizes.ts';
import { cloneOnto, createGeneric, createTranspose, takeBody } from '../builders.ts';
import { createLoopRanges } from '../loop-ranges.ts';
import { Copy, Fill, Index, structuredPattern, Transpose } from '../operations.ts';
import { invert } from '../permutations.ts';
import { LinalgOp, projectedLoops, projection, shapeOf, staticLoopRanges, type Structured } from '../structured.ts';
import { hasOneUse } from './producer-consumer.ts';
import { createCollapse, createExpand, hoistAbove, outputSizes } from './reshapes.ts';

/** How the dimensions of one operand are to be split. */
interface Reshape {
  readonly operand: number;
  readonly groups: Reassociation;
  readonly shape: readonly number[];
  /** Is called only once the rewrite is certain. */
  sizes(): readonly Mixed[];
  /** The operand as it was before a collapse. */
  readonly source?: Value;
}

/** For each loop, its sizes once it is split. */
function splitLoops<Size>(
  loops: readonly number[],
  groups: Reassociation,
  sizes: readonly Size[],
  ranges: readonly Size[],
): Size[][] {
  return ranges.map((range, loop) => groups[loops.indexOf(loop)]?.map((i) => sizes[i]) ?? [range]);
}

/** For each operand, the loops that index it. Nothing where a type would not fit the split loops. */
function accessesIfExpandable(op: Structured, { operand, groups, shape }: Reshape): number[][] | undefined {
  const accesses = op.indexingMaps.map(projectedLoops);
  if (!hasPureTensorSemantics(op.operation) || groups.length === 0) return undefined;
  if (!accesses.every((loops) => loops !== undefined)) return undefined;
  const split = splitLoops(accesses[operand], groups, shape, staticLoopRanges(op));
  const ranges = collapsedShape(split.flat(), groupsOfLengths(split.map(({ length }) => length)));
  const fits = op.operation.operands.every(({ type }, i) =>
    shapeOf(type).every((size, dimension) => size === ranges[accesses[i][dimension]]),
  );
  return fits ? accesses : undefined;
}

/** Each `linalg.index` is put together from the counters of the loops that its own has become. */
function relinearizeIndices(
  { body }: Structured,
  loops: Reassociation,
  sizes: readonly Mixed[][],
  rewriter: Rewriter,
): void {
  for (const { operation, dim: loop } of body.operations().flatMap((inner) => Index.match(inner) ?? [])) {
    const [outermost, ...inner] = loops[loop];
    if (inner.length === 0 && outermost === loop) continue;
    rewriter.aside(() => {
      rewriter.startAt(operation);
      const counters = inner.map((position) => rewriter.value(Index, { dim: position }));
      const index = counters.reduce<Mixed>(
        (outer, counter, i) =>
          foldedApply(rewriter, add(dim(0), multiply(dim(1), symbol(0))), [counter, outer, sizes[loop][i + 1]]),
        rewriter.value(Index, { dim: outermost }),
      );
      rewriter.replace(operation, [asValue(rewriter, index)]);
    });
  }
}

/** Gives the results of the expanded operation. `op` is replaced with their collapsed forms. */
function expand(op: Structured, accesses: readonly number[][], reshape: Reshape, rewriter: Rewriter): readonly Value[] {
  const { operation } = op;
  rewriter.startAt(operation);
  const sizes = splitLoops(accesses[reshape.operand], reshape.groups, reshape.sizes(), createLoopRanges(rewriter, op));
  const loops = groupsOfLengths(sizes.map(({ length }) => length));
  const groupsOf = (operand: number): Reassociation =>
    groupsOfLengths(accesses[operand].map((loop) => loops[loop].length));
  const operands = operation.operands.map((value, i) => {
    if (i === reshape.operand && reshape.source) return reshape.source;
    return createExpand(
      rewriter,
      value,
      groupsOf(i),
      accesses[i].flatMap((loop) => sizes[loop]),
    );
  });
  const [inputs, inits] = [operands.slice(0, op.inputs.length), operands.slice(op.inputs.length)];
  const newAccesses = accesses.map((used) => used.flatMap((loop) => loops[loop]));

  let expanded: Operation;
  if (operation.definition === Transpose) {
    expanded = createTranspose(rewriter, inputs[0], inits[0], invert(newAccesses[0]));
  } else if (operation.definition === Fill || operation.definition === Copy) {
    expanded = cloneOnto(rewriter, op, { inputs, inits }, takeBody(op));
  } else {
    const iteratorTypes = loops.flatMap((group, loop) => group.map(() => op.iteratorTypes[loop]));
    const indexingMaps = newAccesses.map((used) => projection(iteratorTypes.length, used));
    expanded = createGeneric(rewriter, { inputs, inits, indexingMaps, iteratorTypes }, takeBody(op));
    relinearizeIndices(op, loops, sizes, rewriter);
  }
  const { results } = expanded;
  rewriter.replace(
    operation,
    results.map((result, i) => createCollapse(rewriter, result, groupsOf(inputs.length + i))),
  );
  return results;
}

export const expandProducer: Pattern = pattern(tensor.ExpandShape, 'into-linalg-producer', (view, rewriter) => {
  const { operation, src, reassociation: groups, result } = view;
  const producer = src.definingOp && hasOneUse(src.definingOp) ? LinalgOp.of(src.definingOp) : undefined;
  if (!producer) return false;
  const operand = producer.inputs.length + src.index;
  const reshape = { operand, groups, shape: shapeOf(result.type), sizes: () => outputSizes(view) };
  const accesses = accessesIfExpandable(producer, reshape);
  if (!accesses) return false;
  const assertsSize = groups.some(({ length }, i) => length > 1 && src.type.shape[i] === DYNAMIC);
  if (assertsSize && src.block !== operation.block) {
    const fault = 'expands before the block that guards the expansion, where an odd size may be split in two';
    remarkOnDeparture(operation, 'conditional-expansion', fault);
    return false;
  }
  if (!hoistAbove(view.output_shape, producer.operation, rewriter)) return false;
  rewriter.replace(operation, [expand(producer, accesses, reshape, rewriter)[src.index]]);
  return true;
});

export const EXPAND_CONSUMERS: readonly Pattern[] = structuredPattern('expand-over-collapse', (op, rewriter) =>
  op.inputs.some((input, operand) => {
    const collapse = input.hasOneUse ? tensor.CollapseShape.match(input.definingOp) : undefined;
    if (!collapse) return false;
    const { src: source, reassociation: groups } = collapse;
    const reshape = {
      operand,
      groups,
      source,
      shape: shapeOf(source.type),
      sizes: () => mixedSizesOf(rewriter, source),
    };
    const accesses = accessesIfExpandable(op, reshape);
    return accesses && expand(op, accesses, reshape, rewriter);
  }),
);
