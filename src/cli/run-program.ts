// The command `run`.
import { isUtf8 } from 'node:buffer';
import { execute, remarkOnLeak, renderDiagnostics, type InputSource } from '../engine/index.ts';
import type { Arguments } from './arguments.ts';
import { diagnose, languageOf } from './diagnose.ts';
import { failure, type Input, type Outcome } from './outcome.ts';
import { filesOf, readDefinitions, readFiles } from './read-input.ts';

export async function runProgram(args: Arguments, input: Input, stdin: InputSource): Promise<Outcome> {
  const { flags, passes, entryArguments, linkedFiles, version } = args;
  const { text, name } = input;
  const definitions = await readDefinitions(args);
  const link = await readFiles(linkedFiles);
  const from = languageOf(input, 'llvm');
  const entry = flags.get('entry');
  const { output, bytes, ending, diagnostics } = execute(text, {
    ...definitions,
    from,
    version,
    pipeline: passes,
    allowUnregistered: flags.has('allow-unregistered-dialect'),
    complete: flags.has('complete'),
    entry,
    input: stdin,
    link,
    arguments: entryArguments,
  });
  const written = (...streams: string[]): string =>
    output.flatMap((chunk) => (streams.includes(chunk.stream) ? chunk.text : [])).join('');
  const leaks = ending?.leaks.map(remarkOnLeak) ?? [];
  const sideFiles = [...link, ...filesOf(definitions)];
  const report = renderDiagnostics([...diagnose(text, from, diagnostics), ...leaks], text, name, 1, sideFiles);
  // An error leaves standard output empty, so what the program had printed goes before the message.
  if (!ending) return failure(written('stdout', 'stderr').replace(/(?<=[^\n])$/, '\n') + report);
  // A chosen function's results are values to look at, not an exit code.
  const results = entry === undefined ? '' : ending.results.map((result) => `${result}\n`).join('');
  const outcome = {
    code: results ? 0 : ending.exitCode & 0xff,
    stdout: written('stdout') + results,
    stderr: written('stderr') + report,
  };
  if (isUtf8(bytes.stdout) && isUtf8(bytes.stderr)) return outcome;
  const followedBy = (start: Uint8Array, rest: string): Uint8Array => Buffer.concat([start, Buffer.from(rest)]);
  return { ...outcome, bytes: { stdout: followedBy(bytes.stdout, results), stderr: followedBy(bytes.stderr, report) } };
}
