// Each case runs in a process of its own, under a cap on memory and on time.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { run } from './index.ts';

const HEAP_CAP = '--max-old-space-size=768';
/** Every core is busy, so work in the background or in slices is only more work. */
const V8_FLAGS = [HEAP_CAP, '--single-threaded-gc', '--no-incremental-marking'];
const PATIENCE = 120_000;
const folder = mkdtempSync(join(tmpdir(), 'lowerdeck-limits-'));

beforeAll(() => {
  // Here too, since V8 takes cached code only from a process with the same flags.
  const vite = [...V8_FLAGS, 'node_modules/vite/bin/vite.js'];
  execFileSync(process.execPath, [...vite, 'build', '--config=vite.bin.config.ts', `--outDir=${folder}`], { env: {} });
}, PATIENCE);
afterAll(() => rmSync(folder, { recursive: true }));

const [IMPORT, EXPORT, OPT] = [
  ['translate', '--import-llvm'],
  ['translate', '--mlir-to-llvmir'],
  ['opt', '--allow-unregistered-dialect'],
];

function lowerdeck(args: string[], input: string) {
  const command = [...V8_FLAGS, join(folder, 'lowerdeck.cjs'), ...args];
  const { status, stdout, stderr } = spawnSync(process.execPath, command, {
    input,
    // Node's own settings could lift the cap, and extra certificates double the time that it takes to start.
    env: {},
    encoding: 'utf8',
    maxBuffer: Infinity,
    timeout: PATIENCE,
  });
  return { status, stdout, stderr: stderr.slice(0, 300) };
}

const times = (count: number, line: (n: number) => string) =>
  Array.from({ length: count }, (_, n) => line(n)).join('\n');
const nested = (depth: number, open: string, core: string, close: string) =>
  open.repeat(depth) + core + close.repeat(depth);

const NESTINGS: [string, string[], (depth: number) => string][] = [
  ['LLVM types', IMPORT, (depth) => `@g = external global ${nested(depth, '[1 x ', 'i8', ']')}`],
  [
    'LLVM constants',
    IMPORT,
    (depth) => `@g = global ptr ${nested(depth, 'getelementptr (i8, ptr ', '@g', ', i64 1)')}`,
  ],
  ['LLVM metadata', IMPORT, (depth) => `!0 = ${nested(depth, '!{', '', '}')}`],
  ['MLIR types', OPT, (depth) => `func.func private @f(${nested(depth, 'tuple<', 'i8', '>')})`],
  ['MLIR attributes', OPT, (depth) => `"test.op"() {a = ${nested(depth, '[', '', ']')}} : () -> ()`],
  [
    'affine expressions',
    OPT,
    (depth) => `"test.op"() {a = affine_map<(d0) -> (${nested(depth, '(', 'd0', ')')})>} : () -> ()`,
  ],
  [
    'regions',
    [...OPT, '--canonicalize', '--cse', '--convert-scf-to-cf'],
    (depth) => `func.func @f(%c: i1) { ${nested(depth, 'scf.if %c { "test.op"() : () -> () ', '', '}')} return }`,
  ],
  ['opaque regions', [...OPT, '--canonicalize', '--cse'], (depth) => nested(depth, 'my.scope {\n', 'my.end\n', '}\n')],
  ['brackets in an opaque operation', OPT, (depth) => `my.op ${nested(depth, '(', '', ')')}`],
];

describe('is refused, by name', { timeout: PATIENCE }, () => {
  const refusal = (message: string) => ({ status: 1, stdout: '', stderr: expect.stringContaining(message) });

  test.each([IMPORT, OPT, ['run'], ['link']])('input above 32 MB, by %s', (...args) => {
    expect(lowerdeck(args, ' '.repeat(32 * 2 ** 20 + 1))).toEqual(refusal('limit of 32 MB'));
  });

  test.each([
    '%v = vector.broadcast %x : f32 to vector<4000000000xf32>',
    '%v = vector.broadcast %x : f32 to vector<100000x100000x4xf32>',
    '%v = vector.constant_mask [7] : vector<4000000000xi1>',
  ])('lowering a vector above 65,536 lanes: %s', (line) => {
    const text = `func.func @f(%x: f32) {\n${line}\n"test.op"(%v) : (${line.split(' ').at(-1)}) -> ()\nreturn\n}`;
    expect(lowerdeck([...OPT, '--convert-vector-to-llvm'], text)).toEqual(refusal('limit of 65536 lanes'));
  });

  test.each(NESTINGS)('nesting of %s above 500', (_, args, make) => {
    expect(lowerdeck(args, make(100_000))).toEqual(refusal('limit of 500 levels'));
  });

  test.each([
    [
      'structs in LLVM IR',
      IMPORT,
      `%s0 = type { i8 }\n${times(40, (n) => `%s${n + 1} = type { %s${n}, %s${n} }`)}\n@g = external global %s40`,
    ],
    [
      'aliases of types',
      OPT,
      `!t0 = i8\n${times(40, (n) => `!t${n + 1} = !llvm.struct<(!t${n}, !t${n})>`)}\nllvm.func @f(!t40)`,
    ],
    [
      'aliases of attributes',
      OPT,
      `#a0 = 1\n${times(40, (n) => `#a${n + 1} = [#a${n}, #a${n}]`)}\n"test.op"() {a = #a40} : () -> ()`,
    ],
    [
      'aliases inside opaque attributes',
      OPT,
      `#a0 = "${'x'.repeat(1000)}"\n${times(40, (n) => `#a${n + 1} = #my.pair<#a${n}, #a${n}>`)}\nmy.op #a40`,
    ],
    [
      'aliases with locations in them',
      OPT,
      `#a0 = loc(unknown)\n${times(40, (n) => `#a${n + 1} = [#a${n}, #a${n}]`)}\n"test.op"() {a = #a40} : () -> ()`,
    ],
    [
      'aliases of types, exported',
      EXPORT,
      `!t0 = i8\n${times(40, (n) => `!t${n + 1} = !llvm.struct<(!t${n}, !t${n})>`)}\nllvm.func @f(!t40)`,
    ],
  ])('output above 128 MB, from doubling %s', (_, args, input) => {
    expect(lowerdeck(args, input)).toEqual(refusal('limit of 128 MB'));
  });
});

