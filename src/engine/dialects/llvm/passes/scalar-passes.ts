import { CONTROL_FLOW_ANALYSES } from '../../../analysis/control-flow.ts';
import type { Pass } from '../../../passes/pass.ts';
import { defineLlvmFunctionPass } from './llvm-pass.ts';

const dce = defineLlvmFunctionPass({
  name: 'dce',
  className: 'DCEPass',
  summary: 'Removes the instructions that have no effect and whose results nothing uses.',
  preserves: CONTROL_FLOW_ANALYSES,
  run: (editor) => editor.eraseDead(editor.body.blocks().flatMap((block) => block.operations())),
});

export const SCALAR_PASSES: readonly Pass[] = [dce];
