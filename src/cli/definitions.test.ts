import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { parseLesson } from '../lesson/parse.ts';
import { decodeLink } from '../link/index.ts';
import { markTask } from './check/by-lesson.ts';
import { runCommand } from './commands.ts';

const SAMPLE = fileURLToPath(new URL('../engine/dialects/irdl/testing/sample.irdl.mlir', import.meta.url));
const WRONG = '"d.reals"() : () -> (i32, i32)';
const command = (name: string) => runCommand([name, `--irdl-file=${SAMPLE}`], async () => WRONG);

test.each(['opt', 'run', 'cost'])('%s shows a note in the file of dialects', async (name) => {
  const { code, stderr } = await command(name);
  expect(code).toBe(1);
  expect(stderr).toContain(`${SAMPLE}:32:5: note: the constraint is defined here\n    %real = irdl.any_of`);
});

test('a link holds the dialects', async () =>
  expect(await decodeLink((await command('link')).stdout.trim().split('#')[1])).toMatchObject({
    workspace: { text: WRONG, sideFiles: { dialects: expect.stringContaining('irdl.dialect @d') } },
  }));

test('a file of dialects is marked as the side file of its step', () => {
  const lesson =
    '<!-- lowerdeck lesson 4 -->\n## A\n```step\nfile: dialects\n```\n```task\ngoal: Do it.\naccepts: "d.x"() : () -> ()\n```';
  const [{ task, workspace }] = parseLesson(lesson).steps;
  const verdictOn = (name: string) =>
    markTask(
      { name: 'a.mlir', text: `irdl.dialect @d { irdl.operation @${name} }` },
      { ...task!, name: '', start: workspace },
    ).verdict;
  expect(['x', 'y'].map(verdictOn)).toEqual(['pass', 'fail']);
});
