// What analyses and passes can know of the operations of `index`.
import type { OpDefinition } from '../../ir/definition/op-definition.ts';
import { InferIntRange } from '../../ir/interfaces/integer-range.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import { PoisonFlow } from '../../ir/interfaces/poison.ts';
import * as index from './operations.ts';

const PASSING_POISON: readonly OpDefinition[] = [index.Add, index.Sub, index.Mul, index.Cmp, index.CastS, index.CastU];

export const INDEX_INTERFACES: readonly Model[] = [
  InferIntRange.attach(index.CastS, ({ input }, _, rangeOf) => rangeOf(input)),
  ...PASSING_POISON.map((root) => PoisonFlow.attach(root, () => 'passes')),
];
