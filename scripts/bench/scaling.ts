// Ten times the input, in each of the ways that a module can grow.
import type { TransformOptions } from '../../src/engine/index.ts';
import { awkwardGrowth } from './growth.ts';
import { MARKER, inTurns, peakMegabytes, ratioRow, timed, transformed, varied, type Row } from './measure.ts';
import { repeated } from './programs.ts';

const SHAPES: Readonly<Record<string, readonly [size: number, make: (size: number) => string]>> = {
  functions: [
    2000,
    (size) =>
      repeated(
        size,
        (n) =>
          `define i32 @f${n}(i32 %x) {\n  %y = call i32 @f${n >> 1}(i32 %x)\n  %z = add i32 %y, ${n}\n  ret i32 %z\n}`,
      ),
  ],
  blocks: [
    2500,
    (size) => `define i32 @f(i32 %x, i1 %c) {
      ${repeated(size, (n) => `b${n}:\n  %v${n} = add i32 ${n > 0 ? `%v${n - 1}` : '%x'}, %x\n  br i1 %c, label %b${n + 1}, label %exit`)}
      b${size}:\n  ret i32 0
      exit:\n  %r = phi i32 ${repeated(size, (n) => `[ %v${n}, %b${n} ]`, ', ')}\n  ret i32 %r\n}`,
  ],
  operands: [
    10_000,
    (size) => `declare void @g(...)
      define void @f(i32 %x) {
        call void (...) @g(${repeated(size, (n) => (n % 2 ? 'i32 %x' : `i32 ${n}`), ', ')})
        switch i32 %x, label %exit [ ${repeated(size, (n) => `i32 ${n}, label %exit`, ' ')} ]
      exit:\n  ret void\n}`,
  ],
  metadata: [
    2000,
    (size) => `define void @f(i32 %x) !dbg !3 {
      ${repeated(size, (n) => `  #dbg_value(i32 %x, !${2 * n + 5}, !DIExpression(), !${2 * n + 6})\n  %v${n} = add i32 %x, %x, !dbg !${2 * n + 6}`)}
        ret void\n}
      !llvm.dbg.cu = !{!0}\n!llvm.module.flags = !{!2}
      !0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: FullDebug)
      !1 = !DIFile(filename: "f.c", directory: "/")\n!2 = !{i32 2, !"Debug Info Version", i32 3}
      !3 = distinct !DISubprogram(name: "f", file: !1, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition, unit: !0)
      !4 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
      ${repeated(size, (n) => `!${2 * n + 5} = !DILocalVariable(name: "v${n}", scope: !3, file: !1, line: ${n}, type: !4)\n!${2 * n + 6} = !DILocation(line: ${n}, scope: !3)`)}`,
  ],
};

const OPTIONS: TransformOptions = { from: 'llvm', to: 'mlir', printLocations: true };

export async function* scaling(): AsyncIterable<Row> {
  const idle = peakMegabytes('', OPTIONS);
  for (const [name, [size, make]] of Object.entries(SHAPES)) {
    const texts = [10 * size, size].map((count) => `@marker = global i32 ${MARKER}\n${make(count)}`);
    const work = `${(10 * size).toLocaleString('en')} ${name} against ${size.toLocaleString('en')}`;
    yield ratioRow(
      `${work}, time`,
      await inTurns(11, ...texts.map((text) => timed((round) => transformed(varied(text, round), OPTIONS)))),
      12,
    );
    const [large, small] = texts.map((text) => peakMegabytes(text, OPTIONS) - idle);
    yield {
      work: `${work}, memory`,
      measured: `${large.toFixed(0)} MB against ${small.toFixed(0)} MB`,
      figure: large / small,
      limit: 12,
      unit: 'x',
    };
  }
  yield* awkwardGrowth();
}