describe('just works', { timeout: PATIENCE }, () => {
  test.each(NESTINGS)('nesting of %s 490 deep', (_, args, make) => {
    expect(lowerdeck(args, make(490))).toMatchObject({ status: 0, stdout: expect.stringContaining('module') });
  });

  const debugInfo = `!llvm.dbg.cu = !{!0}\n!llvm.module.flags = !{!2}
    !0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: FullDebug)
    !1 = !DIFile(filename: "f.c", directory: "/")\n!2 = !{i32 2, !"Debug Info Version", i32 3}
    !3 = distinct !DISubprogram(name: "f", file: !1, type: !DISubroutineType(types: !{!4}), spFlags: DISPFlagDefinition, unit: !0)`;

  test.each([
    [
      'a chain of 50,000 blocks',
      `define i32 @main() {\n${times(50_000, (n) => `b${n}:\n  br label %b${n + 1}`)}\nb50000:\n  ret i32 0\n}`,
      'ret i32 0',
    ],
    [
      'a chain of 50,000 values',
      `define i32 @f(i32 %v0) {\n${times(50_000, (n) => `  %v${n + 1} = xor i32 %v${n}, %v0`)}\n  ret i32 %v50000\n}`,
      'ret i32',
    ],
    [
      'a chain of 50,000 tuples',
      `@g = global i8 0, !note !0\n${times(50_000, (n) => `!${n} = !{!${n + 1}}`)}\n!50000 = !{!"last"}`,
      '!"last"',
    ],
    [
      'a chain of 20,000 debug types',
      `define void @f() !dbg !3 { ret void }\n${debugInfo}\n${times(20_000, (n) => `!${n + 4} = !DIDerivedType(tag: DW_TAG_typedef, name: "t${n}", baseType: !${n + 5})`)}\n!20004 = !DIBasicType(name: "last")`,
      'name: "last"',
    ],
    [
      'a line of 1 MB',
      `@g = global [150000 x i32] [${times(150_000, (n) => `i32 ${n % 10},`)
        .replaceAll('\n', ' ')
        .slice(0, -1)}]`,
      'i32 8, i32 9]',
    ],
    ['4 GB of zeros', '@g = global [4000000000 x i8] zeroinitializer', '[4000000000 x i8] zeroinitializer'],
    [
      'the widest integers',
      'define i8388607 @f(i8388607 %x) {\n  %y = add i8388607 %x, -1\n  ret i8388607 %y\n}',
      'add i8388607 %0, -1',
    ],
    [
      'names that JavaScript knows',
      '%constructor = type { i8 }\n@toString = external global %constructor\ndefine void @__proto__(i8 %__proto__) {\nvalueOf:\n  ret void\n}',
      '@__proto__(i8',
    ],
    [
      'names in any script',
      '@"変数" = global i8 0\ndefine void @"функция😀"() {\n  ret void\n}',
      '@"\\E5\\A4\\89\\E6\\95\\B0" = global',
    ],
  ])('%s, imported, optimized and exported', (_, input, expected) => {
    const imported = lowerdeck([...IMPORT, '--readable'], input);
    expect({ ...imported, stdout: '' }).toMatchObject({ status: 0 });
    const optimized = lowerdeck(
      [...OPT, '--mlir-print-debuginfo', '--mem2reg', '--cse', '--canonicalize'],
      imported.stdout,
    );
    expect({ ...optimized, stdout: '' }).toMatchObject({ status: 0 });
    expect(lowerdeck(EXPORT, optimized.stdout)).toMatchObject({ status: 0, stdout: expect.stringContaining(expected) });
  });
});

describe('loads fewer packages and answers as the library does', { timeout: PATIENCE }, () => {
  const inFunction = (body: string) => `func.func @f(%x: f32, %t: tensor<2xf32>) {\n${body}\nreturn\n}`;

  test.each([
    ['an import', IMPORT, '@"größe" = global i8 0\ndefine void @f() {\n  call void @g()\n  ret void\n}'],
    ['an export', EXPORT, 'llvm.func @f() {\n  llvm.return\n}'],
    ['an export that needs lowering', EXPORT, inFunction('')],
    ['common dialects', ['opt'], inFunction('%y = arith.addf %x, %x : f32')],
    ['another dialect', ['opt'], inFunction('%y = "math.exp"(%x) : (f32) -> f32')],
    ["another dialect's attribute", ['opt'], 'module attributes {a = #vector<kind < add >>} {}'],
    ['a name without its dialect', ['opt'], inFunction('%y = absf %x : f32')],
    ['a pass', ['opt', '--one-shot-bufferize'], inFunction('%y = arith.addf %t, %t : tensor<2xf32>')],
    ['help', ['opt', '--help'], ''],
  ])('on %s', async (_, args, input) => {
    const { code, stdout, stderr } = await run(args, input);
    expect(lowerdeck(args, input)).toEqual({ status: code, stdout, stderr: stderr.slice(0, 300) });
  });
});
