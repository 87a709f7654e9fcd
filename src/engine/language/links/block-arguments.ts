// A block's argument and the operands that branches pass to it: together they are what a phi is in LLVM IR.
import type { Span } from '../../support/span.ts';
import { around } from '../around.ts';
import { namesOf } from '../names/names.ts';
import type { PaneText } from '../parsed-text.ts';
import { lineAround, Tokens, type Token } from '../tokens.ts';

export interface BlockArgument {
  readonly argument: Span;
  readonly operands: readonly Span[];
}

/** Where `offset` is on the argument's name, or on one of the operands. */
export function blockArgumentAt(pane: PaneText, offset: number): BlockArgument | undefined {
  const place = pane.language === 'mlir' ? placeInList(pane.text, offset) : undefined;
  if (!place) return undefined;
  const names = namesOf(around(pane, offset));
  const block = names.definitionAt(place.labelStart);
  if (!block) return undefined;
  let argument: Span | undefined;
  const operands: Span[] = [];
  for (const label of names.occurrencesOf(block)) {
    const value = listAfter(names.tokens, label).at(place.position)?.at(0);
    if (value?.kind !== 'local') continue;
    const span = { start: value.start, end: value.end };
    if (label.start === block.span.start) argument = span;
    else operands.push(span);
  }
  return argument && { argument, operands };
}

/** Reads only the one line, so that a cursor anywhere else costs no parse. */
function placeInList(text: string, offset: number): { labelStart: number; position: number } | undefined {
  const line = lineAround(text, offset);
  const tokens = new Tokens(text.slice(line.start, line.end), 'mlir');
  const value = tokens.at(offset - line.start);
  if (value?.kind !== 'local') return undefined;
  const label = tokens.lineBefore(value.start).findLast(({ kind }) => kind === 'label');
  const position = label ? listAfter(tokens, label).findIndex(([first]) => first === value) : -1;
  return label && position >= 0 ? { labelStart: line.start + label.start, position } : undefined;
}

function listAfter(tokens: Tokens, label: Token): Token[][] {
  const next = tokens.beside(label, 1);
  return (next?.text === '(' && tokens.bracketed(next)?.items) || [];
}
