// Records what an installed MLIR 22 makes of each input in fixtures/, for the tests, which need no LLVM.
// Run: npm run record
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { real } from './real-tools.ts';
import { transform, type View } from '../src/engine/index.ts';
import { C_BUILDS, NO_PASSES, outputNameOf } from '../src/engine/testing/c-programs.ts';

const FIXTURES = new URL('../fixtures/', import.meta.url);
const EXAMPLES = new URL('../src/app/examples/sources/', import.meta.url);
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

// The real tool has to accept the upgrade of every valid example. Those that it changes are recorded.
for (const file of readdirSync(EXAMPLES)) {
  const text = readFileSync(new URL(file, EXAMPLES), 'utf8');
  const options = { from: file.endsWith('.ll') ? 'llvm' : 'mlir', to: 'mlir' } as const;
  const plain = transform(text, options);
  if (plain.output === undefined) continue;
  const upgrade = (view: View): string | undefined => {
    const { output } = transform(text, { ...options, view, pipeline: ['--upgrade'] });
    return output && real.reprint(output);
  };
  const name = `${file}.upgraded.mlir`;
  record(name, upgrade('readable'));
  const isOld = plain.diagnostics.some(({ code }) => code === 'old-syntax');
  if (record(name, upgrade('exact')).trimEnd() === plain.output.trimEnd() && !isOld) recordings.delete(name);
}

for (const { source, flags, name, input } of C_BUILDS) {
  const text = readFileSync(new URL(`c/${source}`, FIXTURES), 'utf8');
  record(name, real.compile(text, flags));
  const nativeFlags = flags.filter((flag) => flag !== NO_PASSES);
  if (!flags.some((flag) => flag.startsWith('--target')))
    record(outputNameOf(name), real.runNatively(text, nativeFlags, input));
}

rmSync(RECORDED, { recursive: true, force: true });
mkdirSync(RECORDED);
for (const [name, output] of recordings) writeFileSync(new URL(name, RECORDED), output);
