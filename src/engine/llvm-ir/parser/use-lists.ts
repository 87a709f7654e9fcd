// `uselistorder` only fixes the order of lists inside LLVM. It is checked, and otherwise ignored.
import { constantOperands, isConstant, isGlobal, type Value } from '../model/values.ts';
import { forEachInstruction } from '../model/walk.ts';
import { Token } from './lexer.ts';
import type { Parser } from './parser.ts';
import { parseType } from './types.ts';
import { parseValue } from './values.ts';

/** Returns how many there are. */
function parseIndexes(parser: Parser): number {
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
  return indexes.length;
}

export function parseUseListOrder(parser: Parser): void {
  parser.take();
  const value = parseValue(parser, parseType(parser));
  const count = parseIndexes(parser);
  const isCountable = parser.locals ? value.kind === 'instruction' || value.kind === 'argument' : isGlobal(value);
  if (isCountable) parser.symbols.useListOrders.push({ value, count, span: parser.spanFrom(parser.statementStart) });
}

/** Each order needs one index for each use. */
export function checkUseListOrders(parser: Parser): void {
  const { module, symbols } = parser;
  if (symbols.useListOrders.length === 0 || parser.isModuleDamaged || parser.damaged.size > 0) return;
  const uses = new Map<Value, number>();
  const count = (value: Value | undefined): void => {
    if (!value) return;
    const earlier = uses.get(value) ?? 0;
    uses.set(value, earlier + 1);
    if (earlier === 0 && isConstant(value) && value.kind !== 'blockaddress') constantOperands(value).forEach(count);
  };
  for (const { initializer } of module.variables) count(initializer);
  for (const { target } of [...module.aliases, ...module.ifuncs]) count(target);
  for (const { prefix, prologue, personality } of module.functions) [prefix, prologue, personality].forEach(count);
  forEachInstruction(module, ({ operands }) => operands.forEach(count));
  for (const order of symbols.useListOrders) {
    const wanted = uses.get(order.value) ?? 0;
    if (wanted !== order.count)
      parser.report('invalid-use-list', order.span, `wrong number of indexes, expected ${wanted}`);
  }
}

export function parseBlockUseListOrder(parser: Parser): void {
  parser.take();
  if (!parser.at(Token.Global)) parser.unexpected('expected function name in uselistorder_bb');
  const entry = parser.symbols.globals.get(parser.identifier);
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
