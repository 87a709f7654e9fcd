import type { Diagnostic } from '../../support/diagnostics.ts';
import { applyEdits, type Span, type TextEdit } from '../../support/span.ts';

/** Where an edit stood before it was made, and after. */
interface Move {
  readonly before: Span;
  readonly after: Span;
}

/** A text under rounds of edits. It remembers what each round assumed, and where every offset came from. */
export class Revision {
  text: string;
  /** Remarks, with spans in the original text. */
  readonly assumptions: Diagnostic[] = [];
  private readonly rounds: Move[][] = [];

  constructor(text: string) {
    this.text = text;
  }

  /** To try edits that may have to be given up. */
  copy(): Revision {
    const copy = new Revision(this.text);
    copy.assumptions.push(...this.assumptions);
    copy.rounds.push(...this.rounds);
    return copy;
  }

  /** `span` is in the present text. */
  assume(message: string, span: Span): void {
    const place = this.originOf(span);
    this.assumptions.push({ code: 'assumed', severity: 'remark', span: place, message, notes: [], fixes: [] });
  }

  /** The edits must not overlap. `assumption` is reported at the first, if there is one. */
  edit(edits: readonly TextEdit[], assumption?: string): void {
    if (edits.length === 0) return;
    const sorted = edits.toSorted((a, b) => a.span.start - b.span.start);
    if (assumption) this.assume(assumption, sorted[0].span);
    let shift = 0;
    this.rounds.push(
      sorted.map(({ span, text }) => {
        const start = span.start + shift;
        shift += text.length - (span.end - span.start);
        return { before: span, after: { start, end: start + text.length } };
      }),
    );
    this.text = applyEdits(this.text, sorted);
  }

  /** Replaces each match for which `replacement` gives a text. */
  replace(pattern: RegExp, replacement: (match: RegExpExecArray) => string | undefined, assumption?: string): void {
    const edits = [...this.text.matchAll(pattern)].flatMap((match) => {
      const text = replacement(match);
      return text === undefined ? [] : { span: spanOf(match), text };
    });
    this.edit(edits, assumption);
  }

  /** Added text comes from the place where it was added. */
  originOf(span: Span): Span {
    return this.rounds.reduceRight((later, moves) => {
      const start = earlierOffset(moves, later.start, 'start');
      return { start, end: Math.max(start, earlierOffset(moves, later.end, 'end')) };
    }, span);
  }
}

function earlierOffset(moves: readonly Move[], offset: number, side: 'start' | 'end'): number {
  const reach = side === 'start' ? offset : offset - 1;
  let [low, high] = [0, moves.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (moves[middle].after.start <= reach) low = middle + 1;
    else high = middle;
  }
  if (low === 0) return offset;
  const { before, after } = moves[low - 1];
  return reach < after.end ? before[side] : before.end + offset - after.end;
}

function spanOf(match: RegExpExecArray): Span {
  return { start: match.index, end: match.index + match[0].length };
}

export function insertion(offset: number, text: string): TextEdit {
  return { span: { start: offset, end: offset }, text };
}

/** As in "'@a', '@b', '@c' and 4 more". */
export function listed(names: readonly string[]): string {
  const shown = names.slice(0, 3).map((name) => `'${name}'`);
  const last = names.length > 3 ? `${names.length - 3} more` : shown.pop();
  return shown.length > 0 ? `${shown.join(', ')} and ${last}` : (last ?? '');
}
