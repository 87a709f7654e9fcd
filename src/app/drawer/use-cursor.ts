import { useEffect, useEffectEvent } from 'react';
import type { Language } from '../../worker/protocol.ts';
import { useEditors } from '../editor/editors.ts';

/** Monaco's `CursorChangeReason.Explicit`, which cannot be imported without all of Monaco. */
const EXPLICIT: number = 3;

export interface Cursor {
  readonly pane: Language;
  readonly offset: number;
  readonly line: number;
}

/** Reports where a person clicks in either pane or moves with the keys. Typing does not count. */
export function useCursor(onMove: (cursor: Cursor) => void): void {
  const editors = useEditors();
  const report = useEffectEvent(onMove);
  useEffect(() => {
    const subscriptions = (['llvm', 'mlir'] as const).map((pane) => {
      const editor = editors[pane];
      return editor?.onDidChangeCursorPosition(({ position, reason, source }) => {
        const isDeliberate = source === 'mouse' || (source === 'keyboard' && reason === EXPLICIT);
        if (isDeliberate) report({ pane, offset: editor.getModel()!.getOffsetAt(position), line: position.lineNumber });
      });
    });
    return () => subscriptions.forEach((subscription) => subscription?.dispose());
  }, [editors]);
}
