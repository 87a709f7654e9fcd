import type * as monaco from 'monaco-editor/editor';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { DocumentId } from '../../../worker/protocol.ts';
import { useCodeLook } from '../../present/use-code-look.ts';
import { store } from '../../store/store.ts';
import { createDiffEditor, type DiffEditor } from './diff-editor.ts';
import { modelOf } from './documents.ts';
import { DIFF_OPTIONS, TIGHT_DIFF } from './options.ts';
import { trackRemovedLines } from './removed-lines.ts';
import { trackSelection, useReveal } from './selection.ts';

const OLDER_SIDE = { pane: 'mlir', inDiff: true, before: true } as const;
const NEWER_SIDE = { pane: 'mlir', inDiff: true } as const;

/** A stage beside the one before it. */
export function StageDiff({ id }: { id: DocumentId }): ReactNode {
  const container = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<DiffEditor>();
  /** The editor, once it has settled which lines to hide. */
  const [settled, setSettled] = useState<DiffEditor>();
  // Where a narrow pane puts both sides in one column, the older has no editor that could show a selection.
  const [needsBothSides] = useState(() => store().workspace.selection?.before ?? false);
  const look = useCodeLook();

  useEffect(() => {
    const created = createDiffEditor(container.current!);
    const stopComparing = keepComparing(created, { original: modelOf('before'), modified: modelOf(id) });
    const stopTracking = trackRemovedLines(created);
    trackSelection(created.getOriginalEditor(), OLDER_SIDE);
    trackSelection(created.getModifiedEditor(), NEWER_SIDE);
    created.onDidUpdateDiff(() => created.getLineChanges() && setSettled(created));
    setEditor(created);
    return () => {
      stopTracking();
      stopComparing();
      created.dispose();
    };
  }, [id]);

  // Monaco also drops the two ARIA labels unless they come as an update.
  useEffect(() => {
    editor?.updateOptions({
      ...DIFF_OPTIONS,
      ...look,
      ...(look.wordWrap === 'on' && TIGHT_DIFF),
      useInlineViewWhenSpaceIsLimited: !needsBothSides,
    });
  }, [editor, look, needsBothSides]);

  useReveal(settled?.getOriginalEditor(), OLDER_SIDE);
  useReveal(settled?.getModifiedEditor(), NEWER_SIDE);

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
