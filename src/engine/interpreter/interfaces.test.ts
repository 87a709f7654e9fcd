import { expect, test } from 'vitest';
import type { Package } from '../dialects/package.ts';
import { AnySignlessInteger } from '../ir/definition/constraints.ts';
import { defineOp } from '../ir/definition/op-definition.ts';
import type { Model } from '../ir/interfaces/op-interface.ts';
import { run } from '../testing/run.ts';
import { semanticsOf } from './interfaces.ts';
import { multiply } from './scalars/integer-ops.ts';
import { lanewise } from './toolkit/lanewise.ts';

const defineSquare = () =>
  defineOp({
    name: 'toy.square',
    summary: 'Multiplies an integer by itself.',
    operands: { value: AnySignlessInteger },
    results: { result: AnySignlessInteger },
  });

const Square = defineSquare();

const square = lanewise((site) => {
  const times = multiply(site);
  return (value) => times(value, value);
});

function squared(argument: string, models: Model[]) {
  const toy: Package = { dialects: [{ name: 'toy', operations: [Square], models }] };
  const text = 'func.func @main(%a: i8) -> i8 { %b = "toy.square"(%a) : (i8) -> i8\n return %b : i8 }';
  return run(text, { packages: [toy], arguments: [argument] });
}

test("a package's operation runs by the semantics that the package attaches", () => {
  expect(squared('17', [semanticsOf(Square, square)]).results).toEqual(['33']);
});

test('semantics belong to a definition, and not to its name', () => {
  expect(squared('17', [semanticsOf(defineSquare(), square)]).problems).toEqual([
    expect.stringMatching(/cannot run 'toy\.square'/),
  ]);
});
