// Where reading goes on after a slip.
import { DECLARATION_KEYWORDS, STATEMENT_KEYWORDS, type PdllLexer } from './lexer.ts';
import type { Name, Unreadable } from './syntax-tree.ts';

/** A `Constraint` or `Rewrite` may also stand inside a body, but hardly at the margin. */
export function atDeclaration(lexer: PdllLexer): boolean {
  if (lexer.at('Pattern')) return !lexer.isBefore('.') && lexer.text[lexer.start - 1] !== '.';
  const isAtMargin = lexer.start === 0 || lexer.text[lexer.start - 1] === '\n';
  return isAtMargin && (lexer.kind === 'hash' || DECLARATION_KEYWORDS.includes(lexer.spelling));
}

/** Skips the statement at `start`, which failed at `fault`. The brace that closes its body is left for the body. */
export function skipStatement(lexer: PdllLexer, start: number, fault: number): Unreadable {
  const names: Name[] = [];
  let braces = 0;
  let previous = '';
  for (lexer.resumeAt(start); lexer.kind !== 'end'; previous = lexer.take()) {
    const isPast = lexer.start > start && lexer.start >= fault;
    const beginsAnother = lexer.startsLine && braces === 0 && STATEMENT_KEYWORDS.includes(lexer.spelling);
    if (isPast && (beginsAnother || atDeclaration(lexer))) break;
    if (lexer.atName && (previous === 'let' || DECLARATION_KEYWORDS.includes(previous) || isDefined(lexer)))
      names.push({ text: lexer.spelling, span: lexer.span });
    if (lexer.at('{')) braces++;
    else if (lexer.at('}') && --braces < 0 && (isPast || lexer.start === start)) break;
    else if (lexer.at(';') && isPast && (braces <= 0 || !opensBody(lexer, start))) {
      lexer.advance();
      break;
    }
  }
  return { kind: 'unreadable', span: { start, end: Math.max(start, lexer.previousEnd) }, names };
}

/** Skips to the next declaration. */
export function skipDeclaration(lexer: PdllLexer, start: number): Unreadable {
  lexer.resumeAt(start);
  lexer.advance();
  const names = lexer.atName ? [lexer.takeName()] : [];
  for (let braces = 0; lexer.kind !== 'end' && !atDeclaration(lexer); lexer.advance()) {
    if (braces <= 0 && lexer.startsLine && DECLARATION_KEYWORDS.includes(lexer.spelling)) break;
    if (lexer.at('{')) braces++;
    if (lexer.at('}')) braces--;
  }
  return { kind: 'unreadable', span: lexer.spanFrom(start), names };
}

function isDefined(lexer: PdllLexer): boolean {
  return lexer.isBefore(':') || lexer.isBefore('=');
}

/** Only a body holds semicolons. Otherwise the open brace is that of some attributes, and will never close. */
function opensBody({ text, start: here }: PdllLexer, start: number): boolean {
  return /\b(?:rewrite|Rewrite|Constraint)\b/.test(text.slice(start, here));
}
