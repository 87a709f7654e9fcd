import type { Diagnostics } from '../support/diagnostics.ts';

const ESCAPE = '\u001B';
const COLOUR_CODE = new RegExp(`${ESCAPE}\\[[\\d;]*[mK]`, 'g');

/** A log of a terminal has them all over, and each would be a syntax error of its own. Says whether there are any. */
export function reportColourCodes(text: string, diagnostics: Diagnostics): boolean {
  const spans = Array.from(text.matchAll(COLOUR_CODE), ({ index, 0: code }) => ({
    start: index,
    end: index + code.length,
  }));
  if (spans.length === 0) return false;
  const fixes = [{ title: 'Remove the colour codes', edits: spans.map((span) => ({ span, text: '' })) }];
  diagnostics.error('colour-codes', spans[0], "the text has a terminal's colour codes in it", { fixes });
  return true;
}
