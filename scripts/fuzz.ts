// Feeds damaged texts and links to the engine, and keeps those that it mishandles.
// Run: npm run fuzz -- [llvm|mlir|passes|opaque|irdl|fragments|pdll|pdl|edits|links] [--seed=N] [FILE...]
// with --seconds=N for each target, or with --count=N inputs for each, which is repeatable: no clock has a say in it.
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import {
  completeFragment,
  execute,
  listPasses,
  transform,
  type Diagnostic,
  type Language,
  type TransformOptions,
} from '../src/engine/index.ts';
import { ACCEPTED, compiled, RECORDED, SEPARATOR } from '../src/engine/pdll/testing/compiled.ts';
import { mutationsOf } from '../src/engine/testing/arbitrary-mlir.ts';
import { checkEditing, randomEdits } from '../src/engine/testing/editing-session.ts';
import { caseFilesIn, readCases } from '../src/engine/testing/recorded/case-file.ts';
import { decodeLink } from '../src/link/index.ts';

const FINDINGS = 'fuzz-findings';
const SAMPLE_FOLDERS = ['fixtures', 'src/app/examples/sources'];
const OPAQUE_SAMPLE = 'scripts/samples/other-dialects.mlir';
const IRDL_SAMPLE = 'src/engine/dialects/irdl/testing/sample.irdl.mlir';
const RULES_SAMPLE = 'scripts/samples/rules.pdll';
const RULED_SAMPLE = 'scripts/samples/ruled.mlir';
const ENGINE = new URL('../src/engine/', import.meta.url);
const BATCH_SIZE = 50;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seconds: { type: 'string', default: '60' },
    count: { type: 'string' },
    seed: { type: 'string', default: '1' },
  },
});
for (const [name, value] of Object.entries(values))
  if (!/^\d+$/.test(value)) throw new Error(`--${name} takes a whole number, not '${value}'`);

/** With no time at all, a program still runs for the fixed number of steps that come before the first look at the clock. */
const LIMITS =
  values.count === undefined
    ? { inputs: Infinity, targetSeconds: Number(values.seconds), inputSeconds: 5, runSeconds: 0.2 }
    : { inputs: Number(values.count), targetSeconds: Infinity, inputSeconds: Infinity, runSeconds: 0 };

const given = positionals.filter((word) => /\.(ll|mlir)$/.test(word));
const files =
  given.length > 0 ? given : SAMPLE_FOLDERS.flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)));
const recordedInputs = caseFilesIn(ENGINE).flatMap((path) =>
  readCases(new URL(path, ENGINE)).map(({ input }) => input),
);

/** Each sample as it is now and then, so that the passes also get valid input. */
function texts(extension: string): fc.Arbitrary<string> {
  const samples = files.filter((file) => file.endsWith(extension)).map((file) => readFileSync(file, 'utf8'));
  if (extension === '.mlir' && given.length === 0) samples.push(...recordedInputs);
  return fc.oneof(
    ...samples.map((text) =>
      fc.oneof({ weight: 9, arbitrary: mutationsOf(text) }, { weight: 1, arbitrary: fc.constant(text) }),
    ),
  );
}

/** Some lines out of a text, with or without a mark before each. */
function cuts(extension: string, language: Language): fc.Arbitrary<[string, Language]> {
  const marks = fc.constantFrom('', '', '', '> ', '+', '7: ');
  return fc.tuple(texts(extension), fc.nat(), fc.nat(40), marks).map(([text, place, count, mark]) => {
    const lines = text.split('\n');
    const first = place % lines.length;
    return [mark + lines.slice(first, first + count + 1).join(`\n${mark}`), language];
  });
}

function checkDiagnostics(diagnostics: readonly Diagnostic[], text: string): void {
  for (const { code, message, notes, span } of diagnostics) {
    if (code === 'internal') throw new Error(`${message} ${notes[0].message}`);
    if (span.file !== undefined) continue;
    if (span.end > text.length || span.start > span.end) throw new Error(`a span outside the text: ${message}`);
  }
}

/** Whatever is printed has to be accepted again. */
function checked(text: string, options: TransformOptions): string | undefined {
  const settings = { allowUnregistered: true, ...options };
  const { output, diagnostics } = transform(text, settings);
  checkDiagnostics(diagnostics, text);
  if (output === undefined || options.to === 'llvm') return output;
  const [error] = transform(output, { ...settings, from: 'mlir', pipeline: [] }).diagnostics.filter(
    ({ severity }) => severity === 'error',
  );
  if (error) throw new Error(`the output is refused: ${error.message}`);
  return output;
}

