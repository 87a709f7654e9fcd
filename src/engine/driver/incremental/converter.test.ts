import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { spanCovers } from '../../support/span.ts';
import { checkEditing, randomEdits } from '../../testing/editing-session.ts';
import { convert } from '../conversion.ts';
import type { ConversionRequest } from '../request.ts';
import { IncrementalConverter } from './converter.ts';

const requestFor = (text: string, rest: Partial<ConversionRequest> = {}): ConversionRequest => ({
  text,
  language: text.includes('define ') ? 'llvm' : 'mlir',
  version: 'auto',
  view: 'readable',
  pipeline: 'auto',
  ...rest,
});
const fixture = (name: string) => readFileSync(`fixtures/${name}`, 'utf8');

const loops = [4, 8, 16].map(
  (size) => `func.func @sum${size}(%n: index) -> i32 {
  %zero = arith.constant 0 : i32
  %buffer = memref.alloc() : memref<${size}xi32>
  %sum = affine.for %i = 0 to ${size} iter_args(%partial = %zero) -> i32 {
    %at = affine.apply affine_map<(d) -> (d mod ${size / 2})>(%i)
    %item = memref.load %buffer[%at] : memref<${size}xi32>
    %next = arith.addi %partial, %item : i32
    vector.print %item : i32
    affine.yield %next : i32
  }
  memref.dealloc %buffer : memref<${size}xi32>
  return %sum : i32
}
`,
);

describe('random edits give the text, diagnostics and links of a run from nothing', () => {
  test.each([
    ['C++', requestFor(fixture('throws-O1.ll'))],
    ['C with debug info', requestFor(fixture('orbit-O1-g.ll'), { view: 'exact' })],
    [
      "C, through MLIR's passes",
      requestFor(fixture('sort-O0.ll'), { pipeline: ['--mem2reg', '--canonicalize', '--cse'] }),
    ],
    ["C++, through LLVM's passes", requestFor(fixture('throws-O1.ll'), { pipeline: ['-passes=gvn,simplifycfg'] })],
    ['the LLVM dialect, exported', requestFor(fixture('recorded/throws-O1.ll.printed.mlir'))],
    ['loops, lowered automatically', requestFor(loops.join(''))],
  ])('in %s', (_, request) => {
    const { valid, broken } = checkEditing(request, fc.sample(randomEdits(25), { seed: 1, numRuns: 1 })[0]);
    expect([valid > 0, broken > 0]).toEqual([true, true]);
  });
});

describe('the whole text is converted where an edit can show outside its function', () => {
  const module = `declare void @g(ptr)
define internal i32 @callee(ptr %p) {
  %a = load i32, ptr %p, !tbaa !3
  %b = load i32, ptr %p, !tbaa !4
  ret i32 1
}
define i32 @caller(ptr %p) {
  %a = load i32, ptr %p, !tbaa !4
  %b = call i32 @callee(ptr %p)
  fence seq_cst, !unknown !0
  ret i32 %b
}
!0 = !{!"root"}
!1 = !{!"int", !0, i64 0}
!2 = !{!"float", !0, i64 0}
!3 = !{!1, !1, i64 0}
!4 = !{!2, !2, i64 0}
`;
  const isReused = (text: string, old: string, edited: string, rest?: Partial<ConversionRequest>) => {
    const converter = new IncrementalConverter(0);
    const first = converter.convert(requestFor(text, rest));
    expect(first.mlir(first.summary.stages.length - 1)).toBeDefined();
    const request = requestFor(text.replace(old, edited), rest);
    const [quick, whole] = [converter.convert(request), convert(request)];
    const last = whole.summary.stages.length - 1;
    expect([quick.mlir(last)?.text, quick.summary]).toEqual([whole.mlir(last)?.text, whole.summary]);
    return quick.isReused;
  };

  test('but not for a constant, a call or a slip', () => {
    const edits = [
      'ret i32 2',
      'call void @g(ptr %p)\n  ret i32 1',
      'ret i32 %c',
      'ret i3',
      'ret i32 ptrtoint (ptr @calller to i32)',
    ];
    expect(edits.filter((edited) => isReused(module, 'ret i32 1', edited))).toEqual(edits);
  });

  test('as aliases are numbered by their first use', () => {
    expect(isReused(module, '%p, !tbaa !3', '%p, !tbaa !4')).toBe(false);
  });

  test('as a pass copies one function into another', () => {
    expect(isReused(module, 'ret i32 1', 'ret i32 2', { pipeline: ['--inline'] })).toBe(false);
  });

  test('as the automatic pipeline goes by all operations', () => {
    expect(isReused(loops.join(''), 'vector.print %item', '%ones = math.ctpop %item')).toBe(false);
  });
});

test.each([
  [
    'the lines that the export gives as locations',
    `#file = #llvm.di_file<"a.c" in "">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, isOptimized = false, emissionKind = Full>
#g = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, name = "g", file = #file, subprogramFlags = Definition>
llvm.func @f() {
  llvm.return
}
llvm.func @g() {
  llvm.return
} loc(fused<#g>["a.c":1:1])
`,
    4,
  ],
  [
    'the links of what an assertion declares',
    'func.func @f(%c: i1) {\n  cf.assert %c, "no"\n  return\n}\n' + loops[0],
    1,
  ],
])('a new line moves %s', (_, text, line) => {
  expect(() => checkEditing(requestFor(text), [{ change: 'addBlankLine', line, pick: 1 }])).not.toThrow();
});

test('the ranges near an edit are all those that come from its function', () => {
  const converter = new IncrementalConverter(0);
  expect(converter.convert(requestFor(loops.join(''))).llvm()).toBeDefined();
  const edited = loops[1].replace('%zero = arith.constant 0', '%zero = arith.constant 1000');
  const printed = converter.convert(requestFor(loops.with(1, edited).join(''))).llvm()!;
  const own = { start: loops[0].length, end: loops[0].length + edited.length };
  const near = printed.rangesNear!(own);
  expect(near).toEqual(printed.ranges.filter(({ origin }) => spanCovers(own, origin)));
  expect(printed.rangesNear!({ start: 0, end: 1 })).toEqual(printed.ranges);
});
