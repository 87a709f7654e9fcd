import './editor.css';
import { lazy, type ReactNode, Suspense } from 'react';
import type { Language } from '../../worker/protocol.ts';
import { documentIn, textOf } from '../store/selectors.ts';
import { store, useStore } from '../store/store.ts';
import { CODE_FONT } from './editors.ts';

const PREVIEW_LENGTH = 10_000;

const MonacoPane = lazy(() =>
  import('./monaco/MonacoPane.tsx').catch(() => {
    store().notify({
      tone: 'problem',
      message: 'The editor could not be loaded.',
      action: { label: 'Reload', run: () => location.reload() },
    });
    return { default: Preview };
  }),
);

export function PaneEditor({ pane }: { pane: Language }): ReactNode {
  const awaitsEngine = useStore((state) => state.awaitsEngine);
  const preview = <Preview pane={pane} />;
  // Monaco is three times the engine's size, and on a slow network it would hold up the first conversion.
  if (awaitsEngine) return preview;
  return (
    <Suspense fallback={preview}>
      <MonacoPane pane={pane} loading={preview} />
    </Suspense>
  );
}

/** The pane's text, to read while Monaco is on its way. */
function Preview({ pane }: { pane: Language }): ReactNode {
  const text = useStore((state) => textOf(state, documentIn(state, pane)));
  const style = { ...CODE_FONT, lineHeight: `${CODE_FONT.lineHeight}px` };
  return (
    <pre className="editor-preview" style={style}>
      {text.slice(0, PREVIEW_LENGTH)}
    </pre>
  );
}
