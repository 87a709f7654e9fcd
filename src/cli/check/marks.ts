// What `check` finds, and the three forms in which it prints that.

export interface Mark {
  /** The test, or the task. */
  readonly name: string;
  /** `error` is for a file that could not be read or run at all. */
  readonly verdict: 'pass' | 'fail' | 'error';
  /** Empty for a pass. */
  readonly reason: string;
}

export interface MarkedFile {
  /** Within the folder. */
  readonly file: string;
  readonly marks: readonly Mark[];
}

export const REPORTS = { table, json, csv };

export function passedIn({ marks }: MarkedFile): number {
  return marks.filter(({ verdict }) => verdict === 'pass').length;
}

export function isPerfect(file: MarkedFile): boolean {
  return passedIn(file) === file.marks.length;
}

/** A row for each file, and one more for each further failure. */
function table(files: readonly MarkedFile[]): string {
  const rows = files.flatMap((marked) => {
    const failures = marked.marks.filter(({ verdict }) => verdict !== 'pass');
    const [first = '', ...others] = [...groupedByReason(failures)].map(
      ([reason, names]) => `${names.join(', ')}: ${reason}`,
    );
    const score = `${passedIn(marked)}/${marked.marks.length}`;
    return [[marked.file, score, first], ...others.map((failure) => ['', '', failure])];
  });
  const shown = [['File', 'Passed', 'Failures'], ...rows].map((row) => row.map(printable));
  const widths = [0, 1].map((column) => shown.reduce((most, row) => Math.max(most, row[column].length), 0));
  const lines = shown.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join('  ')
      .trimEnd(),
  );
  return `${lines.join('\n')}\n\n${files.filter(isPerfect).length} of ${files.length} passed everything\n`;
}

function groupedByReason(marks: readonly Mark[]): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const { name, reason } of marks) groups.set(reason, [...(groups.get(reason) ?? []), name]);
  return groups;
}

/** Students choose the names and the output, and neither may move a terminal's cursor or forge a row. */
function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu,
    (character) => `\\u{${character.codePointAt(0)!.toString(16)}}`,
  );
}

function json(files: readonly MarkedFile[]): string {
  const listed = files.map((marked) => ({
    file: marked.file,
    passed: passedIn(marked),
    total: marked.marks.length,
    marks: marked.marks,
  }));
  return `${JSON.stringify(listed, undefined, 2)}\n`;
}

/** A row for each file and test. */
function csv(files: readonly MarkedFile[]): string {
  const rows = files.flatMap(({ file, marks }) =>
    marks.map(({ name, verdict, reason }) => [file, name, verdict, reason]),
  );
  return [['file', 'test', 'verdict', 'reason'], ...rows].map((row) => `${row.map(csvCell).join(',')}\r\n`).join('');
}

/**
 * A spreadsheet takes a cell for a formula, a number or a date by how it starts, even in quotes, unless an apostrophe
 * comes first. Some split at semicolons, and so start a cell there too.
 */
function csvCell(text: string): string {
  const inert = printable(text)
    .replace(/(^|;)(?=[\s"]*[-=+@＝＋－＠])/g, "$1'")
    .replace(/^(?=[\s.]*\d[-\d\s.,:/e%]*$)/i, "'");
  return `"${inert.replaceAll('"', '""')}"`;
}
