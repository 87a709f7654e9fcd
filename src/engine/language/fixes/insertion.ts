import type { TextEdit } from '../../support/span.ts';
import { lineAround } from '../tokens.ts';

export function indentAt(text: string, offset: number): string {
  const { start, end } = lineAround(text, offset);
  return /^[ \t]*/.exec(text.slice(start, end))![0];
}

/** Puts a line before the token at `offset`, which keeps its own line if it had one. */
export function insertBefore(text: string, offset: number, line: string): TextEdit {
  const { start } = lineAround(text, offset);
  if (text.slice(start, offset).trim() === '') return { span: { start, end: start }, text: `${line}\n` };
  return { span: { start: offset, end: offset }, text: `\n${line}\n${indentAt(text, offset)}` };
}
