import { describe, expect, test } from 'vitest';
import { convert } from '../driver/conversion.ts';
import { execute } from '../driver/execute.ts';
import type { Language } from '../driver/request.ts';
import { transform, type TransformOptions } from '../driver/transform.ts';

function outputOf(text: string, options: TransformOptions): string {
  const { output, diagnostics } = transform(text, options);
  if (output === undefined) throw new Error(diagnostics.map(({ message }) => message).join('\n'));
  return output;
}

const importTo15 = (text: string) => outputOf(text, { from: 'llvm', to: 'mlir', version: 15 });
const roundTrip = (text: string) => outputOf(importTo15(text), { from: 'mlir', to: 'llvm', version: 15 });
const upgraded = (text: string) =>
  outputOf(importTo15(text), { from: 'mlir', to: 'mlir', version: 15, pipeline: ['--upgrade'] });
const summaryOf = (text: string, language: Language, pipeline: string[] = []) =>
  convert({ text, language, version: 'auto', view: 'exact', pipeline }).summary;

const reading = (instruction: string) => `define i32 @f(i32* %p) {\n%v = ${instruction}\nret i32 %v\n}`;

describe('Auto', () => {
  test.each<[Language, string, number]>([
    ['llvm', 'declare void @f(i8*)', 15],
    ['llvm', 'declare void @f(x86_mmx)', 15],
    [
      'llvm',
      'source_filename = "a.c"\ndeclare void @f(i8*)\n!llvm.module.flags = !{!0}\n!0 = !{i32 1, !"wchar_size", i32 4}',
      15,
    ],
    ['llvm', 'declare void @f(i8*, ptr)', 22],
    ['llvm', 'declare void @f(token*)', 22],
    ['llvm', '@s = global [3 x i8] c"i8*" ; i8*', 22],
    ['mlir', 'llvm.func @f(!llvm.ptr<i8>)', 15],
    ['mlir', '!pair = !llvm.struct<(i1, i1)>\nllvm.func @f(!llvm.ptr<!pair>)', 15],
    ['mlir', 'llvm.func @f(!llvm.struct<"node", (ptr<struct<"node">>)>) // !llvm.ptr', 15],
    ['mlir', 'llvm.fnuc @f(!llvm.ptr<i8>)', 15],
    ['mlir', 'llvm.func @f(!llvm.ptr<i8>, !llvm.array<2 x ptr<1>>)', 22],
    ['mlir', 'llvm.func @f(!llvm.ptr<ptr<token>>)', 22],
    ['mlir', 'llvm.func @f() // !llvm.ptr<i8>', 22],
  ])('takes %s `%s` as version %i', (language, text, version) => {
    expect(summaryOf(text, language).version).toBe(version);
  });

  test.each([
    [reading('load atomic i32, i32* %p acquire, align 4'), 'an atomic load or store on line 2'],
    [reading('va_arg i32* %p, i32'), "'va_arg' on line 2"],
    ['declare void @f(i8*, i8 signext)', "an argument's ABI attributes on line 1"],
    [
      `define void @f(i8* %p) !dbg !2 {\nret void\n}\n!llvm.dbg.cu = !{!0}\n!llvm.module.flags = !{!3}
      !0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1)\n!1 = !DIFile(filename: "a.c", directory: "")
      !2 = distinct !DISubprogram(name: "f", unit: !0, spFlags: DISPFlagDefinition)\n!3 = !{i32 2, !"Debug Info Version", i32 3}`,
      'debug info on line 4',
    ],
  ])('goes to 22 where 15 falls short: %#', (text, what) => {
    const { version, versionReason, stages } = summaryOf(text, 'llvm');
    expect([version, stages.length]).toEqual([22, 1]);
    expect(versionReason).toBe(`The text has typed pointers, but MLIR 15 has no form for ${what}.`);
  });

  test('goes to 22 also with a text that LLVM 22 no longer reads', () => {
    const text = `@table = external hidden constant { [2 x i8*] }
      @entry = global i8** getelementptr ({ [2 x i8*] }, { [2 x i8*] }* @table, i32 0, inrange i32 0, i32 1)`;
    expect(outputOf(text, { from: 'llvm', to: 'mlir' })).toContain('llvm.mlir.addressof @table : !llvm.ptr\n');
  });

  test("checks typed pointers by LLVM 15's rules", () => {
    const { version, diagnostics } = summaryOf('define void @f(i8* %p) {\nload i32, i8* %p\nret void\n}', 'llvm');
    expect([version, diagnostics[0].severity]).toEqual([15, 'error']);
  });
});

