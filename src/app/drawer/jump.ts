import type { Language } from '../../worker/protocol.ts';
import { useStore } from '../store/store.ts';

/** Puts the cursor, and the keyboard, at a place in what a pane shows. */
export function jumpTo(pane: Language, line: number, column: number = 1): void {
  const range = { startLineNumber: line, startColumn: column, endLineNumber: line, endColumn: Infinity };
  useStore.setState({ pane, revealing: { pane, range } });
}
