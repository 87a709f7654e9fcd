import type { Operation } from '../../../ir/operation.ts';
import { booleanOption, choiceOption, type OptionValues } from '../../../passes/options.ts';
import { definePass } from '../../../passes/pass.ts';
import { applyGreedily } from '../../../rewrite/greedy/greedy-driver.ts';
import type { Pattern } from '../../../rewrite/pattern.ts';
import { lowerToLlvm } from '../../llvm/conversion/lower-to-llvm.ts';
import type { LoweringPattern } from '../../llvm/conversion/pattern.ts';
import { Contract } from '../operations.ts';
import { createKnownMask, sliceConstantMask } from '../simplify/masks.ts';
import { KNOWN_MASK_PATTERNS } from '../simplify/memory.ts';
import { mergeTransposes } from '../simplify/shapes.ts';
import { arithmeticPatterns } from './arithmetic.ts';
import { LANE_PATTERNS, scalableMaskPattern } from './lanes.ts';
import { memoryPatterns } from './memory.ts';
import { lowerPrint } from './print.ts';
import { isPlainSum, productPatterns } from './products.ts';
import { rearrangingPatterns } from './rearrange.ts';
import { TRANSFER_ACCESS_PATTERNS } from './transfer-accesses.ts';
import { unrollingPatterns } from './unroll.ts';

const OPTIONS = {
  'reassociate-fp-reductions': booleanOption('Whether LLVM may add up the lanes of floats in any order.'),
  'force-32bit-vector-indices': booleanOption('Whether masks are computed from 32-bit lane numbers.', true),
  'use-vector-alignment': booleanOption('Whether loads and stores count on the alignment of the whole vector.'),
  'vector-contract-lowering': choiceOption('Whether a contraction becomes dot products or outer products.', [
    'dot',
    'outerproduct',
  ]),
  'vector-transpose-lowering': choiceOption('Whether a matrix is transposed lane by lane, or by one shuffle.', [
    'eltwise',
    'shuffle1d',
  ]),
};

/** The first half of the pass, which stays in the dialect and leaves only operations on rows. */
function rowPatterns(options: Partial<OptionValues<typeof OPTIONS>>): Pattern[] {
  return [
    createKnownMask,
    ...KNOWN_MASK_PATTERNS,
    sliceConstantMask,
    mergeTransposes,
    ...productPatterns(options['vector-contract-lowering'] ?? 'dot'),
    ...rearrangingPatterns(options['vector-transpose-lowering'] ?? 'eltwise'),
    ...TRANSFER_ACCESS_PATTERNS,
    ...unrollingPatterns(options['force-32bit-vector-indices'] ?? true),
  ];
}

function needsOuterProducts(op: Operation): boolean {
  const contract = Contract.match(op);
  return contract !== undefined && !isPlainSum(contract);
}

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
  isFunctionLocal: true,
  options: OPTIONS,
  patterns: rowPatterns({}),
  lowering: {
    dialect: 'vector',
    produces: ['arith', 'memref', 'ub', 'llvm'],
    llvmPatterns: patternsFor({}),
    optionsFor: (pending) => (pending.some(needsOuterProducts) ? 'vector-contract-lowering=outerproduct' : undefined),
  },
  run(root, options, context) {
    const hasUnrolled = applyGreedily(root, { patterns: rowPatterns(options) });
    const hasLowered = lowerToLlvm(root, context, {
      patterns: patternsFor(options),
      legality: ({ definition: { dialect } }) => (dialect === 'arith' || dialect === 'memref' ? 'legal' : undefined),
    });
    return hasUnrolled || hasLowered;
  },
});
