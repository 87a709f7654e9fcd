import { describe, expect, test } from 'vitest';
import type { PaneText } from '../parsed-text.ts';
import { inspectType, typeAt } from './inspect-type.ts';
import type { TypeReport } from './report.ts';

const LLVM: PaneText = {
  language: 'llvm',
  version: 22,
  text: `target datalayout = "e-i64:64"
%Sample = type { i8, double, [3 x i16] }
define i16 @f(ptr %p) {
  %q = getelementptr %Sample, ptr %p, i64 0, i32 2
  %all = load [3 x i16], ptr %q
  ret i16 oops
}`,
};
const MLIR: PaneText = {
  language: 'mlir',
  version: 22,
  text: `!pair = !llvm.struct<"pair", (i8, i64)>
func.func @f(%a: memref<?x4xf32>, %b: !pair) { return }`,
};

function report(type: string, pane = LLVM, triple?: string) {
  const { outcome } = inspectType({ pane, type, triple });
  if ('message' in outcome) throw new Error(outcome.message);
  return outcome;
}

const rowsOf = ({ byteMap }: TypeReport) =>
  byteMap!.rows.map(({ cells }) => cells.map(({ run, bytes }) => `${run.type ?? 'pad'}:${bytes}`).join(' '));

describe('spellings', () => {
  test.each([
    ['[4 x <2 x float>]', '[4 x <2 x float>]', '!llvm.array<4 x vector<2xf32>>'],
    ['!llvm.struct<packed (i8, ptr<3>)>', '<{ i8, ptr addrspace(3) }>', '!llvm.struct<packed (i8, ptr<3>)>'],
    ['i8**', 'i8**', '!llvm.ptr<ptr<i8>>'],
    ['f8E5M2', 'float8e5m2', 'f8E5M2'],
    ['memref<4xf32>', '{ ptr, ptr, i64, [1 x i64], [1 x i64] }', 'memref<4xf32>'],
    ['tensor<4xf32>', undefined, 'tensor<4xf32>'],
    ['i0', undefined, 'i0'],
  ])('%s', (typed, llvm, mlir) => {
    expect(report(typed)).toMatchObject({ llvm, mlir });
  });

  test.each([
    ['[2 x void]', 'void means that there is no value at all'],
    ['vector<0xi8>', 'needs at least one lane'],
    ['%Missing', "defines no type '%Missing'"],
    ['i32 i32', 'end of the type'],
    ['[1 x '.repeat(5000), 'nest'],
  ])('%.20s is refused', (type, why) => {
    expect(JSON.stringify(inspectType({ pane: LLVM, type }).outcome)).toContain(why);
  });
});

describe('layout', () => {
  test('a named struct of a text with errors has its offsets and padding', () => {
    const sample = report('%Sample');
    expect(sample.measures).toMatchObject({ size: 24n, alignment: 8 });
    expect(sample.tree.map(({ offset }) => offset)).toEqual([0n, 0n, 8n, 16n, 16n]);
    expect(rowsOf(sample)).toEqual(['i8:1 pad:7', 'double:8', 'i16:2 i16:2 i16:2 pad:2']);
  });

  test("follows the module's data layout, or a target's", () => {
    expect(report('{ i8, i64 }').measures?.size).toBe(16n);
    expect(report('!pair', MLIR).measures?.size).toBe(12n);
    expect(report('{ ptr, i64 }', LLVM, 'i686-unknown-linux-gnu').measures?.size).toBe(12n);
  });

  test('a huge array takes a few rows', () => {
    const { byteMap } = report('[1000000000000 x i32]');
    expect(byteMap!.rows.map(({ repeats }) => repeats)).toEqual([1n, 249999999999n]);
  });

  test('padding is counted in the elements that are not drawn too', () => {
    expect(report('[40 x { i16, ptr }]').byteMap?.padding).toBe(240n);
  });

  test('the bytes of x86_fp80 that a store leaves alone are padding', () => {
    expect(rowsOf(report('x86_fp80'))).toEqual(['x86_fp80:8', 'x86_fp80:2 pad:6']);
  });
});

test('says where a type may stand, and why not', () => {
  const objections = Object.fromEntries(report('token').placements.map(({ place, objection }) => [place, objection]));
  expect(objections.Argument).toBeUndefined();
  expect(objections.Pointee).toContain('nothing can point to it');
});

test('counts the uses of the one instance, whichever language asks', () => {
  expect(report('!llvm.array<3 x i16>').uses).toEqual({ written: 2, values: 1 });
  expect(report('%pair', MLIR).uses).toEqual({ written: 2, values: 1 });
});

test('finds the innermost type at the cursor, or that of a value', () => {
  const at = (pane: PaneText, word: string) => typeAt(pane, pane.text.indexOf(word) + 1);
  expect([at(LLVM, '3 x'), at(LLVM, 'i16]'), at(LLVM, '%all'), at(LLVM, 'target')]).toEqual([
    '[3 x i16]',
    'i16',
    '[3 x i16]',
    undefined,
  ]);
  expect([at(MLIR, '%a'), at(MLIR, '%b')]).toEqual(['memref<?x4xf32>', '!pair']);
});

test('lists every value of a Float8 type exactly', () => {
  const { values } = report('f8E4M3FN').float!;
  expect(values).toHaveLength(256);
  expect([0x00, 0x01, 0x40, 0x52, 0x7e, 0x7f, 0x80].map((bits) => values[bits].decimal)).toEqual(
    ['0', '0.001953125', '2', '10', '448', 'NaN', '-0'], // prettier-ignore
  );
  expect(values[0xc3]).toMatchObject({ formula: { significand: '-1.011', exponent: 1 }, llvm: '0xQC3' });
  expect(report('f8E5M2').float!.values[0xfc].decimal).toBe('-∞');
});

test('a type that holds a guessed struct has no sizes, and one that points to it has', () => {
  const about = (type: string) => inspectType({ pane: LLVM, type, guessed: ['%Sample'] }).outcome as TypeReport;
  const array = about('[2 x %Sample]');
  expect(array).toMatchObject({ guessed: ['%Sample'], measures: undefined, byteMap: undefined });
  expect(array.tree.flatMap(({ offset, size }) => offset ?? size ?? [])).toEqual([]);
  expect(about('{ ptr, i8 }')).toMatchObject({ guessed: [], measures: { size: 16n } });
});
