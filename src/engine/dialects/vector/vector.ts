import { operationsIn } from '../../ir/definition/op-definition.ts';
import type { Dialect } from '../../ir/registry.ts';
import { materializeConstant } from '../arith/constant.ts';
import type { Package } from '../package.ts';
import { CombiningKind, IteratorType, Punctuation } from './attributes.ts';
import { VECTOR_HELP } from './help.ts';
import { VECTOR_INTERFACES } from './interfaces.ts';
import { lowerVectorMultiReduction } from './lowering/multi-reduction.ts';
import { convertVectorToLlvm } from './lowering/vector-to-llvm.ts';
import { convertVectorToScf } from './lowering/vector-to-scf.ts';
import * as operations from './operations.ts';
import { VECTOR_SEMANTICS } from './semantics.ts';
import { VECTOR_CANONICALIZATION, VECTOR_FOLDERS } from './simplify.ts';

const vectorDialect: Dialect = {
  name: 'vector',
  operations: operationsIn(operations),
  attributes: [CombiningKind, IteratorType, Punctuation],
  models: [...VECTOR_INTERFACES, ...VECTOR_FOLDERS, ...VECTOR_SEMANTICS],
  materializeConstant,
  unsupportedOperations: ['mask', 'scalable.extract', 'scalable.insert', 'scan', 'yield'],
};

export const vectorPackage: Package = {
  dialects: [vectorDialect],
  hue: 315,
  canonicalization: VECTOR_CANONICALIZATION,
  passes: [lowerVectorMultiReduction, convertVectorToScf, convertVectorToLlvm],
  help: VECTOR_HELP,
};
