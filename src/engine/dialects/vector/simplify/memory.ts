// Accesses whose mask or offsets are known become plainer ones.
import type { AnyView } from '../../../ir/definition/op-spec.ts';
import { folder } from '../../../ir/folding.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import { isScalableVector } from '../../../ir/types/queries.ts';
import type { Value } from '../../../ir/value.ts';
import { pattern, type Pattern } from '../../../rewrite/pattern.ts';
import { foldAccess } from '../../memref/simplify.ts';
import { replaced } from '../builders.ts';
import {
  CompressStore,
  ExpandLoad,
  Gather,
  hasUnitStride,
  Load,
  MaskedLoad,
  MaskedStore,
  Scatter,
  Step,
  Store,
} from '../operations.ts';
import { vectorShapeOf } from '../positions.ts';
import { allLanesOf } from './common.ts';
import { uniformBit } from './masks.ts';

interface MaskedAccess extends AnyView {
  readonly base: Value;
  readonly indices: readonly Value[];
  readonly mask: Value;
}

/** Whether a plain load or store may take the place of this one. */
function isPlain({ base: { type }, mask }: MaskedAccess): boolean {
  return type.kind === 'memref' && hasUnitStride(type) && vectorShapeOf(mask).length <= type.shape.length;
}

function loadWithKnownMask(op: MaskedAccess & { passThrough: Value }, rewriter: Rewriter): boolean {
  const { operation, base, indices, mask, passThrough } = op;
  const bit = uniformBit(mask);
  if (bit === false) return replaced(rewriter, operation, passThrough);
  return bit === true && isPlain(op) && Boolean(rewriter.replaceWith(operation, Load, { base, indices }));
}

function storeWithKnownMask(op: MaskedAccess & { value: Value }, rewriter: Rewriter): boolean {
  const { operation, base, indices, mask, value } = op;
  const bit = uniformBit(mask);
  if (bit === false) return replaced(rewriter, operation);
  return bit === true && isPlain(op) && Boolean(rewriter.replaceWith(operation, Store, { base, indices, value }));
}

/** Whether the offsets are 0, 1, 2 and so on, in a buffer. */
function isConsecutive(op: MaskedAccess & { offsets: Value }): boolean {
  const { offsets } = op;
  if (vectorShapeOf(offsets).length !== 1 || isScalableVector(offsets.type) || !isPlain(op)) return false;
  return (
    Step.match(offsets.definingOp) !== undefined ||
    (allLanesOf(offsets)?.every((lane, i) => lane === BigInt(i)) ?? false)
  );
}

export const MEMORY_FOLDERS: readonly Model[] = [
  folder(Load, foldAccess),
  folder(Store, foldAccess),
  folder(MaskedLoad, foldAccess),
  folder(MaskedStore, foldAccess),
];

export const KNOWN_MASK_PATTERNS: readonly Pattern[] = [
  pattern(MaskedLoad, 'known-mask', loadWithKnownMask),
  pattern(MaskedStore, 'known-mask', storeWithKnownMask),
  pattern(ExpandLoad, 'known-mask', loadWithKnownMask),
  pattern(CompressStore, 'known-mask', storeWithKnownMask),
  pattern(
    Gather,
    'empty-mask',
    ({ operation, mask, passThrough }, rewriter) =>
      uniformBit(mask) === false && replaced(rewriter, operation, passThrough),
  ),
  pattern(
    Scatter,
    'empty-mask',
    ({ operation, base, mask, result }, rewriter) =>
      uniformBit(mask) === false && replaced(rewriter, operation, ...(result ? [base] : [])),
  ),
];

export const MEMORY_PATTERNS: readonly Pattern[] = [
  ...KNOWN_MASK_PATTERNS,
  pattern(Gather, 'consecutive', (op, rewriter) => {
    const { operation, base, indices, mask, passThrough } = op;
    return (
      isConsecutive(op) && Boolean(rewriter.replaceWith(operation, MaskedLoad, { base, indices, mask, passThrough }))
    );
  }),
  pattern(Scatter, 'consecutive', (op, rewriter) => {
    const { operation, base, indices, mask, value } = op;
    return isConsecutive(op) && Boolean(rewriter.replaceWith(operation, MaskedStore, { base, indices, mask, value }));
  }),
];
