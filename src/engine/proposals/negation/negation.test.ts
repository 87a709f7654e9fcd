import { describe, expect, test } from 'vitest';
import { transform } from '../../driver/transform.ts';
import { applyEdits } from '../../support/span.ts';
import { problemsIn, readMlir } from '../../testing/mlir.ts';
import { afterPasses } from '../../testing/passes.ts';

const negating = (type: string) => `func.func @f(%a: ${type}) -> ${type} {
  %0 = arith.negi %a : ${type}
  return %0 : ${type}
}`;

describe('arith.negi', () => {
  test.each(['i1', 'index', 'vector<2x3xi8>', 'tensor<?xi64>'])('takes %s', (type) => {
    expect(afterPasses(negating(type))).toContain(`arith.negi %arg0 : ${type}`);
  });

  test.each(['si32', 'ui8', 'f32', 'vector<2xf16>'])('refuses %s', (type) => {
    expect(problemsIn(negating(type))).toEqual([expect.stringContaining(`signless-integer-like, but got '${type}'`)]);
  });

  test.each(['negi', 'std.negi'])('was once written %s', (name) => {
    expect(afterPasses(negating('i8').replace('arith.negi', name))).toContain('arith.negi %arg0 : i8');
  });

  test('offers arith.negf for a float', () => {
    const [{ fixes }] = readMlir(negating('f32')).diagnostics.list();
    expect(applyEdits(negating('f32'), fixes[0].edits)).toBe(negating('f32').replace('negi', 'negf'));
  });

  test('folds constants, wrapping around, and a double negation', () => {
    const folded = afterPasses(
      `func.func @f(%a: i8) -> (vector<2xi8>, i8) {
        %c = arith.constant dense<[1, -128]> : vector<2xi8>
        %0 = arith.negi %c : vector<2xi8>
        %1 = arith.negi %a : i8
        %2 = arith.negi %1 : i8
        return %0, %2 : vector<2xi8>, i8
      }`,
      '--canonicalize',
    );
    expect(folded).toContain('dense<[-1, -128]>');
    expect(folded).toContain('return %cst, %arg0');
  });

  test.each(['i32', 'vector<i32>', 'vector<4xi32>', 'vector<2x3x4xi32>'])('lowers on %s as negf does', (type) => {
    const asFloat = (text: string) =>
      text.replaceAll('i32', 'f32').replace('negi', 'negf').replaceAll('.neg ', '.fneg ');
    expect(asFloat(afterPasses(negating(type), '--convert-to-llvm'))).toBe(
      afterPasses(asFloat(negating(type)), '--convert-to-llvm'),
    );
  });

  test('exports as a subtraction from zero', () => {
    expect(transform(negating('i32'), { from: 'mlir', to: 'llvm', pipeline: 'auto' }).output).toContain(
      'sub i32 0, %0',
    );
  });

  test('says that a tensor needs bufferizing', () => {
    const { diagnostics } = transform(negating('tensor<4xi8>'), {
      from: 'mlir',
      to: 'mlir',
      pipeline: ['--convert-arith-to-llvm'],
    });
    expect(diagnostics.map(({ message }) => message)).toContainEqual(expect.stringContaining('need bufferizing first'));
  });

  test('gets one remark, whose fix expands it', () => {
    const text = negating('i8') + negating('i16').replace('@f', '@g');
    const { diagnostics } = transform(text, { from: 'mlir', to: 'mlir' });
    expect(diagnostics.map(({ code }) => code)).toEqual(['uses-proposal']);
    const expanded = afterPasses(text, ...diagnostics[0].fixes[0].pipeline!);
    expect(expanded).toContain('arith.subi %c0_i8, %arg0');
    expect(expanded).not.toContain('negi');
  });
});
