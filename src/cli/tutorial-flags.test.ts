// Commands as MLIR's tutorials and tests give them. The dumps are as mlir-opt 22 writes them.
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { run } from './index.ts';

const lowerdeck = (command: string, text: string) => run(command.split(' '), text);
const headers = (stderr: string) => stderr.match(/(?<=IR Dump ).*(?= \/\/-)/g) ?? [];

const GOOD = 'func.func private @fine()\n';
const BAD = 'func.func @f() -> i32 { return }\n';
const SHIFT = `func.func @f(%i: index) -> index {
  %unused = arith.constant 0 : i32
  %j = affine.apply affine_map<(d0) -> (d0 + 1)>(%i)
  return %j : index
}
`;

describe('--verify-diagnostics', () => {
  test.each([
    `// expected-error @+1 {{has 0 operands}}\n${BAD}`,
    `// expected-error @below {{has 0}}\n// expected-error @below {{returns 1}}\n${BAD}`,
    `${BAD}// expected-error-re @above {{has {{[0-9]+}} operands, but enclosing function (@f)}}\n`,
    `${BAD.trim()} // expected-error {{has 0}}\n`,
  ])('passes on %j', async (text) => {
    expect(await lowerdeck('opt --verify-diagnostics', text)).toEqual({ code: 0, stdout: '', stderr: '' });
  });

  test.each([
    [BAD, "1:25: error: unexpected error: 'func.return' op has 0 operands"],
    [`// expected-error @+1 {{never said}}\n${GOOD}`, '1:4: error: expected error "never said" was not produced'],
    [`// expected-error @+2 {{has 0}}\n${BAD}`, 'was not produced'],
    [`// expected-warning @+1 {{has 0}}\n${BAD}`, 'expected warning "has 0" was not produced'],
    [`// expected-error-re @+1 {{has {{(}}}}\n${BAD}`, 'was not produced'],
  ])('fails on %j', async (text, message) => {
    const outcome = await lowerdeck('opt --verify-diagnostics', text);
    expect(outcome).toEqual({ code: 1, stdout: '', stderr: expect.stringContaining(message) });
  });
});

