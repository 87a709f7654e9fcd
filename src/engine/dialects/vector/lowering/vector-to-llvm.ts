import { booleanOption, type OptionValues } from '../../../passes/options.ts';
import { definePass } from '../../../passes/pass.ts';
import { applyGreedily } from '../../../rewrite/greedy/greedy-driver.ts';
import { lowerToLlvm } from '../../llvm/conversion/lower-to-llvm.ts';
import type { LoweringPattern } from '../../llvm/conversion/pattern.ts';
import { arithmeticPatterns } from './arithmetic.ts';
import { LANE_PATTERNS, scalableMaskPattern } from './lanes.ts';
import { memoryPatterns } from './memory.ts';
import { lowerPrint } from './print.ts';
import { unrollingPatterns } from './unroll.ts';

const OPTIONS = {
  'reassociate-fp-reductions': booleanOption('Whether LLVM may add up the lanes of floats in any order.'),
  'force-32bit-vector-indices': booleanOption('Whether masks are computed from 32-bit lane numbers.', true),
  'use-vector-alignment': booleanOption('Whether loads and stores count on the alignment of the whole vector.'),
};

function patternsFor(options: Partial<OptionValues<typeof OPTIONS>>): LoweringPattern[] {
  return [
    ...LANE_PATTERNS,
    lowerPrint,
    scalableMaskPattern(options['force-32bit-vector-indices'] ?? false),
    ...arithmeticPatterns(options['reassociate-fp-reductions'] ?? false),
    ...memoryPatterns(options['use-vector-alignment'] ?? false),
  ];
}

export const convertVectorToLlvm = definePass({
  name: 'convert-vector-to-llvm',
  className: 'ConvertVectorToLLVMPass',
  summary:
    "Unrolls vectors of several dimensions into rows, and lowers operations on rows to LLVM's vector instructions.",
  options: OPTIONS,
  patterns: unrollingPatterns(true),
  lowering: { dialect: 'vector', produces: ['arith', 'ub', 'llvm'], llvmPatterns: patternsFor({}) },
  run(root, options, context) {
    const hasUnrolled = applyGreedily(root, { patterns: unrollingPatterns(options['force-32bit-vector-indices']) });
    const hasLowered = lowerToLlvm(root, context, {
      patterns: patternsFor(options),
      legality: ({ definition: { dialect } }) => (dialect === 'arith' || dialect === 'memref' ? 'legal' : undefined),
    });
    return hasUnrolled || hasLowered;
  },
});
