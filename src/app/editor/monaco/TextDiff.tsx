import * as monaco from 'monaco-editor/editor';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Language } from '../../../worker/protocol.ts';
import { useCodeLook } from '../../present/use-code-look.ts';
import { createDiffEditor, type DiffEditor } from './diff-editor.ts';
import { DIFF_OPTIONS, TIGHT_DIFF } from './options.ts';

interface Props {
  readonly before: string;
  readonly after: string;
  readonly language: Language;
  /** Shows little of what is unchanged. */
  readonly isTight?: boolean;
  readonly options?: monaco.editor.IDiffEditorConstructionOptions;
}

/** Two texts that are none of the page's documents. */
export function TextDiff({ before, after, language, isTight, options }: Props): ReactNode {
  const container = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<DiffEditor>();
  const look = useCodeLook();

  useEffect(() => {
    if (!editor) return undefined;
    const [original, modified] = [before, after].map((text) => monaco.editor.createModel(text, language));
    const comparison = editor.createViewModel({ original, modified });
    editor.setModel(comparison);
    return () => {
      editor.setModel(null);
      for (const each of [comparison, original, modified]) each.dispose();
    };
  }, [editor, before, after, language]);

  // After the effect above, since an editor that is gone cannot give up its models.
  useEffect(() => {
    const created = createDiffEditor(container.current!);
    setEditor(created);
    return () => created.dispose();
  }, []);

  useEffect(() => {
    // Where nothing changed, hiding what is unchanged would leave nothing to read.
    const hiding =
      before === after
        ? { hideUnchangedRegions: { enabled: false } }
        : (isTight || look.wordWrap === 'on') && TIGHT_DIFF;
    editor?.updateOptions({ ...DIFF_OPTIONS, ...look, ...hiding, ...options });
  }, [editor, look, before, after, isTight, options]);

  return <div ref={container} className="editor-layer" />;
}
