import { folder } from '../../ir/folding.ts';
import type { Dialect } from '../../ir/registry.ts';
import { sameTypes } from '../../ir/types/queries.ts';
import { UnrealizedCast } from '../../ir/unrealized-cast.ts';
import { typesOf } from '../../ir/value.ts';
import { reconcileUnrealizedCasts } from '../../transforms/reconcile-casts.ts';
import type { Package } from '../package.ts';
import { BUILTIN_HELP } from './help.ts';
import { Module } from './operations.ts';
import { CAST_SEMANTICS } from './semantics.ts';

const CAST_FOLDER = folder(UnrealizedCast, ({ operation, inputs, outputs }) => {
  if (sameTypes(typesOf(inputs), typesOf(outputs))) return inputs;
  const inner = inputs[0]?.definingOp;
  if (inner?.definition !== operation.definition || inner.results.length !== inputs.length) return undefined;
  const isRoundTrip =
    inner.results.every((result, i) => result === inputs[i]) && sameTypes(typesOf(inner.operands), typesOf(outputs));
  return isRoundTrip ? inner.operands : undefined;
});

const builtinDialect: Dialect = {
  name: 'builtin',
  operations: [Module, UnrealizedCast],
  models: [CAST_FOLDER, CAST_SEMANTICS],
};

export const builtinPackage: Package = {
  dialects: [builtinDialect],
  passes: [reconcileUnrealizedCasts],
  help: BUILTIN_HELP,
};
