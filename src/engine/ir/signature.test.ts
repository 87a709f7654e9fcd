// What is cached by signature must not hide from a hook what differs between two operations.
import { describe, expect, test } from 'vitest';
import { arithPackage } from '../dialects/arith/arith.ts';
import { builtinPackage } from '../dialects/builtin/builtin.ts';
import { Diagnostics } from '../support/diagnostics.ts';
import type { Syntax } from '../syntax/op-syntax.ts';
import { parseModule } from '../syntax/parser/module-parser.ts';
import { printModule } from '../syntax/printer/print-module.ts';
import { bodyText, problemLines, problemsIn, reprint } from '../testing/mlir.ts';
import { Context } from './context.ts';
import { Index } from './definition/constraints.ts';
import { defineOp } from './definition/op-definition.ts';
import type { AnyView, OpHooks } from './definition/op-spec.ts';
import { constantIntegerOf } from './folding.ts';
import { Registry, type Dialect } from './registry.ts';
import type { Value } from './value.ts';
import { verify } from './verifier/verifier.ts';

type Use = AnyView & { readonly value: Value };

/** A module with one `toy.use` of each constant, all of one signature. */
function uses(constants: number[], hooks: OpHooks<Use>, dialect: Partial<Dialect> = {}) {
  const Use = defineOp({ name: 'toy.use', summary: 'Uses a value.', operands: { value: Index }, ...hooks });
  const toy = { name: 'toy', operations: [Use], ...dialect };
  const context = new Context(new Registry('mlir-22', [...builtinPackage.dialects, ...arithPackage.dialects, toy]));
  const text = constants
    .map((value, i) => `%${i} = arith.constant ${value} : index\n"toy.use"(%${i}) {toy.tag} : (index) -> ()`)
    .join('\n');
  const diagnostics = new Diagnostics();
  const module = parseModule(text, context, diagnostics);
  verify(module, diagnostics);
  return { module, problems: problemLines(text, diagnostics) };
}

const unlessPositive = (value: Value) => (constantIntegerOf(value)! > 0n ? undefined : 'is not positive');
const printing = (print: Syntax<Use>['print']): Syntax<Use> => ({ parse() {}, print });

describe.each([[[1, -1]], [[-1, 1]], [[1, 1, 1, -1]]])('the verifier finds the one fault in %j', (constants) => {
  test('by a hook of the operation', () => {
    expect(uses(constants, { verify: ({ value }) => unlessPositive(value) }).problems).toHaveLength(1);
  });

  test("by a hook of an attribute's dialect", () => {
    expect(uses(constants, {}, { verifyAttribute: (op) => unlessPositive(op.operands[0]) }).problems).toHaveLength(1);
  });

  test('among the steps of scf.parallel', () => {
    const loops = constants.map(
      (step, i) => `%s${i} = arith.constant ${step} : index\nscf.parallel (%i) = (%n) to (%n) step (%s${i}) {}`,
    );
    expect(problemsIn(`func.func @f(%n: index) {\n${loops.join('\n')}\nreturn\n}`)).toEqual([
      expect.stringContaining('constant step operand must be positive'),
    ]);
  });
});

describe('the printer', () => {
  const showsValue = printing(({ value }) => `is ${constantIntegerOf(value)}`);
  const printedUses = (hooks: OpHooks<Use>) => bodyText(uses([1, 2, 3], hooks).module).match(/"?toy\.use.*/g)!;

  test("runs an operation's syntax and directives for each one", () => {
    const expected = [1, 2, 3].map((value) => expect.stringContaining(`is ${value}`));
    expect(printedUses({ syntax: showsValue })).toEqual(expected);
    expect(printedUses({ format: 'custom<Value>($value) attr-dict', directives: { Value: showsValue } })).toEqual(
      expected,
    );
  });

  test('asks each one whether it needs the generic form', () => {
    const lines = printedUses({
      format: '$value attr-dict',
      needsGenericForm: ({ value }) => constantIntegerOf(value) === 3n,
    });
    expect(lines.map((line) => line.startsWith('"'))).toEqual([false, false, true]);
  });

  test('keeps its names while a hook prints the same module in another way', () => {
    let isNested = false;
    const syntax = printing(({ operation, value }, printer) => {
      if (!isNested) {
        isNested = true;
        printModule(operation.parentOp!, { isGeneric: true });
        isNested = false;
      }
      return ` ${printer.value(value)}`;
    });
    expect(printedUses({ syntax })).toEqual(['toy.use %c1', 'toy.use %c2', 'toy.use %c3']);
  });

  test('takes no character of an opaque attribute for the place of a name', () => {
    const text = Array(3).fill('"t.op"() {a = #t.a<"\x010\x01">} : () -> ()').join('\n');
    expect(reprint(text)).toBe(text);
  });
});
