// Moves expansions up and collapses down, past pads and past each other, so that structured operations meet.
import type { Builder } from '../../../ir/builder.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import { isEffectFree } from '../../../ir/effects.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import { tensorType } from '../../../ir/types/builtin-types.ts';
import { DYNAMIC } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { pattern, type Pattern } from '../../../rewrite/pattern.ts';
import {
  dynamicPart,
  knownNumber,
  mixedList,
  shapeOf as shapeOfSizes,
  staticPart,
  type Mixed,
} from '../../shared/mixed-values.ts';
import { collapsedShape, groupsOfLengths, type Reassociation } from '../../shared/reassociation.ts';
import * as tensor from '../../tensor/operations.ts';
import { constantPaddingValue, createPad, paddingOf } from '../../tensor/padding.ts';
import { mixedSizesOf } from '../../tensor/sizes.ts';
import { elementOf, shapeOf } from '../structured.ts';

type ExpandView = ViewOf<typeof tensor.ExpandShape>;
type PadView = ViewOf<typeof tensor.Pad>;

function splitsAnything(groups: Reassociation): boolean {
  return groups.some(({ length }) => length > 1);
}

/** `src` itself where no dimension is split. */
export function createExpand(builder: Builder, src: Value, groups: Reassociation, sizes: readonly Mixed[]): Value {
  if (!splitsAnything(groups)) return src;
  const type = tensorType(builder.context, shapeOfSizes(sizes), elementOf(src.type));
  const shape = { output_shape: dynamicPart(sizes), static_output_shape: staticPart(sizes) };
  return builder.value(tensor.ExpandShape, { src, reassociation: groups, ...shape }, type);
}

export function createCollapse(builder: Builder, src: Value, groups: Reassociation): Value {
  if (!splitsAnything(groups)) return src;
  const type = tensorType(builder.context, collapsedShape(shapeOf(src.type), groups), elementOf(src.type));
  return builder.value(tensor.CollapseShape, { src, reassociation: groups }, type);
}

export function outputSizes({ static_output_shape, output_shape }: ExpandView): Mixed[] {
  return mixedList(static_output_shape, output_shape);
}

/** Moves what computes `values` before `anchor`, or says that it cannot be done. They are defined for a user of `anchor`. */
export function hoistAbove(values: readonly Value[], anchor: Operation, rewriter: Rewriter): boolean {
  const block = anchor.block!;
  const late = new Set<Operation>();
  const pending = [...values];
  for (let value; (value = pending.pop());) {
    const op = value.definingOp;
    if (value.block !== block) {
      // What stands around the anchor's region and reaches its user, reaches it too.
      const region = value.block!.region!;
      if (
        region === block.region ? !value.block!.isEntry : !anchor.enclosing((outer) => outer.block?.region === region)
      )
        return false;
    } else if (op && !late.has(op) && (op === anchor || block.isBefore(anchor, op))) {
      if (op === anchor || op.regions.length > 0 || !isEffectFree(op)) return false;
      late.add(op);
      pending.push(...op.operands);
    }
  }
  for (const op of [...late].sort((a, b) => (block.isBefore(a, b) ? -1 : 1))) rewriter.move(op, block, anchor);
  return true;
}

/** Pads the expanded form of what `pad` pads, which `expanded` makes. Nothing where a split dimension is padded. */
function padExpanded(
  pad: PadView,
  groups: Reassociation,
  shape: readonly number[],
  expanded: () => Value,
  rewriter: Rewriter,
): Value | undefined {
  const [value, { low, high }] = [constantPaddingValue(pad), paddingOf(pad)];
  const isPadded = (i: number): boolean => knownNumber(low[i]) !== 0 || knownNumber(high[i]) !== 0;
  if (!value || value.block?.parentOp === pad.operation) return undefined;
  if (groups.length === 0 || groups.some(({ length }, i) => length > 1 && isPadded(i))) return undefined;
  const spread = <T>(items: readonly T[], inGroup: (dimension: number) => T): T[] =>
    groups.flatMap((group, i) => (group.length > 1 ? group.map(inGroup) : [items[i]]));
  const padding = { low: spread(low, () => 0), high: spread(high, () => 0) };
  const type = tensorType(
    pad.context,
    spread(shapeOf(pad.result.type), (i) => shape[i]),
    value.type,
  );
  return createPad(rewriter, expanded(), padding, value, { type, nofold: pad.nofold });
}

