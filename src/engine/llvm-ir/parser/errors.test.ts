import { describe, expect, it } from 'vitest';
import { applyEdits } from '../../support/span.ts';
import { errorsIn, inFunction as f, read, reprint, unmark } from '../testing/read.ts';

/** LLVM 22 refuses each of these. */
const FAULTS: [message: string, marked: string][] = [
  ["invalid pointer element type: 'token'", 'declare void @f(«token*»)'],
  ["invalid array element type: 'void'", 'declare void @f([4 x «void»])'],
  ['invalid LLVM structure element type', '%s = type { i8, «label» }\n@g = global %s zeroinitializer'],
  ['zero element vector', 'declare void @f(«<0 x i32>»)'],
  ['invalid vector element type', 'declare void @f(<2 x «{}»>)'],
  ['bitwidth for integer type out of range', 'define «i0» @f(i8 %a) {\n  ret i8 %a\n}'],
  ['invalid function result type', 'declare «label» @f()'],
  ['ptr* is invalid', '@g = external global «ptr*»'],
  ['must be a 24-bit integer', '@g = external global ptr addrspace(«16777216»)'],
  ['is recursive', '«%s» = type { [2 x %s] }'],
  ['redefinition of type', '%s = type {}\n«%s» = type {}'],
  ["use of undefined type named '%t'", f('%q = getelementptr «%t», ptr %p, i32 1')],
  ['forward references to non-struct type', '@g = external global %t\n«%t» = type i8'],
  ['should have 0 type and 0 integer parameters', 'declare void @f(«target("aarch64.svcount", 1)»)'],
  ['expected top-level entity', '«defin» void @f() {\n  ret void\n}\n@p = global ptr @f'],
  ['expected top-level entity', '@g = global i8 0\n«target» triple = "x86_64"'],
  ['unknown specifier', 'target datalayout = "e-«z8»"'],
  ['end of file in string constant', '@g = global [1 x i8] c«"»a'],
  ['unterminated comment', '«/* a\n@g = 1»'],
  ['NUL character', '«@"a\\00"» = global i8 0'],
  ["redefinition of global '@g'", '@g = global i8 0\n«@g» = global i8 0'],
  ["expected to be numbered '@3' or greater", '@2 = global i8 0\n«@1» = global i8 0'],
  ['have different types', '@p = global ptr «@g»\n@g = addrspace(1) global i8 0'],
  ['must have default visibility', '@g = «private hidden» global i8 0'],
  ['invalid linkage for function declaration', 'declare «internal» void @f()'],
  ["use of undefined comdat '$c'", '@g = global i8 0, comdat(«$c»)'],
  ['alignment is not a power of two', '@g = global i8 0, align «3»'],
  ['floating point constant invalid for type', '@g = global float «0.1»'],
  ["does not have type 'x86_fp80'", '@g = global x86_fp80 «1.0»'],
  ['too large', '@g = global half «0xH12345»'],
  ['integer constant must have integer type', '@g = global double «1»'],
  ['null must be a pointer type', '@g = global i8 «null»'],
  ["got type '[2 x i8]' but expected '[3 x i8]'", '@g = global [3 x i8] «c"ab"»'],
  ["array element #1 is not of type 'i8'", '@g = global [2 x i8] [i8 1, «i9 2»]'],
  ['wrong # elements', '@g = global { i8, i8 } «{ i8 1 }»'],
  ['mul constexprs are no longer supported', '@g = global i8 «mul» (i8 1, i8 2)'],
  ['cannot take blockaddress inside a declaration', '@g = global ptr blockaddress(«@f», %a)\ndeclare void @f()'],
  ['does not apply to parameters', 'declare void @f(i8 «noreturn»)'],
  ["'byval' takes a type", 'declare void @f(ptr byval «%p»)'],
  ['unknown allockind', 'declare void @f() allockind(«"make"»)'],
  ["cannot use 'none' with other component", 'declare void @f(ptr captures(address, «none»))'],
  ['unordered or overlapping', 'declare void @f(ptr initializes((0, 4), «(2, 8)»))'],
  ['attribute group has no attributes', 'attributes «#0» = { }'],
  ['expected instruction opcode', f('%a = «adq» i32 %n, 1\n%b = add i32 %a, %a')],
  ["expected ','", f('%a = add i32 %n «1»\n%b = add i32 %a, %a')],
  ["expected ','", f('%a = load i32, ptr %p «align» 4')],
  ["expected ','", f('store i32 «%n»')],
  ["'%n' defined with type 'i32' but expected 'i64'", f('%a = add i64 «%n», %n\n%b = add i32 %a, 1')],
  [
    "forward referenced with type 'i64'",
    f('br label %l\nl:\n%a = phi i64 [ 0, %0 ], [ %b, %l ]\n«%b» = add i32 %n, 1\nbr label %l'),
  ],
  ["use of undefined value '%m'", f('%a = add i32 «%m», %m')],
  ['multiple definition', f('«%n» = add i32 1, 1')],
  ["expected to be numbered '%2' or greater", f('%1 = add i32 1, 1\n«%1» = add i32 %1, 1\n%2 = add i32 %1, 1')],
  ['cannot have a name', f('«%a» = store i32 0, ptr %p')],
  ["'%n' is not a basic block", f('br label «%n»')],
  ['has no terminator', f('%a = add i32 1, 1\n«next:»')],
  ["expected '}'", 'define void @f() {\n  ret «void»\ndeclare void @g()'],
  ["doesn't match function result type 'void'", f('ret «i32 0»')],
  ["'fadd' takes floats", f('%a = fadd i32 «%n», %n')],
  ['invalid cast opcode', f('%a = «trunc» i32 %n to i64')],
  ['both values to select must have same type', f('%a = select i1 %c, i32 %n, float «%x»')],
  ['fast-math-flags specified for select', f('%a = «select fast» i1 %c, i32 %n, i32 %n')],
  ['invalid getelementptr indices', f('%a = getelementptr { i8 }, ptr %p, i32 0, i32 «1»')],
  ['invalid indices for extractvalue', f('%a = extractvalue [2 x i8] undef, «2»')],
  ['invalid shufflevector operands', f('%a = shufflevector <4 x i32> %v, <4 x i32> %v, <1 x i32> «<i32 8>»')],
  ['duplicate case value', f('switch i32 %n, label %l [ i32 1, label %l\n i32 «1», label %l ]\nl:')],
  ['atomic load cannot use release', f('%a = load atomic i32, ptr %p «release», align 4')],
  ['must be a floating point type', f('%a = atomicrmw fadd ptr %p, i32 «%n» monotonic')],
  ['too many arguments', f('call void () %p(i32 «1»)')],
  ['inline asm without outputs must return void', f('%a = call i32 asm "", «""»()')],
  ["unknown intrinsic 'llvm.ctpopp.i32'", f('%a = call i32 «@llvm.ctpopp.i32»(i32 %n)')],
  ['invalid intrinsic signature', f('%a = call i32 «@llvm.ctpop»(float %x)')],
  [
    'wrong number of indexes, expected 2',
    'define i8 @f(i8 %a) {\n%b = add i8 %a, %a\nret i8 %b\n«uselistorder i8 %a, { 1, 2, 0 }»\n}',
  ],
  ["use of undefined metadata '!1'", '!0 = !{«!1»}'],
  ['Metadata id is already used', '!0 = !{}\n«!0» = !{}'],
  ['invalid use of function-local name', f('store i8 0, ptr %p, !a !{i32 «%n»}')],
  ["missing required field 'scope'", '!0 = «!DILocation»(line: 1)'],
  ["invalid field 'lin'", '!0 = !DILocation(«lin»: 1)'],
  ["value for 'column' too large", '!0 = !DILocation(column: «65536», scope: !0)'],
  ["'name' cannot be empty", '!0 = !DIGlobalVariable(name: «""»)'],
  ["missing 'distinct'", '!0 = «!DISubprogram»(isDefinition: true)'],
];

