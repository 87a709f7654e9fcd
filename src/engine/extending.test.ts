// A whole dialect in one file, which docs/extending.md walks through. Nothing else in the engine knows of it.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createConstant } from './dialects/arith/constant.ts';
import * as arith from './dialects/arith/operations.ts';
import type { Package } from './dialects/package.ts';
import * as scf from './dialects/scf/operations.ts';
import { takeBlocks } from './dialects/shared/region-rewrites.ts';
import { verifyLoopBody } from './dialects/shared/structured.ts';
import { convert, execute, hover, transform } from './index.ts';
import { semanticsOf } from './interpreter/interfaces.ts';
import { boundIn, emitFor } from './interpreter/toolkit/regions.ts';
import { definedNumber } from './interpreter/values/datum.ts';
import { Index } from './ir/definition/constraints.ts';
import { defineOp } from './ir/definition/op-definition.ts';
import { folder } from './ir/folding.ts';
import { LoopLike } from './ir/interfaces/loop-like.ts';
import type { Operation } from './ir/operation.ts';
import { I32, INDEX } from './ir/types/builtin-types.ts';
import { definePass } from './passes/pass.ts';
import { applyConversion, type Legality } from './rewrite/conversion/conversion-driver.ts';
import { conversionPattern } from './rewrite/conversion/conversion-pattern.ts';
import type { TypeConverter } from './rewrite/conversion/conversion-rewriter.ts';
import { defineType } from './syntax/declare/define-type.ts';
import { enclosedSpelling, integerSpelling } from './syntax/declare/spelling.ts';

const Residue = defineType({
  name: 'mod.int',
  summary: 'An integer modulo a number.',
  body: enclosedSpelling('<>', integerSpelling),
  verify: (modulus) => (modulus >= 2 && modulus <= 2 ** 15 ? undefined : 'the modulus must be from 2 to 32768'),
  toLlvm: () => I32,
});

const Mul = defineOp({
  name: 'mod.mul',
  summary: 'Multiplies two residues.',
  operands: { lhs: Residue.constraint, rhs: Residue.constraint },
  results: { result: Residue.constraint },
  traits: ['pure', 'commutative', 'sameOperandsAndResultType'],
  format: `$lhs ',' $rhs attr-dict ':' type($result)`,
});

const Yield = defineOp({
  name: 'mod.yield',
  summary: 'Ends an iteration.',
  operands: { value: Residue.constraint },
  traits: ['pure', 'terminator', 'returnLike'],
  parents: ['mod.repeat'],
  format: `$value attr-dict ':' type($value)`,
});

const Repeat = defineOp({
  name: 'mod.repeat',
  summary: 'Runs its body so many times, each time on what the last gave.',
  operands: { count: Index, init: Residue.constraint },
  results: { result: Residue.constraint },
  regions: { body: 'one-block' },
  traits: ['recursiveEffects'],
  sameType: [['init', 'result']],
  format: `$count 'times' 'from' $init attr-dict ':' type($result) $body`,
  verifyRegions: ({ body, init, result }) => verifyLoopBody({ body, inits: [init], results: [result] }, INDEX, Yield),
});

const INTERFACES = [
  folder(Mul, ({ lhs, rhs }) => (lhs === rhs && lhs.type.params === 2 ? lhs : undefined)),
  LoopLike.attach(Repeat, ({ body }) => ({
    regions: [body],
    inductionVariables: body.first!.arguments.slice(0, 1),
    enteredRegion: undefined,
  })),
];

const SEMANTICS = [
  semanticsOf(Mul, ({ lhs, rhs, result }, code) => {
    const modulus = result.type.params;
    code.compute(
      result,
      [lhs, rhs],
      (a, b) => (definedNumber(a, 'multiplying') * definedNumber(b, 'multiplying')) % modulus,
    );
  }),
  semanticsOf(Repeat, ({ count, init, result, body }, code) =>
    emitFor(
      code,
      { body, inits: [init], results: [result] },
      { lower: () => 0, upper: boundIn(code, count), step: () => 1 },
    ),
  ),
];

const PATTERNS = [
  conversionPattern(Mul, 'to-arith', ({ operation, result }, { lhs, rhs }, rewriter) => {
    const product = rewriter.value(arith.MulI, { lhs, rhs });
    const modulus = createConstant(rewriter, I32, result.type.params);
    rewriter.replaceWith(operation, arith.RemUI, { lhs: product, rhs: modulus }, [I32]);
    return true;
  }),
  conversionPattern(Repeat, 'to-scf', ({ operation, body }, { count, init }, rewriter) => {
    const [lowerBound, step] = [0, 1].map((value) => createConstant(rewriter, INDEX, value));
    rewriter.convertSignature(body.first!, [[INDEX], [I32]]);
    const loop = { lowerBound, upperBound: count, step, inits: [init], body: takeBlocks(body, rewriter) };
    rewriter.replaceWith(operation, scf.For, loop, [I32]);
    return true;
  }),
  conversionPattern(Yield, 'to-scf', ({ operation }, { value }, rewriter) => {
    rewriter.replaceWith(operation, scf.Yield, { values: [value] });
    return true;
  }),
];

