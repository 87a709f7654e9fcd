// Where the braces of a text do not add up, its indentation tells which one is at fault.
import type { Span } from '../../support/span.ts';
import { Lexer } from './lexer.ts';

export type BraceFault =
  /** The region should have ended before the token at `end`. */
  | { readonly kind: 'unclosed'; readonly brace: number; readonly end: number }
  /** The lines from `start` to the brace look like a region, but no brace opens it. The range may be empty. */
  | { readonly kind: 'unopened'; readonly brace: number; readonly start: number };

interface Line {
  readonly start: number;
  readonly indentation: number;
  readonly isLabel: boolean;
}

/** Nothing unless there is exactly one brace too many or too few, and the indentation points at exactly one. */
export function findBraceFault(text: string): BraceFault | undefined {
  const excess = countOf(text, '{') - countOf(text, '}');
  if (Math.abs(excess) !== 1) return undefined;
  const faults = faultsByIndentation(text);
  return faults.length === 1 && faults[0].kind === (excess > 0 ? 'unclosed' : 'unopened') ? faults[0] : undefined;
}

export function braceSpan({ brace }: BraceFault): Span {
  return { start: brace, end: brace + 1 };
}

function countOf(text: string, character: string): number {
  let count = 0;
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) count++;
  return count;
}

function faultsByIndentation(text: string): BraceFault[] {
  const faults: BraceFault[] = [];
  const lines: Line[] = [];
  const open: { readonly brace: number; readonly line: Line }[] = [];
  const lexer = new Lexer(text);
  for (; !lexer.atKind('end'); lexer.advance()) {
    const { start, spelling } = lexer;
    if (lexer.startsLine) {
      const line = { start, indentation: start - text.lastIndexOf('\n', start) - 1, isLabel: lexer.atKind('block') };
      // A label and a closing brace stand as far left as the operation that owns the region.
      const deepestOwner = line.isLabel || spelling === '}' ? line.indentation : line.indentation - 1;
      while (open.length > 0 && open.at(-1)!.line.indentation > deepestOwner)
        faults.push({ kind: 'unclosed', brace: open.pop()!.brace, end: start });
      lines.push(line);
    }
    const line = lines.at(-1)!;
    if (spelling === '{') open.push({ brace: start, line });
    else if (spelling !== '}') continue;
    else if (!lexer.startsLine || open.at(-1)?.line.indentation === line.indentation) open.pop();
    else faults.push({ kind: 'unopened', brace: start, start: startOfIndentedRun(lines) });
  }
  return [...faults, ...open.map(({ brace }) => ({ kind: 'unclosed' as const, brace, end: text.length }))];
}

/** Where the indented lines start that the closing brace on the last line would close. */
function startOfIndentedRun(lines: readonly Line[]): number {
  const closing = lines.at(-1)!;
  const before = lines.findLastIndex(
    (line) => line !== closing && !line.isLabel && line.indentation <= closing.indentation,
  );
  const first = lines.slice(before + 1).find((line) => line.indentation >= closing.indentation)!;
  return first.start;
}
