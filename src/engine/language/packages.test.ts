// What a package that is defined outside the engine gets from the editor's services and the driver.
import { describe, expect, test } from 'vitest';
import type { Package } from '../dialects/package.ts';
import { convert } from '../driver/conversion.ts';
import { listPasses } from '../driver/pipeline.ts';
import { stockPipeline } from '../driver/stock-pipeline.ts';
import { transform } from '../driver/transform.ts';
import { defineOp } from '../ir/definition/op-definition.ts';
import { omittable } from '../ir/definition/property.ts';
import { SymbolDeclaration, Terminators } from '../ir/interfaces/quick-fixes.ts';
import { definePass } from '../passes/pass.ts';
import { applyEdits } from '../support/span.ts';
import { i64Property, symbolProperty } from '../syntax/declare/properties.ts';
import { withCursor } from '../testing/cursor.ts';
import { errorsIn } from './errors-in.ts';
import { completeFixes } from './fixes/fixes.ts';
import { hover } from './hover/hover.ts';
import { rename } from './names/rename.ts';

const Tick = defineOp({
  name: 'toy.tick',
  summary: 'Advances the clock.',
  properties: { step: i64Property, size: omittable(i64Property) },
  format: `'to' attr-dict`,
});
const Load = defineOp({ name: 'toy.load', summary: 'Winds the clock up.', format: 'attr-dict' });
const Done = defineOp({ name: 'toy.done', summary: 'Ends a scope.', traits: ['terminator'], format: 'attr-dict' });
const Scope = defineOp({
  name: 'toy.scope',
  summary: 'Runs its body.',
  regions: { body: 'any' },
  format: `$body 'else' attr-dict`,
});
const Ring = defineOp({
  name: 'toy.ring',
  summary: 'Calls a function when the time comes.',
  properties: { bell: symbolProperty },
  format: '$bell attr-dict',
  verifySymbols: ({ operation, bell }, symbols) => (symbols.lookup(operation, bell) ? undefined : 'has no such bell'),
});

const toy: Package = {
  dialects: [
    {
      name: 'toy',
      operations: [Tick, Load, Done, Scope, Ring],
      unsupportedOperations: ['snooze'],
      models: [
        SymbolDeclaration.attach(Ring, (_, name) => `func.func private ${name}()`),
        Terminators.attach(Scope, () => ({ exit: { name: Done.name, types: [] } })),
      ],
    },
  ],
  hue: 222,
  passes: [
    definePass({
      name: 'lower-toy',
      summary: 'Lowers the clock.',
      lowering: { dialect: 'toy', produces: ['affine'] },
      run: () => false,
    }),
  ],
  help: {
    properties: { step: 'How far the clock advances.' },
    keywords: { 'to else': 'A word of the clock.' },
    inLlvm: { tick: '@llvm.readcyclecounter' },
  },
};
const packages = [toy];
const paneOf = (text: string) => ({ text, language: 'mlir', version: 22, packages }) as const;

function hoverAt(marked: string) {
  const [{ text }, offset] = withCursor(marked);
  return hover(paneOf(text), offset);
}

describe('hover', () => {
  test.each([
    ['toy.tick to {‸step = 1}', 'How far the clock advances.'],
    ['toy.tick to {\n  ‸step = 1}', 'How far the clock advances.'],
    ['toy.tick ‸to {step = 1}', 'A word of the clock.'],
    ['toy.scope {\n  toy.done\n} ‸else', 'A word of the clock.'],
    ['affine.for %i = 0 to 4 ‸step 2 {}', 'What is added to the induction variable after each iteration.'],
  ])("asks the operation's own dialect first: %j", (marked, prose) => {
    expect(hoverAt(marked)?.prose).toBe(prose);
  });

  test("does not explain a declared property by another dialect's of that name", () => {
    expect(hoverAt('toy.tick to {step = 1, ‸size = 2}')).toBeUndefined();
  });

  test('gives the stated counterpart, and guesses none from a name', () => {
    expect(hoverAt('‸toy.tick to {step = 1}')?.counterpart).toBe('`@llvm.readcyclecounter`');
    expect(hoverAt('‸toy.load')?.counterpart).toContain('`--lower-toy`');
  });
});

test.each([
  ['toy.ring @noon\n', 'func.func private @noon()\ntoy.ring @noon\n'],
  ['toy.scope {\n  toy.load\n} else', 'toy.scope {\n  toy.load\n  toy.done\n} else'],
])('a quick fix mends %j', (text, mended) => {
  const [{ fixes }] = completeFixes(paneOf(text), errorsIn(paneOf(text)));
  expect(fixes.map(({ edits }) => applyEdits(text, edits))).toEqual([mended]);
});

test('an operation that the dialect lacks is told from a slip', () => {
  const codes = ['toy.snooze', 'toy.sneeze'].map((text) => errorsIn(paneOf(text)).map(({ code }) => code));
  expect(codes).toEqual([[], ['unknown-operation']]);
});

test('a rename reaches its operations', () => {
  const text = 'func.func private @noon()\ntoy.ring @noon';
  const renamed = rename(paneOf(text), text.indexOf('@'), 'dusk');
  expect('edits' in renamed && applyEdits(text, renamed.edits)).toBe(text.replaceAll('noon', 'dusk'));
});

test('its colour comes before those of the dialects that it lowers to', () => {
  const { dialects } = convert({ ...paneOf('toy.load'), view: 'exact', pipeline: [] }).summary;
  const names = dialects.map(({ name }) => name);
  expect(dialects).toContainEqual({ name: 'toy', hue: 222 });
  expect(names.filter((name) => ['llvm', 'cf', 'scf', 'affine', 'toy'].includes(name)).join()).toBe(
    'toy,affine,scf,cf,llvm',
  );
});

test('its pass is listed, and the stock pipeline reads its operations', () => {
  expect(listPasses({ packages }).map(({ name }) => name)).toContain('lower-toy');
  expect(listPasses().map(({ name }) => name)).not.toContain('lower-toy');
  expect(stockPipeline(paneOf('toy.load'), ['--lower-toy', '--cse'])).toMatchObject({ flags: ['--cse'] });
});

test('a package that is a proposal is remarked on and expanded', () => {
  const proposed: Package = {
    ...toy,
    proposal: {
      title: 'winding',
      textPattern: /toy/,
      isUsedBy: ({ definition }) => definition === Load,
      expand(module) {
        module.walk((op) => op.definition === Load && op.erase());
        return true;
      },
    },
  };
  const through = (...pipeline: string[]) =>
    transform('toy.load', { from: 'mlir', to: 'mlir', packages: [proposed], pipeline });
  expect(through().diagnostics.map(({ message }) => message)).toEqual([
    expect.stringMatching(/^winding is a proposal/),
  ]);
  expect(through('--expand-proposals')).toEqual({ output: expect.not.stringContaining('toy.load'), diagnostics: [] });
});
