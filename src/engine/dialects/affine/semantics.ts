import { semanticsOf } from '../../interpreter/interfaces.ts';
import type { Assembler } from '../../interpreter/machine/assembler.ts';
import type { Slots } from '../../interpreter/machine/routine.ts';
import { undefinedBehaviour } from '../../interpreter/stops.ts';
import { emitElementLoad, emitElementStore, type Index } from '../../interpreter/toolkit/memrefs.ts';
import { emitChoice, emitFor } from '../../interpreter/toolkit/regions.ts';
import { defined, Poison, type Scalar } from '../../interpreter/values/datum.ts';
import { compact, WIDTH_64 } from '../../interpreter/values/integers.ts';
import type { AffineExpr, AffineOperator } from '../../ir/affine/expressions.ts';
import type { AffineInputs, AffineMap } from '../../ir/affine/maps.ts';
import { SpeculationHazard } from '../../ir/interfaces/hazards.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import type { Value } from '../../ir/value.ts';
import { ceilDivide, floorDivide } from '../../support/integers.ts';
import * as affine from './operations.ts';

/** Each operator on numbers, and on bigints for results that a number cannot hold exactly. */
const OPERATORS: Record<AffineOperator, [(a: number, b: number) => number, (a: bigint, b: bigint) => bigint]> = {
  add: [(a, b) => a + b, (a, b) => a + b],
  mul: [(a, b) => a * b, (a, b) => a * b],
  mod: [(a, b) => (a % b < 0 ? (a % b) + b : a % b), (a, b) => a - floorDivide(a, b) * b],
  floordiv: [(a, b) => Math.floor(a / b), floorDivide],
  ceildiv: [(a, b) => Math.ceil(a / b), ceilDivide],
};

function evaluator(code: Assembler, expr: AffineExpr, inputs: AffineInputs, operands: readonly Value[]): Index {
  if (expr.kind === 'constant') {
    const value = compact(expr.value);
    return () => value;
  }
  if ('position' in expr) {
    const slot = code.slot(operands[expr.position + (expr.kind === 'dim' ? 0 : inputs.dimCount)]);
    return (slots) => defined(slots[slot], 'computing an index from');
  }
  const [lhs, rhs] = [expr.lhs, expr.rhs].map((side) => evaluator(code, side, inputs, operands));
  const [quick, exact] = OPERATORS[expr.kind];
  const divides = expr.kind !== 'add' && expr.kind !== 'mul';
  return (slots) => {
    const left = lhs(slots);
    const right = rhs(slots);
    if (divides && right <= 0) throw undefinedBehaviour(`'${expr.kind}' by ${right}, which is not positive`);
    const value = typeof left === 'number' && typeof right === 'number' ? quick(left, right) : NaN;
    // Adding zero turns -0 into 0.
    return Number.isSafeInteger(value) ? value + 0 : WIDTH_64.wrap(exact(BigInt(left), BigInt(right)));
  };
}

export function evaluators(code: Assembler, map: AffineMap, operands: readonly Value[]): Index[] {
  return map.results.map((expr) => evaluator(code, expr, map, operands));
}

function extreme(code: Assembler, which: 'min' | 'max', map: AffineMap, operands: readonly Value[]): Index {
  const pick = (a: Scalar, b: Scalar): Scalar => (a < b === (which === 'min') ? a : b);
  return evaluators(code, map, operands).reduce((first, second) => (slots: Slots) => pick(first(slots), second(slots)));
}

export const AFFINE_SEMANTICS: readonly Model[] = [
  ...[affine.Apply, affine.Min, affine.Max].map((definition) =>
    semanticsOf(definition, ({ operation, map, inputs, result }, code) => {
      const [compute, to] = [extreme(code, definition === affine.Max ? 'max' : 'min', map, inputs), code.slot(result)];
      // Poison spreads, unless it might be a divisor.
      const from = SpeculationHazard.of(operation) ? [] : code.slots(inputs);
      code.emit((slots) => {
        for (const slot of from) if (slots[slot] instanceof Poison) return void (slots[to] = slots[slot]);
        slots[to] = compute(slots);
      });
    }),
  ),

  semanticsOf(affine.For, (op, code) => {
    const { step } = op;
    const lower = extreme(code, 'max', op.lowerBoundMap, op.lowerOperands);
    emitFor(code, op, { lower, upper: extreme(code, 'min', op.upperBoundMap, op.upperOperands), step: () => step });
  }),

  semanticsOf(affine.If, ({ operation, condition, inputs }, code) => {
    const tests = condition.constraints.map(({ expr, isEquality }) => {
      const compute = evaluator(code, expr, condition, inputs);
      return (slots: Slots): boolean => (isEquality ? compute(slots) === 0 : compute(slots) >= 0);
    });
    emitChoice(operation, code, ([whenTrue, whenFalse]) =>
      code.emit((slots) => (tests.every((holds) => holds(slots)) ? whenTrue() : whenFalse())),
    );
  }),

  semanticsOf(affine.Load, ({ memref, map, indices, result }, code) =>
    emitElementLoad(code, memref, evaluators(code, map, indices), result),
  ),
  semanticsOf(affine.Store, ({ memref, map, indices, value }, code) =>
    emitElementStore(code, memref, evaluators(code, map, indices), value),
  ),
];
