import { followOffset, type MappedText } from '../links/links.ts';
import { namesOf } from '../names/names.ts';
import type { PaneText } from '../parsed-text.ts';
import { abridged, type Explanation, type Hover } from './explanation.ts';
import { explainLlvm } from './llvm-hover.ts';
import { explainMlir } from './mlir-hover.ts';
import { explainPass } from './named.ts';

/** The texts through which a statement's counterpart can be looked up. */
export interface Neighbours {
  readonly source: PaneText;
  /** The text in the other language. */
  readonly other: MappedText;
}

/** Explains the character at `offset`. */
export function hover(pane: MappedText, offset: number, neighbours?: Neighbours): Hover | undefined {
  const names = namesOf(pane);
  const { parsed, tokens } = names;
  const token = tokens.list.at(tokens.indexFrom(offset));
  let explanation: Explanation | undefined;
  if (!token || token.start > offset) explanation = explainPass(pane.text, offset);
  else explanation = parsed.language === 'llvm' ? explainLlvm(parsed, names, token) : explainMlir(parsed, names, token);
  if (!explanation) return undefined;

  const { start, end } = explanation.span ?? token!;
  const became = explanation.isStatement && neighbours ? linesLinkedTo(pane, offset, neighbours) : [];
  const counterpartCode = became.length > 0 ? abridged(became) : explanation.counterpartCode;
  return { ...explanation, counterpartCode, span: { start, end }, language: pane.language };
}

function linesLinkedTo(pane: MappedText, offset: number, { source, other }: Neighbours): string[] {
  const [, marks] = followOffset(source, [pane, other], offset);
  const spans = marks.filter(({ role }) => role === 'main').map(({ span }) => span);
  return spans.sort((a, b) => a.start - b.start).flatMap(({ start, end }) => other.text.slice(start, end).split('\n'));
}
