#!/usr/bin/env node
import { readText, runCommand } from './commands.ts';

const { code, stdout, stderr } = await runCommand(process.argv.slice(2), () => readText(process.stdin));
// A reader that has seen enough, such as `head`, is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});
process.stderr.write(stderr);
process.stdout.write(stdout);
process.exitCode = code;
