import { definePass } from '../../passes/pass.ts';
import { pattern } from '../../rewrite/pattern.ts';
import { elementwise } from '../llvm/conversion/elementwise.ts';
import { INDEX_BITWIDTH, llvmPatternsOf, lowerToLlvm } from '../llvm/conversion/lower-to-llvm.ts';
import * as llvm from '../llvm/operations.ts';
import { Poison, Unreachable } from './operations.ts';

const PATTERNS = [
  elementwise(Poison, ({ builder, type }) => builder.value(llvm.Poison, {}, type), { movesBits: true }),
  pattern(Unreachable, 'to-llvm', ({ operation }, rewriter) => {
    rewriter.replaceWith(operation, llvm.Unreachable, {});
    return true;
  }),
];

export const convertUbToLlvm = definePass({
  name: 'convert-ub-to-llvm',
  className: 'UBToLLVMConversionPass',
  summary: 'Lowers ub.poison and ub.unreachable to the LLVM dialect.',
  isFunctionLocal: true,
  options: INDEX_BITWIDTH,
  lowering: { dialect: 'ub', produces: ['llvm'], llvmPatterns: PATTERNS },
  run: (root, options, context) =>
    lowerToLlvm(root, context, {
      patterns: llvmPatternsOf(context.catalog, 'ub')!,
      indexWidth: options['index-bitwidth'],
    }),
});
