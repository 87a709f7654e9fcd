import { version } from '../../package.json';
import type { InputSource } from '../engine/index.ts';
import { UsageError, parseArguments, type Arguments, type Command } from './arguments.ts';
import { opt, translate } from './convert.ts';
import { helpText } from './help.ts';
import { failure, success, type Input, type Outcome } from './outcome.ts';
import { readFile } from './read-input.ts';
import { loadAllPackages, withPackages } from './stock-packages.ts';
import { writeOutput } from './write-output.ts';

// What only one command needs, such as a parser of Markdown, is evaluated when that command runs.
const ON_INPUT: Record<
  Exclude<Command, 'serve' | 'check'>,
  (args: Arguments, input: Input, stdin: InputSource) => Outcome | Promise<Outcome>
> = {
  translate: (args, input) => withPackages(args, input.text, () => translate(args, input)),
  opt: (args, input) => withPackages(args, input.text, () => opt(args, input)),
  run: async (args, input, stdin) => (await import('./run-program.ts')).runProgram(args, input, stdin),
  cost: async (args, input, stdin) => (await import('./cost.ts')).reportCost(args, input, stdin),
  compare: async (args, input) => (await import('./compare.ts')).compareFunctions(args, input),
  link: async (args, input) => (await import('./link.ts')).link(args, input),
};

const REPORTS_BY_CODE = new Set<Command>(['run', 'compare', 'check']);

/**
 * `readStdin` is called only where the command needs it, so that `--help` does not wait for input. A program
 * that comes from a file reads the same stream, as `programInput`.
 */
export async function runCommand(
  words: readonly string[],
  readStdin: () => Promise<string>,
  programInput: InputSource = '',
): Promise<Outcome> {
  try {
    const args = parseArguments(words);
    const { command, flags, file } = args;
    const converts = (command === 'translate' || command === 'opt') && !flags.has('help');
    if (!converts) await loadAllPackages();
    if (flags.has('help')) return success(helpText(command));
    if (flags.has('version')) return success(`lowerdeck ${version}\n`);
    if (command === 'serve') return await (await import('./serve.ts')).serve(args);

    const read = async (): Promise<Input> => ({
      text: await (file === undefined ? readStdin() : readFile(file)),
      name: file ?? '<stdin>',
    });
    const outcome = await (command === 'check'
      ? (await import('./check/check.ts')).check(args)
      : ON_INPUT[command](args, await read(), file === undefined ? '' : programInput));
    const target = flags.get('o') ?? '-';
    if (target === '-') return outcome;
    // A failure must not replace the file, which may be the input. An exit code or a verdict is no failure.
    const hasFailed = outcome.code !== 0 && (!REPORTS_BY_CODE.has(command) || outcome.stdout === '');
    if (!hasFailed) await writeOutput(target, (outcome.bytes ?? outcome).stdout);
    return { code: outcome.code, stdout: '', stderr: outcome.stderr };
  } catch (error) {
    const hint = error instanceof UsageError ? "\nRun 'lowerdeck --help' for the commands and flags." : '';
    return failure(`lowerdeck: error: ${error instanceof Error ? error.message : String(error)}${hint}\n`);
  }
}
