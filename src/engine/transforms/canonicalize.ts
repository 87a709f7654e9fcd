import { booleanOption, choiceOption, integerOption } from '../passes/options.ts';
import { definePass } from '../passes/pass.ts';
import { applyGreedily } from '../rewrite/greedy/greedy-driver.ts';

const NO_LIMIT = -1;

export const canonicalize = definePass({
  name: 'canonicalize',
  className: 'Canonicalizer',
  summary: 'Folds constants, erases dead code and rewrites each operation into its simplest form.',
  isFunctionLocal: true,
  options: {
    'top-down': booleanOption('Whether operations are first visited in the order of the text.', true),
    'region-simplify': choiceOption('How far control flow is cleaned up.', ['normal', 'disabled', 'aggressive']),
    'max-iterations': integerOption('How often the module is gone over, or -1 for no limit.', 10, NO_LIMIT),
    'max-num-rewrites': integerOption(
      'How many patterns apply in one iteration, or -1 for no limit.',
      NO_LIMIT,
      NO_LIMIT,
    ),
  },
  run: (root, options, { catalog }) =>
    applyGreedily(root, {
      patterns: catalog.canonicalization,
      isTopDown: options['top-down'],
      regionSimplification: options['region-simplify'],
      maxIterations: limit(options['max-iterations']),
      maxRewrites: limit(options['max-num-rewrites']),
    }),
});

function limit(option: number): number {
  return option === NO_LIMIT ? Infinity : option;
}
