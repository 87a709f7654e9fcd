import { expect, test } from 'vitest';
import { Context } from '../../ir/context.ts';
import { Registry } from '../../ir/registry.ts';
import { attributeText } from '../../ir/text/style.ts';
import { Diagnostics } from '../../support/diagnostics.ts';
import { problemsIn, reprint } from '../../testing/mlir.ts';
import { Parser } from './parser.ts';

const holding = (attribute: string) => `"t.op"() {a = ${attribute}} : () -> ()`;

test.each([
  ['#vector.iterator_type<parallel>', '#vector.iterator_type<parallel>'],
  ['#vector<iterator_type< reduction >>', '#vector.iterator_type<reduction>'],
  ['[#gpu<dim x>, #gpu.thread<x>, !gpu.async.token]', '[#gpu<dim x>, #gpu.thread<x>, !gpu.async.token]'],
  // MLIR 22 drops the space, and cannot read the result.
  ['#llvm<di_expression_elem DW_OP_deref>', '#llvm<di_expression_elem DW_OP_deref>'],
])("upstream's %s is read", (written, printed) => {
  expect(reprint(holding(written))).toBe(holding(printed));
});

test.each([
  ['#vector.iterater_type<parallel>', "unknown attribute 'iterater_type' in dialect 'vector'"],
  ['#vector.iterator_type<paralel>', 'paralel'],
  ['#arith.rounding_mode<upward>', "unknown attribute 'rounding_mode' in dialect 'arith'"],
  ['!vector.iterator_type', "dialect 'vector' has no types"],
])('%s stays an error, as upstream', (written, message) => {
  expect(problemsIn(holding(written))).toEqual([expect.stringContaining(message)]);
});

test('a dialect passes through the names that it lists, and offers them for a slip', () => {
  const registry = new Registry('mlir-22', [
    { name: 'toy', operations: [], passesThrough: ['!toy.token', '#toy.dim'] },
  ]);
  const read = (text: string) => attributeText(new Parser(text, new Context(registry), new Diagnostics()).attribute());
  expect(read('[!toy.token<2>, #toy<dim x>]')).toBe('[!toy.token<2>, #toy<dim x>]');
  expect(() => read('#toy.token')).toThrow(expect.objectContaining({ message: expect.stringContaining('unknown') }));
  expect(() => read('!toy.tokn')).toThrow(
    expect.objectContaining({ details: expect.objectContaining({ notes: [{ message: "did you mean 'token'?" }] }) }),
  );
});
