import type { Fix } from '../../support/diagnostics.ts';
import type { Span } from '../../support/span.ts';
import type { PaneText } from '../parsed-text.ts';
import { tokensOf, type Token } from '../tokens.ts';

/** From every function at once, since they share their attribute groups and the passes are for them all. */
export function optnoneFixes(pane: PaneText): Fix[] {
  const { list } = tokensOf(pane);
  const word = pane.language === 'llvm' ? 'optnone' : 'optimize_none';
  // In MLIR it has `no_inline` beside it, so there is a comma on one side.
  const extentOf = (token: Token, before: Token, after: Token | undefined): Span => {
    if (before.text === ',') return { start: before.start, end: token.end };
    if (after?.text === ',') return { start: token.start, end: after.end };
    return { start: before.line === token.line ? before.end : token.start, end: token.end };
  };
  const edits = list.flatMap((token, index) =>
    token.kind === 'word' && token.text === word
      ? { span: extentOf(token, list[index - 1], list[index + 1]), text: '' }
      : [],
  );
  return edits.length > 0 ? [{ title: `Remove '${word}'`, edits }] : [];
}
