import { type ReactNode, useEffect, useMemo } from 'react';
import { type CodeFileKind, SIDE_FILES } from '../../side-files/side-files.ts';
import { useStore } from '../../store/store.ts';
import { type CodeEditor, useSideEditors } from '../editors.ts';
import { DocumentEditor } from './DocumentEditor.tsx';
import { select } from './selection.ts';

export default function MonacoSideFile({
  kind,
  text,
  isLocked,
}: {
  kind: CodeFileKind;
  text: string;
  isLocked: boolean;
}): ReactNode {
  const { title, invitation } = SIDE_FILES[kind];
  const options = useMemo(() => ({ readOnly: isLocked }), [isLocked]);
  useReveal(useSideEditors((editors) => editors[kind]));

  return (
    <>
      <div className="editor-layer">
        <DocumentEditor id={kind} name={title} options={options} onMount={(editor) => adopt(editor, kind)} />
      </div>
      {text === '' && <p className="pane-placeholder">{invitation}</p>}
    </>
  );
}

function adopt(editor: CodeEditor, kind: CodeFileKind): void {
  useSideEditors.setState({ [kind]: editor });
  editor.onDidDispose(() => useSideEditors.setState({ [kind]: undefined }));
}

function useReveal(editor: CodeEditor | undefined): void {
  const wanted = useStore((state) => state.revealingInSideFile);
  useEffect(() => {
    if (!wanted || !editor?.getModel()) return;
    select(editor, wanted);
    editor.focus();
    useStore.setState({ revealingInSideFile: undefined });
  }, [editor, wanted]);
}
