// Records what an installed MLIR 22 makes of each input in fixtures/, for the tests, which need no LLVM.
// Run: npm run record
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { real } from './real-tools.ts';
import { flagsOf, recordingName } from '../src/engine/testing/passes.ts';

const FIXTURES = new URL('../fixtures/', import.meta.url);
const RECORDED = new URL('recorded/', FIXTURES);

const recordings = new Map<string, string>();

function record(name: string, output: string | undefined): string {
  if (output === undefined) throw new Error(`the real tools refuse the input of ${name}`);
  recordings.set(name, output);
  return output;
}

for (const file of readdirSync(FIXTURES).filter((name) => /\.(ll|mlir)$/.test(name))) {
  const text = readFileSync(new URL(file, FIXTURES), 'utf8');
  const mlir = record(`${file}.printed.mlir`, file.endsWith('.ll') ? real.import(text) : real.reprint(text));
  record(`${file}.exported.ll`, real.export(file.endsWith('.ll') ? mlir : text));
}

for (const file of readdirSync(new URL('passes/', FIXTURES))) {
  const text = readFileSync(new URL(`passes/${file}`, FIXTURES), 'utf8');
  for (const flag of flagsOf(text)) record(recordingName(file, flag), real.reprint(text, flag));
}

rmSync(RECORDED, { recursive: true, force: true });
mkdirSync(RECORDED);
for (const [name, output] of recordings) writeFileSync(new URL(name, RECORDED), output);