/** Where a program runs to its end without undefined behaviour, it does the same after passes. */
function checkBehaviour(text: string, from: Language, pipeline: readonly string[]): void {
  const [before, after] = [[], pipeline].map((passes) =>
    execute(text, { from, pipeline: passes, allowUnregistered: true, seconds: LIMITS.runSeconds }),
  );
  for (const { diagnostics } of [before, after]) checkDiagnostics(diagnostics, text);
  if (!before.ending || !after.ending || before.diagnostics.length > 0) return;
  const [first, second] = [before, after].map(({ output }) =>
    output
      .map((chunk) => chunk.text)
      .join('')
      .replace(/0x\w+/g, ''),
  );
  if (first !== second) throw new Error('the passes have changed the output');
}

const pipelines = fc.array(fc.constantFrom(...listPasses().map(({ name }) => `--${name}`)), {
  minLength: 1,
  maxLength: 5,
});
const workspaces = fc.record(
  {
    text: fc.anything(),
    language: fc.constantFrom('llvm', 'mlir'),
    pipeline: fc.anything(),
    stage: fc.anything(),
    lesson: fc.anything(),
  },
  { requiredKeys: [] },
);
const payloads = fc.oneof(
  fc.uint8Array(),
  fc
    .oneof(
      fc.json(),
      workspaces.map((fields) => JSON.stringify(fields)),
    )
    .map((json) => deflateRawSync(json)),
);

/** A file of dialects and a module that uses them, either of which is damaged. */
function dialectsAndUses(): fc.Arbitrary<[string, string]> {
  const dialects = readFileSync(IRDL_SAMPLE, 'utf8');
  const uses = readCases(new URL('dialects/irdl/testing/uses.mlir', ENGINE)).map(({ input }) => input);
  return fc.oneof(
    fc.tuple(mutationsOf(dialects), fc.constantFrom(...uses)),
    fc.tuple(fc.constant(dialects), fc.oneof(...uses.map(mutationsOf))),
  );
}

type Trial = readonly [input: string, check: () => unknown];

/** Damaged rule files, each applied to one module. */
function ruleTrials(samples: readonly string[]): fc.Arbitrary<Trial> {
  const module = readFileSync(RULED_SAMPLE, 'utf8');
  return fc.oneof(...samples.map(mutationsOf)).map((text) => [
    text,
    () => {
      const options = { from: 'mlir', to: 'mlir', allowUnregistered: true } as const;
      const ruleFiles = [{ name: 'rules', text }];
      const { output, diagnostics } = transform(module, { ...options, ruleFiles, pipeline: ['--apply-rules'] });
      for (const item of diagnostics) checkDiagnostics([item], item.span.file ? text : module);
      if (output !== undefined && checked(output, options) === undefined) throw new Error('the output is refused');
    },
  ]);
}

