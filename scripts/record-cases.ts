// Writes what an installed MLIR 22 prints into the engine's files of cases, or into those whose paths contain a word.
// Run: npx tsx scripts/record-cases.ts [WORD]
import { writeFileSync } from 'node:fs';
import { caseFilesIn, printCases, readCases, type Case, type Run } from '../src/engine/testing/recorded/case-file.ts';
import { real } from './real-tools.ts';

const ENGINE = new URL('../src/engine/', import.meta.url);
const [word = ''] = process.argv.slice(2);

function record({ title, input }: Case, run: Run): Run {
  const output = run.refusal ? real.firstError(input, ...run.flags) : real.reprint(input, ...run.flags);
  if (output !== undefined) return { ...run, recorded: output.trimEnd() };
  console.error(`${title}: ${run.command}: ${real.firstError(input, ...run.flags) ?? 'it reports no error'}`);
  process.exitCode = 1;
  return run;
}

for (const path of caseFilesIn(ENGINE).filter((path) => path.includes(word))) {
  const file = new URL(path, ENGINE);
  const cases = readCases(file).map((each) => ({ ...each, runs: each.runs.map((run) => record(each, run)) }));
  writeFileSync(file, printCases(cases));
}