const lowerMod = definePass({
  name: 'lower-mod',
  summary: 'Turns residues into integers.',
  patterns: PATTERNS,
  lowering: { dialect: 'mod', produces: ['arith', 'scf'] },
  run(root, _options, context) {
    const types: TypeConverter = { convert: (type) => (Residue.is(type) ? I32 : type) };
    const legality = (op: Operation): Legality => (op.definition.dialect === 'mod' ? 'illegal' : 'legal');
    return applyConversion(root, { patterns: PATTERNS, types, legality }, context);
  },
});

const modPackage: Package = {
  dialects: [
    { name: 'mod', types: [Residue], operations: [Mul, Yield, Repeat], models: [...INTERFACES, ...SEMANTICS] },
  ],
  passes: [lowerMod],
  hue: 170,
  help: { keywords: { times: 'How often the body runs.' } },
};

const packages = [modPackage];

const POWER = `func.func @power(%x: !mod.int<7>, %n: index) -> !mod.int<7> {
  %r = mod.repeat %n times from %x : !mod.int<7> {
  ^bb0(%i: index, %so_far: !mod.int<7>):
    %square = mod.mul %x, %x : !mod.int<7>
    %next = mod.mul %so_far, %square : !mod.int<7>
    mod.yield %next : !mod.int<7>
  }
  return %r : !mod.int<7>
}`;

const after = (text: string, ...pipeline: string[]) =>
  transform(text, { from: 'mlir', to: 'mlir', view: 'readable', pipeline, packages });

test('it parses and prints, and only where its package is given', () => {
  expect(after(POWER).output).toContain(POWER.replaceAll('\n', '\n  '));
  expect(transform(POWER, { from: 'mlir', to: 'mlir' }).output).toBeUndefined();
});

test.each([
  ['mod.mul %x, %x', 'mod.mull %x, %x', "did you mean 'mod.mul'"],
  ['%x: !mod.int<7>', '%x: !mod.int<1>', 'the modulus must be from 2 to 32768'],
  ['%i: index', '%i: i8', 'expected induction variable'],
])('it refuses a slip in %s', (right, wrong, message) => {
  expect(JSON.stringify(after(POWER.replace(right, wrong)).diagnostics)).toContain(message);
});

test.each([
  ['mod.repeat', Repeat.spec.summary],
  ['mod.int', Residue.summary],
  ['times', 'How often the body runs.'],
])('hover explains %s', (word, prose) => {
  expect(hover({ text: POWER, language: 'mlir', version: 22, packages }, POWER.indexOf(word) + 1)?.prose).toBe(prose);
});

test('its folder applies where it holds', () => {
  expect(after(POWER.replaceAll('<7>', '<2>'), '--canonicalize').output).toContain('mod.mul %so_far, %x');
  expect(after(POWER, '--canonicalize').output).toContain('mod.mul %x, %x');
});

test('what does not change is hoisted from its loop', () => {
  expect(after(POWER, '--loop-invariant-code-motion').output).toMatch(/%square = mod.mul %x, %x .*\n *%r = mod.repeat/);
});

test('it lowers automatically, and its pass is named where it is missing', () => {
  const request = { text: POWER, language: 'mlir', version: 22, view: 'readable', packages } as const;
  const conversion = convert({ ...request, pipeline: 'auto' });
  expect(conversion.summary.pipeline.slice(0, 2)).toEqual(['--lower-mod', '--convert-scf-to-cf']);
  expect(conversion.llvm()?.text).toContain('define i32 @power(i32 %x, i64 %n)');
  const messages = convert({ ...request, pipeline: [] }).summary.diagnostics.map(({ message }) => message);
  expect(messages).toContain("'mod.repeat' cannot be exported to LLVM IR: '--lower-mod' has to lower it first");
});

test.each([[[]], [['--loop-invariant-code-motion']], [['--lower-mod']], [['--lower-to-llvm']]])(
  'it runs after %j',
  (pipeline) => {
    const { ending } = execute(POWER, { from: 'mlir', entry: 'power', arguments: ['3', '2'], pipeline, packages });
    expect(ending?.results).toEqual([`${3 ** 5 % 7}`]);
  },
);

test('docs/extending.md shows this very code', () => {
  const [page, code] = ['../../docs/extending.md', import.meta.url].map((path) =>
    readFileSync(new URL(path, import.meta.url), 'utf8'),
  );
  const shown = [...page.matchAll(/```ts\n([^]*?)```/g)].map(([, block]) => block).join('\n');
  expect(shown).toBe(code.slice(code.indexOf('const Residue'), code.indexOf('\nconst packages')));
});
