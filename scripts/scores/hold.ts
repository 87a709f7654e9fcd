// Fails if a suite has fallen below the score that it has reached, or with --update records the scores of a run.
// Run: npx tsx scripts/scores/hold.ts [--update] OUTPUT, where OUTPUT is a file of what the scorer printed.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { readResults, shortfalls, updated, type Scores } from './scores.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { update: { type: 'boolean' }, scores: { type: 'string', default: '.ci/scores.json' } },
});
if (positionals.length !== 1) throw new Error("give one file, of the scorer's output");

const reached = JSON.parse(readFileSync(values.scores, 'utf8')) as Scores;
const results = readResults(readFileSync(positionals[0], 'utf8'));

function casesIn(folder: string): string[] {
  return readdirSync(folder).flatMap((file) => /(.+)\.input$/.exec(file)?.[1] ?? []);
}

const faults = shortfalls(reached, results, casesIn);
for (const fault of faults) console.log(fault);

if (values.update) {
  const lines = Object.entries(updated(reached, results)).map(
    ([suite, score]) => `  "${suite}": ${JSON.stringify(score)}`,
  );
  writeFileSync(values.scores, `{\n${lines.join(',\n')}\n}\n`);
  console.log(`${values.scores} has the scores of ${results.size} suites from this run.`);
} else if (faults.length > 0) process.exitCode = 1;
else console.log('Every suite holds the score that it has reached.');
