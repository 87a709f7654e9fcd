import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { transform } from '../../driver/transform.ts';
import { applyEdits } from '../../support/span.ts';
import { applyEachFix, slipsOf } from '../../testing/slips.ts';

const LLVM = `$shared = comdat any
%point = type { float, i32 }
@origin = global %point { float 1.5, i32 0 }, comdat($shared)
declare void @report(i64)
declare i32 @llvm.abs.i32(i32, i1)

define i32 @walk(i32 %0, ptr %place) {
entry:
  %1 = call i32 @llvm.abs.i32(i32 %0, i1 false)
  %2 = load i32, ptr getelementptr (%point, ptr @origin, i32 0, i32 1)
  br label %loop
loop:
  %step = phi i32 [ %2, %entry ], [ %next, %loop ]
  %next = add nsw i32 %step, %1
  %wide = zext i32 %next to i64
  call void @report(i64 %wide)
  store float 2.0, ptr %place
  %more = icmp slt i32 %next, 9
  br i1 %more, label %loop, label %done
done:
  ret i32 %next
}
`;

const MLIR = `!word = i32
llvm.mlir.global external @total() : i32
func.func private @report(!word)

func.func @walk(%limit: index, %first: !word, %place: !llvm.ptr) -> i32 {
  %one = arith.constant 1 : index
  %half = arith.constant 0.5 : f32
  %sum = scf.for %i = %one to %limit step %one iter_args(%part = %first) -> i32 {
    %item = llvm.load %place : !llvm.ptr -> i32
    %next = arith.addi %part, %item : i32
    scf.yield %next : i32
  }
  %total = llvm.mlir.addressof @total : !llvm.ptr
  call @report(%sum) : (i32) -> ()
  cf.br ^done(%sum : i32)
^done(%result: i32):
  return %result : i32
}
`;

/** The slips have to bring up each kind of fix: an error's code, and the verb of a title. */
const LLVM_KINDS = `invalid-cast:Change invalid-constant:Change invalid-ir:Change missing-terminator:Add numbering:Renumber
  syntax:Change syntax:Insert type-mismatch:Change undefined-comdat:Define undefined-global:Change
  undefined-global:Declare undefined-type:Change undefined-value:Change`;
const MLIR_KINDS = `invalid-region:Add invalid-type:Change missing-terminator:Add symbol-use:Change symbol-use:Declare
  syntax:Add syntax:Change syntax:Remove undefined-alias:Change undefined-block:Change undefined-value:Change
  unknown-operation:Change`;

const fixture = (name: string) => readFileSync(new URL(`../../../../fixtures/${name}`, import.meta.url), 'utf8');

function outcomesIn(language: 'llvm' | 'mlir', source: string, count: number) {
  const slips = new Set(slipsOf(source, 1, count));
  return [...slips].flatMap((text) => applyEachFix({ text, language, version: 22 }));
}

test.each([
  ['llvm', LLVM, fixture('throws-O1.ll'), LLVM_KINDS],
  ['mlir', MLIR, fixture('../src/app/examples/sources/matmul.mlir'), MLIR_KINDS],
] as const)('after a slip in %s, no fix leaves a new error', (language, small, large, kinds) => {
  const outcomes = [...outcomesIn(language, small, 1000), ...outcomesIn(language, large, 60)];
  expect(outcomes.filter(({ newErrors }) => newErrors.length > 0)).toEqual([]);
  const met = new Set(outcomes.map(({ error, title }) => `${error.code}:${title.split(' ')[0]}`));
  expect(kinds.split(/\s+/).filter((kind) => !met.has(kind))).toEqual([]);
});

test('the fix of an older spelling leaves the same module', () => {
  const text = `!buffer = type memref<4xf32, offset: ?, strides: [2]>
    llvm.func @g(!llvm.i32, !llvm.vec<4 x i8>, !llvm<"{ float, i64 }">)
    func @declared(!buffer)
    func @f(%a: i32, %x: f32, %m: !buffer) -> i32 {
      %i = constant 0 : index
      %less = cmpi "slt", %a, %a : i32
      %y = std.maxf %x, %x : f32
      %v = splat %y : vector<4xf32>
      %null = llvm.mlir.null : !llvm.ptr
      store %y, %m[%i] : !buffer
      loop.if %less { loop.yield }
      cond_br %less, ^end, ^end
    ^end:
      return %a : i32
    }`;
  const read = (source: string) => transform(source, { from: 'mlir', to: 'mlir' });
  const { output, diagnostics } = read(text);
  const fixed = diagnostics.flatMap(({ fixes }) => fixes).map(({ edits }) => applyEdits(text, edits));
  expect(output).toContain('cf.cond_br');
  expect(fixed.length).toBeGreaterThan(12);
  expect(fixed.filter((source) => read(source).output !== output)).toEqual([]);
});
