import { semanticsOf } from '../../interpreter/interfaces.ts';
import type { Assembler } from '../../interpreter/machine/assembler.ts';
import type { Slots } from '../../interpreter/machine/routine.ts';
import { load, store } from '../../interpreter/memory/codecs.ts';
import { ranked } from '../../interpreter/memory/descriptors.ts';
import { undefinedBehaviour, unsupported } from '../../interpreter/stops.ts';
import { onLanes, siteOf } from '../../interpreter/toolkit/lanewise.ts';
import { addressing, emitElementLoad, emitElementStore, type Index } from '../../interpreter/toolkit/memrefs.ts';
import { emitChoice, emitCopy, emitFor, emitNest } from '../../interpreter/toolkit/regions.ts';
import { COMBINERS } from '../../interpreter/toolkit/vectors.ts';
import { defined, lanesOf, Poison, shaped, type Scalar } from '../../interpreter/values/datum.ts';
import { compact, WIDTH_64 } from '../../interpreter/values/integers.ts';
import { constantScalar } from '../../interpreter/values/typed.ts';
import { termsOf, type AffineExpr, type AffineOperator } from '../../ir/affine/expressions.ts';
import type { AffineInputs, AffineMap } from '../../ir/affine/maps.ts';
import type { ViewOf } from '../../ir/definition/op-definition.ts';
import { SpeculationHazard } from '../../ir/interfaces/hazards.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import type { Operation } from '../../ir/operation.ts';
import { quotedType } from '../../ir/text/style.ts';
import { isScalableVector, scalarOf } from '../../ir/types/queries.ts';
import type { VectorType } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import { ceilDivide, floorDivide } from '../../support/integers.ts';
import { identityOf, type CombiningKind } from '../arith/reductions.ts';
import * as affine from './operations.ts';
import { boundsByLoop, Parallel } from './parallel.ts';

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
  const sides = expr.kind === 'add' ? termsOf(expr) : [expr.lhs, expr.rhs];
  return applying(
    expr.kind,
    sides.map((side) => evaluator(code, side, inputs, operands)),
  );
}

/** To two operands, or for a sum to any number. That goes by halves, so that a long one does not nest deeply. */
function applying(kind: AffineOperator, sides: readonly Index[]): Index {
  if (sides.length === 1) return sides[0];
  const middle = sides.length >> 1;
  const [lhs, rhs] = [applying(kind, sides.slice(0, middle)), applying(kind, sides.slice(middle))];
  const [quick, exact] = OPERATORS[kind];
  const divides = kind !== 'add' && kind !== 'mul';
  return (slots) => {
    const left = lhs(slots);
    const right = rhs(slots);
    if (divides && right <= 0) throw undefinedBehaviour(`'${kind}' by ${right}, which is not positive`);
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

// prettier-ignore
const COMBINER_NAMES = {
  addf: 'fadd', addi: 'add', andi: 'and', maximumf: 'fmaximum', maxnumf: 'fmax', maxs: 'smax', maxu: 'umax',
  minimumf: 'fminimum', minnumf: 'fmin', mins: 'smin', minu: 'umin', mulf: 'fmul', muli: 'mul', ori: 'or', xori: 'xor',
} as const satisfies Record<CombiningKind, keyof typeof COMBINERS>;

/** The iterations run in order, and the results hold the reductions so far. */
function emitParallel(loop: ViewOf<typeof Parallel>, code: Assembler): void {
  const { reductions, results, steps, body } = loop;
  const [starts, ends] = [boundsByLoop(loop, 'lower'), boundsByLoop(loop, 'upper')];
  const counters = body.first!.arguments.map((counter, i) => ({
    counter,
    lower: extreme(code, 'max', starts[i].map, starts[i].operands),
    upper: extreme(code, 'min', ends[i].map, ends[i].operands),
    step: () => steps[i],
  }));
  results.forEach((result, i) => {
    const { type } = result;
    const identity = constantScalar(scalarOf(type), identityOf(reductions[i], scalarOf(type)), scalarOf(type));
    code.compute(result, [], () => (type.kind === 'vector' ? shaped(type.shape, () => identity) : identity));
  });
  const reduce = (exit: Operation): void =>
    reductions.forEach((kind, i) => {
      const [value, { type }] = [exit.operand(i), results[i]];
      if (kind === 'assign') return emitCopy(code, [value], [results[i]]);
      code.compute(results[i], [results[i], value], onLanes(COMBINERS[COMBINER_NAMES[kind]], siteOf(exit, type, type)));
    });
  emitNest(code, counters, () => code.region(body, reduce));
}

/** For each lane of a vector, the address of its element. The vector lies along the last dimensions of the buffer. */
function laneAddresses(
  code: Assembler,
  { memref, map, indices }: affine.Access,
  type: VectorType,
): (slots: Slots) => number[] {
  const { shape } = type;
  if (isScalableVector(type) || shape.length > Math.max(1, map.results.length))
    throw unsupported(`an access to ${quotedType(type)}`);
  const [first, descriptor] = [addressing(code, memref, evaluators(code, map, indices)), code.slot(memref)];
  const { stride: bytes } = code.machine.codecs.of(type.element);
  return (slots) => {
    const start = first(slots);
    const { strides } = ranked(slots[descriptor]);
    return shape.reduce(
      (rows, size, i) =>
        rows.flatMap((row) =>
          Array.from({ length: size }, (_, k) => row + k * bytes * (strides.at(i - shape.length) ?? 1)),
        ),
      [start],
    );
  };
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
  semanticsOf(affine.VectorLoad, (op, code) => {
    const { type } = op.result;
    const [addresses, to, codec] = [
      laneAddresses(code, op, type),
      code.slot(op.result),
      code.machine.codecs.of(type.element),
    ];
    code.emit((slots) => {
      const lanes = addresses(slots);
      slots[to] = shaped(type.shape, (lane) => load(code.machine.memory, codec, lanes[lane]));
    });
  }),
  semanticsOf(affine.VectorStore, (op, code) => {
    const { type } = op.value;
    const [addresses, from, codec] = [
      laneAddresses(code, op, type),
      code.slot(op.value),
      code.machine.codecs.of(type.element),
    ];
    code.emit((slots) => {
      const lanes = lanesOf(slots[from]);
      addresses(slots).forEach((address, lane) => store(code.machine.memory, codec, address, lanes[lane]));
    });
  }),
  semanticsOf(affine.Prefetch, (_, code) => code.nothing()),
  semanticsOf(Parallel, emitParallel),
];
