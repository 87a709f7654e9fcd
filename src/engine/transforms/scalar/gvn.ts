import { foldBranch, mergeStraightLines, removeUnreachableBlocks } from './branches.ts';
import type { FunctionEditor } from './function-editor.ts';
import { RedundantLoads } from './redundant-loads.ts';
import { ValueNumbering } from './value-numbering.ts';

/** A round can open the way for the next, through a back edge or a branch that it decides. Few functions need three. */
const MOST_ROUNDS = 8;

export function numberValuesGlobally(editor: FunctionEditor): void {
  for (let round = 0, revision; round < MOST_ROUNDS && revision !== editor.context.revision; round++) {
    revision = editor.context.revision;
    mergeStraightLines(editor);
    new ValueNumbering(editor).run(new RedundantLoads(editor));
    for (const block of editor.body.blocks()) foldBranch(editor, block.last!);
    removeUnreachableBlocks(editor);
    editor.eraseAllDead();
  }
}
