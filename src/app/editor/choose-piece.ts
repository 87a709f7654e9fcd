import { store } from '../store/store.ts';
import { useEditors } from './editors.ts';

/** Works on another of the source's modules, and scrolls to it. */
export function choosePiece(piece: number): void {
  store().update({ piece });
  scrollToPiece(piece);
}

export function scrollToPiece(piece: number): void {
  const { result, workspace } = store();
  const firstLine = result?.pieces.at(piece)?.firstLine;
  const editor = useEditors.getState()[workspace.language];
  if (!editor || firstLine === undefined) return;
  editor.setPosition({ lineNumber: firstLine, column: 1 });
  editor.setScrollTop(editor.getTopForLineNumber(Math.max(1, firstLine - 2)));
}
