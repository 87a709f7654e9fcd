import type { SideFileKind } from '../../link/index.ts';
import { applyEdits } from '../../worker/edits.ts';
import type { Fix, Language, TextEdit } from '../../worker/protocol.ts';
import { editSource } from '../drafts/earlier-versions.ts';
import { removalBy } from '../drafts/removal.ts';
import { keepingSwitchedOff } from '../pipeline/switched-off.ts';
import { editSideFile, openSideFile, startOfLine } from '../side-files/side-files.ts';
import { store, useStore } from '../store/store.ts';

/** Does nothing if a text has changed since the engine offered the fix, because its edits would then miss. */
export function applyFix({ edits, pipeline, language }: Fix): void {
  const { workspace, result } = store();
  if (result?.request.text !== workspace.text) return;
  if (language) return moveSource(language);
  const file = edits.at(0)?.span.file as SideFileKind | undefined;
  if (file)
    return result.request.sideFiles?.[file] === workspace.sideFiles?.[file] ? fixSideFile(file, edits) : undefined;
  const changes = {
    text: applyEdits(workspace.text, edits),
    pipeline: pipeline ? keepingSwitchedOff(workspace.pipeline, pipeline) : workspace.pipeline,
  };
  editSource(changes, removalBy(edits, workspace.text));
}

/** The edits of one fix lie in one text. */
function fixSideFile(kind: SideFileKind, edits: readonly TextEdit[]): void {
  if (store().embed === 'read-only') return;
  const { sideFiles, sideFile } = store().workspace;
  const before = sideFiles?.[kind] ?? '';
  editSideFile(kind, applyEdits(before, edits), removalBy(edits, before));
  if (sideFile !== kind) openSideFile(kind, startOfLine(before.slice(0, edits[0].span.start).split('\n').length));
}

function moveSource(language: Language): void {
  if (store().embed === 'read-only') return;
  store().replaceSource(language, store().workspace.text);
  // The pane that it leaves must not keep it as a last good text.
  useStore.setState({ followers: {}, pane: language });
}
