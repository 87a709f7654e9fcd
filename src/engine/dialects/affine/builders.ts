// Index arithmetic for other dialects' rewrites, as upstream's `makeComposedFoldedAffineApply` and its relatives write it.
// Operands are the dimensions and then the symbols. One that is itself an `affine.apply` is written into the new map.
import { add, constant, constantIn, dimsIn, multiply, symbol, type AffineExpr } from '../../ir/affine/expressions.ts';
import type { AffineMap } from '../../ir/affine/maps.ts';
import type { Builder } from '../../ir/builder.ts';
import { INDEX } from '../../ir/types/builtin-types.ts';
import { Value } from '../../ir/value.ts';
import { createConstant } from '../arith/constant.ts';
import { asValue, type Mixed } from '../shared/mixed-values.ts';
import type { Slice } from '../shared/slices.ts';
import {
  adjoin,
  composed,
  extremeOf,
  fullyComposed,
  operandFor,
  rearranged,
  tidied,
  withResults,
  type Application,
} from './application.ts';
import { Apply, Max, Min } from './operations.ts';

function dimCountOf(expr: AffineExpr): number {
  return dimsIn(expr).reduce((count, position) => Math.max(count, position + 1), 0);
}

/** A lone expression has as many dimensions as its last one needs. The other operands are its symbols. */
function applicationOf(formula: AffineMap | AffineExpr, operands: readonly Mixed[]): Application {
  const dimCount = 'results' in formula ? formula.dimCount : dimCountOf(formula);
  const results = 'results' in formula ? formula.results : [formula];
  const map = { dimCount, symbolCount: operands.length - dimCount, results };
  return rearranged({ map, operands: operands as Value[] }, [...operands.keys()], (i, as) => {
    const operand = operands[i];
    return operand instanceof Value ? as(i < dimCount ? 'dim' : 'symbol') : constant(operand);
  });
}

function folded(builder: Builder, definition: typeof Apply, application: Application): Mixed {
  const { map, operands: inputs } = application;
  const known = extremeOf(definition === Max ? 'max' : 'min', map.results.map(constantIn));
  if (known !== undefined)
    return Number.isSafeInteger(Number(known)) ? Number(known) : createConstant(builder, INDEX, known);
  const passedOn = map.results.length === 1 ? operandFor(application, map.results[0]) : undefined;
  return passedOn ?? builder.value(definition, { map, inputs });
}

/** Always an `affine.apply`, even of a constant: `makeComposedAffineApply`. */
export function composedApply(builder: Builder, formula: AffineMap | AffineExpr, operands: readonly Mixed[]): Value {
  const { map, operands: inputs } = composed(applicationOf(formula, operands));
  return builder.value(Apply, { map, inputs });
}

/** A constant or an operand where the result is one, and otherwise an `affine.apply`. */
export function foldedApply(builder: Builder, formula: AffineMap | AffineExpr, operands: readonly Mixed[]): Mixed {
  return folded(builder, Apply, composed(applicationOf(formula, operands)));
}

/** `foldedApply` for each result of the map. */
export function foldedApplyEach(builder: Builder, map: AffineMap, operands: readonly Mixed[]): Mixed[] {
  return map.results.map((expr) => foldedApply(builder, { ...map, results: [expr] }, operands));
}

/** Each result is composed alone, which decides the order of the operands. */
function composedEach(application: Application): Application {
  let all: Application = { map: { dimCount: 0, symbolCount: 0, results: [] }, operands: [] };
  for (const expr of application.map.results) {
    const one = withResults(application, [expr]);
    const { wider, results } = adjoin(all, fullyComposed(one));
    all = withResults(wider, [...wider.map.results, ...results]);
  }
  return tidied(all);
}

export function foldedMin(builder: Builder, map: AffineMap, operands: readonly Mixed[]): Mixed {
  return folded(builder, Min, composedEach(applicationOf(map, operands)));
}

export function foldedMax(builder: Builder, map: AffineMap, operands: readonly Mixed[]): Mixed {
  return folded(builder, Max, composedEach(applicationOf(map, operands)));
}

/** Where the element at `indices` of a slice lies in the whole. */
export function indicesInWhole(builder: Builder, { offsets, strides }: Slice, indices: readonly Mixed[]): Value[] {
  const position = add(symbol(0), multiply(symbol(1), symbol(2)));
  return indices.map((index, i) => asValue(builder, foldedApply(builder, position, [offsets[i], index, strides[i]])));
}
