import { CONTROL_FLOW_ANALYSES } from '../../../analysis/control-flow.ts';
import type { Pass } from '../../../passes/pass.ts';
import { mem2reg } from '../../../transforms/mem2reg/mem2reg.ts';
import { defineLlvmFunctionPass } from './llvm-pass.ts';

const promote = defineLlvmFunctionPass({
  name: 'mem2reg',
  className: 'PromotePass',
  summary: 'Turns the allocas that are only loaded and stored into plain values and phis.',
  preserves: CONTROL_FLOW_ANALYSES,
  run: ({ func }, options, context) => mem2reg.run(func, options, context) === true,
});

export const STRUCTURE_PASSES: readonly Pass[] = [promote];
