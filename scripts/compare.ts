// Holds import, reprint and export against an installed MLIR 22, on every .ll and .mlir file under a folder.
// Run: npm run compare -- FOLDER
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { transform, type TransformOptions } from '../src/engine/index.ts';
import { withoutKeptAttributes, withoutPreamble } from '../src/engine/testing/comparison.ts';
import { real } from './real-tools.ts';

type Step = 'import' | 'reprint' | 'generic' | 'export';

const tallies = new Map<Step, { same: number; different: number; refusedByMlir: number }>();
let outputFolder: string | undefined;

/** Our output, or our errors in its place. */
function ours(text: string, options: TransformOptions, tidy: (output: string) => string | undefined): string {
  const { output, diagnostics } = transform(text, { version: 22, allowUnregistered: true, ...options });
  if (output !== undefined) return tidy(output) ?? output;
  return diagnostics.map(({ severity, message }) => `${severity}: ${message}\n`).join('');
}

function judge(file: string, step: Step, expected: string | undefined, actualOf: () => string): void {
  const tally = tallies.get(step) ?? { same: 0, different: 0, refusedByMlir: 0 };
  tallies.set(step, tally);
  const actual = expected === undefined ? '' : actualOf();
  if (expected === undefined) tally.refusedByMlir++;
  else if (actual.trimEnd() === expected.trimEnd()) tally.same++;
  else {
    tally.different++;
    saveDifference(file, step, expected, actual);
  }
}

function saveDifference(file: string, step: Step, expected: string, actual: string): void {
  const stem = join((outputFolder ??= mkdtempSync(join(tmpdir(), 'lowerdeck-compare-'))), `${file}.${step}`);
  mkdirSync(dirname(stem), { recursive: true });
  writeFileSync(`${stem}.expected`, expected);
  writeFileSync(`${stem}.actual`, actual);
  console.log(`${file}: ${step} differs`);
}

/** Two exports count as equal if `opt` prints them alike. */
function reprintedLlvm(llvm: string | undefined): string | undefined {
  const reprinted = llvm && real.reprintLlvm(withoutPreamble(llvm));
  return reprinted && withoutPreamble(reprinted);
}

function compareMlir(file: string, mlir: string): void {
  const asIs = (output: string): string => output;
  judge(file, 'reprint', real.reprint(mlir), () => ours(mlir, { from: 'mlir', to: 'mlir' }, asIs));
  judge(file, 'generic', real.reprint(mlir, '--mlir-print-op-generic'), () =>
    ours(mlir, { from: 'mlir', to: 'mlir', printGeneric: true }, asIs),
  );
  judge(file, 'export', reprintedLlvm(real.export(mlir)), () =>
    ours(mlir, { from: 'mlir', to: 'llvm' }, reprintedLlvm),
  );
}

/** The later steps start from the real import, so that one difference is counted once. */
function compareLlvm(file: string, llvm: string): void {
  const imported = real.import(llvm);
  judge(file, 'import', imported, () => ours(llvm, { from: 'llvm', to: 'mlir' }, withoutKeptAttributes));
  if (imported !== undefined) compareMlir(file, imported);
}

const [argument] = process.argv.slice(2);
// npm runs a script in the package's folder, and tells it where it was called from.
const folder = argument && resolve(process.env.INIT_CWD ?? '', argument);
if (!folder || !statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
  console.error('usage: npm run compare -- FOLDER');
  process.exit(2);
}
for (const file of readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort()) {
  const compare = file.endsWith('.ll') ? compareLlvm : file.endsWith('.mlir') ? compareMlir : undefined;
  if (compare && statSync(join(folder, file)).isFile()) compare(file, readFileSync(join(folder, file), 'utf8'));
}
if (tallies.size === 0) console.log(`There are no .ll or .mlir files under ${folder}.`);
else console.table(Object.fromEntries(tallies));
if (outputFolder) console.log(`Both sides of each difference are in ${outputFolder}`);
process.exitCode = outputFolder ? 1 : 0;
