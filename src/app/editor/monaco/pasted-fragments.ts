// A pasted fragment is completed at once, in an edit of its own that Undo takes back.
import * as monaco from 'monaco-editor/editor';
import { applyEdits } from '../../../worker/edits.ts';
import { askEngine } from '../../conversion/conversion.ts';
import type { Notice } from '../../store/notice-slice.ts';
import { store, useStore } from '../../store/store.ts';
import { documentOf } from './documents.ts';

const MOST_ASSUMPTIONS_SHOWN = 4;

export function startCompletingPastes(): void {
  monaco.editor.onDidCreateEditor((editor) => {
    editor.onDidPaste(({ range }) => {
      const model = editor.getModel();
      const { workspace, result } = store();
      // In a lesson, what is missing may be the task.
      if (!model || documentOf(model) !== workspace.language || workspace.lesson) return;
      // The result is still that of the text before. Errors that were typed into it are not the paste's.
      const isAllPasted = model.getValueInRange(range).trim() === workspace.text.trim();
      if (!isAllPasted && result?.counts.error) return;
      const lines = model.getLinesContent();
      void complete([...lines.slice(0, range.startLineNumber - 1), ...lines.slice(range.endLineNumber)]);
    });
  });
}

/** `earlierLines` were there before the paste and have to stay: they are no prose around a fence. */
async function complete(earlierLines: readonly string[]): Promise<void> {
  const { workspace, draft } = store();
  const pasted = workspace.text;
  const completion = await askEngine('completeFragment', undefined);
  if (!completion || store().workspace.text !== pasted || store().draft.id !== draft.id) return;
  const text = applyEdits(pasted, completion.edits);
  const kept = new Set(text.split('\n'));
  if (!earlierLines.every((line) => line === '' || kept.has(line))) return;
  // It keeps no earlier version, so that Restore still leads to what the paste replaced.
  store().update({ text });

  const notice: Notice = {
    tone: 'done',
    message: `Completed the fragment: ${summaryOf(completion.assumptions)}.`,
    action: { label: 'Undo', run: () => store().update({ text: pasted }) },
  };
  store().notify(notice);
  // After another edit, going back to the pasted text would lose that one.
  const stop = useStore.subscribe((state) => {
    if (state.workspace.text === text && state.draft.id === draft.id) return;
    stop();
    state.dismiss(notice);
  });
}

/** The last steps, which add to the code, matter most. */
function summaryOf(assumptions: readonly string[]): string {
  const shown = assumptions.slice(-MOST_ASSUMPTIONS_SHOWN).join('; ');
  const others = assumptions.length - MOST_ASSUMPTIONS_SHOWN;
  return others > 0 ? `${shown}; and ${others} more` : shown;
}
