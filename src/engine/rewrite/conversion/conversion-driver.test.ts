import { describe, expect, test } from 'vitest';
import type { BinaryOp } from '../../dialects/arith/families.ts';
import * as arith from '../../dialects/arith/operations.ts';
import { UNIT } from '../../ir/attributes/builtin-attributes.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Rewriter } from '../../ir/rewriter.ts';
import { I32, I8 } from '../../ir/types/builtin-types.ts';
import { Diagnostics } from '../../support/diagnostics.ts';
import { bodyText, lines, problemLines, validModule } from '../../testing/mlir.ts';
import { pattern, type Pattern } from '../pattern.ts';
import { applyConversion, type Conversion, type Legality } from './conversion-driver.ts';
import { conversionPattern } from './conversion-pattern.ts';
import type { ConversionRewriter, TypeConverter } from './conversion-rewriter.ts';

const SOURCE = `func.func @f(%a: i8, %b: i8) -> i8 {
  %0 = arith.addi %a, %b : i8
  %1 = arith.addi %0, %b : i8
  return %1 : i8
}`;

/** Under these rules a sum has to go, and a product may not be made. */
function convert(...patterns: Pattern<ConversionRewriter>[]) {
  const legality = ({ definition }: Operation): Legality =>
    definition === arith.AddI || definition === arith.MulI ? 'illegal' : 'legal';
  return run({ patterns, types: undefined, legality });
}

function run<Types extends TypeConverter | undefined>(conversion: Conversion<Types>) {
  const module = validModule(SOURCE);
  const diagnostics = new Diagnostics();
  applyConversion(module, conversion, { diagnostics, didFinish: () => {} });
  return { text: bodyText(module), errors: problemLines(SOURCE, diagnostics) };
}

const replacing = (target: BinaryOp, benefit?: number, before?: (op: Operation, rewriter: Rewriter) => void) =>
  pattern(
    arith.AddI,
    `to-${target.name}`,
    ({ operation, lhs, rhs }, rewriter) => {
      before?.(operation, rewriter);
      rewriter.replaceWith(operation, target, { lhs, rhs });
      return true;
    },
    benefit,
  );

test('a conversion takes any type converter, and leaves casts where the types meet', () => {
  const widening: TypeConverter = { convert: (type) => (type === I8 ? I32 : type) };
  const widen = conversionPattern(arith.AddI, 'widen', ({ operation }, { lhs, rhs }, rewriter) => {
    rewriter.replace(operation, [rewriter.value(arith.AddI, { lhs, rhs })]);
    return true;
  });
  const legality = (op: Operation): Legality => (arith.AddI.match(op)?.result.type === I8 ? 'illegal' : 'legal');
  expect(run({ patterns: [widen], types: widening, legality }).text).toBe(lines`
    func.func @f(%arg0: i8, %arg1: i8) -> i8 {
      %0 = builtin.unrealized_conversion_cast %arg1 : i8 to i32
      %1 = builtin.unrealized_conversion_cast %arg0 : i8 to i32
      %2 = arith.addi %1, %0 : i32
      %3 = arith.addi %2, %0 : i32
      %4 = builtin.unrealized_conversion_cast %3 : i32 to i8
      return %4 : i8
    }`);
});

test('the pattern with the most benefit goes first, and equal ones in the order given', () => {
  expect(convert(replacing(arith.OrI), replacing(arith.XOrI)).text).toContain('arith.ori');
  expect(convert(replacing(arith.OrI), replacing(arith.XOrI, 2)).text).toContain('arith.xori');
});

describe('a pattern whose result cannot be legalized', () => {
  const inPlace = (op: Operation, rewriter: Rewriter) => rewriter.modify(op, () => op.setAttribute('seen', UNIT));

  test('is rolled back, and the next one tried', () => {
    expect(convert(replacing(arith.MulI), replacing(arith.OrI))).toEqual(convert(replacing(arith.OrI)));
  });

  test('leaves the module as it was, where there is no other', () => {
    expect(convert(replacing(arith.MulI))).toEqual({
      text: bodyText(validModule(SOURCE)),
      errors: [
        "[%0 = arith.addi %a, %b : i8] failed to legalize operation 'arith.addi' that was explicitly marked illegal",
      ],
    });
  });

  test('is an error where it has made a change that cannot be rolled back', () => {
    expect(convert(replacing(arith.MulI, 1, inPlace), replacing(arith.OrI)).errors).toEqual([
      "[%0 = arith.addi %a, %b : i8] failed to legalize operation 'arith.addi': a pattern made a 'arith.muli' that cannot be legalized, after changes that cannot be rolled back",
    ]);
  });

  test('is an error too where it gives up after such a change', () => {
    const fickle = pattern(arith.AddI, 'fickle', ({ operation }, rewriter) => (inPlace(operation, rewriter), false));
    expect(convert(fickle, replacing(arith.OrI)).errors[0]).toContain('a pattern gave up');
  });
});