describe('one slip gives one error', () => {
  it.each(FAULTS)('%s', (message, marked) => {
    const { text, start, end } = unmark(marked);
    expect(read(text).errors).toMatchObject([{ message: expect.stringContaining(message), span: { start, end } }]);
  });
});

it('reports the errors of all items and instructions at once', () => {
  const text = `@a = global i8 1.0\n${f('%a = ad i32 1, 2\n%b = load i32 ptr %p')}define i8 @g() {\n  ret i8 %z\n}`;
  expect(errorsIn(text).map(([underlined]) => underlined)).toEqual(['1.0', 'ad', 'ptr', '%z']);
});

it('verifies the functions that have no syntax errors', () => {
  const text = `${f('oops')}define void @g() {\nentry:\n  br label %entry\n}`;
  expect(errorsIn(text).map(([underlined]) => underlined)).toEqual(['oops', '%entry']);
});

it('explains a refused type, and does not count it as a typed pointer', () => {
  const { errors, hasTypedPointers } = read('declare void @f(token*)');
  expect(errors[0].notes[0].message).toContain('nothing can point to it');
  expect(hasTypedPointers).toBe(false);
});

it('warns where LLVM cuts an integer short', () => {
  expect(read('@g = global i8 300\n@h = global i8 255').diagnostics).toMatchObject([
    { severity: 'warning', message: "integer constant does not fit in 'i8', so LLVM reads it as 44" },
  ]);
});

