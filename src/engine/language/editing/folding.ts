import type { Language } from '../../driver/request.ts';
import { LineIndex } from '../../support/line-index.ts';
import { slicerOf } from '../around.ts';
import type { PaneText } from '../parsed-text.ts';
import { scan } from '../tokens.ts';

/** Its first line stays on view. Lines count from 1. */
export interface Fold {
  readonly firstLine: number;
  readonly lastLine: number;
}

interface OpenBrace {
  readonly line: number;
  /** Of the label of the block that is being read. */
  labelLine: number | undefined;
}

const SHORTEST_RUN = 3;

/** Those of each function of the last long text, by the function's own text. */
const latest: Partial<Record<Language, ReadonlyMap<string, Fold[]>>> = {};

/** Braces, blocks, and runs of aliases, attribute groups or metadata. It needs only tokens, so errors do not disturb it. */
export function folds(pane: Pick<PaneText, 'text' | 'language'>): Fold[] {
  const { text, language } = pane;
  const slicer = slicerOf(pane);
  if (!slicer) return scanFolds(text, language);
  const lines = new LineIndex(text);
  const byFunction = new Map<string, Fold[]>();
  const inner = slicer.layout.functions.flatMap(({ span }) => {
    const code = text.slice(span.start, span.end);
    byFunction.set(code, latest[language]?.get(code) ?? scanFolds(code, language));
    const above = lines.position(span.start).line - 1;
    return byFunction
      .get(code)!
      .map((fold) => ({ firstLine: fold.firstLine + above, lastLine: fold.lastLine + above }));
  });
  latest[language] = byFunction;
  const taken = new Set(inner.map(({ firstLine }) => firstLine));
  const outer = scanFolds(slicer.withoutOtherBodies([]), language);
  return [...outer.filter(({ firstLine }) => !taken.has(firstLine)), ...inner].sort(byFirstLine);
}

function byFirstLine(a: Fold, b: Fold): number {
  return a.firstLine - b.firstLine;
}

function scanFolds(text: string, language: Language): Fold[] {
  const found: Fold[] = [];
  const braces: OpenBrace[] = [];
  const add = (firstLine: number | undefined, lastLine: number, least: number = 2): void => {
    if (firstLine !== undefined && lastLine - firstLine + 1 >= least) found.push({ firstLine, lastLine });
  };
  let runStart: number | undefined;
  let lineBefore = 0;

  scan(text, language, (kind, start, _end, line) => {
    const startsLine = line > lineBefore;
    const brace = braces.at(-1);
    if (startsLine && !brace) {
      const isListed = kind === 'bang' || kind === 'hash' || text.startsWith('attributes ', start);
      if (!isListed) add(runStart, lineBefore, SHORTEST_RUN);
      runStart = isListed ? (runStart ?? line) : undefined;
    }
    if (text[start] === '{') {
      braces.push({ line, labelLine: undefined });
    } else if (text[start] === '}' && brace) {
      braces.pop();
      add(brace.labelLine, Math.min(lineBefore, line - 1));
      add(brace.line, line - 1);
    } else if (kind === 'label' && startsLine && brace) {
      add(brace.labelLine, lineBefore);
      brace.labelLine = line;
    }
    lineBefore = line;
  });
  add(runStart, lineBefore, SHORTEST_RUN);
  return found.sort(byFirstLine);
}
