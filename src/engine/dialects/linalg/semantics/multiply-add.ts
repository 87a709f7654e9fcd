// Matrix products and convolutions of floats run by the million iterations, so they have a loop of their own.
import type { Instruction, Slots } from '../../../interpreter/machine/routine.ts';
import type { OpDefinition } from '../../../ir/definition/op-definition.ts';
import { F32, F64 } from '../../../ir/types/builtin-types.ts';
import type { Value } from '../../../ir/value.ts';
import { AddF, MulF } from '../../arith/operations.ts';
import { FastMathOp } from '../../../ir/interfaces/fast-math.ts';
import type { Structured } from '../structured.ts';
import type { Odometer } from './odometer.ts';
import type { Floats } from './storage.ts';

/** Few enough that the run still looks at its clock. */
const ITERATIONS_AT_A_TIME = 256;

/** Whether the body is `out + a * b` and nothing else, in floats that a JavaScript number holds. */
export function isMultiplyAdd({ inputs, inits, body }: Structured): boolean {
  const [a, b, out] = body.arguments;
  if (inputs.length !== 2 || inits.length !== 1 || (out.type !== F32 && out.type !== F64)) return false;
  const [product, sum, terminator] = body.operations();
  return (
    terminator === body.last &&
    computes(terminator.operand(0), AddF, out, product.soleResult) &&
    sum === terminator.operand(0).definingOp &&
    computes(product.soleResult, MulF, a, b)
  );
}

function computes(value: Value | undefined, definition: OpDefinition, ...operands: (Value | undefined)[]): boolean {
  const op = value?.definingOp;
  if (op?.definition !== definition || FastMathOp.of(op)?.ninf) return false;
  return operands.every((operand) => op.operands.includes(operand!));
}

export interface Shortcut {
  /** Runs before the loops, with the three operands. */
  prepare(operands: readonly (Floats | undefined)[]): void;
  /** Does a run of iterations. It leaves the last of all, and any that meets more than plain numbers, to the body. */
  readonly run: Instruction;
}

export function multiplyAddShortcut(op: Structured, odometer: Odometer): Shortcut {
  const isSingle = op.body.arguments[0].type === F32;
  // The body calls nothing, so no other frame can get here between `prepare` and the last `run`.
  let floats: readonly Floats[] | undefined;
  return {
    prepare: (operands) => (floats = operands.every((operand) => operand !== undefined) ? operands : undefined),
    run: (slots) => floats && multiplyAdd(slots, odometer, floats, isSingle),
  };
}

function multiplyAdd(slots: Slots, odometer: Odometer, floats: readonly Floats[], isSingle: boolean): void {
  const numbers = slots as number[];
  const { counters, positions } = odometer;
  const plans = odometer.plansIn(slots);
  const [{ elements: a, unit }, { elements: b }, { elements: out }] = floats;
  const indexOf = (operand: number): number => (numbers[positions[operand]] - floats[operand].origin) / unit;
  let [i, j, k] = [indexOf(0), indexOf(1), indexOf(2)];
  const perUnit = 1 / unit;

  for (let left = ITERATIONS_AT_A_TIME; left > 0; left--) {
    let depth = counters.length - 1;
    while (depth >= 0 && numbers[counters[depth]] + 1 === plans[depth][0]) depth--;
    const x = a[i];
    const y = b[j];
    const old = out[k];
    if (depth < 0 || typeof x !== 'number' || typeof y !== 'number' || typeof old !== 'number') break;
    const sum = isSingle ? Math.fround(old + Math.fround(x * y)) : old + x * y;
    if (Number.isNaN(sum)) break;
    out[k] = sum;

    numbers[counters[depth]]++;
    for (let inner = depth + 1; inner < counters.length; inner++) numbers[counters[inner]] = 0;
    const moves = plans[depth][1];
    i += moves[0] * perUnit;
    j += moves[1] * perUnit;
    k += moves[2] * perUnit;
  }
  [i, j, k].forEach((index, operand) => (numbers[positions[operand]] = floats[operand].origin + index * unit));
}
