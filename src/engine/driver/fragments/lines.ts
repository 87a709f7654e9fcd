// A fragment does not parse yet, so its outline is read from its lines and brackets.
import { nearestName, numberedAlike } from '../../support/near-miss.ts';
import type { Span } from '../../support/span.ts';
import type { Language } from '../request.ts';

export const ADDED = 'Added to complete the fragment';

/** The function whose call stands for the code after a cut. */
export const CUT_OFF = '@cut_off';

/** Made at first use, since it loads the tables of Unicode. */
let collator: Intl.Collator | undefined;

export function inNumericOrder(left: string, right: string): number {
  return (collator ??= new Intl.Collator('en', { numeric: true })).compare(left, right);
}

/** Its span includes the line break. */
export interface Line extends Span {
  readonly text: string;
  /** Trimmed, without its comment, and with its strings emptied. */
  readonly code: string;
  /** How many braces are open before it, and after it. */
  readonly depth: number;
  readonly depthAfter: number;
}

const STRING_OR_COMMENT: Readonly<Record<Language, RegExp>> = {
  llvm: /"[^"]*"|;.*/g,
  mlir: /"(?:[^"\\]|\\.)*"?|\/\/.*/g,
};

export function linesOf(whole: string, language: Language): Line[] {
  let depthAfter = 0;
  return Array.from(whole.matchAll(/[^\n]*\n|[^\n]+/g), ({ 0: line, index: start }) => {
    const text = line.trimEnd();
    const code = text.replace(STRING_OR_COMMENT[language], (found) => (found[0] === '"' ? '""' : '')).trim();
    const depth = depthAfter;
    if (/[{}]/.test(code)) depthAfter = Math.max(0, depth + code.split('{').length - code.split('}').length);
    return { start, end: start + line.length, text, code, depth, depthAfter };
  });
}

/** Where a text ends with a brace open: what follows its last line of code, an ellipsis for one. */
export function cutAt(lines: readonly Line[]): Span | undefined {
  if (!lines.at(-1)?.depthAfter) return undefined;
  const last = lines.findLast(({ code }) => !/^(\.{3}|…|)$/.test(code))!;
  return { start: last.start + last.text.length, end: lines.at(-1)!.end };
}

/** Cuts at the commas outside of brackets, up to a bracket that closes what was open before. */
export function splitOperands(text: string): string[] {
  const operands: string[] = [];
  let [depth, start, end] = [0, 0, text.length];
  for (const { 0: mark, index } of text.matchAll(/"[^"]*"|->|[,;()[\]{}<>]/g)) {
    if ('([{<'.includes(mark)) depth++;
    else if (mark === ';' || (')]}>'.includes(mark) && --depth < 0)) {
      end = index;
      break;
    } else if (mark === ',' && depth === 0) {
      operands.push(text.slice(start, index).trim());
      start = index + 1;
    }
  }
  return [...operands, text.slice(start, end).trim()].filter((operand) => operand !== '');
}

/** Searching for a near miss is quadratic, and a text that lacks this many names is no slip of the hand. */
const MOST_SUSPECTS = 50;
/** With its sigil. Shorter names are all near one another. */
export const SHORTEST_SLIP = 4;

/** The missing names that are most likely misspellings: each is very near a name that is defined and never used. */
export function slipsAmong(used: ReadonlySet<string>, defined: ReadonlySet<string>): Set<string> {
  const missing = [...used].filter((name) => !defined.has(name));
  const unused = [...defined].filter((name) => !used.has(name));
  const isSlip = (name: string): boolean =>
    name.length >= SHORTEST_SLIP && !!nearestName(name, numberedAlike(name, unused));
  return new Set(missing.length > MOST_SUSPECTS ? [] : missing.filter(isSlip));
}

/** `name`, or a variant of it that the text does not have. */
export function freshName(text: string, name: string): string {
  let suffix = 0;
  for (const [, digits] of text.matchAll(new RegExp(`${name}(\\d{0,9})\\b`, 'g')))
    suffix = Math.max(suffix, Number(digits) + 1);
  return suffix === 0 ? name : name + suffix;
}
