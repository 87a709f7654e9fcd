import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { convert } from '../../driver/conversion.ts';
import { listPasses } from '../../driver/pipeline.ts';
import { intrinsicsOf } from '../../llvm-ir/intrinsics/lookup.ts';
import { ATTRIBUTE_RULES } from '../../llvm-ir/model/attributes.ts';
import { Flag, ORDERINGS } from '../../llvm-ir/model/instructions.ts';
import { FIXED_ATTACHMENT_KINDS } from '../../llvm-ir/model/metadata.ts';
import { COMDAT_SELECTIONS, LINKAGES } from '../../llvm-ir/model/module.ts';
import { inLlvmFunction, inMlirFunction, withCursor } from '../../testing/cursor.ts';
import { STOCK } from '../../testing/mlir.ts';
import { LLVM_ATTRIBUTES } from '../glossary/llvm-attributes.ts';
import { LLVM_KEYWORDS } from '../glossary/llvm-keywords.ts';
import { ATTACHMENTS, DEBUG_NODE_KINDS, DEBUG_NODES } from '../glossary/metadata.ts';
import type { PaneText } from '../parsed-text.ts';
import { Tokens } from '../tokens.ts';
import { hover } from './hover.ts';
import { explainProperty } from './mlir-words.ts';

const FIXTURES = new URL('../../../../fixtures/', import.meta.url);
const SENTENCE = /^.{6,}\.$/s;

const inLlvm = (body: string) => hover(...withCursor(inLlvmFunction(body)));
const inMlir = (body: string) => hover(...withCursor(inMlirFunction(body)));

describe('everything has its description', () => {
  test.each([22, 15] as const)('every operation, property and attribute of MLIR %i', (version) => {
    const { operations, attributes } = STOCK.registry(version);
    const undescribed = [...operations.values()].filter(({ name, spec }) => {
      const found = hover({ text: `"${name}"() : () -> ()`, language: 'mlir', version }, 1);
      return !SENTENCE.test(spec.summary) || found?.prose !== spec.summary || !found.counterpart;
    });
    expect(undescribed.map(({ name }) => name)).toEqual([]);
    const unexplained = [...operations.values()].flatMap((owner) =>
      [...owner.properties.keys()].filter((name) => !explainProperty(name, { owner, environment: STOCK })),
    );
    expect(unexplained).toEqual([]);
    expect([...attributes.values()].filter(({ summary }) => !SENTENCE.test(summary)).map(({ name }) => name)).toEqual(
      [],
    );
  });

  test('every intrinsic, attribute, flag and kind of metadata of LLVM IR, and every pass', () => {
    const words = [...ATTRIBUTE_RULES.keys(), ...Object.keys(Flag), ...ORDERINGS, ...LINKAGES, ...COMDAT_SELECTIONS];
    expect(words.filter((word) => !LLVM_ATTRIBUTES.has(word) && !LLVM_KEYWORDS.has(word))).toEqual([]);
    expect(FIXED_ATTACHMENT_KINDS.filter((kind) => !ATTACHMENTS.has(kind))).toEqual([]);
    const nodes = [...DEBUG_NODE_KINDS].filter(([, attribute]) => !STOCK.registry(22).attributes.has(attribute));
    expect(nodes.filter(([kind]) => !DEBUG_NODES.has(kind) && !ATTACHMENTS.has(kind))).toEqual([]);
    expect([...intrinsicsOf().values()].filter(({ description }) => !SENTENCE.test(description))).toEqual([]);
    expect(listPasses().filter(({ summary }) => !SENTENCE.test(summary))).toEqual([]);
  });

  test.each(readdirSync(FIXTURES).filter((name) => name.endsWith('.ll')))('every word of %s and its import', (name) => {
    const text = readFileSync(new URL(name, FIXTURES), 'utf8');
    const imported = convert({ text, language: 'llvm', version: 22, view: 'readable', pipeline: [] }).mlir(0)!.text;
    const panes: PaneText[] = [
      { text, language: 'llvm', version: 22 },
      { text: imported, language: 'mlir', version: 22 },
    ];
    for (const pane of panes) {
      const words = new Tokens(pane.text, pane.language).list.filter(({ kind }) =>
        /word|local|global|bang|hash/.test(kind),
      );
      const distinct = new Map(words.map((token) => [token.text, token.start]));
      expect([...distinct].filter(([, offset]) => !hover(pane, offset)).map(([word]) => word)).toEqual([]);
    }
  });
});