const TARGETS: Readonly<Record<string, () => fc.Arbitrary<Trial>>> = {
  llvm: () =>
    texts('.ll').map((text) => [
      text,
      () => {
        const mlir = checked(text, { from: 'llvm', to: 'mlir', view: 'readable' });
        if (mlir !== undefined) checked(mlir, { from: 'mlir', to: 'llvm' });
      },
    ]),
  mlir: () =>
    texts('.mlir').map((text) => [
      text,
      () =>
        checked(text, { from: 'mlir', to: 'mlir' }) && checked(text, { from: 'mlir', to: 'llvm', pipeline: 'auto' }),
    ]),
  passes: () =>
    fc
      .tuple(texts('.mlir'), pipelines)
      .map(([text, pipeline]) => [
        `// ${pipeline.join(' ')}\n${text}`,
        () => checked(text, { from: 'mlir', to: 'mlir', pipeline }) && checkBehaviour(text, 'mlir', pipeline),
      ]),
  opaque: () =>
    fc.tuple(mutationsOf(readFileSync(OPAQUE_SAMPLE, 'utf8')), pipelines).map(([text, pipeline]) => [
      `// ${pipeline.join(' ')}\n${text}`,
      () => {
        const options = { from: 'mlir', to: 'mlir' } as const;
        const printed = checked(text, options);
        if (printed === undefined) return;
        if (checked(printed, options) !== printed) throw new Error('the output does not print as itself');
        checked(text, { ...options, view: 'readable', printLocations: true });
        checked(text, { ...options, printGeneric: true });
        checked(text, { ...options, pipeline });
      },
    ]),
  irdl: () =>
    dialectsAndUses().map(([dialects, text]) => [
      `${dialects}\n// -----\n${text}`,
      () => {
        const options = { from: 'mlir', to: 'mlir' } as const;
        checked(dialects, options);
        checked(dialects, { ...options, printGeneric: true });
        checked(text, {
          ...options,
          dialectFiles: [{ name: 'dialects', text: dialects }],
          pipeline: ['--canonicalize'],
        });
      },
    ]),
  fragments: () =>
    fc.oneof(cuts('.ll', 'llvm'), cuts('.mlir', 'mlir')).map(([text, from]) => [
      text,
      () => {
        const completed = completeFragment(text, { from, allowUnregistered: true });
        if (
          completed.isWhole &&
          completeFragment(completed.text, { from, allowUnregistered: true }).text !== completed.text
        )
          throw new Error('a whole text is completed again');
        checked(text, { from, to: 'mlir', complete: true });
      },
    ]),
  pdll: () => ruleTrials([...ACCEPTED, ...readFileSync(RULES_SAMPLE, 'utf8').split(SEPARATOR)]),
  pdl: () => {
    const ofSample = readFileSync(RULES_SAMPLE, 'utf8').split(SEPARATOR);
    return ruleTrials([
      ...readFileSync(RECORDED, 'utf8').split(SEPARATOR),
      ...ofSample.map((text) => compiled(text).output!),
    ]);
  },
  edits: () =>
    fc
      .tuple(fc.constantFrom(...files.filter((file) => /\.(ll|mlir)$/.test(file))), pipelines, randomEdits(4))
      .map(([file, pipeline, edits]) => [
        JSON.stringify({ file, pipeline, edits }),
        () => {
          const [text, language] = [readFileSync(file, 'utf8'), file.endsWith('.ll') ? 'llvm' : 'mlir'] as const;
          checkEditing(
            { text, language, version: 'auto', view: 'readable', pipeline: edits[0].pick % 2 ? pipeline : 'auto' },
            edits,
          );
        },
      ]),
  links: () =>
    fc.tuple(payloads, fc.nat(8), fc.constantFrom('v1.', 'v1.', 'v0.', 'v9.', '%')).map(([bytes, cut, version]) => {
      const fragment =
        version +
        Buffer.from(bytes)
          .toString('base64url')
          .slice(0, cut > 4 ? -cut : undefined);
      return [fragment, () => decodeLink(fragment)];
    }),
};

const causes = new Set<string>();

function report(target: string, input: string, cause: string): void {
  const kind = cause.replace(/'[^']*'|\d+(?!\d*:)/g, '');
  if (causes.has(kind)) return;
  causes.add(kind);
  const file = join(FINDINGS, `${target}-${createHash('sha1').update(input).digest('hex').slice(0, 8)}.txt`);
  mkdirSync(FINDINGS, { recursive: true });
  writeFileSync(file, input);
  console.log(`${file}: ${cause}`);
}

const chosen = Object.keys(TARGETS).filter((name) => positionals.includes(name));
for (const target of chosen.length > 0 ? chosen : Object.keys(TARGETS)) {
  const [trials, deadline] = [TARGETS[target](), Date.now() + 1000 * LIMITS.targetSeconds];
  let count = 0;
  for (let batch = 0; count < LIMITS.inputs && Date.now() < deadline; batch++) {
    for (const [input, check] of fc.sample(trials, {
      seed: Number(values.seed) * 1e6 + batch,
      numRuns: Math.min(BATCH_SIZE, LIMITS.inputs - count),
      unbiased: true,
    })) {
      const start = Date.now();
      await Promise.resolve()
        .then(check)
        .catch((error: Error) => report(target, input, error.message));
      if (Date.now() - start > 1000 * LIMITS.inputSeconds) report(target, input, `it takes ${Date.now() - start} ms`);
      count++;
    }
  }
  console.log(`${target}: ${count} inputs`);
}
process.exitCode = causes.size > 0 ? 1 : 0;
