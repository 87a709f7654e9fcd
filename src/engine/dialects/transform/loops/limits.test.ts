import { expect, test } from 'vitest';
import { transform } from '../../../driver/transform.ts';
import { ANY, scripted } from '../testing/scripted.ts';

test.each([
  ['index', 1, 1_000_000_000, 'unrolling would make more than 500000 operations'],
  ['i8', 100, 2, '2 times its step may not fit in its type'],
])('a loop on %s by %i is not unrolled %i times', (type, step, factor, message) => {
  const payload = `func.func @f(%start: ${type}, %end: ${type}) {
    %step = arith.constant ${step} : ${type}
    scf.for %i = %start to %end step %step : ${type} {
      vector.print %i : ${type}
    }
    return
  }`;
  const text = scripted(payload, 'scf.for', `transform.loop.unroll %op {factor = ${factor}} : ${ANY}`);
  const { diagnostics } = transform(text, {
    from: 'mlir',
    to: 'mlir',
    version: 22,
    pipeline: ['--transform-interpreter'],
  });
  expect(diagnostics.find(({ severity }) => severity === 'error')?.message).toContain(message);
});
