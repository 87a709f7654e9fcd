import type { PaneText } from '../parsed-text.ts';
import { tokensOf, type Token } from '../tokens.ts';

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

/** Braces, blocks, and runs of aliases, attribute groups or metadata. It needs only tokens, so errors do not disturb it. */
export function folds(pane: Pick<PaneText, 'text' | 'language'>): Fold[] {
  const { list } = tokensOf(pane);
  const found: Fold[] = [];
  const braces: OpenBrace[] = [];
  const add = (firstLine: number | undefined, lastLine: number, least: number = 2): void => {
    if (firstLine !== undefined && lastLine - firstLine + 1 >= least) found.push({ firstLine, lastLine });
  };
  let runStart: number | undefined;
  let bracketDepth = 0;

  for (const [index, token] of list.entries()) {
    const lineBefore = list[index - 1]?.line ?? 0;
    const startsLine = token.line > lineBefore;
    const brace = braces.at(-1);
    if (startsLine && !brace) {
      const isListed = startsDefinition(token);
      if (!isListed) add(runStart, lineBefore, SHORTEST_RUN);
      runStart = isListed ? (runStart ?? token.line) : undefined;
    }
    if (token.text === '{') {
      braces.push({ line: token.line, labelLine: undefined });
    } else if (token.text === '}' && brace) {
      braces.pop();
      add(brace.labelLine, Math.min(lineBefore, token.line - 1));
      add(brace.line, token.line - 1);
    } else if (token.text === '[' || token.text === ']') {
      bracketDepth = Math.max(0, bracketDepth + (token.text === '[' ? 1 : -1));
    } else if (token.kind === 'label' && startsLine && brace && (bracketDepth === 0 || list[index + 1]?.text === ':')) {
      add(brace.labelLine, lineBefore);
      brace.labelLine = token.line;
    }
  }
  add(runStart, list.at(-1)?.line ?? 0, SHORTEST_RUN);
  return found.sort((a, b) => a.firstLine - b.firstLine);
}

function startsDefinition({ kind, text }: Token): boolean {
  return kind === 'bang' || kind === 'hash' || text === 'attributes';
}
