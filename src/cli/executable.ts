// What the executable runs. It is built into one file, with a cache of its code.
import { runCommand } from './commands.ts';
import type { Outcome } from './outcome.ts';
import { readStandardInput, readText } from './read-input.ts';
import { reasonOf, writeStandardOutput } from './write-output.ts';

export { run } from './index.ts';

/** Node opens a stream when it is first named, which takes some milliseconds. */
function complain(text: string | Uint8Array): void {
  // There is nowhere left to complain of a failure, and the output may still get through.
  if (text.length > 0) process.stderr.on('error', () => {}).write(text);
}

function finish(outcome: Outcome): void {
  const { stdout, stderr } = outcome.bytes ?? outcome;
  process.exitCode = outcome.code;
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader that has seen enough, such as `head`, is no error.
    if (error.code === 'EPIPE') return;
    process.exitCode = 1;
    complain(`lowerdeck: error: cannot write to standard output: ${reasonOf(error)}\n`);
  });
  complain(stderr);
  if (stdout.length > 0) writeStandardOutput(stdout);
}

export async function main(): Promise<void> {
  const words = process.argv.slice(2);
  const outcome = await runCommand(words, () => readText(process.stdin), readStandardInput);
  finish(outcome);
  // Left to end by itself, Node first completes a collection of garbage, which is a seventh of a small job.
  if (/^(translate|opt)$/.test(words[0]) && outcome.stderr === '' && process.exitCode === 0)
    process.stdout.write('', (error) => error || process.exit());
}
