import './setup.ts';
import { Editor } from '@monaco-editor/react';
import { type ReactNode, useEffect, useMemo } from 'react';
import { useCodeLook } from '../../present/use-code-look.ts';
import { type CodeFileKind, SIDE_FILES } from '../../side-files/side-files.ts';
import { useStore } from '../../store/store.ts';
import { useTheme } from '../../theme/theme.ts';
import { type CodeEditor, useSideEditors } from '../editors.ts';
import { pathOf } from './documents.ts';
import { acceptOnEnterOnceChosen, letTabLeaveAfterEscape } from './editing.ts';
import { CONTAINER_CLASS, EDITOR_OPTIONS } from './options.ts';
import { themeName } from './themes.ts';

export default function MonacoSideFile({
  kind,
  text,
  isLocked,
}: {
  kind: CodeFileKind;
  text: string;
  isLocked: boolean;
}): ReactNode {
  const isPresenting = useStore((state) => state.isPresenting);
  const theme = themeName(useTheme(), isPresenting);
  const look = useCodeLook();
  const { title, invitation } = SIDE_FILES[kind];
  const options = useMemo(
    () => ({
      ...EDITOR_OPTIONS,
      ...look,
      ariaLabel: `${title} editor. Press Escape and then Tab to leave it.`,
      readOnly: isLocked,
    }),
    [title, isLocked, look],
  );
  useReveal(useSideEditors((editors) => editors[kind]));

  return (
    <>
      <div className="editor-layer">
        <Editor
          className={CONTAINER_CLASS}
          path={pathOf(kind)}
          keepCurrentModel
          theme={theme}
          options={options}
          loading={null}
          onMount={(editor: CodeEditor) => adopt(editor, kind)}
        />
      </div>
      {text === '' && <p className="pane-placeholder">{invitation}</p>}
    </>
  );
}

function adopt(editor: CodeEditor, kind: CodeFileKind): void {
  useSideEditors.setState({ [kind]: editor });
  editor.onDidDispose(() => useSideEditors.setState({ [kind]: undefined }));
  letTabLeaveAfterEscape(editor);
  acceptOnEnterOnceChosen(editor);
}

function useReveal(editor: CodeEditor | undefined): void {
  const wanted = useStore((state) => state.revealingInSideFile);
  useEffect(() => {
    const model = editor?.getModel();
    if (!wanted || !editor || !model) return;
    const range = model.validateRange(wanted);
    editor.setSelection(range);
    editor.revealRangeInCenterIfOutsideViewport(range);
    editor.focus();
    useStore.setState({ revealingInSideFile: undefined });
  }, [editor, wanted]);
}
