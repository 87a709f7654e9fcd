import { PTR } from '../../../ir/types/llvm-types.ts';
import { booleanOption } from '../../../passes/options.ts';
import { definePass, type Pass } from '../../../passes/pass.ts';
import { INDEX_BITWIDTH, layoutIndexWidth, lowerToLlvm } from '../../llvm/conversion/lower-to-llvm.ts';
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

export const FUNC_OPTIONS = {
  ...INDEX_BITWIDTH,
  'use-bare-ptr-memref-call-conv': booleanOption('Whether a memref of static shape is passed as one pointer.'),
};

export const convertFuncToLlvm: Pass<typeof FUNC_OPTIONS> = definePass({
  name: 'convert-func-to-llvm',
  summary:
    'Lowers functions, calls and returns to the LLVM dialect. A memref argument becomes the fields of its descriptor.',
  options: FUNC_OPTIONS,
  needsModule: true,
  llvmPatterns: [lowerFunction, lowerCall, lowerIndirectCall, lowerConstant, lowerReturn],
  run: (root, options, context) =>
    lowerToLlvm(root, context, {
      patterns: context.catalog.llvmPatternsOf(convertFuncToLlvm.name),
      indexWidth: options['index-bitwidth'] || layoutIndexWidth(root),
      usesBarePointers: options['use-bare-ptr-memref-call-conv'],
    }),
});
