// Formatting changes only the space between tokens, so names, comments and lines with errors all survive it.
import type { TextEdit } from '../../support/span.ts';
import type { PaneText } from '../parsed-text.ts';
import { tokensOf, type Token } from '../tokens.ts';

const STEP = 2;
const OPENERS = new Map(['()', '[]', '{}'].map((pair) => [pair[1], pair[0]]));
/** Where LLVM's own printer puts the lines that start with these. */
const LLVM_INDENTS = new Map([['#', 4], ...['to', 'cleanup', 'catch', 'filter'].map((word) => [word, 10] as const)]);
const MLIR_CONTINUATIONS = new Set(': -> = attributes iter_args to step init unwind vararg loc'.split(' '));

interface Bracket {
  readonly text: string;
  /** Of the statement that opened it. */
  readonly indent: number;
}

export function format(pane: Pick<PaneText, 'text' | 'language'>): TextEdit[] {
  const { text, language } = pane;
  const { list } = tokensOf(pane);
  const edits: TextEdit[] = [];
  const brackets: Bracket[] = [];
  const respace = (start: number, end: number, space: (gap: string) => string): void => {
    const gap = text.slice(start, end);
    const spaced = gap.includes('/*') ? gap : space(gap);
    if (spaced !== gap) edits.push({ span: { start, end }, text: spaced });
  };
  let indent = 0;
  // What lies between MLIR's angle brackets may be a foreign dialect's, to which spaces matter.
  let angleDepth = 0;

  for (const [index, token] of list.entries()) {
    const previous = list[index - 1] as Token | undefined;
    const inner = brackets.length > 0 ? brackets.at(-1)!.indent + STEP : 0;
    const closed = close(brackets, token);
    if (!previous || text.slice(previous.end, token.start).includes('\n')) {
      indent = closed?.indent ?? indentOf(token, previous, brackets.at(-1), language);
      const commentIndent = closed ? inner : indent;
      respace(
        previous?.end ?? 0,
        token.start,
        (gap) => betweenLines(gap, !previous, commentIndent) + ' '.repeat(indent),
      );
      angleDepth = 0;
    } else if (angleDepth === 0) {
      const isAssignment = [index - 1, index].some((at) => list[at].text === '=' && isDefined(list[at - 1]));
      respace(previous.end, token.start, (gap) => withinLine(gap, previous, token, isAssignment));
    }
    if (closed) indent = closed.indent;
    // A region that opens on a continued line is indented from where its statement starts.
    if ('([{'.includes(token.text))
      brackets.push({ text: token.text, indent: token.text === '{' ? Math.min(indent, inner) : indent });
    if (language === 'mlir' && token.text === '<') angleDepth++;
    if (token.text === '>' && angleDepth > 0) angleDepth--;
  }
  if (list.length > 0) respace(list.at(-1)!.end, text.length, (gap) => betweenLines(`${gap.trimEnd()}\n`, false, 0));
  return edits;
}

/** A brace also ends whatever was left open inside it, so that one slip does not shift the rest of the text. */
function close(brackets: Bracket[], { text }: Token): Bracket | undefined {
  const opener = OPENERS.get(text);
  if (opener === undefined || (opener !== '{' && brackets.at(-1)?.text !== opener)) return undefined;
  const position = brackets.findLastIndex((bracket) => bracket.text === opener);
  return position < 0 ? undefined : brackets.splice(position)[0];
}

function indentOf(token: Token, previous: Token | undefined, around: Bracket | undefined, language: string): number {
  const inner = around ? around.indent + STEP : 0;
  if (around && around.text !== '{') return inner;
  const isAfterBreak = previous?.text === '=' || previous?.text === '->' || (previous?.text === ',' && !around);
  if (isAfterBreak || (language === 'mlir' && MLIR_CONTINUATIONS.has(token.text))) return inner + 2 * STEP;
  if (token.kind === 'label') return around?.indent ?? 0;
  return (language === 'llvm' && around && LLVM_INDENTS.get(token.text)) || inner;
}

/** Comments keep their lines, and one at the end of a line its column. Several blank lines become one. */
function betweenLines(gap: string, startsText: boolean, indent: number): string {
  const lines = gap.split('\n').slice(0, -1);
  const trailing = startsText ? '' : `${lines.shift()!.trimEnd()}\n`;
  const own = lines.map((line) => line.trim());
  const kept = own.filter((line, index) => line !== '' || (index === 0 ? !startsText : own[index - 1] !== ''));
  return trailing + kept.map((line) => (line === '' ? '\n' : `${' '.repeat(indent)}${line}\n`)).join('');
}

function withinLine(gap: string, previous: Token, token: Token, isAssignment: boolean): string {
  if (token.text === ',' || token.text === ')' || previous.text === '(') return '';
  return gap !== '' || (previous.text === ')' && token.text === '{') || previous.text === ',' || isAssignment
    ? ' '
    : '';
}

function isDefined(token: Token | undefined): boolean {
  return token !== undefined && ['local', 'global', 'bang', 'hash', 'comdat'].includes(token.kind);
}