describe('import to MLIR 15', () => {
  test('drops a hint, and says so', () => {
    const { output, diagnostics } = transform(reading('add nsw i32 1, 2'), { from: 'llvm', to: 'mlir' });
    expect(output).toContain('llvm.add %0, %1  : i32');
    expect(diagnostics.map(({ code }) => code)).toEqual(['dropped-hint']);
  });

  test('keeps unreachable code, even where it uses its own result', () => {
    expect(
      importTo15(
        'define void @f(i8* %p) {\nret void\ndead:\n%x = add i8 %x, 1\nstore i8 %x, i8* %p\nbr label %dead\n}',
      ),
    ).toContain('llvm.store');
  });

  test('names a recursive struct once in the Readable view', () => {
    const text = '%a = type { %b* }\n%b = type { %a*, %b* }\ndeclare void @f(%a*, %b*)';
    const readable = outputOf(text, { from: 'llvm', to: 'mlir', view: 'readable' });
    expect(readable).toContain('llvm.func @f(!llvm.ptr<!a>, !llvm.ptr<!b>)');
    expect(outputOf(readable, { from: 'mlir', to: 'mlir' })).toBe(importTo15(text));
  });

  test.each([
    ['%node = type { i32, %node* }', 'declare void @f(%node*)'],
    [
      '%2 = load atomic i32, i32* %0 syncscope("x") acquire, align 4',
      reading('load atomic i32, i32* %p syncscope("x") acquire, align 4'),
    ],
    [
      '%2 = atomicrmw volatile add i32* %0, i32 1 seq_cst, align 16',
      reading('atomicrmw volatile add i32* %p, i32 1 seq_cst, align 16'),
    ],
    ['%2 = musttail call i32 @f(i32* %0)', reading('musttail call i32 @f(i32* %p)')],
    [
      'call void (i8, ...) %0(i8 zeroext 1, i32 2)',
      'define void @f(void (i8, ...)* %g) {\ncall void (i8, ...) %g(i8 zeroext 1, i32 2)\nret void\n}',
    ],
    ['declare hidden fastcc signext i8 @f(i32* byval(i32), <2 x i8*> inreg)', ''],
    ['{ argmemonly nounwind readonly }', 'declare void @f(i8*) argmemonly nounwind readonly'],
    ['@g = linkonce_odr global { i8*, [2 x i16] } zeroinitializer, comdat', '$g = comdat any'],
    ['@big = global [100000 x i8*] zeroinitializer', ''],
    ['@names = global [2 x [1 x i8]] [[1 x i8] c"a", [1 x i8] c"\\FF"]', ''],
    ['@p = global void ()* @f', 'declare void @f()'],
    ['@a = internal alias i8, bitcast (i32* @g to i8*)', '@g = global i32 0'],
    ['module asm "nop"', 'declare void @f(i8*)'],
  ])('gives back %s', (expected, rest) => {
    const isTopLevel = /^(%node|@|declare|module)/.test(expected);
    expect(roundTrip(isTopLevel ? `${expected}\n${rest}` : rest)).toContain(expected);
  });

  test('refuses a kept property that has been damaged', () => {
    const damaged = importTo15(reading('load atomic i32, i32* %p acquire, align 4')).replace('"acquire"', '"soon"');
    expect(() => outputOf(damaged, { from: 'mlir', to: 'llvm' })).toThrow("invalid 'lowerdeck.ordering'");
  });
});

