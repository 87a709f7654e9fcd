import type { Attribute } from '../../ir/attributes/attributes.ts';
import { typeOfAttribute } from '../../ir/attributes/queries.ts';
import type { Builder } from '../../ir/builder.ts';
import { parseDataLayout } from '../../ir/data-layout/parse.ts';
import { operationsIn } from '../../ir/definition/op-definition.ts';
import type { Dialect } from '../../ir/registry.ts';
import type { Type } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import type { Package } from '../package.ts';
import { PLAIN_ATTRIBUTES, PoisonValue, UndefValue, ZeroValue } from './attributes.ts';
import { isLlvmType } from './constraints.ts';
import { LLVM_CONTROL_FLOW } from './control-flow.ts';
import { convertStdToLlvm, convertToLlvm } from './conversion/all-to-llvm.ts';
import { LLVM_HELP } from './help.ts';
import { LLVM_INTERFACES } from './interfaces.ts';
import { INTRINSIC_OPERATIONS } from './intrinsics/intrinsics.ts';
import { METADATA_ATTRIBUTES } from './metadata/metadata.ts';
import * as operations from './operations.ts';
import { LLVM_PROMOTION } from './promotion/slots.ts';
import { LLVM_QUICK_FIXES } from './quick-fixes.ts';
import { LLVM_FOLDERS } from './simplify.ts';
import { statedTarget } from './target.ts';
import { LLVM_TYPES, llvmTypeParser } from './types/type-syntax.ts';

function materializeConstant(builder: Builder, constant: Attribute, type: Type): Value | undefined {
  const { AddressOf, Constant, Poison, Undef, Zero } = operations;
  if (constant.kind === 'symbol' && type.kind === 'pointer')
    return builder.value(AddressOf, { global_name: constant.path[0] }, type);
  if (UndefValue.is(constant)) return builder.value(Undef, {}, type);
  if (PoisonValue.is(constant)) return builder.value(Poison, {}, type);
  if (ZeroValue.is(constant)) return builder.value(Zero, {}, type);
  return isLlvmType(type) && typeOfAttribute(constant) === type
    ? builder.value(Constant, { value: constant }, type)
    : undefined;
}

export const llvmDialect: Dialect = {
  name: 'llvm',
  operations: [...operationsIn(operations), ...INTRINSIC_OPERATIONS],
  attributes: [...METADATA_ATTRIBUTES, ...PLAIN_ATTRIBUTES],
  models: [...LLVM_FOLDERS, ...LLVM_INTERFACES, ...LLVM_CONTROL_FLOW, ...LLVM_PROMOTION, ...LLVM_QUICK_FIXES],
  passesThrough: ['#llvm.di_expression_elem'],
  parseType: llvmTypeParser(LLVM_TYPES),
  materializeConstant,
  statedTarget,
  verifyAttribute(_op, name, value) {
    if (name !== 'llvm.data_layout') return undefined;
    if (value.kind !== 'string') return `expected '${name}' to be a string attribute`;
    const [error] = parseDataLayout(value.value).errors;
    return error && `invalid data layout descriptor: ${error.message}`;
  },
};

export const llvmPackage: Package = {
  dialects: [llvmDialect],
  hue: 255,
  passes: [convertStdToLlvm, convertToLlvm],
  help: LLVM_HELP,
};
