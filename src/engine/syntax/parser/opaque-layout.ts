// What the habits of MLIR's dialects tell about a custom form whose grammar is not known.
import type { OpParser } from './op-parser.ts';
import { startsType } from './type-parser.ts';

const NAME = String.raw`%[\w$.-]+`;
const RESULTS = String.raw`${NAME}(?::\d+)?(?:\s*,\s*${NAME}(?::\d+)?)*\s*=\s*`;
const GENERIC_NAME = String.raw`"[^"\n]*"\s*\(`;
/** Not the key of a dictionary, nor an item of a list. */
const DOTTED_NAME = String.raw`[a-zA-Z_]\w*\.[\w$.]+(?![\w$.]|\s*[=,)\]]|[ \t]*\})`;

const ANY_DEFINITION = new RegExp(`${RESULTS}[a-zA-Z_"]`, 'y');
const CLEAR_DEFINITION = new RegExp(`${RESULTS}(?:[a-zA-Z_]\\w*\\.\\w|${GENERIC_NAME})`, 'y');
const CLEAR_NAME = new RegExp(`${GENERIC_NAME}|${DOTTED_NAME}`, 'y');
const ALIAS_DEFINITION = /[#!][\w$.-]+\s*=/y;
/** As in `outs(`, `cond {` and `into tensor<4xf32>`. */
const CLAUSE = /(?!module\b)\w+\s*[({[<=]|(?:to|into|from|attributes)\b/y;
/** What follows the `%i` of `(%i, %j) in`, `(%i) = (0)` and `(%i) : index = (%a)`. */
const REST_OF_INDUCTION_LIST = new RegExp(String.raw`(?:\s*,\s*${NAME}){0,64}\s*\)\s*(?:in\b|=|:\s*\w+\s*=)`, 'y');
/** What follows the `%i` of `%i : index = %a` and `%op : !pdl.type in %all`. */
const TYPE_BEFORE_RANGE = /\s*:\s*[^\s%]+\s+(?:=|in)\s/y;

/** After these an operation cannot end. */
export const CONNECTIVES = new Set([',', ':', '=', '->']);

export function matchesAt({ text }: OpParser, pattern: RegExp, offset: number): boolean {
  pattern.lastIndex = offset;
  return pattern.test(text);
}

/** The width of the blanks before `offset`, where nothing else stands before it on its line. */
export function indentationAt(text: string, offset: number): number {
  let start = offset;
  while (text[start - 1] === ' ' || text[start - 1] === '\t') start--;
  return offset - start;
}

/** Whether the present token can only start an operation, even where a bracket is still open. */
export function clearlyStartsOperation(parser: OpParser): boolean {
  return matchesAt(parser, CLEAR_DEFINITION, parser.start) || matchesAt(parser, CLEAR_NAME, parser.start);
}

/** Whether the present token, outside all brackets, no longer belongs to an operation of this indentation. */
export function endsOperation(parser: OpParser, previous: string, indentation: number): boolean {
  const { start } = parser;
  if (parser.atKind('end') || parser.at('}') || parser.at('{-#')) return true;
  if (CONNECTIVES.has(previous))
    return parser.startsLine && (parser.at('return') || matchesAt(parser, CLEAR_DEFINITION, start));
  if (parser.at('return') || (parser.at('loc') && parser.text[parser.end] === '(')) return true;
  if (!parser.startsLine) {
    if (parser.atKind('word')) return parser.context.registry.operations.has(parser.spelling);
    return matchesAt(parser, CLEAR_DEFINITION, start);
  }
  if (parser.atKind('block') || matchesAt(parser, ALIAS_DEFINITION, start)) return true;
  if (matchesAt(parser, ANY_DEFINITION, start) || matchesAt(parser, CLEAR_NAME, start)) return true;
  if (!parser.atKind('word') || startsType(parser)) return false;
  if (parser.spelling.includes('.')) return true;
  return indentationAt(parser.text, start) <= indentation && !matchesAt(parser, CLAUSE, start);
}

/** Whether the present `{` opens a region, as opposed to a dictionary or a list such as IREE's `{%size}`. */
export function opensRegion(parser: OpParser, hasArguments: boolean): boolean {
  return parser.peek(() => {
    parser.advance();
    if (parser.at('}')) return hasArguments;
    if (parser.atKind('block')) return true;
    if (parser.atKind('value')) return matchesAt(parser, ANY_DEFINITION, parser.start);
    if (parser.atKind('string')) return matchesAt(parser, CLEAR_NAME, parser.start);
    if (!parser.atKind('word')) return false;
    const { startsLine } = parser;
    parser.advance();
    if (parser.at('=') || parser.at(',')) return false;
    // On one line, `{tt.pure}` is a dictionary and the `{ arith.addf }` of `linalg.map` only names an operation.
    return startsLine || parser.atKind('value') || parser.atKind('symbol');
  });
}

/** Where a `%name` stands in the text before a region. */
export interface Surroundings {
  readonly previous: string;
  /** The token before the innermost bracket, where that is a `(`. */
  readonly clause: string | undefined;
  /** Whether the operation starts with a symbol, as a function does. */
  readonly isNamed: boolean;
}

/** Whether the name that has just been read is placed like a region's argument. It may be a use all the same. */
export function mayDeclareArgument(parser: OpParser, { previous, clause, isNamed }: Surroundings): boolean {
  if (parser.at('=') || previous === '->' || previous === 'as') return true;
  if (previous === '=') return false;
  if (clause === undefined) return matchesAt(parser, TYPE_BEFORE_RANGE, parser.previousEnd);
  if (parser.at(':')) return clause !== 'ins' && clause !== 'outs';
  return (isNamed && parser.atKind('word')) || matchesAt(parser, REST_OF_INDUCTION_LIST, parser.previousEnd);
}
