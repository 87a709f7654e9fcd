import { CONTROL_FLOW_ANALYSES } from '../../../analysis/control-flow.ts';
import { booleanOption } from '../../../passes/options.ts';
import type { Pass } from '../../../passes/pass.ts';
import { eliminateDeadCodeAggressively } from '../../../transforms/scalar/aggressive-dce.ts';
import { eliminateCommonSubexpressions } from '../../../transforms/scalar/early-cse.ts';
import { numberValuesGlobally } from '../../../transforms/scalar/gvn.ts';
import { InvariantHoister } from '../../../transforms/scalar/hoist-invariants.ts';
import { propagateConstants } from '../../../transforms/scalar/propagate-constants.ts';
import { RedundantLoads } from '../../../transforms/scalar/redundant-loads.ts';
import { Simplifier } from '../../../transforms/scalar/simplify.ts';
import { ValueNumbering } from '../../../transforms/scalar/value-numbering.ts';
import { defineLlvmFunctionPass } from './llvm-pass.ts';

const sccp = defineLlvmFunctionPass({
  name: 'sccp',
  className: 'SCCPPass',
  summary: 'Finds the values that are constant on every path that can run, and removes the blocks that cannot.',
  run: propagateConstants,
});

const instsimplify = defineLlvmFunctionPass({
  name: 'instsimplify',
  className: 'InstSimplifyPass',
  summary: 'Replaces an instruction with a constant or a value that is already there, as x + 0 with x.',
  preserves: CONTROL_FLOW_ANALYSES,
  run: (editor) => new Simplifier(editor).run(),
});

const dce = defineLlvmFunctionPass({
  name: 'dce',
  className: 'DCEPass',
  summary: 'Removes the instructions that have no effect and whose results nothing uses.',
  preserves: CONTROL_FLOW_ANALYSES,
  run: (editor) => editor.eraseAllDead(),
});

const adce = defineLlvmFunctionPass({
  name: 'adce',
  className: 'ADCEPass',
  summary: 'Keeps only what some effect depends on, so that dead cycles of phis and needless branches go too.',
  run: eliminateDeadCodeAggressively,
});

const earlyCse = defineLlvmFunctionPass({
  name: 'early-cse',
  className: 'EarlyCSEPass',
  summary: 'Reuses what a dominating instruction has computed, and what was loaded or stored since the last write.',
  options: { memssa: booleanOption('Lets alias analysis carry loads past the writes that cannot touch them.') },
  preserves: CONTROL_FLOW_ANALYSES,
  run(editor, { memssa }) {
    eliminateCommonSubexpressions(editor);
    if (memssa) new ValueNumbering(editor).run(new RedundantLoads(editor));
  },
});

const gvn = defineLlvmFunctionPass({
  name: 'gvn',
  className: 'GVNPass',
  summary: 'Computes each value once, and removes the loads whose value is known on every path.',
  run: numberValuesGlobally,
});

const licm = defineLlvmFunctionPass({
  name: 'licm',
  className: 'LICMPass',
  summary: 'Moves what is the same in every iteration, loads too, to a block before the loop.',
  options: {
    allowspeculation: booleanOption('Also hoists what the loop may never come to, where that is harmless.', true),
  },
  run: (editor, { allowspeculation }) => new InvariantHoister(editor, allowspeculation).run(),
});

export const SCALAR_PASSES: readonly Pass[] = [sccp, instsimplify, dce, adce, earlyCse, gvn, licm];