describe('LLVM IR', () => {
  test('an instruction names its operation, also on a line with errors', () => {
    expect(inLlvm('%b = ‸sdiv i32 %a,')).toMatchObject({ code: 'sdiv', counterpart: '`llvm.sdiv`' });
    expect(inLlvm('%b = ‸phi i32')?.counterpart).toContain('an argument of the block');
  });

  test('a word means what it does in its instruction', () => {
    expect(inLlvm('%b = icmp ‸ult i32 %a, 1')?.prose).toBe('Less, read as unsigned.');
    expect(inLlvm('%b = fcmp ‸ult float %x, 1.0')?.prose).toBe('Less, or one is NaN.');
    expect(inLlvm('%b = atomicrmw ‸and ptr %p, i32 1 seq_cst')).toMatchObject({ counterpart: '`_and`' });
    expect(inLlvm('%b = add ‸nsw i32 %a, 1')?.counterpart).toBe('`overflow<nsw>`');
    expect(inLlvm('%b = load i32, ptr %p, ‸align 4')?.counterpart).toBe('`alignment`');
  });

  test('an attribute says where it goes', () => {
    const on = (text: string) => hover(...withCursor(text))?.counterpart;
    expect(on('declare void @f(ptr ‸readonly)')).toBe('`llvm.readonly`');
    expect(on('declare void @f(ptr) ‸readonly')).toBe('`memory_effects`');
    expect(on('declare void @f() ‸cold')).toBe('an entry of `passthrough`');
    expect(on('attributes #0 = { ‸"target-cpu"="x" }')).toBe('`target_cpu`');
  });

  test('a value has its type and definition', () => {
    expect(inLlvm('  %b = sext i32 %a to i64\n  store i64 ‸%b, ptr %p')).toMatchObject({
      code: 'i64 %b',
      prose: 'The result of `sext`, defined on line 2 and used once.',
      excerpt: '%b = sext i32 %a to i64',
    });
  });

  test('an intrinsic needs no declaration', () => {
    expect(inLlvm('%b = call i32 ‸@llvm.ctpop.i32(i32 %a)')).toMatchObject({
      prose: 'Counts the bits that are set.',
      counterpart: '`llvm.intr.ctpop`',
    });
  });

  test('a type has both spellings', () => {
    expect(inLlvm('%b = alloca [4 ‸x ptr]')).toMatchObject({
      code: '[4 x ptr]',
      counterpartCode: '!llvm.array<4 x ptr>',
    });
  });

  test('a float is shown in its own format, though it is written as a double', () => {
    expect(inLlvm('%b = fadd float %x, ‸0x3FB99999A0000000')).toMatchObject({
      prose: 'Exactly 0.100000001490116119384765625.',
      excerpt: 'bits      0x3DCCCCCD\nsign      0\nexponent  01111011\nmantissa  10011001100110011001101',
      counterpart: '`1.000000e-01 : f32`',
    });
  });
});

describe('MLIR', () => {
  test('an operation names its instruction, or the pass that lowers it', () => {
    expect(inMlir('%b = ‸arith.divsi %a')?.counterpart).toBe('`sdiv`');
    expect(inMlir('%b = ‸math.sqrt %x : f32')?.counterpart).toBe('`@llvm.sqrt`');
    expect(inMlir('‸scf.for %i = %n to %n step %n {\n}')?.counterpart).toContain('`--convert-scf-to-cf`');
  });

  test('predicates, flags, keywords and properties', () => {
    expect(inMlir('%b = arith.cmpf ‸ult, %x, %x : f32')?.prose).toBe('Less, or one is NaN.');
    expect(inMlir('%b = llvm.icmp ‸"ult" %a, %a : i32')?.prose).toBe('Less, read as unsigned.');
    expect(inMlir('%b = arith.addi %a, %a overflow<‸nsw> : i32')?.counterpart).toBe('`nsw`');
    expect(inMlir('%b = llvm.load %p {‸alignment = 4} : !llvm.ptr -> i32')?.counterpart).toBe('`align`');
    expect(inMlir('scf.for %i = %n to %n ‸step %n {\n}')?.prose).toContain('induction variable');
  });

  test('a value of a group has its own type', () => {
    const body = '%r:2 = arith.addui_extended %a, %a : i32, i1\n%c = arith.extui ‸%r#1 : i1 to i8';
    expect(inMlir(body)?.code).toBe('%r : i1');
  });

  test('floats, also inside a vector', () => {
    expect(inMlir('%b = arith.constant ‸0x7F : f8E4M3FN')?.prose).toBe('A quiet NaN.');
    expect(inMlir('%b = arith.constant dense<[1.0, -‸2.5]> : vector<2xf16>')).toMatchObject({
      prose: 'Exactly -2.5.',
      counterpart: '`half 0xHC100`',
    });
  });

  test('a type is lowered where LLVM IR lacks it', () => {
    expect(inMlir('%b = arith.constant 1 : ‸index')).toMatchObject({
      counterpart: 'once lowered',
      counterpartCode: 'i64',
    });
  });

  test('a pass in a comment', () => {
    expect(inMlir('// RUN: mlir-opt --‸cse')?.prose).toContain('Computes each value once');
    expect(inMlir('// some ‸cse here')).toBeUndefined();
  });
});
