// Holds the engine against what scripts/record-fixtures.ts has recorded from the real tools.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { converted, withoutKeptAttributes, withoutPreamble } from './testing/comparison.ts';
import { flagsOf, recordingName } from './testing/passes.ts';

const FIXTURES = new URL('../../fixtures/', import.meta.url);
const read = (name: string) => readFileSync(new URL(name, FIXTURES), 'utf8');

describe.each(readdirSync(FIXTURES).filter((name) => /\.(ll|mlir)$/.test(name)))('%s', (name) => {
  const from = name.endsWith('.ll') ? 'llvm' : 'mlir';
  const printed = read(`recorded/${name}.printed.mlir`);

  test('prints as MLIR 22 prints it', () => {
    expect(withoutKeptAttributes(converted(read(name), { from, to: 'mlir' })).trimEnd()).toBe(printed.trimEnd());
  });

  test('exports as MLIR 22 exports it', () => {
    const exported = converted(from === 'llvm' ? printed : read(name), { from: 'mlir', to: 'llvm' });
    expect(withoutPreamble(exported)).toBe(withoutPreamble(read(`recorded/${name}.exported.ll`)));
  });
});

describe.each(readdirSync(new URL('passes/', FIXTURES)))('passes/%s', (name) => {
  const text = read(`passes/${name}`);

  test.each(flagsOf(text))('%s prints what it prints in MLIR 22', (flag) => {
    const output = converted(text, { from: 'mlir', to: 'mlir', pipeline: [flag], allowUnregistered: true });
    expect(output.trimEnd()).toBe(read(`recorded/${recordingName(name, flag)}`).trimEnd());
  });
});
