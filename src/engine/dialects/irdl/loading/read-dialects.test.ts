import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { applyEdits, complete, convert, hover, renderDiagnostics, transform } from '../../../index.ts';

const SAMPLE = readFileSync(new URL('../testing/sample.irdl.mlir', import.meta.url), 'utf8');
const filesOf = (...texts: string[]) => texts.map((text, index) => ({ name: `${index}.mlir`, text }));
const read = (text: string, ...dialects: string[]) =>
  transform(text, { from: 'mlir', to: 'mlir', dialectFiles: filesOf(...dialects) });
const inOperation = (body: string) => `irdl.dialect @d {
  irdl.type @box { %0 = irdl.any irdl.parameters(content: %0) }
  irdl.operation @o { %any = irdl.any %i32 = irdl.is i32 ${body} }
}`;

test('a violated constraint points at the use and at its definition', () => {
  const text = '"d.reals"() : () -> (f32, f64)';
  const report = renderDiagnostics(read(text, SAMPLE).diagnostics, text, 'use.mlir', 1, filesOf(SAMPLE));
  expect(report.split('\n').filter((line) => /^\w+\.mlir/.test(line))).toEqual([
    "use.mlir:1:1: error: 'd.reals' op result 'y': expected 'f32' but got 'f64'",
    "0.mlir:32:5: note: this constraint stands for one thing wherever it is used, and result 'x' has made that 'f32'",
  ]);
});

test.each([
  ['irdl.dialect @arith', 'the name of a stock dialect'],
  ['irdl.dialect @gpu', 'the name of a stock dialect'],
  ['module { irdl.dialect @d } module { irdl.dialect @d }', "redefinition of dialect 'd'"],
  ['irdl.dialect @d { func.func private @f() }', "'func.func' cannot stand here"],
  ['irdl.dialect @d { irdl.type @t { %0 = irdl.base @d::@t irdl.parameters(a: %0) } }', 'nest without end'],
  [inOperation('%0 = arith.constant 1 : i32'), "'arith.constant' cannot stand here"],
  [inOperation('%0 = irdl.c_pred "true" irdl.results(r: %0)'), "'irdl.c_pred' needs C++"],
  [inOperation('%0 = irdl.is tensor<2x!d.box<i32>>'), "'irdl.is' cannot name"],
  [inOperation('%0 = irdl.any_of(%i32, %any)'), 'one alternative accepts anything'],
  [inOperation('%0 = irdl.parametric @d::@box<%i32> %1 = irdl.any_of(%0, %0)'), "two alternatives are '!d.box'"],
])('%s is refused', (dialects, words) => {
  const { output, diagnostics } = read('', dialects);
  expect(output).toBeUndefined();
  expect(diagnostics).toMatchObject([{ span: { file: '0.mlir' }, message: expect.stringContaining(words) }]);
});

test('a name is taken across files', () =>
  expect(read('', 'irdl.dialect @d', 'irdl.dialect @d').diagnostics).toMatchObject([
    { span: { file: '1.mlir' }, notes: [{ span: { file: '0.mlir' } }] },
  ]));

test.each([
  ['"!builtin.intger"', '"!builtin.integer"'],
  ['"!d.box"', '@d::@box'],
])('the base %s is mended to %s', (written, meant) => {
  const dialects = inOperation(`%0 = irdl.base ${written}`);
  const [{ fixes }] = read('', dialects).diagnostics;
  expect(applyEdits(dialects, fixes[0].edits)).toBe(inOperation(`%0 = irdl.base ${meant}`));
});

test('alternatives that share their parts are not tried an exponential number of times', () => {
  const chain = (length: number) =>
    inOperation(`%0 = irdl.is f32 ${Array.from({ length }, (_, i) => `%${i + 1} = irdl.any_of(%${i}, %${i})`).join(' ')}
      irdl.results(r: %${length})`);
  expect(read('"d.o"() : () -> i32', chain(100)).diagnostics[0].message).toContain('does not satisfy');
  expect(read('', chain(600)).diagnostics).toMatchObject([{ code: 'limit', span: { file: '0.mlir' } }]);
});

test('a change of the file is a change of the dialect', () => {
  const giving = (type: string) => inOperation(`%0 = irdl.is ${type} irdl.results(r: %0)`);
  const outputs = ['f32', 'f64', 'f32'].map((type) => read('"d.o"() : () -> f32', giving(type)).output);
  expect(outputs.map(Boolean)).toEqual([true, false, true]);
});

const pane = (text: string) => ({ text, language: 'mlir', version: 22, dialectFiles: filesOf(SAMPLE) }) as const;

test('the dialect is counted, and its lack of a lowering is no error', () => {
  const { summary } = convert({ ...pane('"d.nothing"() : () -> ()'), view: 'exact', pipeline: 'auto' });
  expect(summary).toMatchObject({ diagnostics: [], foreignDialects: ['d'], stages: [{ counts: [['d', 1]] }] });
  expect(summary.dialects).toContainEqual({ name: 'd', hue: expect.any(Number) });
});

test('hover gives the signature', () =>
  expect(JSON.stringify(hover(pane('"d.reals"() : () -> (f32, f32)'), 3))).toContain('`x: f32 | f64`'));

test.each([
  ['%0 = d.', '"d.wrap"'],
  ['%0 = "d.', 'd.wrap'],
  ['func.func private @f(!d.', '!d.box'],
])('%s completes to %s', (text, item) =>
  expect(complete(pane(text), text.length).items.map(({ text }) => text)).toContain(item),
);
