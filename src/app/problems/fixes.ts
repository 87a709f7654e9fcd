import { applyEdits } from '../../worker/edits.ts';
import type { Fix } from '../../worker/protocol.ts';
import { enabledEntries } from '../pipeline/actions.ts';
import { store } from '../store/store.ts';

/** Does nothing if the source has changed since the engine offered the fix, because its edits would then miss. */
export function applyFix({ edits, pipeline }: Fix): void {
  const { workspace, result } = store();
  if (result?.request.text !== workspace.text) return;
  store().update({
    text: applyEdits(workspace.text, edits),
    pipeline: pipeline ? enabledEntries(pipeline) : workspace.pipeline,
  });
}
