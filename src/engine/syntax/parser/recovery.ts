// After an error, finds where the next statement starts. Lines guide it, since brackets may be what is wrong.
import type { ByteString } from '../../support/byte-string.ts';
import type { Span } from '../../support/span.ts';
import type { OpParser } from './op-parser.ts';
import type { Parser } from './parser.ts';

/** The names that a skipped statement defines, so that their uses are not reported too. */
export interface Skipped {
  /** The values before its first `=`, or in a block's label. */
  readonly declaredNames: { name: string; span: Span }[];
  /** The first symbol on its first line. */
  readonly symbol: ByteString | undefined;
}

/** Leaves the parser on whatever follows the statement that starts at `start`, its regions included. */
export function skipStatement(parser: OpParser, start: number): Skipped {
  const declaredNames: Skipped['declaredNames'] = [];
  let symbol: ByteString | undefined;
  let isDeclaring = true;
  let isFirstLine = true;
  // A brace that ends its line opens a region. Others are forgotten at the line's end, in case they are never closed.
  let regionDepth = 0;
  let lineDepth = 0;

  parser.resumeAt(start);
  const isLabel = parser.atKind('block');
  do {
    if (parser.atKind('value') && isDeclaring) declaredNames.push({ name: parser.spelling, span: parser.span });
    if (!isLabel && (parser.at('=') || parser.atKind('word') || parser.atKind('string'))) isDeclaring = false;
    if (parser.atKind('symbol') && isFirstLine) symbol ??= parser.spelling.slice(1).replaceAll('"', '');
    if (parser.braceFault?.kind === 'unclosed' && parser.start === parser.braceFault.brace) {
      parser.resumeAt(parser.braceFault.end);
      // `resumeAt` skipped a line break, which this loop needs to see.
      parser.startsLine = true;
      continue;
    }
    const opens = parser.at('{');
    if (parser.at('}')) {
      if (lineDepth > 0) lineDepth--;
      else if (regionDepth > 0) regionDepth--;
      else if (parser.start > start) break;
    }
    parser.advance();
    if (opens && parser.startsLine) regionDepth++;
    else if (opens) lineDepth++;
    if (parser.startsLine) [lineDepth, isFirstLine, isDeclaring] = [0, false, false];
  } while (!parser.atKind('end') && !(parser.startsLine && regionDepth === 0 && startsStatement(parser)));
  return { declaredNames, symbol };
}

const RESULT_LIST = /%[\w$.-]+(:\d+)?(\s*,\s*%[\w$.-]+(:\d+)?)*\s*=(?!\s*%)/y;
const BLOCK_LABEL = /\^[\w$.-]+(\([^\n]*\))?\s*:\s*(\/\/|\n|%|"|[a-z]+\.|$)/y;
const ALIAS_DEFINITION = /[#!][\w$.-]+\s*=/y;
const OPERATION_NAME = /"[^"\n]*"\s*\(|[a-z_]\w*\.[a-z_]|(return|module|call|func)\b/y;

/** Whether the line starts something new, as opposed to continuing an operation that is spread over several. */
function startsStatement(parser: Parser): boolean {
  if (parser.at('}') || parser.at('{-#')) return true;
  return [RESULT_LIST, BLOCK_LABEL, ALIAS_DEFINITION, OPERATION_NAME].some((pattern) => {
    pattern.lastIndex = parser.start;
    return pattern.test(parser.text);
  });
}
