import { operationsIn } from '../../ir/definition/op-definition.ts';
import type { Dialect } from '../../ir/registry.ts';
import { I1, INDEX } from '../../ir/types/builtin-types.ts';
import type { Package } from '../package.ts';
import { PredicateAttr } from './attributes.ts';
import { INDEX_HELP } from './help.ts';
import { convertIndexToLlvm } from './index-to-llvm.ts';
import { INDEX_INTERFACES } from './interfaces.ts';
import * as index from './operations.ts';
import { INDEX_SEMANTICS } from './semantics.ts';
import { INDEX_CANONICALIZATION, INDEX_FOLDERS } from './simplify.ts';

const indexDialect: Dialect = {
  name: 'index',
  operations: operationsIn(index),
  attributes: [PredicateAttr],
  models: [...INDEX_FOLDERS, ...INDEX_INTERFACES, ...INDEX_SEMANTICS],
  materializeConstant(builder, constant, type) {
    if (constant.kind !== 'integer' || constant.type !== type) return undefined;
    if (type === I1) return builder.value(index.BoolConstant, { value: constant.value !== 0n });
    return type === INDEX ? builder.value(index.IndexConstant, { value: constant.value }) : undefined;
  },
};

export const indexPackage: Package = {
  dialects: [indexDialect],
  hue: 60,
  canonicalization: INDEX_CANONICALIZATION,
  passes: [convertIndexToLlvm],
  help: INDEX_HELP,
};
