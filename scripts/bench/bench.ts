// Measures Lowerdeck beside an installed LLVM and MLIR 22. docs/performance.md has the method and the figures.
// Run: npm run bench [-- SECTION... FILE.ll...]
import { readFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { basename } from 'node:path';
import { inBrowser, typing } from './browser.ts';
import { importing, importingFile, lowering, tensors } from './conversion.ts';
import { passGrowth } from './growth.ts';
import { interpreting } from './interpreter.ts';
import type { Row } from './measure.ts';
import { memory } from './memory.ts';
import { scaling } from './scaling.ts';
import { startup } from './startup.ts';

const SECTIONS = new Map<string, () => Iterable<Row> | AsyncIterable<Row>>([
  ['import', importing],
  ['lowering', lowering],
  ['tensors', tensors],
  ['scaling', scaling],
  ['passes', passGrowth],
  ['startup', startup],
  ['memory', memory],
  ['interpreter', interpreting],
  ['browser', inBrowser],
  ['typing', typing],
]);

function rowsOf(name: string): Iterable<Row> | AsyncIterable<Row> {
  if (name.endsWith('.ll')) return importingFile(basename(name), readFileSync(name, 'utf8'));
  const section = SECTIONS.get(name);
  if (section) return section();
  console.error(`'${name}' is neither a .ll file nor one of ${[...SECTIONS.keys()].join(', ')}`);
  process.exit(2);
}

console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.version}`);
const chosen = process.argv.slice(2);
for (const name of chosen.length > 0 ? chosen : SECTIONS.keys()) {
  for await (const { work, measured, figure, limit, unit } of rowsOf(name)) {
    const verdict = `${figure <= limit ? 'within' : 'MISSES'} ${limit} ${unit}`;
    console.log(`${work.padEnd(60)}${`${figure.toPrecision(3)} ${unit}`.padEnd(11)}${verdict.padEnd(16)}${measured}`);
  }
}