const padBeforeCollapse = pattern(tensor.Pad, 'before-collapse', (pad, rewriter) => {
  const collapse = pad.source.hasOneUse ? tensor.CollapseShape.match(pad.source.definingOp) : undefined;
  if (!collapse) return false;
  const { src, reassociation } = collapse;
  const padded = padExpanded(pad, reassociation, shapeOf(src.type), () => src, rewriter);
  if (padded) rewriter.replaceWith(pad.operation, tensor.CollapseShape, { src: padded, reassociation });
  return padded !== undefined;
});

const expandBeforePad = pattern(tensor.ExpandShape, 'before-pad', (expand, rewriter) => {
  const { operation, src, reassociation: groups, result } = expand;
  const pad = src.hasOneUse ? tensor.Pad.match(src.definingOp) : undefined;
  if (!pad) return false;
  const expandSource = (): Value =>
    rewriter.aside(() => {
      // Upstream puts it right after the source, where sizes that are values may not exist yet.
      if (expand.output_shape.length === 0) rewriter.afterDefinitionOf(pad.source);
      const [unpadded, split] = [mixedSizesOf(rewriter, pad.source), outputSizes(expand)];
      const sizes = groups.flatMap((group, i) => (group.length > 1 ? group.map((at) => split[at]) : [unpadded[i]]));
      return createExpand(rewriter, pad.source, groups, sizes);
    });
  const padded = padExpanded(pad, groups, shapeOf(result.type), expandSource, rewriter);
  if (padded) rewriter.replace(operation, [padded]);
  return padded !== undefined;
});

export const PAD_PATTERNS: readonly Pattern[] = [padBeforeCollapse, expandBeforePad];

/** Where the two work on different dimensions. */
export const expandBeforeCollapse = pattern(tensor.ExpandShape, 'before-collapse', (expand, rewriter) => {
  const collapse = tensor.CollapseShape.match(expand.src.definingOp);
  if (!collapse || expand.reassociation.length === 0) return false;
  const [before, after] = [shapeOf(collapse.src.type), shapeOf(expand.result.type)];
  const pairs = collapse.reassociation.map((joined, i) => ({ joined, split: expand.reassociation[i] }));
  const areIndependent = pairs.every(({ joined, split }) => {
    if (joined.length !== split.length) return joined.length === 1 || split.length === 1;
    const sizes = joined.map((i) => before[i]);
    return sizes.every((size, i) => size === after[split[i]]) && sizes.filter((size) => size === DYNAMIC).length < 2;
  });
  if (!areIndependent) return false;

  const [sourceSizes, resultSizes] = [mixedSizesOf(rewriter, collapse.src), outputSizes(expand)];
  const sizes = pairs.flatMap(({ joined, split }) =>
    joined.length > split.length ? joined.map((i) => sourceSizes[i]) : split.map((i) => resultSizes[i]),
  );
  const groupsFrom = (own: 'joined' | 'split', other: 'joined' | 'split'): Reassociation =>
    groupsOfLengths(
      pairs.flatMap((pair) => (pair[own].length > pair[other].length ? pair[own].length : pair[other].map(() => 1))),
    );
  const expanded = createExpand(rewriter, collapse.src, groupsFrom('split', 'joined'), sizes);
  rewriter.replace(expand.operation, [createCollapse(rewriter, expanded, groupsFrom('joined', 'split'))]);
  return true;
});
