import { lazy, type ReactNode, Suspense, useEffect, useRef } from 'react';
import type { SideFileKind } from '../../link/index.ts';
import { CODE_FONT } from '../editor/editors.ts';
import { useStore } from '../store/store.ts';
import { editSideFile, SIDE_FILES } from './side-files.ts';

interface SideFileProps {
  readonly kind: SideFileKind;
  readonly text: string;
  readonly isLocked: boolean;
}

const MonacoSideFile = lazy(() => import('../editor/monaco/MonacoSideFile.tsx').catch(() => ({ default: PlainField })));

export function SideFileEditor({ kind, text, isLocked }: SideFileProps): ReactNode {
  const awaitsEngine = useStore((state) => state.awaitsEngine);
  if (kind === 'input') return <PlainField kind={kind} text={text} isLocked={isLocked} />;
  const preview = (
    <pre className="editor-preview" style={FONT}>
      {text}
    </pre>
  );
  if (awaitsEngine) return preview;
  return (
    <Suspense fallback={preview}>
      <MonacoSideFile kind={kind} text={text} isLocked={isLocked} />
    </Suspense>
  );
}

const FONT = { ...CODE_FONT, lineHeight: `${CODE_FONT.lineHeight}px` };

/** For input, which an editor for code would indent and complete. */
function PlainField({ kind, text, isLocked }: SideFileProps): ReactNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const wanted = useStore((state) => state.revealingInSideFile);
  useEffect(() => {
    if (!wanted) return;
    field.current!.focus();
    useStore.setState({ revealingInSideFile: undefined });
  }, [wanted]);

  return (
    <textarea
      ref={field}
      className="side-file-field"
      style={FONT}
      aria-label={SIDE_FILES[kind].title}
      placeholder={SIDE_FILES[kind].invitation}
      spellCheck={false}
      autoCapitalize="off"
      wrap={text === '' ? 'soft' : 'off'}
      readOnly={isLocked}
      value={text}
      onChange={({ target }) => editSideFile(kind, target.value)}
    />
  );
}