describe('a fix removes its error', () => {
  it.each([
    ["Change to 'add'", f('%a = adq i32 %n, 1'), 'add i32'],
    ["Change to '%total'", f('%total = add i32 1, 1\n%b = add i32 %totl, 1'), 'add i32 %total'],
    ["Change to '%done'", f('br label %don\ndone:'), 'br label %done'],
    ["Change to '@counter'", `@counter = global i8 0\n${f('store i8 1, ptr @countr')}`, 'ptr @counter'],
    ["Change to '%pair'", '%pair = type {}\n@g = external global %par', 'global %pair'],
    ["Change to '@llvm.ctpop'", f('%a = call i32 @llvm.ctpopp.i32(i32 %n)'), '@llvm.ctpop.i32'],
    ["Change to 'nounwind'", 'attributes #0 = { nounwnd }\ndeclare void @f() #0', '{ nounwind }'],
    ["Change to 'zext'", f('%a = trunc i32 %n to i64'), 'zext i32'],
    ["Change to '0x3FB99999A0000000'", '@g = global float 0.1', '0x3FB99999A0000000'],
    ["Change to '1.0'", '@g = global double 1', '1.000000e+00'],
    ["Insert ','", f('%a = add i32 %n 1'), '%n, 1'],
    ["Insert '}'", 'define void @f() {\n  ret void\n', 'ret void'],
    ["Declare '@printf'", f('%a = call i32 (ptr, ...) @printf(ptr %p)'), 'declare i32 @printf(ptr, ...)'],
    ["Declare '@data'", '@p = global ptr @data ; the end', '@data = external global i8'],
    ["Add 'br label %next'", f('%a = add i32 1, 1 ; sum\r\nnext:'), 'br label %next'],
    ["Add 'ret void'", 'define void @f() { fence acquire }', 'ret void'],
    [
      'Renumber the unnamed values',
      'define i8 @f(i8 %0) {\n%1 = add i8 %0, 1\n%1 = add i8 %1, 2\nbr label %2\n2:\nret i8 %1\n}',
      'ret i8 %3',
    ],
    [
      "Change to 'declare i32 @llvm.ctpop.i32(i32)'",
      `declare i32 @llvm.ctpop.i32(i64)\n${f('%a = call i32 @llvm.ctpop.i32(i32 %n)')}`,
      '@llvm.ctpop.i32(i32)',
    ],
  ])('%s', (title, text, expected) => {
    const fix = read(text).errors[0].fixes.find((candidate) => candidate.title === title)!;
    expect(reprint(applyEdits(text, fix.edits))).toContain(expected);
  });
});
