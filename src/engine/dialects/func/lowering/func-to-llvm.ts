import { PTR } from '../../../ir/types/llvm-types.ts';
import { definePass } from '../../../passes/pass.ts';
import { layoutIndexWidth } from '../../dlti/layout-around.ts';
import { FUNC_OPTIONS, llvmPatternsOf, lowerToLlvm } from '../../llvm/conversion/lower-to-llvm.ts';
import { lowering } from '../../llvm/conversion/pattern.ts';
import * as llvm from '../../llvm/operations.ts';
import { FuncConstant } from '../operations.ts';
import { lowerCall, lowerIndirectCall, lowerReturn } from './calls.ts';
import { lowerFunction } from './functions.ts';

const lowerConstant = lowering(FuncConstant, ({ operation, value }, _, rewriter) => {
  const attributes = new Map([...operation.attributes].filter(([name]) => !FuncConstant.owns(name)));
  rewriter.replaceWith(operation, llvm.AddressOf, { global_name: value, attributes }, [PTR]);
  return true;
});

export const convertFuncToLlvm = definePass({
  name: 'convert-func-to-llvm',
  className: 'ConvertFuncToLLVMPass',
  summary:
    'Lowers functions, calls and returns to the LLVM dialect. A memref argument becomes the fields of its descriptor.',
  isFunctionLocal: true,
  options: FUNC_OPTIONS,
  needsModule: true,
  lowering: {
    dialect: 'func',
    produces: ['llvm'],
    llvmPatterns: [lowerFunction, lowerCall, lowerIndirectCall, lowerConstant, lowerReturn],
  },
  run: (root, options, context) =>
    lowerToLlvm(root, context, {
      patterns: llvmPatternsOf(context.catalog, 'func')!,
      indexWidth: options['index-bitwidth'] || layoutIndexWidth(root),
      usesBarePointers: options['use-bare-ptr-memref-call-conv'],
    }),
});
