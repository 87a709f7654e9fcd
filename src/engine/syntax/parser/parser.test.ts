import { describe, expect, test } from 'vitest';
import { applyEdits } from '../../support/span.ts';
import { lines, problemsIn, readMlir, reprint } from '../../testing/mlir.ts';

const typeBack = (type: string) => reprint(`func.func private @f(${type})`).slice('func.func private @f('.length, -1);
const attributeBack = (text: string) =>
  /^"t\.op"\(\) \{a = (.*)\} : \(\) -> \(\)$/m.exec(reprint(`"t.op"() {a = ${text}} : () -> ()`))![1];

test.each([
  'si8, ui1, i0, index, none, f8E4M3FN, f8E5M2, tf32',
  '(i32) -> (() -> ()), tuple<>, complex<f16>',
  'vector<f32>, vector<2x[4]xi1>, vector<4x!llvm.ptr>',
  'tensor<*xf32>, tensor<0x?xi8, "sparse">',
  'memref<?x4xf32, strided<[?, 1], offset: 2>, 3>, memref<*xi8, 1>',
  '!llvm.func<void (ptr<3>, ...)>, !llvm.array<18446744073709551615 x i8>',
  '!llvm.struct<"a b", packed (i8, struct<()>)>, !llvm.struct<"o", opaque>, !llvm.target<"t", i32, 2>',
  '!toy.matrix<2, "a>b", (i8) -> i8>, !toy<"x">',
])('types come back as written: %s', (types) => {
  expect(typeBack(types)).toBe(types);
});

test.each([
  ['255 : i8', '-1 : i8'],
  ['0x10', '16 : i64'],
  ['[1, 2.5, 0x7FF0000000000000 : f64]', '[1, 2.500000e+00, 0x7FF0000000000000 : f64]'],
  ['"é\\n\\"\\\\"', '"\\C3\\A9\\0A\\22\\\\"'],
  ['{b, "a a" = @x::@"y z"}', '{"a a" = @x::@"y z", b}'],
  ['dense<[[7, 7]]> : tensor<1x2xi8>', 'dense<7> : tensor<1x2xi8>'],
  ['dense<"0x01000200"> : vector<2xi16>', 'dense<[1, 2]> : vector<2xi16>'],
  ['dense<[(1, 2), (3, 4)]> : tensor<2xcomplex<i8>>', 'dense<[(1,2), (3,4)]> : tensor<2xcomplex<i8>>'],
  ['array<i1: true, false>', 'array<i1: true, false>'],
])('the attribute %s', (written, printed) => {
  expect(attributeBack(written)).toBe(printed);
});

test('text as it is pasted reads like clean text', () => {
  const clean = 'func.func @f(%a: i32) -> i32 {\n  return %a : i32 // done\n}\n';
  const pasted = `\uFEFF${clean.replaceAll('\n', '\r\n').replaceAll(' ', '\u00A0').replace('return', '\treturn')}`;
  expect(reprint(pasted)).toBe(reprint(clean));
});

