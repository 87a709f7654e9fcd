// Takes every folder and pattern through the interpreter, before and after. REFINEMENT_EFFORT=20 tries twenty times as much.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { llvmPatternsOf } from './dialects/llvm/conversion/lower-to-llvm.ts';
import { IDENTITY_NAMES } from './dialects/llvm/passes/identities.ts';
import { planOf } from './driver/pipeline.ts';
import { cloneOperation } from './ir/clone.ts';
import { Foldable, folderName } from './ir/folding.ts';
import { Evaluable, Simplifiable } from './ir/interfaces/evaluation.ts';
import type { Operation } from './ir/operation.ts';
import { Diagnostics } from './support/diagnostics.ts';
import { documentedDepartures } from './testing/departures.ts';
import { bodyText, STOCK, validModule } from './testing/mlir.ts';
import { choices } from './testing/refinement/choices.ts';
import { familiesOf } from './testing/refinement/derived-families.ts';
import { returning, type Family } from './testing/refinement/programs.ts';
import { checkRefinement } from './testing/refinement/refinement.ts';

const EFFORT = Number(process.env.REFINEMENT_EFFORT ?? 1);
const SEED = Number(process.env.REFINEMENT_SEED ?? 1);

/** Enough for every pair of four-bit integers, poison included. */
const MOST_INPUTS = Math.round(289 * Math.sqrt(EFFORT));

/** The interpreter has no scalable vectors. */
const CANNOT_RUN = ['vector.vscale/to-llvm', 'vector.step/to-llvm', 'vector.create_mask/to-llvm'];

/** Options that switch more patterns on. */
const OPTIONS: Record<string, string> = { 'arith-expand': '=include-bf16 include-f8e8m0 include-f4e2m1' };

const registry = STOCK.registry(22);
const patternsByPass = [...STOCK.catalog.passes.values()].map(({ name, patterns = [], lowering }) => ({
  flag: `--${name}${OPTIONS[name] ?? ''}`,
  patterns: [...patterns, ...((lowering?.llvmPatterns && llvmPatternsOf(STOCK.catalog, lowering.dialect!)) ?? [])],
}));
const patterns = [...STOCK.catalog.canonicalization, ...patternsByPass.flatMap((pass) => pass.patterns)];
const folding = [...registry.operations.values()].filter((definition) => registry.modelOf(Foldable, definition));

const derived = familiesOf([...new Set([...folding, ...patterns.map(({ root }) => root)])], (definition) =>
  patternsByPass.filter((pass) => pass.patterns.some(({ root }) => root === definition)).map(({ flag }) => flag),
);
const written = import.meta.glob<Family[]>('./**/refinement-cases.ts', { eager: true, import: 'FAMILIES' });

// Most of the time would otherwise go into the stack traces of undefined behaviour.
const { stackTraceLimit } = Error;
beforeAll(() => void (Error.stackTraceLimit = 0));
afterAll(() => void (Error.stackTraceLimit = stackTraceLimit));

/** The rewrites that have applied to a program which then ran. */
const exercised = new Set<string>();
/** The codes of the remarks that passes have made. */
const remarked = new Set<string>();

function tryPass(source: Operation, flag: string, { leeway }: Family, seed: number) {
  const applied: string[] = [];
  source.context.onRewrite = (name) => applied.push(name);
  const diagnostics = new Diagnostics();
  const outcome = planOf(STOCK, [flag])(source)!.run(cloneOperation(source), diagnostics);
  for (const { code } of diagnostics.list()) remarked.add(code);
  if (!outcome)
    return diagnostics.list().find(({ code, severity }) => severity === 'error' && code !== 'not-legalized')?.message;
  if (!outcome.changed) return undefined;

  const { agreements, counterexample } = checkRefinement(source, outcome.module, {
    mostInputs: MOST_INPUTS,
    seed,
    leeway,
  });
  if (agreements > 0) for (const name of applied) exercised.add(name);
  return counterexample && `${counterexample}, as\n${bodyText(outcome.module)}`;
}

describe.each([['the declarations', derived] as const, ...Object.entries(written)])('cases from %s', (_, families) => {
  test.each(families.filter(({ passes }) => passes.length > 0))(
    '$name',
    (family) => {
      const texts = new Set(choices(family.program, (family.most ?? 200) * EFFORT, SEED));
      const faults = [...texts].flatMap((text, index) => {
        const source = text && validModule(text);
        if (!source) return [];
        return family.passes.flatMap((flag) => {
          const fault = tryPass(source, flag, family, SEED + (index % 3));
          return fault ? `${bodyText(source)}\nAfter ${flag}, ${fault}` : [];
        });
      });
      expect(faults.slice(0, 2).join('\n\n')).toBe('');
    },
    60_000 * EFFORT,
  );
});

test('every folder and pattern has been exercised', () => {
  const simplifying = [...registry.operations.values()]
    .filter(({ traits }) => !traits.constant)
    .filter((definition) => registry.modelOf(Evaluable, definition) ?? registry.modelOf(Simplifiable, definition));
  const names = new Set([
    ...folding.map(folderName),
    ...patterns.map(({ name }) => name),
    ...simplifying.map(({ name }) => `${name}/simplify`),
    ...IDENTITY_NAMES,
  ]);
  expect([...names].filter((name) => !exercised.has(name)).sort()).toEqual(CANNOT_RUN.toSorted());
});

test('the departures that these cases meet are those of docs/differences.md', () => {
  const listed = documentedDepartures().map((kind) => `departure-${kind}`);
  expect([...remarked].filter((code) => code.startsWith('departure-')).sort()).toEqual(listed.sort());
});

test.each([
  ['another number', 'arith.addi %x, %x : i3', 'arith.muli %x, %x : i3', 'f(1) returns 2, and now returns 1'],
  [
    'new poison',
    'arith.addi %x, %x : i3',
    'arith.addi %x, %x overflow<nsw> : i3',
    'f(2) returns -4, and now returns poison',
  ],
  ['new undefined behaviour', 'arith.subi %x, %x : i3', 'arith.remui %x, %x : i3', 'now has undefined behaviour'],
])('the check finds %s', (_, before, after, message) => {
  const [source, result] = [before, after].map((op) => validModule(returning('%x: i3', 'i3', `%r = ${op}`)));
  expect(checkRefinement(source, result, { mostInputs: 100, seed: 1 }).counterexample).toContain(message);
});

test.each([
  ['other elements', 'tensor<2xi2>', '%r = arith.addi %t, %t : tensor<2xi2>'],
  ['other elements in a buffer', 'memref<2xi2>', '%r = memref.alloc() : memref<2xi2>'],
  [
    'another shape',
    'tensor<?x?xi2>',
    `%flat = tensor.collapse_shape %t [[0, 1]] : tensor<?x?xi2> into tensor<?xi2>
    %zero = arith.constant 0 : index
    %size = tensor.dim %flat, %zero : tensor<?xi2>
    %r = tensor.expand_shape %flat [[0, 1]] output_shape [%size, 1] : tensor<?xi2> into tensor<?x?xi2>`,
  ],
])('the check finds %s where a tensor was handed back', (_, type, body) => {
  const tensor = type.replace('memref', 'tensor');
  const source = validModule(returning(`%r: ${tensor}`, tensor, ''));
  const check = (text: string) =>
    checkRefinement(source, validModule(text), { mostInputs: 30, seed: 1 }).counterexample;
  expect(check(returning(`%r: ${type}`, type, ''))).toBeUndefined();
  expect(check(returning(`%t: ${type}`, type, body))).toContain('and now returns');
});
