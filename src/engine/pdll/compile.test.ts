import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { applyEdits } from '../support/span.ts';
import { lines, problemLines } from '../testing/mlir.ts';
import { ACCEPTED, compiled, RECORDED, SEPARATOR } from './testing/compiled.ts';

const errorsIn = (text: string) =>
  compiled(text)
    .diagnostics.list()
    .filter(({ severity }) => severity === 'error');
const problemsIn = (text: string) =>
  problemLines(text, compiled(text).diagnostics).filter((line) => !line.includes("'my' is"));

describe('the pdl is that of mlir-pdll', () => {
  const recorded = readFileSync(RECORDED, 'utf8').split(SEPARATOR);
  test.each(ACCEPTED.map((text, index) => [text.slice(3, text.indexOf('\n')), text, recorded[index]]))(
    '%s',
    (_, text, pdl) => {
      expect(errorsIn(text)).toEqual([]);
      expect(compiled(text).output!.trimEnd()).toBe(pdl.trimEnd());
    },
  );
});

test('each pdl operation has its span in the file', () => {
  const text = 'Pattern P => replace op<math.sin>(x: Value) with x;';
  const spans: string[] = [];
  compiled(text).patterns[0].walk(({ name, span }) => {
    spans.push(`${name} ${span.file} ${text.slice(span.start, span.end)}`);
  });
  expect(spans).toContain(`pdl.pattern rules ${text}`);
  expect(spans).toContain('pdl.operation rules op<math.sin>(x: Value)');
  expect(spans).toContain('pdl.operand rules x');
});

test('a built-in needs no declaration, and one that computes serves in either half', () => {
  const { output } = compiled(lines`
    Pattern {
      let root = op<arith.constant> {value = a: IsPowerOfTwo};
      not IsZero(Log2(a));
      replace root with op<arith.constant> {value = Log2(a)};
    }`);
  expect(output).toMatch(/constraint "IsPowerOfTwo"[^]*constraint "Log2"[^]*isNegated = true[^]*rewrite "Log2"/);
});

test.each([
  ['#include "ops.td"', '[#include "ops.td"] #include "ops.td" is not supported'],
  ['Constraint Fast(v: Value) [{ return success(); }];', "[Fast] the Constraint 'Fast' needs C++"],
  ['Rewrite Build(v: Value) -> Op;', "[Build] the Rewrite 'Build' needs C++"],
  ['Pattern with benefit(32768) => erase op<my.a>;', '[32768] integer value out of range'],
  ['Pattern with recursion, recursion => erase op<my.a>;', "[recursion] the pattern's recursion has already"],
  ['Pattern { op<my.a>; }', '[op<my.a>] a Pattern has to end in'],
  ['Pattern { let a = op<my.a>; erase a; a; }', "[a] nothing may follow the 'erase'"],
  ['Pattern { let x: Value; erase op<my.a>; }', '[x] no operation of the match uses this variable'],
  ['Pattern { op<my.b>; erase op<my.a>; }', '[op<my.b>] nothing connects this operation'],
  ['Pattern => replace op<my.a> with op<my.b>(x: Value);', '[x] a variable in a rewrite needs an initializer'],
  ['Pattern => replace op<my.a> with op<>;', '[op<>] an operation that a rewrite creates needs a name'],
  ['Pattern => replace op<my.a> with ();', '[()] expected at least one replacement value'],
  ['Pattern => replace op<my.a>(x: Value) with (op<arith.extsi>(x), x);', '[op<arith.extsi>(x)] the result types'],
  ['Pattern => erase op<my.a>(x: Value, x: Value);', "[x] 'x' has already been defined"],
  ['Pattern => erase op<my.a>(t: Type);', "[t: Type] expected 'Value' or 'ValueRange', but this is 'Type'"],
  ['Pattern => erase op<my.a>((x: Value, x));', "[(x: Value, x)] expected 'Value' or 'ValueRange'"],
  ['Pattern => erase op<my.a> {a, a};', "[a] the attribute 'a' is given twice"],
  ['Pattern => erase op<my.a>(op<my.b>.lhs);', "[lhs] 'Op<my.b>' has no member 'lhs'"],
  ['Pattern => erase op<my.a> -> (type<"f33">);', '[f33] '],
  ['Pattern => erase op<my.a> {a = attr<"1 2">};', '[2] expected the closing quote'],
  ['Pattern => erase x: Value;', "[x: Value] expected 'Op', but this is 'Value'"],
  ['Pattern => erase x: [Op, Value];', "[Value] 'Value' contradicts 'Op'"],
  ['Pattern { let x; erase x; }', "[x] 'x' needs a constraint or an initializer"],
  ['Constraint C(o: Op) { erase o; }', "[erase o] 'erase' cannot be used in a Constraint"],
  ['Constraint C(v: Value) -> Value {}', "[Constraint C(v: Value) -> Value] this Constraint has to return 'Value'"],
  ['Constraint C(v: Value) => C(v);', "[C] undefined reference to 'C'"],
  ['Constraint C(v: Value) => v; Rewrite R(v: Value) => C(v);', "[C(v)] the Constraint 'C' cannot be called in a"],
  ['Rewrite R(v: Value) => v; Constraint C(v: Value) => R(v);', "[R(v)] the Rewrite 'R' cannot be called in a match"],
  ['Constraint C(v: Value) => v; Constraint D(v: Value) => not C(v);', '[not C(v)] only a built-in'],
  ['Rewrite R(a: Attr) => Add(a);', "[Add(a)] 'Add' takes 2 arguments, but is given 1"],
])('%s is refused', (text, problem) => {
  expect(problemsIn(text).map((line) => line.slice(0, problem.length))).toEqual([problem]);
  expect(compiled(text).output).toBeUndefined();
});

