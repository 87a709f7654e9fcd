import { LineIndex } from '../support/line-index.ts';
import type { Span } from '../support/span.ts';

/** One of several modules in a text. */
export interface Piece {
  readonly text: string;
  /** In the whole text, counted from 1. */
  readonly firstLine: number;
}

/** Cuts a test file at its `// -----` lines, which in LLVM IR stand behind a semicolon. */
export function splitAtMarkers(text: string): Piece[] {
  let nextLine = 1;
  return text.split(/^[ \t;]*\/\/ -----(?!-)[ \t]*(?:\r?\n|$)/m).map((piece) => {
    const firstLine = nextLine;
    nextLine += piece.split('\n').length;
    return { text: piece, firstLine };
  });
}

/** One module of a paste that holds several. */
export interface PastedPiece {
  /** Without the line that marks it. */
  readonly span: Span;
  readonly firstLine: number;
  readonly lastLine: number;
  /** What the header of a dump says, or else the first symbol. */
  readonly title: string;
  readonly isDump: boolean;
}

/** A split marker, the header of a dump in the style of either project, or the first line of a module from LLVM. */
const BOUNDARY =
  /^(?:[ \t;]*\/\/ -----(?!-)[ \t]*$|[ \t;/]*(?:\*\*\*|-----\/\/) IR (?:Dump|Pass|Deleted) (?<dump>.*)$|(?<id>; ModuleID = ))/gm;
/** Where `mlir-opt` has written its result right after the last dump. */
const RESULT_AFTER_LOG = /(?<=^\}(?:\) : \(\) -> \(\))?\n\n{1,2})(?<id>module |"builtin\.module"|#\w+ = )/m;
const LONGEST_TITLE = 120;

/** Those that hold more than comments. Nothing where the text is all one module with no header. */
export function findPieces(text: string): PastedPiece[] {
  const boundaries = [...text.matchAll(BOUNDARY)];
  if (boundaries.length <= 1 && boundaries.every(({ groups }) => groups!.id !== undefined)) return [];
  const lines = new LineIndex(text);
  const isLog = boundaries.some(({ groups }) => groups!.dump !== undefined);
  const lastStart = boundaries.at(-1)!.index;
  const result = isLog ? RESULT_AFTER_LOG.exec(text.slice(lastStart)) : null;
  if (result) boundaries.push(Object.assign(result, { index: lastStart + result.index }));
  const pieces: PastedPiece[] = [];
  let start = 0;
  let dump: string | undefined;
  for (const boundary of [...boundaries, undefined]) {
    const end = boundary?.index ?? text.length;
    const own = text.slice(start, end);
    // What precedes a log is mostly the command that wrote it.
    const isCode =
      /^[ \t]*(?!;|\/\/)\S/m.test(own) && !(isLog && start === 0 && !/^[ \t]*(define|module|func)/m.test(own));
    if (isCode) {
      const title =
        dump?.slice(0, 2 * LONGEST_TITLE).replace(/[ */-]+$/, '') ??
        /^(?![ \t]*(?:;|\/\/)).*?(@[\w$.]+)/m.exec(own)?.[1] ??
        '';
      const [firstLine, lastLine] = [start, end - 1].map((offset) => lines.position(offset).line);
      pieces.push({
        span: { start, end },
        firstLine,
        lastLine,
        title: title.slice(0, LONGEST_TITLE),
        isDump: dump !== undefined,
      });
    }
    const isModuleId = boundary?.groups!.id !== undefined;
    if (isCode || !isModuleId) dump = boundary?.groups!.dump;
    start = isModuleId ? end : Math.min(text.length, end + (boundary?.[0].length ?? 0) + 1);
  }
  return pieces;
}

/** The piece alone, at the offsets and lines that it has in the whole text. `blank` is that text, blanked out. */
export function isolatePiece(text: string, { span }: PastedPiece, blank?: string): string {
  return (blank?.slice(0, span.start) ?? blankOut(text.slice(0, span.start))) + text.slice(span.start, span.end);
}

/** Spaces in the place of all but the line breaks. */
export function blankOut(text: string): string {
  return text.replace(/[^\n]+/g, (line) => ' '.repeat(line.length));
}
