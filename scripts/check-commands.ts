// Runs the command that "Copy mlir-opt command" gives for each example with an installed MLIR 22, and compares.
// Run: npx tsx scripts/check-commands.ts
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { commandFor } from '../src/app/pipeline/flags.ts';
import { convert, stockPipeline, transform } from '../src/engine/index.ts';
import { commandOf } from './real-tools.ts';

const EXAMPLES = new URL('../src/app/examples/sources/', import.meta.url);

/** Beside the automatic one. They hold each of Lowerdeck's own flags, and each way in which flags are joined. */
const PIPELINES = [
  [],
  ['--mem2reg'],
  ['--upgrade', '--native-float8', '--expand-proposals', '--cse'],
  ['--lower-affine', '--convert-scf-to-cf', '--convert-std-to-llvm', '--reconcile-unrealized-casts'],
  ['--canonicalize', '--lower-to-llvm'],
  ['--pass-pipeline=builtin.module(any(cse))', '--canonicalize=top-down=false max-iterations=1'],
];

function outputOf(command: string): string | undefined {
  const installed = command.replace(/\bmlir-(opt|translate)\b/g, commandOf);
  const { status, stdout } = spawnSync('bash', ['-o', 'pipefail', '-c', installed], {
    cwd: EXAMPLES,
    encoding: 'utf8',
  });
  return status === 0 ? stdout : undefined;
}

function verdictOn(file: string, choice: readonly string[] | 'auto'): string {
  const text = readFileSync(new URL(file, EXAMPLES), 'utf8');
  const input = { text, language: file.endsWith('.ll') ? 'llvm' : 'mlir', version: 'auto' } as const;
  const { pipeline } = convert({ ...input, view: 'exact', pipeline: choice }).summary;
  const stock = stockPipeline(input, pipeline);
  if ('obstacle' in stock) {
    const isRefused = outputOf(commandFor(pipeline, file)) === undefined;
    return isRefused ? 'no command' : 'WRONG: said to have no command, but the real tools take it';
  }
  const ours = transform(text, { from: input.language, to: 'mlir', pipeline }).output;
  const theirs = outputOf(commandFor(stock.flags, file));
  if (ours !== undefined && theirs === undefined) return 'WRONG: the real tools refuse it';
  if (theirs === undefined) return 'both refuse';
  const isEqual = ours?.trimEnd() === theirs.trimEnd();
  if (stock.differences.length === 0) return isEqual ? 'equal' : 'WRONG: said to be equal';
  return isEqual ? 'WRONG: said to differ' : 'differs, as said';
}

for (const file of readdirSync(EXAMPLES)) {
  for (const choice of ['auto' as const, ...PIPELINES]) {
    const verdict = verdictOn(file, choice);
    if (verdict.startsWith('WRONG')) process.exitCode = 1;
    console.log(`${file} [${String(choice)}]: ${verdict}`);
  }
}
