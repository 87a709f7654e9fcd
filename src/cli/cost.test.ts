import { expect, test } from 'vitest';
import { runCommand } from './commands.ts';

const PROGRAM = `func.func @f(%a: memref<32xf32>, %b: memref<32xf32>) {
  linalg.copy ins(%a : memref<32xf32>) outs(%b : memref<32xf32>)
  return
}`;
const cost = (...flags: string[]) =>
  runCommand(['cost', '--entry=f', '--arg=1', '--arg=0', ...flags], async () => PROGRAM);

test('the table has the lines and their total', async () =>
  expect((await cost()).stdout.split('\n').slice(0, 4)).toEqual([
    ' line  operations  loads  stores  allocated  copied  misses',
    '    2          33     32      32          0       0       4  linalg.copy ins(%a : memref<32xf32>) outs(%b : memref<32xf3…',
    '    3           1      0       0          0       0       0  return',
    'total          34     32      32          0       0       4',
  ]));

test('it takes passes and the size of the cache', async () => {
  const { stdout } = await cost('--convert-linalg-to-loops', '--cache=64', '--format=json');
  expect(JSON.parse(stdout).total).toMatchObject({ operations: 2 + 3 * 32, misses: 64 });
});

test.each(['--cache=4k', '--cache=100', '--cache=0', '--format=csv'])('%s is refused', async (flag) =>
  expect(await cost(flag)).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining('error') }),
);
