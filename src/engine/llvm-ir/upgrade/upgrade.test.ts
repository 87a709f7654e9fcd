import { describe, expect, it } from 'vitest';
import { inFunction as f, read, reprint } from '../testing/read.ts';

/** The instructions of the one function, without its `ret`. */
function bodyOf(text: string): string[] {
  return reprint(text)
    .split('\n')
    .filter((line) => line.startsWith('  '))
    .slice(0, -1)
    .map((line) => line.trim());
}

describe('old intrinsics', () => {
  it.each([
    ['%a = call i32 @llvm.ctlz.i32(i32 %n)', ['%a = call i32 @llvm.ctlz.i32(i32 %n, i1 false)']],
    ['%a = call i32 @llvm.ctpop(i32 %n)', ['%a = call i32 @llvm.ctpop.i32(i32 %n)']],
    ['%a = call i32 @llvm.flt.rounds()', ['%a = call i32 @llvm.get.rounding()']],
    [
      '%a = call i64 @llvm.objectsize.i64.p0i8(i8* %p, i1 true)',
      ['%a = call i64 @llvm.objectsize.i64.p0(ptr %p, i1 true, i1 false, i1 false)'],
    ],
    [
      'call void @llvm.memset.p0i8.i32(i8* nonnull %p, i8 0, i32 %n, i32 4, i1 false)',
      ['call void @llvm.memset.p0.i32(ptr nonnull align 4 %p, i8 0, i32 %n, i1 false)'],
    ],
    [
      'call void @llvm.masked.store.v4i32.p0(<4 x i32> %v, ptr %p, i32 8, <4 x i1> undef)',
      ['call void @llvm.masked.store.v4i32.p0(<4 x i32> %v, ptr align 8 %p, <4 x i1> undef)'],
    ],
    [
      '%a = call i32 @llvm.experimental.vector.reduce.add.i32.v4i32(<4 x i32> %v)',
      ['%a = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %v)'],
    ],
    ['call void @llvm.lifetime.end.p0i8(i64 1, i8* %p)', []],
    [
      '%a = alloca i32\n%b = bitcast i32* %a to i8*\ncall void @llvm.lifetime.start.p0i8(i64 4, i8* %b)',
      ['%a = alloca i32, align 4', '%b = bitcast ptr %a to ptr', 'call void @llvm.lifetime.start.p0(ptr %a)'],
    ],
    [
      '%a = call <4 x i32> @llvm.vector.splice.v4i32(<4 x i32> %v, <4 x i32> %v, i32 -1)',
      ['%a = call <4 x i32> @llvm.vector.splice.right.v4i32(<4 x i32> %v, <4 x i32> %v, i32 1)'],
    ],
    ['%a = call i1 @llvm.coro.end(ptr %p, i1 %c)', ['call void @llvm.coro.end(ptr %p, i1 %c, token none)']],
    [
      '%a = call i1 @llvm.coro.end(ptr %p, i1 %c, token none)\nstore i1 %a, ptr %p',
      [
        'call void @llvm.coro.end(ptr %p, i1 %c, token none)',
        '%1 = call i1 @llvm.coro.is_in_ramp()',
        '%a = xor i1 %1, true',
        'store i1 %a, ptr %p, align 1',
      ],
    ],
  ])('%s', (old, upgraded) => {
    expect(bodyOf(f(old))).toEqual(upgraded);
  });

  it('moves a renamed declaration to the end, with the attributes of the intrinsic', () => {
    expect(reprint('declare void @llvm.va_end(i8*) cold\ndeclare void @g()')).toContain(
      'declare void @g()\n\n; Function Attrs: nocallback nofree nosync nounwind willreturn\ndeclare void @llvm.va_end.p0(ptr) #0',
    );
  });

  it('tells the declarations for numbered structs apart', () => {
    const text =
      '%0 = type { i32 }\n%1 = type { i8 }\ndeclare %0 @llvm.ssa.copy.x(%0)\ndeclare %1 @llvm.ssa.copy.y(%1)';
    expect(read(text).module.functions.map(({ name }) => name)).toEqual(['llvm.ssa.copy.s_s.0', 'llvm.ssa.copy.s_s.1']);
  });
});

describe('debug info', () => {
  const text = `${f('call void @llvm.dbg.value(metadata i32 %n, i64 0, metadata !3, metadata !DIExpression()), !dbg !4', '!dbg !2')}
declare void @llvm.dbg.value(metadata, i64, metadata, metadata)
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!5}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1)
!1 = !DIFile(filename: "a.c", directory: "")
!2 = distinct !DISubprogram(name: "f", isLocal: true, unit: !0)
!3 = !DILocalVariable(name: "n", scope: !2)
!4 = !DILocation(line: 1, scope: !2)
!5 = !{i32 2, !"Debug Info Version", i32 3}`;

  it('turns intrinsics into records, and old fields into flags', () => {
    expect(bodyOf(text)).toEqual(['#dbg_value(i32 %n, !4, !DIExpression(), !5)']);
    expect(reprint(text)).toContain('spFlags: DISPFlagLocalToUnit | DISPFlagDefinition');
    expect(reprint(text)).not.toContain('llvm.dbg.value');
  });

  it.each([
    ['i32 3}', 'i32 2}', 'ignoring debug info with an invalid version (2)'],
    [', unit: !0', '', 'ignoring invalid debug info: subprogram definitions must have a compile unit'],
  ])('is dropped with a warning where %s is changed', (from, to, message) => {
    const broken = text.replace(from, to);
    expect(read(broken).diagnostics).toMatchObject([{ severity: 'warning', message }]);
    expect(reprint(broken)).not.toMatch(/dbg|!DI/);
  });
});

it('gives an old TBAA tag a path', () => {
  const text = `${f('store i8 0, ptr %p, !tbaa !0')}!0 = !{!"char", !1}\n!1 = !{!"root"}`;
  expect(reprint(text)).toContain('!0 = !{!1, !1, i64 0}\n!1 = !{!"char", !2}');
});

it('lets modules with different PIC levels link', () => {
  expect(reprint('!llvm.module.flags = !{!0}\n!0 = !{i32 7, !"PIC Level", i32 2}')).toContain(
    '!{i32 8, !"PIC Level", i32 2}',
  );
});

it('moves the annotations of a GPU kernel onto it', () => {
  const printed = reprint(`${f('')}!nvvm.annotations = !{!0}\n!0 = !{ptr @f, !"kernel", i32 1, !"maxntidy", i32 8}`);
  expect(printed).toContain('define ptx_kernel void @f');
  expect(printed).toContain('"nvvm.maxntid"="1,8"');
});
