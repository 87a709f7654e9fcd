import type { OpDefinition } from '../../ir/definition/op-definition.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import type { Rewriter } from '../../ir/rewriter.ts';
import { pattern, type Pattern } from '../../rewrite/pattern.ts';
import { Broadcast, DIMENSION_MODELS, MapOp, Reduce, Transpose } from './dimension-operations.ts';
import { Generic, GENERIC_MODELS } from './generic.ts';
import { NAMED_OPS } from './named/operations.ts';
import { LinalgOp, type Structured } from './structured.ts';

export { Index, Yield } from './body-operations.ts';
export { Copy, Fill } from './named/operations.ts';
export { Broadcast, Generic, MapOp, Reduce, Transpose };

const named = [...NAMED_OPS.values()];

/** The operations that implement `LinalgOp`, for attaching a model or a pattern to them all. */
export const STRUCTURED_OPS: readonly OpDefinition[] = [
  Generic,
  MapOp,
  Reduce,
  Transpose,
  Broadcast,
  ...named.map(({ definition }) => definition),
];

export const STRUCTURED_MODELS: readonly Model[] = [
  ...GENERIC_MODELS,
  ...DIMENSION_MODELS,
  ...named.flatMap(({ models }) => models),
];

/** One rewrite for every structured operation. It has one name, since it does not tell them apart. */
export function structuredPattern(label: string, apply: (op: Structured, rewriter: Rewriter) => boolean): Pattern[] {
  return STRUCTURED_OPS.map((root) => ({
    ...pattern(root, label, ({ operation }, rewriter) => apply(LinalgOp.of(operation)!, rewriter)),
    name: `linalg/${label}`,
  }));
}
