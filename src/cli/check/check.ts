// The command `check`.
import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { UsageError, type Arguments } from '../arguments.ts';
import type { Input, Outcome } from '../outcome.ts';
import { markTask, tasksOf } from './by-lesson.ts';
import { markOutput, readRuntime, readTest, TEST_FILE, type Test } from './by-output.ts';
import { listFolder, readUntrusted } from './folder.ts';
import { isPerfect, REPORTS, type Mark, type MarkedFile } from './marks.ts';

/** One thing that a submission is marked on. */
interface Criterion {
  readonly name: string;
  mark(submission: Input): Mark | Promise<Mark>;
}

export async function check(args: Arguments): Promise<Outcome> {
  const { file: folder, flags } = args;
  const format = flags.get('format') ?? 'table';
  if (folder === undefined) throw new UsageError('check needs a folder of submissions');
  if (!Object.hasOwn(REPORTS, format)) throw new UsageError(`--format is table, json or csv, not '${format}'`);

  const files = await listFolder(folder);
  const criteriaFor = await criteriaIn(args, folder, files);
  const own = [flags.get('lesson'), flags.get('o'), ...args.linkedFiles].flatMap((path) => (path ? resolve(path) : []));
  const submissions = files.filter((file) => !TEST_FILE.test(file) && !own.includes(resolve(folder, file)));
  if (submissions.length === 0) throw new Error(`${folder} holds no submissions`);

  const marked: MarkedFile[] = [];
  for (const file of submissions) marked.push({ file, marks: await marksOf(folder, file, criteriaFor(file)) });
  return { code: marked.every(isPerfect) ? 0 : 1, stdout: REPORTS[format as keyof typeof REPORTS](marked), stderr: '' };
}

/** Whatever goes wrong with one file is that file's mark. */
async function marksOf(folder: string, file: string, criteria: readonly Criterion[]): Promise<Mark[]> {
  const marks: Mark[] = [];
  let text: string | undefined;
  for (const criterion of criteria) {
    try {
      text ??= (await readUntrusted(join(folder, file))).toString();
      marks.push(await criterion.mark({ text, name: file }));
    } catch (error) {
      marks.push({
        name: criterion.name,
        verdict: 'error',
        reason: error instanceof Error ? error.message : String(error),
      });
    }
  }
  return marks;
}

/** A fault in the lesson, the tests or a linked module is the marker's own, and ends the command before anyone is marked by it. */
async function criteriaIn(
  { flags, linkedFiles, version }: Arguments,
  folder: string,
  files: readonly string[],
): Promise<(file: string) => Criterion[]> {
  const [lesson, testFolder] = [flags.get('lesson'), flags.get('tests')];
  if (lesson !== undefined) {
    const stray = linkedFiles.length > 0 ? 'link' : (['tests', 'seconds'] as const).find((flag) => flags.has(flag));
    if (stray) throw new UsageError(`--${stray} does not go with --lesson`);
    const tasks = tasksOf({ text: await readFile(lesson, 'utf8'), name: lesson }, flags.get('step'));
    return () => tasks.map((task) => ({ name: task.name, mark: (submission) => markTask(submission, task) }));
  }
  if (flags.has('step')) throw new UsageError('--step needs --lesson');
  const seconds = flags.has('seconds') ? Number(flags.get('seconds')) : undefined;
  if (seconds !== undefined && !(seconds > 0 && seconds < Infinity))
    throw new UsageError('--seconds is a number above 0');
  const options = { version, seconds, link: await readRuntime(linkedFiles) };

  if (testFolder === undefined) {
    const siblings = new Set(files);
    const read = (file: string): Promise<Buffer> => readUntrusted(join(folder, file));
    return (file) => {
      const name = file.replace(/\.[^./]*$/, '');
      return [
        { name, mark: async (submission) => markOutput(submission, await readTest(name, siblings, read), options) },
      ];
    };
  }
  const testFiles = (await listFolder(testFolder)).filter((file) => TEST_FILE.test(file));
  const names = new Set(testFiles.map((file) => file.replace(TEST_FILE, '')));
  if (names.size === 0) throw new Error(`${testFolder} holds no tests, such as NAME.in with NAME.out`);
  const tests: Test[] = [];
  for (const name of names)
    tests.push(await readTest(name, new Set(testFiles), (file) => readFile(join(testFolder, file))));
  return () => tests.map((test) => ({ name: test.name, mark: (submission) => markOutput(submission, test, options) }));
}
