import { describe, expect, test } from 'vitest';
import { execute } from '../../driver/execute.ts';
import { transform } from '../../driver/transform.ts';
import { afterPasses } from '../../testing/passes.ts';

const imported = (text: string) => transform(text, { from: 'llvm', to: 'mlir' });
const errorsIn = (text: string) => imported(text).diagnostics.filter(({ severity }) => severity === 'error');

describe('Float8 in LLVM IR', () => {
  test.each([
    ['float8e4m3fn 0xQ40', '2.000000e+00 : f8E4M3FN'],
    ['float8e5m2 0xS40', '2.000000e+00 : f8E5M2'],
    ['float8e4m3fn 448.0', '4.480000e+02 : f8E4M3FN'],
  ])('reads %s', (constant, attribute) => {
    expect(imported(`@g = global ${constant}`).output).toContain(`@g(${attribute})`);
  });

  test("refuses the other type's bits, and offers the largest value for one past it", () => {
    expect(errorsIn('@g = global float8e4m3fn 0xS40')[0].message).toContain("does not have type 'float8e4m3fn'");
    expect(errorsIn('@g = global float8e4m3fn -500.0')[0].fixes[0].edits[0].text).toBe('0xQFE');
  });

  test.each([2, 3, 32])('mangles a vector of %i lanes', (lanes) => {
    const type = `<${lanes} x float8e5m2>`;
    const text = `define ${type} @f(${type} %a) {\n%b = call ${type} @llvm.fabs(${type} %a)\nret ${type} %b\n}`;
    expect(transform(text, { from: 'llvm', to: 'llvm' }).output).toContain(
      `declare ${type} @llvm.fabs.v${lanes}f8e5m2(${type})`,
    );
  });

  test('names the wanted and the found type of an intrinsic', () => {
    const [{ message }] = errorsIn(`declare float8e5m2 @llvm.fabs.f8e5m2(float8e4m3fn)
      define void @f(float8e4m3fn %a) {\ncall float8e5m2 @llvm.fabs.f8e5m2(float8e4m3fn %a)\nret void\n}`);
    expect(message).toMatch(/float8e5m2.*float8e4m3fn|float8e4m3fn.*float8e5m2/);
  });
});

describe('lowering', () => {
  const SUM = 'func.func @f(%a: f8E5M2) -> f8E5M2 {\n%0 = arith.addf %a, %a : f8E5M2\nreturn %0 : f8E5M2\n}';

  test('stores Float8 as i8, unless it is to stay native', () => {
    expect(afterPasses(SUM, '--convert-func-to-llvm')).toContain('llvm.func @f(%arg0: i8) -> i8');
    expect(afterPasses(SUM, '--native-float8', '--convert-to-llvm')).toContain('llvm.fadd %arg0, %arg0 : f8E5M2');
  });

  test('keeps it native of its own accord where there is arithmetic', () => {
    expect(transform(SUM, { from: 'mlir', to: 'llvm', pipeline: 'auto' }).output).toContain('fadd float8e5m2 %0, %0');
  });

  test('advises the switch where it is missing, with a fix that works', () => {
    const { diagnostics } = transform(SUM, { from: 'mlir', to: 'llvm', pipeline: ['--convert-to-llvm'] });
    const advice = diagnostics.find(({ message }) => message.includes('--native-float8'))!;
    expect(transform(SUM, { from: 'mlir', to: 'llvm', pipeline: advice.fixes[0].pipeline }).output).toContain(
      'fadd float8e5m2',
    );
  });
});

describe('--expand-proposals', () => {
  test.each([
    ['a tie goes to the even value', 'float8e4m3fn', 'fadd float8e4m3fn 16.0, 1.0', 0x58],
    ['the next tie goes up', 'float8e4m3fn', 'fadd float8e4m3fn 18.0, 1.0', 0x5a],
    ['E4M3FN overflows to NaN', 'float8e4m3fn', 'fmul float8e4m3fn 448.0, 2.0', 0x7f],
    ['464 still rounds to 448', 'float8e4m3fn', 'fptrunc float 464.0 to float8e4m3fn', 0x7e],
    ['E5M2 overflows to infinity', 'float8e5m2', 'fmul float8e5m2 0xS7B, 2.0', 0x7c],
    ['a subnormal is kept', 'float8e5m2', 'fdiv float8e5m2 0xS04, 4.0', 0x01],
  ])('computes as native code does: %s', (_, type, instruction, bits) => {
    const text = `define i32 @main() {
      %x = ${instruction}
      %bits = bitcast ${type} %x to i8
      %code = zext i8 %bits to i32
      ret i32 %code
    }`;
    for (const pipeline of [[], ['--expand-proposals']])
      expect(execute(text, { from: 'llvm', pipeline }).ending).toMatchObject({ exitCode: bits });
  });

  test('leaves no Float8 in structs, globals or signatures', () => {
    const text = `%pair = type { float8e5m2, i32 }
      @g = global [2 x float8e4m3fn] [float8e4m3fn 1.0, float8e4m3fn 2.0]
      declare %pair @f(<4 x float8e5m2>)`;
    const { output, diagnostics } = transform(text, { from: 'llvm', to: 'llvm', pipeline: ['--expand-proposals'] });
    expect(output).toContain('@g = global [2 x i8] c"8@"');
    expect(output).not.toContain('float8');
    expect(diagnostics).toEqual([]);
  });
});
