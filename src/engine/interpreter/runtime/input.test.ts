import { expect, test } from 'vitest';
import { llvmMain, run } from '../../testing/run.ts';

const scanning = (format: string, args = ', ptr %slot') =>
  llvmMain(
    `%slot = alloca i32\ncall i32 (ptr, ...) @__isoc23_scanf(ptr @format${args})\n%n = load i32, ptr %slot\ncall void @exit(i32 %n)`,
    `declare i32 @__isoc23_scanf(ptr, ...)\n@format = constant [${format.length + 1} x i8] c"${format}\\00"`,
  );

test('asks for input only as far as the program reads', () => {
  const chunks = ['0b1', '01 ', 'never asked for'];
  const input = () => new TextEncoder().encode(chunks.shift());
  expect(run(llvmMain(''), { input }).exitCode).toBe(0);
  expect(chunks).toHaveLength(3);
  expect(run(scanning('%i'), { input }).exitCode).toBe(5);
  expect(chunks).toHaveLength(1);
});

test.each([
  ['%s', undefined, /out-of-bounds store/],
  ['%ld', undefined, /out-of-bounds store/],
  ['%d', '', /'%d' in '__isoc23_scanf' reads a pointer, and no argument is left/],
  ['%y', undefined, /'%y' in '__isoc23_scanf' is no conversion/],
  ['%ls', undefined, /cannot run '%ls'/],
])('stops a scanf of %s that is wrong', (format, args, message) => {
  expect(run(scanning(format, args), { input: '123456' }).problems).toEqual([expect.stringMatching(message)]);
});

test("has Kaleidoscope's putchard and printd", () => {
  const declared = 'declare double @putchard(double)\ndeclare double @printd(double)';
  const body = 'call double @putchard(double 42.0)\ncall double @printd(double 1.5)';
  expect(run(llvmMain(body, declared)).printed).toBe('*1.500000\n');
});

test('gives every run the same time', () => {
  const body =
    '%slot = alloca i64\ncall i64 @time(ptr %slot)\n%s = load i64, ptr %slot\n%c = call i64 @clock()\n%sum = add i64 %s, %c\n%n = trunc i64 %sum to i32\ncall void @exit(i32 %n)';
  expect(run(llvmMain(body, 'declare i64 @time(ptr)\ndeclare i64 @clock()')).exitCode).toBe(2000);
});
