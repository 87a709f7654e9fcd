import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { writeLlvm } from '../driver/target.ts';
import { transform } from '../driver/transform.ts';
import { read } from '../llvm-ir/testing/read.ts';
import { Diagnostics } from '../support/diagnostics.ts';
import { mutationsOf } from '../testing/arbitrary-mlir.ts';
import { converted } from '../testing/comparison.ts';
import { lines, problemLines, STOCK, validModule } from '../testing/mlir.ts';
import { exportModule } from './export-module.ts';
import fc from 'fast-check';

const exported = (mlir: string) => converted(mlir, { from: 'mlir', to: 'llvm' });

function refusals(mlir: string) {
  const diagnostics = new Diagnostics();
  expect(exportModule(validModule(mlir), diagnostics)).toBeUndefined();
  return problemLines(mlir, diagnostics);
}

const inFunction = (body: string) =>
  `llvm.func @f(%n: i32, %p: !llvm.ptr, %v: vector<2xi32>) {\n${body}\nllvm.return\n}`;

describe('names and origins', () => {
  const mlir = lines`
    llvm.func @f(%left: i32, %0: i32) -> i32 {
      %total = llvm.add %left, %0 : i32
      llvm.br ^done(%total : i32)
    ^done(%result: i32):
      llvm.return %result : i32
    }`;

  test('names are kept on request only', () => {
    expect(exported(mlir)).toContain('%3 = add i32 %0, %1');
    const named = converted(mlir, { from: 'mlir', to: 'llvm', view: 'readable' });
    expect(named).toContain('%total = add i32 %left, %0');
    expect(named).toMatch(/^done:.*\n {2}%result = phi i32 \[ %total, %1 \]/m);
  });

  test('each line maps back to its operation', () => {
    const { text, ranges } = writeLlvm(
      STOCK,
      validModule(mlir),
      { history: { flags: [], source: () => validModule(mlir) }, withRanges: true },
      new Diagnostics(),
    )!;
    const pairs = ranges.map(({ output, origin }) => [
      text.slice(output.start, output.end),
      mlir.slice(origin.start, origin.end),
    ]);
    expect(pairs).toContainEqual(['%3 = add i32 %0, %1', '%total = llvm.add %left, %0 : i32']);
    expect(pairs).toContainEqual(['%5 = phi i32 [ %3, %2 ]', '%result']);
  });
});

describe('the data layout', () => {
  const sizeOf = (type: string) => `llvm.mlir.global @size() : !llvm.ptr {
    %0 = llvm.mlir.zero : !llvm.ptr
    %1 = llvm.getelementptr %0[1] : (!llvm.ptr) -> !llvm.ptr, ${type}
    llvm.return %1 : !llvm.ptr
  }`;

  test('comes from a spec', () => {
    const spec =
      '#dlti.dl_spec<i64 = dense<[32, 64]> : vector<2xi64>, "dlti.endianness" = "big", "dlti.stack_alignment" = 128 : i64>';
    expect(exported(`module attributes {dlti.dl_spec = ${spec}} {}`)).toContain(
      'target datalayout = "E-S128-i64:32:64"',
    );
  });

  test('is not guessed where there is none', () => {
    expect(exported(sizeOf('i32'))).toContain('inttoptr (i64 4 to ptr)');
    expect(exported(sizeOf('!llvm.struct<(i32, i64)>'))).toContain('getelementptr ({ i32, i64 }, ptr null, i32 1)');
  });
});

