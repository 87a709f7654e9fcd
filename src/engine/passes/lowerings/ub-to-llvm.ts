import * as llvm from '../../dialects/llvm/operations.ts';
import { Poison, Unreachable } from '../../dialects/ub/operations.ts';
import { pattern } from '../../rewrite/pattern.ts';
import { elementwise } from '../llvm/elementwise.ts';
import { INDEX_BITWIDTH, lowerToLlvm } from '../llvm/lower-to-llvm.ts';
import { definePass } from '../manager/pass.ts';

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
