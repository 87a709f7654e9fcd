// Marks the lines that a step points at, and brings them into view.
import { useEffect } from 'react';
import type { Pointer } from '../../lesson/lesson.ts';
import { linesPointedAt } from '../../lesson/pointers.ts';
import { useEditors, useSideEditors } from '../editor/editors.ts';
import { store } from '../store/store.ts';

const MARK = { isWholeLine: true, className: 'pointed-line', marginClassName: 'pointed-margin' };
/** Monaco's ScrollType.Immediate. Importing the name would load Monaco with the lesson. */
const AT_ONCE = 1;

export function usePointing(pane: Pointer['pane'], pointers: readonly Pointer[]): void {
  const editor = { ...useEditors(), ...useSideEditors() }[pane];

  useEffect(() => {
    const targets = pointers.filter((pointer) => pointer.pane === pane).map(({ target }) => target);
    if (!editor || targets.length === 0) return;
    const marks = editor.createDecorationsCollection();

    const point = (): void => {
      const text = editor.getValue();
      const found = targets.flatMap((target) => linesPointedAt(target, text));
      marks.set(
        found.map(({ firstLine, lastLine }) => ({
          range: { startLineNumber: firstLine, startColumn: 1, endLineNumber: lastLine, endColumn: Infinity },
          options: MARK,
        })),
      );
      // Once the person has typed, the scroll position is theirs.
      if (found.length === 0 || store().draft.status === 'edited') return;
      const first = Math.min(...found.map(({ firstLine }) => firstLine));
      const last = Math.max(...found.map(({ lastLine }) => lastLine));
      editor.revealLinesInCenterIfOutsideViewport(first, last, AT_ONCE);
    };

    point();
    const listeners = [
      editor.onDidChangeModel(point),
      editor.onDidChangeModelContent(point),
      editor.onDidLayoutChange(point),
      editor.onDidChangeHiddenAreas(point),
    ];
    return () => {
      for (const listener of listeners) listener.dispose();
      marks.clear();
    };
  }, [editor, pane, pointers]);
}