test('debug info survives an edit, and a new operation gets its line in the text', () => {
  const text = exported(lines`
    #file = #llvm.di_file<"a.c" in ".">
    #unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C11, file = #file, isOptimized = false, emissionKind = Full>
    #f = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, name = "f", file = #file, subprogramFlags = Definition>
    #x = #llvm.di_local_variable<scope = #f, name = "x">
    llvm.func @f(%x: i32) -> i32 {
      llvm.intr.dbg.value #x = %x : i32 loc(fused<#f>["a.c":1:2])
      %0 = llvm.add %x, %x : i32
      llvm.return %0 : i32 loc(fused<#f>["a.c":3:4])
    } loc(fused<#f>["a.c":1:1])`);
  expect(text).toMatch(/#dbg_value\(i32 %0, !\d+, !DIExpression\(\), !\d+\)\n {2}%2 = add i32 %0, %0, !dbg/);
  expect(text.match(/(?<=DILocation\()line: \d+, column: \d+/g)).toEqual([
    'line: 1, column: 2',
    'line: 7, column: 8',
    'line: 3, column: 4',
  ]);
});

test('an unreachable block may use a value before its definition', () => {
  const text = exported(`llvm.func @f() {
    llvm.return
  ^dead:
    %0 = llvm.add %1, %1 : i32
    %1 = llvm.add %0, %0 : i32
    llvm.return
  }`);
  expect(text).toContain('%2 = add i32 %3, %3\n  %3 = add i32 %2, %2');
});

describe('what LLVM would refuse is reported at its operation', () => {
  test.each([
    ['%0 = llvm.trunc %n : i32 to i64', "LLVM IR has no 'trunc' from 'i32' to 'i64'"],
    ['%0 = llvm.load %p {alignment = 3 : i64} : !llvm.ptr -> i32', 'the alignment 3 is not a power of two'],
    ['%0 = llvm.mlir.poison : !llvm.array<2 x index>', 'LLVM IR has no such type'],
    ['%0 = llvm.shufflevector %v, %v [4] : vector<2xi32>', 'have no lane 4'],
    ['llvm.call_intrinsic "llvm.trp"() : () -> ()', 'could not find LLVM intrinsic: "llvm.trp"'],
    ['%0 = llvm.call_intrinsic "llvm.sin"(%n) : (i32) -> i32', 'ntrinsic has incorrect return type'],
    ['llvm.intr.lifetime.start %p : !llvm.ptr', 'can only be used on alloca or poison'],
  ])('%s', (operation, message) => {
    const [problem, ...others] = refusals(inFunction(operation));
    expect(problem).toContain(message);
    expect(`[${operation}]`).toBe(problem.slice(0, operation.length + 2));
    expect(others).toEqual([]);
  });

  test('an initializer that is no constant', () => {
    const problems = refusals(`llvm.mlir.global @g() : i64 {
      %0 = llvm.mlir.addressof @g : !llvm.ptr
      %1 = llvm.ptrtoint %0 : !llvm.ptr to i64
      %2 = llvm.mul %1, %1 : i64
      %3 = llvm.udiv %2, %1 : i64
      llvm.return %3 : i64
    }`);
    expect(problems).toEqual([expect.stringContaining('[%2 = llvm.mul %1, %1 : i64] unemittable constant value')]);
  });

  test.each(['branches', 'constants', 'intrinsics'])('also in mutations of %s.mlir', (name) => {
    const original = readFileSync(new URL(`../../../fixtures/${name}.mlir`, import.meta.url), 'utf8');
    const property = fc.property(mutationsOf(original), (text) => {
      const { output = '', diagnostics } = transform(text, { from: 'mlir', to: 'llvm' });
      expect(diagnostics.filter(({ code }) => code === 'internal')).toEqual([]);
      expect(read(output).errors).toEqual([]);
    });
    fc.assert(property, { seed: 22, numRuns: 200 });
  });
});

describe('long chains', () => {
  const LENGTH = 20_000;
  const chain = (line: (index: number) => string) =>
    Array.from({ length: LENGTH }, (_, index) => line(index)).join('\n');

  test('of insertions become one constant', () => {
    const type = `!llvm.array<${LENGTH} x ptr>`;
    const text = exported(`llvm.mlir.global @g() : ${type} {
      %g = llvm.mlir.addressof @g : !llvm.ptr
      %0 = llvm.mlir.undef : ${type}
      ${chain((index) => `%${index + 1} = llvm.insertvalue %g, %${index}[${index}] : ${type}`)}
      llvm.return %${LENGTH} : ${type}
    }`);
    expect(text.match(/ptr @g/g)).toHaveLength(LENGTH);
  });

  test('of blocks get their phis', () => {
    const text = exported(`llvm.func @f(%0: i32) -> i32 {
      ${chain((index) => `llvm.br ^b${index}(%${index} : i32)\n^b${index}(%${index + 1}: i32):`)}
      llvm.return %${LENGTH} : i32
    }`);
    expect(text.match(/ = phi /g)).toHaveLength(LENGTH);
  });

  test('of debug types need no stack', () => {
    const text = exported(`#t0 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int">
      ${chain((index) => `#t${index + 1} = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #t${index}>`)}
      #g = #llvm.di_global_variable<name = "g", file = <"a.c" in ".">, line = 1, type = #t${LENGTH}>
      llvm.mlir.global @g() {dbg_exprs = [#llvm.di_global_variable_expression<var = #g>]} : i32`);
    expect(text.match(/DW_TAG_pointer_type/g)).toHaveLength(LENGTH);
  });
});
