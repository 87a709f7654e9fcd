// The operations that are no single nest of loops, and how they answer the interfaces that structured ones do.
import type { OpDefinition } from '../../ir/definition/op-definition.ts';
import { DestinationStyle } from '../../ir/interfaces/destination-style.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import { ReifyResultShapes } from '../../ir/interfaces/reify-shapes.ts';
import { mixedSizesOf } from '../tensor/sizes.ts';
import { Pack, UnPack } from './relayout/operations.ts';
import { RELAYOUT_SEMANTICS } from './relayout/semantics.ts';
import { Softmax, SOFTMAX_SEMANTICS } from './softmax.ts';

/** Each reads its first operand, and has the second for its init. */
export const AGGREGATE_OPS: readonly OpDefinition[] = [Pack, UnPack, Softmax];

export const AGGREGATE_MODELS: readonly Model[] = [
  ...AGGREGATE_OPS.flatMap((definition) => [
    DestinationStyle.attach(definition, ({ operation }) => ({ inits: [operation.operand(1)], firstInit: 1 })),
    ReifyResultShapes.attach(definition, ({ operation }, builder) =>
      operation.results.map(() => mixedSizesOf(builder, operation.operand(1))),
    ),
  ]),
  ...RELAYOUT_SEMANTICS,
  SOFTMAX_SEMANTICS,
];
