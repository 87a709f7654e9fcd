import { runCommand } from './commands.ts';
import type { Outcome } from './outcome.ts';

export type { Outcome };

/** The command line as a function. It never throws: any error gives code 1. */
export function run(args: string[], stdin: string): Promise<Outcome> {
  return runCommand(args, () => Promise.resolve(stdin), stdin);
}
