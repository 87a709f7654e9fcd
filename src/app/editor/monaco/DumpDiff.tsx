import * as monaco from 'monaco-editor/editor';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Language } from '../../../worker/protocol.ts';
import { useCodeLook } from '../../present/use-code-look.ts';
import { store, useStore } from '../../store/store.ts';
import { createDiffEditor, type DiffEditor } from './diff-editor.ts';
import { DIFF_OPTIONS, TIGHT_DIFF } from './options.ts';

/** A dump beside the last one of the same function or module. It lies over the log, which stays as it was pasted. */
export function DumpDiff({ pane }: { pane: Language }): ReactNode {
  const container = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<DiffEditor>();
  const before = useStore((state) => state.result?.comparison?.before ?? '');
  const after = useStore((state) => state.result?.comparison?.after ?? '');
  const isLogWanted = useStore(({ revealing }) => revealing?.pane === pane && 'range' in revealing);
  const look = useCodeLook();

  useEffect(() => {
    if (!editor) return undefined;
    const [original, modified] = [before, after].map((text) => monaco.editor.createModel(text, pane));
    const comparison = editor.createViewModel({ original, modified });
    editor.setModel(comparison);
    return () => {
      editor.setModel(null);
      for (const each of [comparison, original, modified]) each.dispose();
    };
  }, [editor, before, after, pane]);

  // After the effect above, since an editor that is gone cannot give up its models.
  useEffect(() => {
    const created = createDiffEditor(container.current!);
    setEditor(created);
    return () => created.dispose();
  }, []);

  useEffect(() => {
    // Where nothing changed, hiding what is unchanged would leave nothing to read.
    const hiding =
      before === after ? { hideUnchangedRegions: { enabled: false } } : look.wordWrap === 'on' && TIGHT_DIFF;
    editor?.updateOptions({ ...DIFF_OPTIONS, ...look, ...hiding });
  }, [editor, look, before, after]);

  useEffect(() => {
    if (isLogWanted) store().update({ diff: false });
  }, [isLogWanted]);

  return <div ref={container} className="editor-layer" />;
}