test.each([
  ['Pattern { let a: Op<math.sin> = _: Op; erase a; }', 'unchecked-name'],
  ['Pattern => erase op<math.sin> -> (type<"!llvm.ptr">);', 'beyond-mlir-pdll'],
  ['Pattern {\nConstraint AtTheMargin() => op<math.sin>;\nerase AtTheMargin();\n}', undefined],
])('%s is accepted with %s', (text, code) => {
  const { output, diagnostics } = compiled(text);
  expect(output).toBeDefined();
  expect(diagnostics.list().at(0)?.code).toBe(code);
});

test('all errors come at once, and none follows from another', () => {
  const text = lines`
    Constraint Broken(x Value) => x;
    Pattern One {
      let a = op<math.sin>(x: Value,, y: Value);
      let b = op<math.cos>(a, x, y, Broken(x)) {c = _: Attr;
      replace b with missing;
    Pattern Two {
      let unused: Type;
      erase op<math.sin>;
    }
    Pattern Three => erase op<math.sinn>;`;
  expect(problemsIn(text)).toEqual([
    "[Value] expected ':', found 'Value'",
    "[,] expected an expression, found ','",
    "[;] expected '}', found ';'",
    "[missing] undefined reference to 'missing'",
    "[;] expected '}' at the end of the line",
    '[unused] no operation of the match uses this variable, so nothing gives it a value',
    "[math.sinn] there is no operation 'math.sinn'",
  ]);
});

describe('a fix undoes a slip', () => {
  const right = lines`
    Constraint IsZero(a: Attr);
    Pattern Shift with benefit(2) {
      let amount = op<arith.constant> {value = a: Attr} -> (type<"i32">);
      IsZero(a);
      replace op<arith.shli>(value: Value, amount) with (op<arith.ori>(value, amount).0);
    }`;
  test.each([
    ['Pattern', 'Patern'],
    ['with b', 'wiht b'],
    ['benefit', 'benfit'],
    ['let', 'lett'],
    ['replace', 'replce'],
    [') with', ') wit'],
    ['op<arith.shli', 'Op<arith.shli'],
    ['type<', 'typ<'],
    ['a: Attr}', 'a: Atr}'],
    ['a: Attr}', 'a}'],
    ['value: Value', 'value'],
    ['amount)', 'amout)'],
    ['amount)', '%amount)'],
    ['IsZero(a);', 'IsZeor(a);'],
    ['IsZero(a);', 'IsZero(a)'],
    ['IsZero(a: Attr)', 'IsZero(a: Value)'],
    ['arith.shli', 'arith.shlii'],
    ['arith.shli', 'arth.shli'],
    ['arith.shli', '"arith.shli"'],
    ['(op<arith.ori>(value, amount).0)', 'op<arith.ori>(value, amount).0'],
    ['\n}', '\n};'],
  ])('%s as %s', (written, slip) => {
    const text = right.replace(written, slip);
    const errors = errorsIn(text);
    expect(errors).toHaveLength(1);
    expect(errors[0].fixes.map(({ edits }) => applyEdits(text, edits))).toContain(right);
  });
});

describe('where mlir-pdll evaluates a returned variable again', () => {
  test('an operation is created once, with a remark', () => {
    const { output, diagnostics } = compiled(lines`
      Rewrite Call(x: Value) -> Op { let call = op<my.call>(x); return call; }
      Pattern => replace op<my.a>(x: Value) with Call(x);`);
    expect(output!.match(/"my.call"/g)).toHaveLength(1);
    expect(diagnostics.hasSaid('departure-pdll-repeats')).toBe(true);
  });

  test('a rule that it then refuses is refused', () => {
    const text = lines`
      Constraint ExpOf(x: Value) -> Value { let exp = op<math.exp>(x); return exp.0; }
      Pattern => replace op<math.log>(ExpOf(x: Value)) with x;`;
    expect(problemsIn(text)).toEqual(['[exp] mlir-pdll would match this twice, and then refuse the rule']);
  });
});

test.each([
  ['nesting', `Pattern => erase ${'op<my.a>('.repeat(5000)}`],
  ['members', `Pattern => erase op<my.a>${'.0'.repeat(50_000)};`],
  ['rewrites', `Pattern { let a = op<my.a>; ${'rewrite a with { '.repeat(5000)}`],
  ['a chain of calls', chain(600, (inner) => `${inner}(v)`)],
  ['calls that double', chain(60, (inner) => `${inner}(${inner}(v))`)],
])('%s ends at a limit', (_, text) => {
  expect(errorsIn(text).map(({ code, span }) => [code, span.file])).toEqual([['limit', 'rules']]);
});

function chain(length: number, body: (inner: string) => string) {
  const links = Array.from({ length }, (_, index) => `Constraint C${index + 1}(v: Value) => ${body(`C${index}`)};`);
  return `Constraint C0(v: Value) => v; ${links.join('\n')} Pattern => erase op<my.a>(C${length}(x: Value));`;
}
