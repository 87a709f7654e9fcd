import './setup.ts';
import { Editor } from '@monaco-editor/react';
import { type ReactNode, useMemo } from 'react';
import type { Language } from '../../../worker/protocol.ts';
import { showsDumpDiff } from '../../pipeline/dump.ts';
import { useCodeLook } from '../../present/use-code-look.ts';
import { documentIn, paneName, showsDiff, textOf } from '../../store/selectors.ts';
import { useStore } from '../../store/store.ts';
import { useTheme } from '../../theme/theme.ts';
import { type CodeEditor, useEditors } from '../editors.ts';
import { pathOf } from './documents.ts';
import { DumpDiff } from './DumpDiff.tsx';
import { acceptOnEnterOnceChosen, letTabLeaveAfterEscape } from './editing.ts';
import { keepHeaderFolded } from './folding.ts';
import { CONTAINER_CLASS, EDITOR_OPTIONS } from './options.ts';
import { offerToMakeRules } from './pdll.ts';
import { showNewSourcesFromTheTop } from './scrolling.ts';
import { trackSelection, useReveal } from './selection.ts';
import { StageDiff } from './StageDiff.tsx';
import { themeName } from './themes.ts';

/** Completion takes a parse of its own. Past this length it would hold up the conversion, so it waits to be asked. */
const LONG_TEXT = 500_000;
const STAGE_IS_READ_ONLY = { value: 'A pass wrote this. Edit the source to change it.' };

export default function MonacoPane({ pane, loading }: { pane: Language; loading: ReactNode }): ReactNode {
  const theme = themeName(
    useTheme(),
    useStore((state) => state.isPresenting),
  );
  const look = useCodeLook();
  const id = useStore((state) => documentIn(state, pane));
  const name = useStore((state) => paneName(state, pane));
  const isDiff = useStore((state) => pane === 'mlir' && showsDiff(state));
  const isDumpDiff = useStore((state) => showsDumpDiff(state, pane));
  const isLocked = useStore((state) => state.embed === 'read-only');
  const isLong = useStore((state) => textOf(state, id).length > LONG_TEXT);
  const options = useMemo(
    () => ({
      ...EDITOR_OPTIONS,
      ...look,
      ariaLabel: `${name} editor. Press Escape and then Tab to leave it.`,
      quickSuggestions: !isLong && { other: true, comments: false, strings: false },
      suggestOnTriggerCharacters: !isLong,
      readOnly: isLocked || id === 'stage',
      readOnlyMessage: isLocked ? undefined : STAGE_IS_READ_ONLY,
    }),
    [name, id, isLocked, isLong, look],
  );
  useReveal(
    useEditors((editors) => editors[pane]),
    { pane },
  );

  return (
    <>
      <div className="editor-layer" inert={isDiff || isDumpDiff}>
        <Editor
          className={CONTAINER_CLASS}
          path={pathOf(id)}
          keepCurrentModel
          theme={theme}
          options={options}
          loading={loading}
          onMount={(editor: CodeEditor) => adopt(editor, pane)}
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
  letTabLeaveAfterEscape(editor);
  acceptOnEnterOnceChosen(editor);
  showNewSourcesFromTheTop(editor, pane);
  if (pane === 'mlir') keepHeaderFolded(editor);
  offerToMakeRules(editor);
}