describe('--upgrade', () => {
  test('comes before the first pass, as a stage of its own', () => {
    const { stages } = summaryOf('declare void @f(i8*)', 'llvm', ['--cse']);
    expect(stages.map(({ flag }) => flag)).toEqual([undefined, '--upgrade', '--cse']);
  });

  test('moves types from the pointers to the operations, and restores what was kept', () => {
    const text = upgraded(`%node = type { i32, %node* }
      define i32 @f(%node* %n, x86_mmx %m) readonly noinline {
        %p = bitcast %node* %n to i32*
        %v = load atomic i32, i32* %p acquire, align 4
        %link = getelementptr %node, %node* %n, i32 0, i32 1
        ret i32 %v
      }`);
    expect(text).toContain('(%arg0: !llvm.ptr, %arg1: vector<1xi64>)');
    expect(text).toMatch(/memory_effects = #llvm.memory_effects<other = read.*no_inline/);
    expect(text).toContain('llvm.load %arg0 atomic acquire');
    expect(text).toContain('-> !llvm.ptr, !llvm.struct<"node", (i32, ptr)>');
    expect(text).not.toMatch(/bitcast|lowerdeck/);
  });

  test('brings intrinsics up to date', () => {
    const text = upgraded(`define i1 @f(i8* %p, <2 x i32>* %v, <2 x i1> %mask) {
        %slot = alloca i32
        %bytes = bitcast i32* %slot to i8*
        call void @llvm.lifetime.start.p0i8(i64 4, i8* %bytes)
        call void @llvm.memset.p0i8.i64(i8* %p, i8 0, i64 4, i1 true)
        call <2 x i32> @llvm.masked.load.v2i32.p0v2i32(<2 x i32>* %v, i32 8, <2 x i1> %mask, <2 x i32> undef)
        call i64 @llvm.objectsize.i64.p0i8(i8* %p, i1 false, i1 false, i1 false)
        %ended = call i1 @llvm.coro.end(i8* %p, i1 false)
        ret i1 %ended
      }`);
    expect(text).toMatch(/llvm.intr.lifetime.start %\d+ : !llvm.ptr/);
    expect(text).toContain('<{isVolatile = true}>');
    expect(text).toMatch(/llvm.intr.masked.load .* \{alignment = 8 : i32\}/);
    expect(text).toContain('llvm.call_intrinsic "llvm.objectsize.i64.p0"');
    expect(text).toMatch(/llvm.intr.coro.end .*\n.*"llvm.coro.is_in_ramp".*\n.*constant\(true\).*\n.*llvm.xor/);
    expect(text).not.toContain('llvm.func @llvm.');
  });

  test("keeps a masked load's missing lanes undef", () => {
    const text = `llvm.func @f(%p: !llvm.ptr<vector<2xi8>>, %m: vector<2xi1>) {
      %0 = llvm.intr.masked.load %p, %m {alignment = 1 : i32} : (!llvm.ptr<vector<2xi8>>, vector<2xi1>) -> vector<2xi8>
      llvm.return
    }`;
    for (const pipeline of [[], ['--upgrade']])
      expect(outputOf(text, { from: 'mlir', to: 'llvm', pipeline })).toContain('<2 x i8> undef)');
  });

  test('reaches into other dialects', () => {
    const text = 'func.func private @f(tuple<!llvm.ptr<i8, 3>>, !llvm.vec<? x 2 x ptr<i8>>)';
    expect(outputOf(text, { from: 'mlir', to: 'mlir', pipeline: ['--upgrade'] })).toContain(
      '(tuple<!llvm.ptr<3>>, vector<[2]x!llvm.ptr>)',
    );
  });

  test('lets the interpreter run typed pointers', () => {
    const text = `@cell = global i32 41\n@link = global i32* @cell
      define i32 @main() {\n%p = load i32*, i32** @link\n%v = load i32, i32* %p\n%w = add i32 %v, 1\nret i32 %w\n}`;
    expect(execute(text, { from: 'llvm' }).ending).toMatchObject({ exitCode: 42 });
  });
});