test('the good pieces are printed although one fails, but replace no file', async () => {
  const text = `${BAD}// -----\n${GOOD}`;
  const stdout = `// -----\nmodule {\n  ${GOOD}}\n\n`;
  expect(await lowerdeck('opt --split-input-file', text)).toMatchObject({ code: 1, stdout });

  const folder = await mkdtemp(join(tmpdir(), 'lowerdeck-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const file = join(folder, 'test.mlir');
  await writeFile(file, text);
  expect((await run(['opt', '--split-input-file', file, '-o', file], '')).code).toBe(1);
  expect(await readFile(file, 'utf8')).toBe(text);
});

describe('dumps', () => {
  test('of a function spell out its aliases', async () => {
    expect((await lowerdeck('opt -p builtin.module(func.func(cse)) -print-ir-after-all', SHIFT)).stderr).toBe(
      `// -----// IR Dump After CSE (cse) //----- //
func.func @f(%arg0: index) -> index {
  %0 = affine.apply affine_map<(d0) -> (d0 + 1)>(%arg0)
  return %0 : index
}

`,
    );
  });

  test('of a module are what the pass leaves', async () => {
    const { stdout, stderr } = await lowerdeck('opt --cse --mlir-print-ir-after-all', SHIFT);
    expect(stderr).toBe(`// -----// IR Dump After CSE (cse) //----- //\n${stdout}\n`);
  });

  test.each([
    ['--cse --symbol-dce --mlir-print-ir-before-all', ['Before CSE (cse)', 'Before SymbolDCE (symbol-dce)']],
    ['--cse --symbol-dce --mlir-print-ir-after=symbol-dce', ['After SymbolDCE (symbol-dce)']],
    ['--cse --cse --mlir-print-ir-after-all --mlir-print-ir-after-change', ['After CSE (cse)']],
    ['--cse --mlir-print-ir-after-failure', []],
    ['--cse --mlir-print-ir-after-all=false', []],
    ['--lower-to-llvm --mlir-print-ir-after=lower-affine', ['After LowerAffinePass (lower-affine)']],
    [
      '-p builtin.module(any(cse)) --mlir-print-ir-after-all --mlir-print-ir-module-scope',
      ["After CSE (cse) ('func.func' operation: @f)"],
    ],
  ])('are chosen by %s', async (flags, expected) => {
    expect(headers((await lowerdeck(`opt ${flags}`, SHIFT)).stderr)).toEqual(expected);
  });

  test('show what a failed pass has left', async () => {
    const loop = 'func.func @f(%n: index) { affine.for %i = 0 to 4 { scf.for %j = %n to %n step %n {} }\n return }';
    const { code, stderr } = await lowerdeck('opt --convert-scf-to-cf --mlir-print-ir-after-failure', loop);
    expect([code, headers(stderr)]).toEqual([1, ['After SCFToControlFlowPass Failed (convert-scf-to-cf)']]);
    expect(stderr).toContain('"cf.br"');
  });
});

test('--mlir-timing has a row for each pass', async () => {
  const { stderr } = await lowerdeck('opt -p builtin.module(any(cse),canonicalize) --mlir-timing', SHIFT + GOOD);
  expect(stderr.match(/(?<=%\) {2})\w+/g)).toEqual(['CSE', 'Canonicalizer', 'Rest', 'Total']);
});

test('--mlir-print-local-scope prints no aliases', async () => {
  const { stdout } = await lowerdeck('opt --mlir-print-local-scope=1 --verify-each=0 -mlir-disable-threading', SHIFT);
  expect(stdout).toMatch(/^module \{[^#]*affine_map<\(d0\) -> \(d0 \+ 1\)>[^#]*\}\n$/);
});

describe('a lowering that is missing', () => {
  test('is skipped where it has nothing to lower', async () => {
    const { code, stderr } = await lowerdeck('opt --convert-openmp-to-llvm --convert-nvvm-to-llvm', SHIFT);
    expect([code, stderr.match(/remark: .* is skipped/g)?.length]).toEqual([0, 2]);
  });

  test.each([
    ['--convert-func-to-spirv', GOOD],
    ['--convert-complex-to-llvm', 'func.func private @f(memref<4xcomplex<f32>>)'],
    ['--allow-unregistered-dialect --convert-openmp-to-llvm', '"omp.barrier"() : () -> ()'],
    ['--convert-to-emitc', GOOD],
    ['--lift-cf-to-scf', GOOD],
    ['--convert-nothing-to-llvm', GOOD],
  ])('fails with %s', async (flags, text) => {
    expect(await lowerdeck(`opt ${flags}`, text)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/error: .*(not supported yet|unknown pass)/),
    });
  });
});

test('opt reads LLVM IR, and with -S prints it under its own names', async () => {
  const text =
    'define i8 @f(i8 %x) {\n  %slot = alloca i8\n  store i8 %x, ptr %slot\n  %v = load i8, ptr %slot\n  ret i8 %v\n}';
  expect((await lowerdeck('opt --mem2reg', text)).stdout).toContain('llvm.return %arg0');
  expect((await lowerdeck('opt -S --mem2reg', text)).stdout).toContain('ret i8 %x');
});

test("run takes mlir-runner's flags", async () => {
  const text = 'func.func @seven() -> i32 { %c = arith.constant 7 : i32\n return %c : i32 }';
  const outcome = await lowerdeck('run -e seven -entry-point-result=i32 -O3 -shared-libs libm.so', text);
  expect(outcome).toEqual({ code: 0, stdout: '7\n', stderr: '' });
});

test.each([
  ['opt --emit-bytecode', GOOD, "'opt' does not support '--emit-bytecode'"],
  ['opt --readable=maybe', GOOD, "'--readable' is true or false, not 'maybe'"],
  ['opt --mlir-print-ir-after=cs', GOOD, "names no pass here: 'cs'"],
  ['opt', 'BC\uFFFD\uFFFD5\x14', 'this is LLVM bitcode, and not text'],
  ['run', 'int main() { return 0; }', 'this looks like C source'],
  ['translate --import-llvm', SHIFT, 'this is MLIR, which --mlir-to-llvmir reads'],
  ['translate --mlir-to-llvmir', 'declare void @f()', 'this is LLVM IR, which --import-llvm reads'],
])('%s names the cause', async (command, text, message) => {
  const { code, stderr } = await lowerdeck(command, text);
  expect([code, stderr.match(/error: /g)?.length]).toEqual([1, 1]);
  expect(stderr).toContain(message);
});

test('the dumps of nested passes come function by function, up to a pass on the module', async () => {
  const pipeline = '--pass-pipeline=builtin.module(func.func(cse,canonicalize),symbol-dce,func.func(cse))';
  const { stderr } = await lowerdeck(`opt ${pipeline} --mlir-print-ir-after-all`, SHIFT + SHIFT.replace('@f', '@g'));
  const dumps = [...stderr.matchAll(/\(([\w-]+)\) \/\/-.*\n(?:#.*\n)?\S+ (@\w|\{)/g)].map(
    ([, pass, subject]) => pass + subject,
  );
  expect(dumps.join(' ')).toBe('cse@f canonicalize@f cse@g canonicalize@g symbol-dce{ cse@f cse@g');
});

test('opt takes a rule of Alive for LLVM IR', async () => {
  const { stdout } = await lowerdeck('opt -S --complete', '%r = add %x, %x\n=>\n%r = shl %x, 1\n');
  expect(stdout).toContain('define i32 @tgt(i32 %x)');
});
