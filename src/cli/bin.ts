#!/usr/bin/env node
import { runCommand } from './commands.ts';
import { readStandardInput, readText } from './read-input.ts';
import { reasonOf, writeStandardOutput } from './write-output.ts';

const outcome = await runCommand(process.argv.slice(2), () => readText(process.stdin), readStandardInput);
const { stdout, stderr } = outcome.bytes ?? outcome;
process.exitCode = outcome.code;
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader that has seen enough, such as `head`, is no error.
  if (error.code === 'EPIPE') return;
  process.exitCode = 1;
  process.stderr.write(`lowerdeck: error: cannot write to standard output: ${reasonOf(error)}\n`);
});
// There is nowhere left to complain, and the output may still get through.
process.stderr.on('error', () => {});
process.stderr.write(stderr);
if (stdout.length > 0) writeStandardOutput(stdout);
