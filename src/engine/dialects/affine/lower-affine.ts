import { foldExpr, type AffineBinary, type AffineExpr } from '../../ir/affine/expressions.ts';
import type { AffineMap } from '../../ir/affine/maps.ts';
import type { OpDefinition, ViewOf } from '../../ir/definition/op-definition.ts';
import type { AnyArguments, AnyView } from '../../ir/definition/op-spec.ts';
import { remarkOnDeparture } from '../../ir/departures.ts';
import type { Operation } from '../../ir/operation.ts';
import { Region } from '../../ir/region.ts';
import type { Rewriter } from '../../ir/rewriter.ts';
import { INDEX } from '../../ir/types/builtin-types.ts';
import { INDEX_WIDTH, scalarOf } from '../../ir/types/queries.ts';
import { typesOf, type Value } from '../../ir/value.ts';
import { definePass } from '../../passes/pass.ts';
import { applyConversion, type Legality } from '../../rewrite/conversion/conversion-driver.ts';
import { pattern, type Pattern } from '../../rewrite/pattern.ts';
import { signedMin } from '../../support/integers.ts';
import { Overflow } from '../arith/attributes.ts';
import { createConstant } from '../arith/constant.ts';
import type { BinaryOp } from '../arith/families.ts';
import { ArithWriter } from '../arith/lowering/arith-writer.ts';
import * as arith from '../arith/operations.ts';
import { COMBINING_OPS, identityOf } from '../arith/reductions.ts';
import * as memref from '../memref/operations.ts';
import * as scf from '../scf/operations.ts';
import { inlineReducing } from '../scf/simplify-loops.ts';
import { takeBlocks } from '../shared/region-rewrites.ts';
import * as vector from '../vector/operations.ts';
import { operandFor, type Application } from './application.ts';
import { INDEX_EXPANSIONS } from './expand-index-ops.ts';
import { integerRangeIn } from './interfaces.ts';
import * as affine from './operations.ts';
import { boundsByLoop, Parallel } from './parallel.ts';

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
    return foldExpr(
      expr,
      (leaf) =>
        leaf.kind === 'constant' ? createConstant(this.rewriter, INDEX, leaf.value) : operandFor(application, leaf)!,
      (node, lhs, rhs) => this.operator(application, node, lhs, rhs),
    );
  }

  private operator(application: Application, expr: AffineBinary, lhs: Value, rhs: Value): Value {
    const { rewriter } = this;
    if (expr.kind === 'add') return rewriter.value(AddI, { lhs, rhs });
    if (expr.kind === 'mul') return rewriter.value(arith.MulI, { lhs, rhs, overflowFlags: Overflow.bits.nsw });
    const write = new ArithWriter(rewriter, INDEX);
    if (expr.kind !== 'ceildiv' || integerRangeIn(application, expr.lhs).least > signedMin(INDEX_WIDTH))
      return DIVISIONS[expr.kind](write, lhs, rhs);
    remarkOnDeparture(this.op, 'affine-ceildiv', "gives a positive 'ceildiv' of the least index");
    return ceilDivideAny(write, lhs, rhs);
  }
}

/** What an `affine.apply` computes, as arithmetic at the insertion point. */
export function expandMap({ operation, map, inputs }: ViewOf<typeof affine.Apply>, rewriter: Rewriter): Value[] {
  return new Expander(operation, rewriter).results(map, inputs);
}

function accessLowering<View extends affine.Access, Arguments extends AnyArguments>(
  root: OpDefinition<View>,
  target: OpDefinition<AnyView, Arguments>,
  partsOf: (op: View, indices: Value[]) => NoInfer<Arguments>,
): Pattern {
  return pattern(root, 'lower', (op, rewriter) => {
    const indices = new Expander(op.operation, rewriter).results(op.map, op.indices);
    return Boolean(rewriter.replaceWith(op.operation, target, partsOf(op, indices)));
  });
}

function lowerParallel(loop: ViewOf<typeof Parallel>, rewriter: Rewriter): boolean {
  const { operation, reductions, results, body } = loop;
  const types = typesOf(results);
  const [expander, ends] = [new Expander(operation, rewriter), boundsByLoop(loop, 'upper')];
  const bounds = boundsByLoop(loop, 'lower').map((start, i) => [
    expander.extremum(arith.MaxSI, start.map, start.operands),
    expander.extremum(arith.MinSI, ends[i].map, ends[i].operands),
  ]);
  const steps = loop.steps.map((step) => createConstant(rewriter, INDEX, step));
  const inits = reductions.map((kind, i) => createConstant(rewriter, types[i], identityOf(kind, scalarOf(types[i]))));
  const exit = body.first!.last!;
  rewriter.aside(() => {
    const regions = reductions.map(() => new Region());
    rewriter.startAt(exit).replaceWith(exit, scf.Reduce, { values: exit.operands, reductions: regions });
    reductions.forEach((kind, i) => {
      const [lhs, rhs] = rewriter.createBlock(regions[i], [types[i], types[i]]).arguments;
      const value = kind === 'assign' ? rhs : rewriter.value(COMBINING_OPS[kind], { lhs, rhs });
      rewriter.create(scf.ReduceReturn, { value });
    });
  });
  const [lowerBounds, upperBounds] = [0, 1].map((side) => bounds.map((pair) => pair[side]));
  // An `scf.parallel` needs a dimension.
  if (steps.length === 0) rewriter.replace(operation, inlineReducing(loop, [], inits, rewriter));
  else
    rewriter.replaceWith(operation, scf.Parallel, {
      lowerBounds,
      upperBounds,
      steps,
      inits,
      body: takeBlocks(body, rewriter),
    });
  return true;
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

  pattern(Parallel, 'lower', lowerParallel),

  pattern(affine.Yield, 'lower', ({ operation, values }, rewriter) =>
    Boolean(rewriter.replaceWith(operation, scf.Yield, { values })),
  ),

  accessLowering(affine.Load, memref.Load, (op, indices) => ({ memref: op.memref, indices })),
  accessLowering(affine.Store, memref.Store, (op, indices) => ({ value: op.value, memref: op.memref, indices })),
  accessLowering(affine.VectorLoad, vector.Load, (op, indices) => ({ base: op.memref, indices })),
  accessLowering(affine.VectorStore, vector.Store, (op, indices) => ({ value: op.value, base: op.memref, indices })),
  accessLowering(
    affine.Prefetch,
    memref.Prefetch,
    ({ memref: buffer, isWrite, localityHint, isDataCache }, indices) => ({
      memref: buffer,
      indices,
      isWrite,
      localityHint,
      isDataCache,
    }),
  ),
  ...INDEX_EXPANSIONS,
];

const TARGET_DIALECTS = new Set(['arith', 'memref', 'scf', 'vector']);

export const lowerAffine = definePass({
  name: 'lower-affine',
  className: 'LowerAffinePass',
  summary: 'Turns affine loops, conditions and accesses into scf and memref, and their maps into arithmetic.',
  isFunctionLocal: true,
  patterns: PATTERNS,
  lowering: { dialect: 'affine', produces: ['scf', 'memref', 'arith', 'vector'] },
  run(root, _options, context) {
    const legality = ({ definition }: Operation): Legality =>
      TARGET_DIALECTS.has(definition.dialect) ? 'legal' : 'unknown';
    return applyConversion(root, { patterns: PATTERNS, types: undefined, legality }, context);
  },
});
