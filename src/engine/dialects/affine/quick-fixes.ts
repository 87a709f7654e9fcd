import type { OpDefinition } from '../../ir/definition/op-definition.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import { Terminators } from '../../ir/interfaces/quick-fixes.ts';
import { typesOf } from '../../ir/value.ts';
import * as affine from './operations.ts';
import { Parallel } from './parallel.ts';

export const AFFINE_QUICK_FIXES: readonly Model[] = [affine.For, affine.If, Parallel].map((root: OpDefinition) =>
  Terminators.attach(root, ({ operation }) => ({
    exit: { name: affine.Yield.name, types: typesOf(operation.results) },
  })),
);
