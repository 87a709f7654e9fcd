import { store } from '../store/store.ts';
import { useEditors } from './editors.ts';

/** Works on another of the source's modules, and scrolls to it. */
export function choosePiece(piece: number): void {
  const { result, workspace } = store();
  const firstLine = result?.pieces.at(piece)?.firstLine;
  if (firstLine === undefined) return;
  store().update({ piece });
  const editor = useEditors.getState()[workspace.language];
  editor?.setPosition({ lineNumber: firstLine, column: 1 });
  editor?.setScrollTop(editor.getTopForLineNumber(Math.max(1, firstLine - 2)));
}
