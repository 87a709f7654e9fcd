import type { AffineExpr } from '../../ir/affine/expressions.ts';
import type { AffineMap } from '../../ir/affine/maps.ts';
import { remarkOnDeparture } from '../../ir/departures.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Rewriter } from '../../ir/rewriter.ts';
import { INDEX } from '../../ir/types/builtin-types.ts';
import { INDEX_WIDTH } from '../../ir/types/queries.ts';
import type { Value } from '../../ir/value.ts';
import { definePass } from '../../passes/pass.ts';
import { applyConversion, type Legality } from '../../rewrite/conversion/conversion-driver.ts';
import { pattern } from '../../rewrite/pattern.ts';
import { signedMin } from '../../support/integers.ts';
import { Overflow } from '../arith/attributes.ts';
import { createConstant } from '../arith/constant.ts';
import type { BinaryOp } from '../arith/families.ts';
import { ArithWriter } from '../arith/lowering/arith-writer.ts';
import * as arith from '../arith/operations.ts';
import * as memref from '../memref/operations.ts';
import * as scf from '../scf/operations.ts';
import { takeBlocks } from '../shared/region-rewrites.ts';
import { operandFor, type Application } from './application.ts';
import { integerRangeIn } from './interfaces.ts';
import * as affine from './operations.ts';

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

/** Upstream's `ceildiv` negates a negative dividend, which the least index does not survive. */
function ceilDivideAny(write: ArithWriter, dividend: Value, divisor: Value): Value {
  const [zero, one] = write.constants(INDEX, 0, 1);
  const quotient = write.apply(DivSI, dividend, divisor);
  const isCutShort = write.compare(write.apply(arith.RemSI, dividend, divisor), 'sgt', zero);
  return write.select(isCutShort, write.apply(AddI, quotient, one), quotient);
}

/** Writes the maps of one operation as arithmetic. */
class Expander {
  private readonly op: Operation;
  private readonly rewriter: Rewriter;

  constructor(op: Operation, rewriter: Rewriter) {
    this.op = op;
    this.rewriter = rewriter;
  }

  results(map: AffineMap, operands: readonly Value[]): Value[] {
    return map.results.map((expr) => this.expression({ map, operands }, expr));
  }

  extremum(pick: BinaryOp, map: AffineMap, operands: readonly Value[]): Value {
    return this.results(map, operands).reduce((lhs, rhs) => this.rewriter.value(pick, { lhs, rhs }));
  }

  expression(application: Application, expr: AffineExpr): Value {
    const { rewriter } = this;
    if (expr.kind === 'constant') return createConstant(rewriter, INDEX, expr.value);
    if (!('lhs' in expr)) return operandFor(application, expr)!;
    const [lhs, rhs] = [expr.lhs, expr.rhs].map((side) => this.expression(application, side));
    if (expr.kind === 'add') return rewriter.value(AddI, { lhs, rhs });
    if (expr.kind === 'mul') return rewriter.value(arith.MulI, { lhs, rhs, overflowFlags: Overflow.bits.nsw });
    const write = new ArithWriter(rewriter, INDEX);
    if (expr.kind !== 'ceildiv' || integerRangeIn(application, expr.lhs).least > signedMin(INDEX_WIDTH))
      return DIVISIONS[expr.kind](write, lhs, rhs);
    remarkOnDeparture(this.op, 'affine-ceildiv', "gives a positive 'ceildiv' of the least index");
    return ceilDivideAny(write, lhs, rhs);
  }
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
      rewriter.replace(operation, [new Expander(operation, rewriter).extremum(pick, map, inputs)]);
      return true;
    }),
  ),

  pattern(affine.For, 'lower', (loop, rewriter) => {
    const expander = new Expander(loop.operation, rewriter);
    const lowerBound = expander.extremum(arith.MaxSI, loop.lowerBoundMap, loop.lowerOperands);
    const upperBound = expander.extremum(arith.MinSI, loop.upperBoundMap, loop.upperOperands);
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
    const application = { map: { ...set, results: [] }, operands: inputs };
    let condition: Value | undefined;
    for (const { expr, isEquality } of set.constraints) {
      const holds = rewriter.value(arith.CmpI, {
        predicate: isEquality ? 'eq' : 'sge',
        lhs: new Expander(operation, rewriter).expression(application, expr),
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
      rewriter.replaceWith(operation, memref.Load, {
        memref: buffer,
        indices: new Expander(operation, rewriter).results(map, indices),
      }),
    ),
  ),

  pattern(affine.Store, 'lower', ({ operation, value, memref: buffer, map, indices }, rewriter) =>
    Boolean(
      rewriter.replaceWith(operation, memref.Store, {
        value,
        memref: buffer,
        indices: new Expander(operation, rewriter).results(map, indices),
      }),
    ),
  ),
];

const TARGET_DIALECTS = new Set(['arith', 'memref', 'scf', 'vector']);

export const lowerAffine = definePass({
  name: 'lower-affine',
  className: 'LowerAffinePass',
  summary: 'Turns affine loops, conditions and accesses into scf and memref, and their maps into arithmetic.',
  patterns: PATTERNS,
  lowering: { dialect: 'affine', produces: ['scf', 'memref', 'arith'] },
  run(root, _options, context) {
    const legality = ({ definition }: Operation): Legality =>
      TARGET_DIALECTS.has(definition.dialect) ? 'legal' : 'unknown';
    return applyConversion(root, { patterns: PATTERNS, types: undefined, legality }, context);
  },
});
