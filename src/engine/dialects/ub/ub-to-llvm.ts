import { definePass } from '../../passes/pass.ts';
import { pattern } from '../../rewrite/pattern.ts';
import { elementwise } from '../llvm/conversion/elementwise.ts';
import { INDEX_BITWIDTH, lowerToLlvm } from '../llvm/conversion/lower-to-llvm.ts';
import * as llvm from '../llvm/operations.ts';
import { Poison, Unreachable } from './operations.ts';

const NAME = 'convert-ub-to-llvm';

export const convertUbToLlvm = definePass({
  name: NAME,
  summary: 'Lowers ub.poison and ub.unreachable to the LLVM dialect.',
  options: INDEX_BITWIDTH,
  llvmPatterns: [
    elementwise(Poison, ({ builder, type }) => builder.value(llvm.Poison, {}, type), { movesBits: true }),
    pattern(Unreachable, 'to-llvm', ({ operation }, rewriter) => {
      rewriter.replaceWith(operation, llvm.Unreachable, {});
      return true;
    }),
  ],
  run: (root, options, context) =>
    lowerToLlvm(root, context, {
      patterns: context.catalog.llvmPatternsOf(NAME),
      indexWidth: options['index-bitwidth'],
    }),
});
