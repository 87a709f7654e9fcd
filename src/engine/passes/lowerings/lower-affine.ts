import * as affine from '../../dialects/affine/operations.ts';
import { Overflow } from '../../dialects/arith/attributes.ts';
import { createConstant } from '../../dialects/arith/constant.ts';
import type { BinaryOp } from '../../dialects/arith/families.ts';
import * as arith from '../../dialects/arith/operations.ts';
import * as memref from '../../dialects/memref/operations.ts';
import * as scf from '../../dialects/scf/operations.ts';
import { takeBlocks } from '../../dialects/shared/region-rewrites.ts';
import type { AffineExpr } from '../../ir/affine/expressions.ts';
import type { AffineInputs, AffineMap } from '../../ir/affine/maps.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Rewriter } from '../../ir/rewriter.ts';
import { INDEX } from '../../ir/types/builtin-types.ts';
import type { Value } from '../../ir/value.ts';
import { pattern } from '../../rewrite/pattern.ts';
import { applyConversion, type Legality } from '../conversion/conversion-driver.ts';
import { definePass } from '../manager/pass.ts';
import { ArithWriter } from './arith/arith-writer.ts';

const { AddI, DivSI, SubI } = arith;

/** Affine division rounds down or up, and its remainder is never negative. `arith` rounds toward zero. */
const DIVISIONS = {
  mod(write: ArithWriter, dividend: Value, divisor: Value): Value {
    const remainder = write.apply(arith.RemSI, dividend, divisor);
    const isNegative = write.compare(remainder, 'slt', write.constants(INDEX, 0)[0]);
    return write.select(isNegative, write.apply(AddI, remainder, divisor), remainder);
  },
  floordiv(write: ArithWriter, dividend: Value, divisor: Value): Value {
    const [zero, minusOne] = write.constants(INDEX, 0, -1);
    const isNegative = write.compare(dividend, 'slt', zero);
    const quotient = write.apply(
      DivSI,
      write.select(isNegative, write.apply(SubI, minusOne, dividend), dividend),
      divisor,
    );
    return write.select(isNegative, write.apply(SubI, minusOne, quotient), quotient);
  },
  ceildiv(write: ArithWriter, dividend: Value, divisor: Value): Value {
    const [zero, one] = write.constants(INDEX, 0, 1);
    const isAtMostZero = write.compare(dividend, 'sle', zero);
    const adjusted = write.select(isAtMostZero, write.apply(SubI, zero, dividend), write.apply(SubI, dividend, one));
    const quotient = write.apply(DivSI, adjusted, divisor);
    return write.select(isAtMostZero, write.apply(SubI, zero, quotient), write.apply(AddI, quotient, one));
  },
};

function expand(rewriter: Rewriter, expr: AffineExpr, inputs: AffineInputs, operands: readonly Value[]): Value {
  if (expr.kind === 'constant') return createConstant(rewriter, INDEX, expr.value);
  if ('position' in expr) return operands[expr.position + (expr.kind === 'dim' ? 0 : inputs.dimCount)];
  const [lhs, rhs] = [expr.lhs, expr.rhs].map((side) => expand(rewriter, side, inputs, operands));
  if (expr.kind === 'add') return rewriter.value(AddI, { lhs, rhs });
  if (expr.kind === 'mul') return rewriter.value(arith.MulI, { lhs, rhs, overflowFlags: Overflow.bits.nsw });
  return DIVISIONS[expr.kind](new ArithWriter(rewriter, INDEX), lhs, rhs);
}

function expandAll(rewriter: Rewriter, map: AffineMap, operands: readonly Value[]): Value[] {
  return map.results.map((expr) => expand(rewriter, expr, map, operands));
}

function extremum(rewriter: Rewriter, pick: BinaryOp, map: AffineMap, operands: readonly Value[]): Value {
  return expandAll(rewriter, map, operands).reduce((lhs, rhs) => rewriter.value(pick, { lhs, rhs }));
}

const PATTERNS = [
  ...(
    [
      [affine.Apply, arith.MinSI],
      [affine.Min, arith.MinSI],
      [affine.Max, arith.MaxSI],
    ] as const
  ).map(([root, pick]) =>
    pattern(root, 'lower', ({ operation, map, inputs }, rewriter) => {
      rewriter.replace(operation, [extremum(rewriter, pick, map, inputs)]);
      return true;
    }),
  ),

  pattern(affine.For, 'lower', (loop, rewriter) => {
    const lowerBound = extremum(rewriter, arith.MaxSI, loop.lowerBoundMap, loop.lowerOperands);
    const upperBound = extremum(rewriter, arith.MinSI, loop.upperBoundMap, loop.upperOperands);
    const step = createConstant(rewriter, INDEX, loop.step);
    rewriter.replaceWith(loop.operation, scf.For, {
      lowerBound,
      upperBound,
      step,
      inits: loop.inits,
      body: takeBlocks(loop.body, rewriter),
    });
    return true;
  }),

  pattern(affine.If, 'lower', ({ operation, condition: set, inputs }, rewriter) => {
    const zero = createConstant(rewriter, INDEX, 0);
    let condition: Value | undefined;
    for (const { expr, isEquality } of set.constraints) {
      const holds = rewriter.value(arith.CmpI, {
        predicate: isEquality ? 'eq' : 'sge',
        lhs: expand(rewriter, expr, set, inputs),
        rhs: zero,
      });
      condition = condition ? rewriter.value(arith.AndI, { lhs: condition, rhs: holds }) : holds;
    }
    const [thenRegion, elseRegion] = operation.regions.map((region) => takeBlocks(region, rewriter));
    rewriter.replaceWith(operation, scf.If, { condition: condition!, thenRegion, elseRegion });
    return true;
  }),

  pattern(affine.Yield, 'lower', ({ operation, values }, rewriter) =>
    Boolean(rewriter.replaceWith(operation, scf.Yield, { values })),
  ),

  pattern(affine.Load, 'lower', ({ operation, memref: buffer, map, indices }, rewriter) =>
    Boolean(
      rewriter.replaceWith(operation, memref.Load, { memref: buffer, indices: expandAll(rewriter, map, indices) }),
    ),
  ),

  pattern(affine.Store, 'lower', ({ operation, value, memref: buffer, map, indices }, rewriter) =>
    Boolean(
      rewriter.replaceWith(operation, memref.Store, {
        value,
        memref: buffer,
        indices: expandAll(rewriter, map, indices),
      }),
    ),
  ),
];

const TARGET_DIALECTS = new Set(['arith', 'memref', 'scf', 'vector']);

export const lowerAffine = definePass({
  name: 'lower-affine',
  summary: 'Turns affine loops, conditions and accesses into scf and memref, and their maps into arithmetic.',
  run(root, _options, context) {
    const legality = ({ definition }: Operation): Legality =>
      TARGET_DIALECTS.has(definition.dialect) ? 'legal' : 'unknown';
    return applyConversion(root, { patterns: PATTERNS, types: undefined, legality }, context);
  },
});
