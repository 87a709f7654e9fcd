import { expect, test } from 'vitest';
import { run } from './index.ts';

const printing = (...codes: number[]) =>
  `declare i32 @putchar(i32)\ndefine i32 @main() {\n${codes.map((code) => `call i32 @putchar(i32 ${code})`).join('\n')}\nret i32 0\n}`;

test('hands on the bytes that a program writes, whether or not they are UTF-8', async () => {
  expect([...(await run(['run'], printing(200, 10))).bytes!.stdout]).toEqual([200, 10]);
  expect(await run(['run'], printing(0xc3, 0xa9))).toEqual({ code: 0, stdout: 'é', stderr: '' });
});

test('remarks on a buffer that is never freed, and still succeeds', async () => {
  const { code, stderr } = await run(['run'], 'func.func @main() {\n  %a = memref.alloc() : memref<2xi8>\n  return\n}');
  expect(code).toBe(0);
  expect(stderr).toMatch(/:2:\d+: remark: this buffer of 2 bytes was never freed/);
});
