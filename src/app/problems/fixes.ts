import { applyEdits } from '../../worker/edits.ts';
import type { Fix, Language } from '../../worker/protocol.ts';
import { editSource } from '../drafts/earlier-versions.ts';
import { removalBy } from '../drafts/removal.ts';
import { keepingSwitchedOff } from '../pipeline/switched-off.ts';
import { store, useStore } from '../store/store.ts';

/** Does nothing if the source has changed since the engine offered the fix, because its edits would then miss. */
export function applyFix({ edits, pipeline, language }: Fix): void {
  const { workspace, result } = store();
  if (result?.request.text !== workspace.text) return;
  if (language) return moveSource(language);
  const changes = {
    text: applyEdits(workspace.text, edits),
    pipeline: pipeline ? keepingSwitchedOff(workspace.pipeline, pipeline) : workspace.pipeline,
  };
  editSource(changes, removalBy(edits, workspace.text));
}

function moveSource(language: Language): void {
  if (store().embed === 'read-only') return;
  store().replaceSource(language, store().workspace.text);
  // The pane that it leaves must not keep it as a last good text.
  useStore.setState({ followers: {}, pane: language });
}
