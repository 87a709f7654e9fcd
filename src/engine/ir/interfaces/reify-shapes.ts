import type { Builder } from '../builder.ts';
import type { Value } from '../value.ts';
import { OpInterface } from './op-interface.ts';

/**
 * The sizes of each result, in terms of the operands alone, computed at the builder's insertion point.
 * A size that the result's type states is a number, and any other an `index` value.
 */
export const ReifyResultShapes = new OpInterface<(Value | number)[][], [builder: Builder]>();
