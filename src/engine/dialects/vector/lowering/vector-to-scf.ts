import { booleanOption, integerOption } from '../../../passes/options.ts';
import { definePass } from '../../../passes/pass.ts';
import { applyGreedily } from '../../../rewrite/greedy/greedy-driver.ts';
import * as vector from '../operations.ts';
import { printLanes } from './print-loops.ts';
import { needsLoops, transferLoopPatterns } from './transfer-loops.ts';
import { MAP_PATTERNS } from './transfer-maps.ts';

const OPTIONS = {
  'full-unroll': booleanOption(
    'Whether a transfer is repeated for each row, in place of a loop and a buffer on the stack.',
  ),
  'target-rank': integerOption('How many dimensions a transfer may keep.', 1),
  'lower-tensors': booleanOption('Whether transfers on tensors are lowered too.'),
};

export const convertVectorToScf = definePass({
  name: 'convert-vector-to-scf',
  className: 'ConvertVectorToSCF',
  summary:
    'Turns transfers of several dimensions into loops over rows, and the printing of a vector into loops over lanes.',
  isFunctionLocal: true,
  options: OPTIONS,
  patterns: [
    ...MAP_PATTERNS,
    ...transferLoopPatterns({ isUnrolled: false, targetRank: 1, takesTensors: false }),
    printLanes,
  ],
  lowering: {
    dialect: 'vector',
    produces: ['scf', 'affine', 'memref', 'vector', 'arith'],
    isNeededFor: (op) => vector.Print.match(op)?.source?.type.kind === 'vector' || needsLoops(op),
  },
  run(root, options) {
    const loops = transferLoopPatterns({
      isUnrolled: options['full-unroll'],
      targetRank: options['target-rank'],
      takesTensors: options['lower-tensors'],
    });
    const hasStraightened = applyGreedily(root, { patterns: MAP_PATTERNS });
    return applyGreedily(root, { patterns: [...loops, printLanes] }) || hasStraightened;
  },
});
