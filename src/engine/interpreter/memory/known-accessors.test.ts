import { expect, test } from 'vitest';
import { run } from '../../testing/run.ts';

/** The value of `%r`, after a body in which `%q` is `offset` bytes into the 16 at `%p`. */
function valueOf(offset: number, body: string) {
  const start = `%p = alloca [16 x i8], align 8\n%q = getelementptr i8, ptr %p, i64 ${offset}`;
  const { results, problems } = run(`define i64 @f() {\n${start}\n${body}\nret i64 %r\n}`, { entry: 'f' });
  return problems[0] ?? results?.[0];
}

test.each(['0', '-1', '4294967296', '-4294967297', '9007199254740993', '-9223372036854775808'])(
  'a stack slot gives %s back',
  (value) => {
    expect(valueOf(8, `store i64 ${value}, ptr %q, align 8\n%r = load i64, ptr %q, align 8`)).toBe(value);
  },
);

test.each([
  [16, 'store i64 0, ptr %q, align 8\n%r = add i64 0, 0', 'out of bounds'],
  [12, '%r = load i64, ptr %q, align 4', 'out of bounds'],
  [4, '%r = load i64, ptr %q, align 8', 'misaligned'],
  [
    8,
    'store i32 1, ptr %q, align 4\n%v = load i64, ptr %q, align 8\n%r = udiv i64 1, %v\n%s = udiv i64 1, %r',
    'undef',
  ],
])('a known offset of %i hides no fault in %j', (offset, body, fault) => {
  expect(valueOf(offset, body).replaceAll('-', ' ')).toContain(fault);
});
