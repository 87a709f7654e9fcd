import { operationsIn } from '../../ir/definition/op-definition.ts';
import type { Dialect } from '../../ir/registry.ts';
import { materializeConstant } from '../arith/constant.ts';
import { CombiningKind, IteratorType, Punctuation } from './attributes.ts';
import { VECTOR_FOLDERS } from './fold.ts';
import * as operations from './operations.ts';

export const vectorDialect: Dialect = {
  name: 'vector',
  operations: operationsIn(operations),
  attributes: [CombiningKind, IteratorType, Punctuation],
  models: VECTOR_FOLDERS,
  materializeConstant,
};
