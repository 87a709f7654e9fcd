import { type ReactNode, useMemo } from 'react';
import type { Language } from '../../../worker/protocol.ts';
import { showsDumpDiff } from '../../pipeline/dump.ts';
import { documentIn, paneName, showsDiff, textOf } from '../../store/selectors.ts';
import { useStore } from '../../store/store.ts';
import { type CodeEditor, useEditors } from '../editors.ts';
import { DocumentEditor } from './DocumentEditor.tsx';
import { DumpDiff } from './DumpDiff.tsx';
import { keepHeaderFolded } from './folding.ts';
import { offerToMakeRules } from './pdll.ts';
import { showNewSourcesFromTheTop } from './scrolling.ts';
import { trackSelection, useReveal } from './selection.ts';
import { StageDiff } from './StageDiff.tsx';

/** Completion takes a parse of its own. Past this length it would hold up the conversion, so it waits to be asked. */
const LONG_TEXT = 500_000;
const STAGE_IS_READ_ONLY = { value: 'A pass wrote this. Edit the source to change it.' };

export default function MonacoPane({ pane, loading }: { pane: Language; loading: ReactNode }): ReactNode {
  const id = useStore((state) => documentIn(state, pane));
  const name = useStore((state) => paneName(state, pane));
  const isDiff = useStore((state) => pane === 'mlir' && showsDiff(state));
  const isDumpDiff = useStore((state) => showsDumpDiff(state, pane));
  const isLocked = useStore((state) => state.embed === 'read-only');
  const isLong = useStore((state) => textOf(state, id).length > LONG_TEXT);
  const options = useMemo(
    () => ({
      quickSuggestions: !isLong && { other: true, comments: false, strings: false },
      suggestOnTriggerCharacters: !isLong,
      readOnly: isLocked || id === 'stage',
      readOnlyMessage: isLocked ? undefined : STAGE_IS_READ_ONLY,
    }),
    [id, isLocked, isLong],
  );
  useReveal(
    useEditors((editors) => editors[pane]),
    { pane },
  );

  return (
    <>
      <div className="editor-layer" inert={isDiff || isDumpDiff}>
        <DocumentEditor
          id={id}
          name={name}
          options={options}
          loading={loading}
          onMount={(editor) => adopt(editor, pane)}
        />
      </div>
      {isDiff && <StageDiff id={id} />}
      {isDumpDiff && <DumpDiff pane={pane} />}
    </>
  );
}

function adopt(editor: CodeEditor, pane: Language): void {
  useEditors.setState({ [pane]: editor });
  editor.onDidDispose(() => useEditors.setState({ [pane]: undefined }));
  trackSelection(editor, { pane });
  showNewSourcesFromTheTop(editor, pane);
  if (pane === 'mlir') keepHeaderFolded(editor);
  offerToMakeRules(editor);
}
