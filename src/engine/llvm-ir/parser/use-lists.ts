// `uselistorder` only fixes the order of lists inside LLVM. It is checked for form, and otherwise ignored.
import { Token } from './lexer.ts';
import type { Parser } from './parser.ts';
import { parseType } from './types.ts';
import { parseValue } from './values.ts';

function parseIndexes(parser: Parser): void {
  parser.expect(',', 'in uselistorder directive');
  const { start } = parser;
  parser.expect('{');
  const indexes = parser.list('}', 'here', () => parser.unsigned32());
  const refuse = (message: string): never => parser.fail('invalid-use-list', parser.spanFrom(start), message);
  if (indexes.length < 2) refuse('expected >= 2 uselistorder indexes');
  if (new Set(indexes).size < indexes.length || indexes.some((index) => index >= indexes.length)) {
    refuse('expected distinct uselistorder indexes in range [0, size)');
  }
  if (indexes.every((index, position) => index === position))
    refuse('expected uselistorder indexes to change the order');
}

export function parseUseListOrder(parser: Parser): void {
  parser.take();
  parseValue(parser, parseType(parser));
  parseIndexes(parser);
}

export function parseBlockUseListOrder(parser: Parser): void {
  parser.take();
  if (!parser.at(Token.Global)) parser.unexpected('expected function name in uselistorder_bb');
  const entry = parser.symbols.globals.entries.get(parser.identifier);
  if (!entry?.isDefined) parser.unexpected('invalid function forward reference in uselistorder_bb');
  const owner = entry.target;
  if (owner.kind !== 'function') parser.unexpected('expected function name in uselistorder_bb');
  if (owner.blocks.length === 0) parser.unexpected('invalid declaration in uselistorder_bb');
  parser.next();
  parser.expect(',', 'in uselistorder_bb directive');
  if (!parser.at(Token.Local)) parser.unexpected('expected basic block name in uselistorder_bb');
  if (typeof parser.identifier === 'number') parser.unexpected('invalid numeric label in uselistorder_bb');
  if (!parser.symbols.blocksOf(owner).has(parser.identifier))
    parser.unexpected('invalid basic block in uselistorder_bb');
  parser.next();
  parseIndexes(parser);
}
