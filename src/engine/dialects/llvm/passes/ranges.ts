// The values that an instruction's result can have, and what follows for comparisons.
import type { OpDefinition } from '../../../ir/definition/op-definition.ts';
import { InferIntRange, wholeRange, type IntegerRange } from '../../../ir/interfaces/integer-range.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import { bitWidth, scalarOf } from '../../../ir/types/queries.ts';
import type { Value } from '../../../ir/value.ts';
import { bitLength, greaterOf, lesserOf, toUnsigned, unsignedMax } from '../../../support/integers.ts';
import * as llvm from '../operations.ts';

export function widthOf({ type }: Value): number {
  return bitWidth(scalarOf(type));
}

/** The same values, read as unsigned. */
export function unsignedRange({ least, most }: IntegerRange, width: number): IntegerRange {
  if (least < 0n && most >= 0n) return { least: 0n, most: unsignedMax(width) };
  return { least: toUnsigned(least, width), most: toUnsigned(most, width) };
}

function binary(
  definition: OpDefinition,
  combine: (left: IntegerRange, right: IntegerRange, width: number) => IntegerRange | undefined,
): Model {
  return InferIntRange.attach(definition, ({ operation }, result, rangeOf) =>
    combine(rangeOf(operation.operand(0)), rangeOf(operation.operand(1)), widthOf(result)),
  );
}

function spanning(...ends: bigint[]): IntegerRange {
  return { least: ends.reduce(lesserOf), most: ends.reduce(greaterOf) };
}

/** All that has no higher bit set than these, neither of which is negative. */
function bitsUpTo(left: IntegerRange, right: IntegerRange, least: bigint): IntegerRange | undefined {
  return left.least < 0n || right.least < 0n
    ? undefined
    : { least, most: unsignedMax(bitLength(left.most | right.most)) };
}

const isShift = ({ least, most }: IntegerRange, width: number): boolean => least >= 0n && most < width;

export const RANGE_MODELS: readonly Model[] = [
  InferIntRange.attach(llvm.SExt, ({ value }, _, rangeOf) => rangeOf(value)),
  InferIntRange.attach(llvm.Trunc, ({ value }, _, rangeOf) => rangeOf(value)),
  InferIntRange.attach(llvm.ZExt, ({ value }, _, rangeOf) => unsignedRange(rangeOf(value), widthOf(value))),
  InferIntRange.attach(llvm.Select, ({ trueValue, falseValue }, _, rangeOf) =>
    spanning(...[rangeOf(trueValue), rangeOf(falseValue)].flatMap(({ least, most }) => [least, most])),
  ),
  binary(llvm.Add, (a, b) => ({ least: a.least + b.least, most: a.most + b.most })),
  binary(llvm.Sub, (a, b) => ({ least: a.least - b.most, most: a.most - b.least })),
  binary(llvm.And, (a, b) => {
    const bounds = [a, b].filter(({ least }) => least >= 0n).map(({ most }) => most);
    return bounds.length > 0 ? { least: 0n, most: bounds.reduce(lesserOf) } : undefined;
  }),
  binary(llvm.Or, (a, b, width) => {
    const negatives = [a, b].filter(({ most }) => most < 0n).map(({ least }) => least);
    if (negatives.length > 0) return { least: negatives.reduce(greaterOf), most: -1n };
    return bitsUpTo(a, b, greaterOf(a.least, b.least)) ?? wholeRange(width);
  }),
  binary(llvm.Xor, (a, b) => bitsUpTo(a, b, 0n)),
  binary(llvm.LShr, (a, b, width) => {
    const { least, most } = unsignedRange(a, width);
    return isShift(b, width) ? { least: least >> b.most, most: most >> b.least } : undefined;
  }),
  binary(llvm.AShr, (a, b, width) =>
    isShift(b, width)
      ? spanning(a.least >> b.least, a.least >> b.most, a.most >> b.least, a.most >> b.most)
      : undefined,
  ),
  binary(llvm.UDiv, (a, b, width) =>
    b.least > 0n ? { least: 0n, most: unsignedRange(a, width).most / b.least } : undefined,
  ),
  binary(llvm.URem, (_, b) => (b.least > 0n ? { least: 0n, most: b.most - 1n } : undefined)),
  binary(llvm.SRem, (a, b) =>
    b.least > 0n ? { least: a.least < 0n ? 1n - b.most : 0n, most: b.most - 1n } : undefined,
  ),
];
