// Marks a program by what it prints for an input.
import { execute, LineIndex, type ExecuteOptions, type Span } from '../../engine/index.ts';
import { diagnose, languageOf } from '../diagnose.ts';
import type { Input } from '../outcome.ts';
import { readFiles } from '../read-input.ts';
import type { Mark } from './marks.ts';

/** The files `NAME.in`, `NAME.out` and `NAME.code`, of which one of the last two is enough. */
export interface Test {
  readonly name: string;
  readonly input: Buffer | undefined;
  readonly output: Buffer | undefined;
  readonly exitCode: number | undefined;
}

export const TEST_FILE = /\.(in|out|code)$/;
const LONGEST_QUOTE = 60;

/** `files` are those that there are. */
export async function readTest(
  name: string,
  files: ReadonlySet<string>,
  readFile: (file: string) => Promise<Buffer>,
): Promise<Test> {
  const read = (file: string): Promise<Buffer> | undefined => (files.has(file) ? readFile(file) : undefined);
  const [input, output, code] = [await read(`${name}.in`), await read(`${name}.out`), await read(`${name}.code`)];
  if (!output && !code) throw new Error(`there is no ${name}.out or ${name}.code to say what is expected`);
  if (code && !/^\s*-?\d+\s*$/.test(code.toString())) throw new Error(`${name}.code holds no number`);
  return { name, input, output, exitCode: code && Number(code.toString()) & 0xff };
}

/** The modules to link. They are read once by themselves, so that an error in one is not held against every submission. */
export async function readRuntime(paths: readonly string[]): Promise<ExecuteOptions['link']> {
  const link = await readFiles(paths);
  const { diagnostics } = execute('', { from: 'llvm', link, entry: '' });
  const fault = diagnostics.find(({ severity, span }) => severity === 'error' && span.file !== undefined);
  if (fault) throw new Error(placeOf(fault.span, '', link) + fault.message);
  return link;
}

function placeOf({ start, end, file }: Span, text: string, link: ExecuteOptions['link']): string {
  if (end === 0) return '';
  const { line } = new LineIndex(link?.find(({ name }) => name === file)?.text ?? text).position(start);
  return `line ${line}${file === undefined ? '' : ` of ${file}`}: `;
}

export function markOutput(submission: Input, test: Test, options: Omit<ExecuteOptions, 'from'>): Mark {
  const { name } = test;
  const { text } = submission;
  const from = languageOf(submission, 'llvm');
  const { bytes, ending, diagnostics } = execute(text, { ...options, from, input: test.input });
  if (!ending) {
    const { code, message, span } = diagnose(text, from, diagnostics).find(({ severity }) => severity === 'error')!;
    const place = placeOf(span, text, options.link);
    return {
      name,
      verdict: /^(undefined-behaviour|abort|limit)$/.test(code) ? 'fail' : 'error',
      reason: place + message,
    };
  }
  const exitCode = ending.exitCode & 0xff;
  const reason =
    (test.output && outputDifference(Buffer.from(bytes.stdout), test.output)) ??
    ((test.exitCode ?? exitCode) === exitCode ? '' : `exits with ${exitCode} instead of ${test.exitCode}`);
  return { name, verdict: reason === '' ? 'pass' : 'fail', reason };
}

/** Byte by byte, but for the kind of line ending, and whether the last line has one. */
function outputDifference(found: Buffer, expected: Buffer): string | undefined {
  const [lines, wanted] = [found, expected].map((bytes) =>
    bytes.length === 0
      ? []
      : bytes
          .toString('latin1')
          .replace(/\r?\n$/, '')
          .split(/\r?\n/),
  );
  const at = (lines.length > wanted.length ? lines : wanted).findIndex((_, index) => lines[index] !== wanted[index]);
  if (at < 0) return undefined;
  let same = 0;
  while (same < (lines[at]?.length ?? 0) && lines[at][same] === wanted[at]?.[same]) same++;
  const from = Math.max(0, same - LONGEST_QUOTE / 2);
  const quoted = (line: string | undefined): string => {
    if (line === undefined) return 'nothing';
    const part = Buffer.from(line.slice(from, from + LONGEST_QUOTE), 'latin1').toString();
    return `"${from > 0 ? '…' : ''}${part}${line.length > from + LONGEST_QUOTE ? '…' : ''}"`;
  };
  return `prints ${quoted(lines[at])} instead of ${quoted(wanted[at])} in line ${at + 1}`;
}
