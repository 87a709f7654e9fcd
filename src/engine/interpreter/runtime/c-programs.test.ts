import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { C_BUILDS, outputNameOf } from '../../testing/c-programs.ts';
import { run } from '../../testing/run.ts';

const read = (path: string) => readFileSync(new URL(`../../../../${path}`, import.meta.url), 'utf8');

const ON_EVERY_TARGET = `1 -5000000000 2.5 text 3.25
4 5 | 6 7.5 | 8 9 10 | 11 12 13 | 14.5 15.5 16.5
again 1
17 -5000000000 18.5 19.5 text 4000000000 deadbeef 20
1 1
`;

test.each(C_BUILDS)('$name prints what it does natively', ({ name, source, input }) => {
  const printed = source === 'varargs.c' ? ON_EVERY_TARGET : read(`fixtures/recorded/${outputNameOf(name)}`);
  expect(run(read(`fixtures/recorded/${name}`), { input })).toMatchObject({ problems: [], exitCode: 0, printed });
});

test('the test program calls every C function that the manual lists', () => {
  const rows = read('docs/interpreter.md').match(
    /^- \*\*(Input|Numbers|Output|Memory and control|Strings|Characters|Mathematics).*(\n  .*)*/gm,
  )!;
  const listed = rows.flatMap((row) => row.split(':**')[1].match(/(?<=`)\w+(?=`)/g)!);
  const program = read('fixtures/recorded/library.c.O0.ll') + read('fixtures/c/library.c') + read('fixtures/c/input.c');
  expect(listed.length).toBeGreaterThan(100);
  expect(listed.filter((name) => !new RegExp(`\\b${name}\\(`).test(program))).toEqual([]);
});
