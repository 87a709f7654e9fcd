export interface Lines {
  readonly firstLine: number;
  readonly lastLine: number;
}

/** The lines of a text that a pointer means. Pointing by text goes on holding while the text is edited. */
export function linesPointedAt(target: string, text: string): Lines[] {
  const lines = text.split('\n');
  const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(target) ?? [];
  if (first !== undefined) {
    const [firstLine, lastLine] = [Number(first), Number(last)];
    return 1 <= firstLine && firstLine <= lastLine && lastLine <= lines.length ? [{ firstLine, lastLine }] : [];
  }

  const [start, end] = target.split(' .. ');
  const starts = lines.flatMap((line, index) => (line.includes(start) ? index + 1 : []));
  if (end === undefined) return starts.map((line) => ({ firstLine: line, lastLine: line }));
  const lastLine = lines.findIndex((line, index) => index >= starts[0] && line.includes(end)) + 1;
  return lastLine > 0 ? [{ firstLine: starts[0], lastLine }] : [];
}
