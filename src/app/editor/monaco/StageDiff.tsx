import * as monaco from 'monaco-editor/editor';
import { type ReactNode, useEffect, useRef } from 'react';
import type { DocumentId } from '../../../worker/protocol.ts';
import { useCodeLook } from '../../present/use-code-look.ts';
import { modelOf } from './documents.ts';
import { DIFF_OPTIONS, TIGHT_DIFF } from './options.ts';

type DiffEditor = monaco.editor.IStandaloneDiffEditor;

/** A stage beside the one before it. */
export function StageDiff({ id }: { id: DocumentId }): ReactNode {
  const container = useRef<HTMLDivElement>(null);
  const editor = useRef<DiffEditor>(undefined);
  const look = useCodeLook();

  useEffect(() => {
    const created = monaco.editor.createDiffEditor(container.current!, { ...DIFF_OPTIONS, automaticLayout: true });
    // Monaco's lists, the suggestions among them, use the services of the last editor made. A diff's go when it does.
    monaco.editor.create(document.createElement('div'), { model: null }).dispose();
    const stopComparing = keepComparing(created, { original: modelOf('before'), modified: modelOf(id) });
    editor.current = created;
    return () => {
      stopComparing();
      created.dispose();
    };
  }, [id]);

  // Monaco also drops the two ARIA labels unless they come as an update.
  useEffect(() => {
    editor.current?.updateOptions({ ...DIFF_OPTIONS, ...look, ...(look.wordWrap === 'on' && TIGHT_DIFF) });
  }, [id, look]);

  return <div ref={container} className="editor-layer" />;
}

/** Starts anew on each change. Left to itself, Monaco lays a comparison that is under way over the new texts, and throws. */
function keepComparing(editor: DiffEditor, models: monaco.editor.IDiffEditorModel): () => void {
  let comparison: monaco.editor.IDiffEditorViewModel | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const stop = (): void => {
    clearTimeout(timer);
    comparison?.dispose();
    comparison = undefined;
  };
  const start = (): void => editor.setModel((comparison = editor.createViewModel(models)));
  const restart = (): void => {
    stop();
    timer = setTimeout(start);
  };

  start();
  const listeners = [models.original, models.modified].map((model) => model.onDidChangeContent(restart));
  return () => {
    for (const listener of listeners) listener.dispose();
    stop();
  };
}
