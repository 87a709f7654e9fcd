// Holds the PDLL front end against an installed mlir-pdll 22, on the test's rules and on seeded slips in them.
// Run: npx tsx scripts/check-pdll.ts [--record] [--slips=N] [--seed=N] [FILE...]
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import fc from 'fast-check';
import { ACCEPTED, compiled, RECORDED, SEPARATOR } from '../src/engine/pdll/testing/compiled.ts';
import { groupBy } from '../src/engine/support/group-by.ts';
import { mutationsOf } from '../src/engine/testing/arbitrary-mlir.ts';
import { runTool } from './real-tools.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    record: { type: 'boolean' },
    slips: { type: 'string', default: '100' },
    seed: { type: 'string', default: '1' },
  },
});

function upstream(text: string): string | undefined {
  return runTool('mlir-pdll', ['-x=mlir'], text)?.replace(/^#loc.*\n| loc\(#loc\d*\)/gm, '');
}

/** One word in the place of another seldom breaks the syntax, so it reaches the checker. */
function withWordsSwapped(text: string): fc.Arbitrary<string> {
  const words = [...text.matchAll(/\w+/g)];
  return fc.tuple(fc.constantFrom(...words), fc.constantFrom(...words)).map(([old, [word]]) => {
    return text.slice(0, old.index) + word + text.slice(old.index + old[0].length);
  });
}

/** We may be stricter. What we accept has to come out alike, unless we say otherwise. */
function verdictOn(text: string): string {
  const [{ output, diagnostics }, theirs] = [compiled(text), upstream(text)];
  const error = diagnostics.list().find(({ severity }) => severity === 'error');
  if (error) return theirs === undefined ? 'both refuse' : `only we refuse: ${error.message.replace(/'[^']*'/g, '…')}`;
  if (output?.trimEnd() === theirs?.trimEnd()) return 'the same pdl';
  if (diagnostics.hasSaid('departure-pdll-repeats') && theirs !== undefined) return 'a departure';
  console.log(`${text}\n${theirs === undefined ? 'mlir-pdll refuses this' : `ours: ${output}\ntheirs: ${theirs}`}\n`);
  process.exitCode = 1;
  return 'WRONG';
}

if (values.record) writeFileSync(RECORDED, ACCEPTED.map(upstream).join(SEPARATOR));
else {
  const samples =
    positionals.length > 0 ? positionals.flatMap((file) => readFileSync(file, 'utf8').split(SEPARATOR)) : ACCEPTED;
  const options = { seed: Number(values.seed), numRuns: Number(values.slips), unbiased: true };
  const slipsOf = (text: string): string[] => fc.sample(fc.oneof(mutationsOf(text), withWordsSwapped(text)), options);
  const texts = new Set(
    samples.map((text) => text.replace(/^\/\/.*\n/gm, '')).flatMap((text) => [text, ...slipsOf(text)]),
  );
  const verdicts = groupBy([...texts], verdictOn);
  for (const [verdict, { length }] of verdicts) console.log(`${String(length).padStart(6)}  ${verdict}`);
}
