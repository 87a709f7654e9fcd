import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { transform } from '../driver/transform.ts';
import { around, aroundWithNames } from './around.ts';
import { complete } from './editing/completion.ts';
import { folds } from './editing/folding.ts';
import { hover } from './hover/hover.ts';
import { referencesAt } from './names/names.ts';
import type { PaneText } from './parsed-text.ts';
import { Tokens } from './tokens.ts';

const llvm = readFileSync('fixtures/recorded/strings.cpp.O0.ll', 'utf8');
const mlir = transform(llvm, { from: 'llvm', to: 'mlir', view: 'readable' }).output!;

describe.each<PaneText>([
  { text: llvm, language: 'llvm', version: 22 },
  { text: mlir, language: 'mlir', version: 22 },
])('a long text in $language', (pane) => {
  const offsets = new Tokens(pane.text, pane.language).list
    .filter(({ kind }, index) => kind !== 'other' && index % (kind === 'local' || kind === 'word' ? 311 : 29) === 0)
    .map(({ start }) => start + 1);

  test('answers from one function as it does from all', () => {
    const answers = (narrow: typeof around, narrowLess: typeof around) =>
      offsets.map((offset) => [
        hover(narrow(pane, offset), offset),
        referencesAt(narrow(pane, offset), offset),
        complete(narrowLess(pane, offset), offset),
      ]);
    const asItIs = <Pane>(whole: Pane) => whole;
    expect(answers(around, aroundWithNames)).toEqual(answers(asItIs, asItIs));
    expect(offsets.filter((offset) => around(pane, offset).text !== pane.text).length).toBeGreaterThan(10);
  });

  test('folds function by function as it does in one scan', () => {
    expect(folds(pane)).toEqual(folds({ ...pane, text: `${pane.text}\nnot laid out as a module` }));
  });
});