describe('one slip gives one error', () => {
  const inFunction = (body: string) => `func.func private @g(i32) -> i32\nfunc.func @f(%a: i32) -> i32 {\n${body}\n}`;

  test.each([
    ['%b = func.cal @g(%a) : (i32) -> i32\nreturn %b : i32', "[func.cal] custom op 'func.cal' is unknown"],
    ['%b = call @g(%a : (i32) -> i32\nreturn %b : i32', "[:] expected ')', found ':'"],
    [
      '%b = call @g(%a) {x = 1 : (i32) -> i32\nreturn %b : i32',
      "[1] integer literal not valid for specified type '(i32) -> i32'",
    ],
    ['%b = call @g(%a) :\nreturn %b : i32', '[:] expected a type at the end of the line'],
    ['%b = call @g(%c) : (i32) -> i32\nreturn %c : i32', "[%c] use of undeclared SSA value name '%c'"],
    ['%b = call @g(%a) : (i32) -> i32', '[%b = call @g(%a) : (i32) -> i32] block with no terminator'],
    [
      '%b = call @g(%b) : (i32) -> i32\nreturn %b : i32',
      '[%b = call @g(%b) : (i32) -> i32] operand #0 does not dominate this use',
    ],
    [
      '%b = "t.op"() : () -> !llvm.ptr<token>\nreturn %b : i32',
      "[!llvm.ptr<token>] invalid pointer element type: '!llvm.token'",
    ],
  ])('%s', (body, problem) => {
    expect(problemsIn(inFunction(body))).toEqual([problem]);
  });

  const module = lines`
    module {
      llvm.func @g(%a: i32) -> i32 {
        %one = llvm.mlir.constant(1 : i32) : i32
        %sum = llvm.add %a, %one : i32
        llvm.br ^done(%sum : i32)
      ^done(%r: i32):
        llvm.return %r : i32
      }
      llvm.func @f(%a: i32) {
        %b = llvm.call @g(%a) : (i32) -> i32
        %c = llvm.call @g(%b) : (i32) -> i32
        llvm.return
      }
    }`;

  test.each([
    ['a lost closing brace', /^ {2}}\n/m, '', "[2] expected '}' at the end of the line"],
    ['a doubled closing brace', /^ {2}}\n/m, '$&$&', "[}] expected an operation, found a '}' that closes nothing"],
    ['a lost header', /.*func @g.*\n/, '', "[%one] expected a line that ends in '{' before this region"],
    ['a doubled header', /.*func @g.*\n/, '$&$&', "[{] this '{' is never closed"],
    ['a lost label', /^ *\^done.*\n/m, '', "[llvm.return %r : i32] reference to an undefined block '^done'"],
    ['a doubled label', /^ *\^done.*\n/m, '$&$&', "[^done] redefinition of block '^done'"],
    ['a renamed function', '@g', '@h', "'g' does not reference a valid LLVM function"],
    ['a type that fits no operand', '%one : i32', '%one : i64', "[%a] use of value '%a' expects different type"],
    ['a type that fits nothing', 'i32) : i32', 'i32) : f32', "[%one] use of value '%one' expects different type"],
    ['the type of a block argument', '%r: i32', '%r: i8', "[%r] use of value '%r' expects different type"],
  ])('%s', (_, from, to, problem) => {
    expect(problemsIn(module.replace(from, to))).toEqual([expect.stringContaining(problem)]);
  });

  test('a generic operation that is never closed keeps its blocks to itself', () => {
    const text = '"t.op"() ({\n  "t.end"() : () -> ()\n^next:\n  "t.end"() : () -> ()\n"t.op"() : () -> ()';
    expect(problemsIn(text)).toEqual(["[)] expected '}' at the end of the line"]);
  });

  test('a function that cannot be read is not missed by its callers', () => {
    const text = lines`
      func.func @g(%a i32) {
        return
      }
      func.func @f() {
        call @g() : () -> ()
        return %nothing : i8
      }`;
    expect(problemsIn(text)).toEqual([
      "[i32] expected ':', found 'i32'",
      expect.stringContaining("'func.return' op has 1 operands"),
      "[%nothing] use of undeclared SSA value name '%nothing'",
    ]);
  });
});

test.each([
  ['func.func @f(%total: i8) -> i8 { return %totl : i8 }', '%total :'],
  ['func.func private @f(!llvm.ptr<i8, 3>, !llvm.ptr)', '(!llvm.ptr<3>,'],
  ['func.func private @f(vectr<4xi8>)', 'vector<'],
  ['func.func @f() {\n  return\n', 'return\n}'],
])('the fix mends %s', (text, part) => {
  const fixed = applyEdits(text, readMlir(text).diagnostics.list()[0].fixes[0].edits);
  expect(fixed).toContain(part);
  expect(problemsIn(fixed)).toEqual([]);
});

test('an attribute with the name of a native property is no property', () => {
  const text = '%1 = llvm.add %0, %0 overflow<nuw> {overflowFlags = "other"} : i8';
  const module = `%0 = llvm.mlir.poison : i8\n${text}`;
  expect(reprint(module)).toContain(text);
  expect(reprint(module, { isGeneric: true })).toContain('<{overflowFlags = 2 : i32}> {overflowFlags = "other"}');
});

test('nesting has a limit', () => {
  const nested = (depth: number) => `func.func private @f(${'tuple<'.repeat(depth)}${'>'.repeat(depth)})`;
  expect(problemsIn(nested(500))).toEqual([]);
  expect(() => problemsIn(nested(501))).toThrow('deeper than the limit of 500');
});

test("an operation without operands does not take the next line's result for one", () => {
  expect(reprint('vector.print\n%c = arith.constant true')).toBe('vector.print\n%true = arith.constant true');
});

test('a stray brace as the first thing in a region is one error', () => {
  expect(problemsIn('func.func @f() {\n  }\n  return\n}')).toEqual([
    "[}] expected an operation, found a '}' that closes nothing",
  ]);
});
