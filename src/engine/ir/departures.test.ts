import { expect, test } from 'vitest';
import { execute, transform } from '../index.ts';

const remarksOn = (text: string, ...pipeline: string[]) =>
  transform(text, { from: 'mlir', to: 'mlir', pipeline }).diagnostics.map(({ span, message }) => [
    text.slice(span.start, span.end),
    message,
  ]);

const sums = (constant: number) => `func.func @f(%x: i8) -> (i8, i8) {
  %k = arith.constant ${constant} : i8
  %a = arith.addi %x, %k overflow<nsw> : i8
  %b = arith.addi %a, %k overflow<nsw> : i8
  %c = arith.addi %k, %a overflow<nsw> : i8
  return %b, %c : i8, i8
}`;

test('a departure is announced once for its kind, at its line, with an input for which upstream goes wrong', () => {
  expect(remarksOn(sums(90), '--canonicalize')).toEqual([
    [
      '%b = arith.addi %a, %k overflow<nsw> : i8',
      "this differs from MLIR 22, which keeps 'nsw' when it merges these constants, and so gives poison for the input -90",
    ],
  ]);
});

test('where the operands show the rewrite to be safe, it is that of upstream', () => {
  const { output, diagnostics } = transform(sums(9), { from: 'mlir', to: 'mlir', pipeline: ['--canonicalize'] });
  expect(output).toContain('arith.addi %arg0, %c18_i8 overflow<nsw> : i8');
  expect(diagnostics).toEqual([]);
});

test.each([
  ['%n', false],
  ['%two', true],
])('a remainder leaves a loop up to %s only if that is certain to run', (bound, isHoisted) => {
  const text = `func.func @f(%n: index, %m: memref<index>) {
    %one = arith.constant 1 : index
    %two = arith.constant 2 : index
    scf.for %i = %one to ${bound} step %one {
      %r = arith.remui %two, %n : index
      memref.store %r, %m[] : memref<index>
    }
    return
  }`;
  const { output, diagnostics } = transform(text, {
    from: 'mlir',
    to: 'mlir',
    pipeline: ['--loop-invariant-code-motion'],
  });
  expect(output!.indexOf('remui') < output!.indexOf('scf.for')).toBe(isHoisted);
  expect(diagnostics.length).toBe(isHoisted ? 0 : 1);
});

test.each(['log1p', 'expm1'])('the automatic lowering takes %s from the library', (name) => {
  const text = `func.func @main() {
    %x = arith.constant dense<1.0e-20> : vector<2xf64>
    %s = math.copysign %x, %x : vector<2xf64>
    %y = func.call @small(%s) : (vector<2xf64>) -> vector<2xf64>
    vector.print %y : vector<2xf64>
    return
  }
  func.func @small(%x: vector<2xf64>) -> vector<2xf64> {
    %y = math.${name} %x : vector<2xf64>
    %z = math.copysign %y, %x : vector<2xf64>
    return %z : vector<2xf64>
  }`;
  const pipeline = ['--lower-to-llvm'];
  expect(transform(text, { from: 'mlir', to: 'llvm', pipeline }).output).toContain(`call double @${name}(`);
  expect(execute(text, { from: 'mlir', pipeline }).output[0].text).toBe('( 1e-20, 1e-20 )\n');
});

test("a function of the module's own is not taken for the library's", () => {
  const text = 'func.func @log1p(%x: f64) -> f64 { %y = math.log1p %x : f64\n return %y : f64 }';
  const { output } = transform(text, { from: 'mlir', to: 'llvm', pipeline: 'auto' });
  expect(output).toContain('call double @llvm.log.f64');
  expect(output).not.toContain('call double @log1p');
});

test('a run tells of a departure in its passes', () => {
  const { ending, diagnostics } = execute(sums(90), {
    from: 'mlir',
    entry: 'f',
    arguments: ['-90'],
    pipeline: ['--canonicalize'],
  });
  expect(ending?.results).toEqual(['90', '90']);
  expect(diagnostics.map(({ code }) => code)).toEqual(['departure-merged-constants']);
});
