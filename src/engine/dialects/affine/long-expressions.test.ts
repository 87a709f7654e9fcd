import { expect, test } from 'vitest';
import { afterPasses } from '../../testing/passes.ts';
import { mlirMain, run } from '../../testing/run.ts';

const list = (length: number, item: (i: number) => string, separator = ', ') =>
  Array.from({ length }, (_, i) => item(i)).join(separator);

test('a sum of thousands of terms is simplified, lowered and run', () => {
  const count = 6000;
  const text = mlirMain(`affine.for %i = 1 to 2 {
    %r = affine.apply affine_map<(${list(count, (i) => `d${i}`)}) -> (${list(count, (i) => `d${i} * 2`, ' + ')})>(${list(count, () => '%i')})
    vector.print %r : index
  }`);
  expect(afterPasses(text, '--canonicalize')).toContain('(d0) -> (d0 * 12000)');
  expect(afterPasses(text, '--lower-affine').match(/arith\.addi/g)).toHaveLength(count - 1);
  expect(run(afterPasses(text)).printed).toBe('12000\n');
});

test('a long chain of remainders is composed only in pieces', () => {
  const link = (i: number) =>
    `%a${i + 1} = affine.apply affine_map<(d0) -> ((d0 * 3 + 1) mod ${1009 - 2 * i})>(%a${i})`;
  const text = mlirMain(`affine.for %a0 = 0 to 900 step 99 {\n${list(20, link, '\n')}\nvector.print %a20 : index\n}`);
  const composed = afterPasses(text, '--canonicalize');
  expect(composed.match(/affine\.apply/g)).toHaveLength(3);
  expect(run(composed)).toEqual(run(text));
});
