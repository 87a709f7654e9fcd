// Two sums, differences or products with constants become one: `(x + 2) + 3` is `x + 5`.
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import { remarkOnDeparture } from '../../../ir/departures.ts';
import { constantIntegerOf } from '../../../ir/folding.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import type { Value } from '../../../ir/value.ts';
import { signedMax, signedMin, toSigned, toUnsigned } from '../../../support/integers.ts';
import { Overflow } from '../attributes.ts';
import { createConstant } from '../constant.ts';
import type { OverflowingOp } from '../families.ts';
import { laneWidth } from '../lanes.ts';
import { AddI, MulI, SubI } from '../operations.ts';

/** `x + constant`, `x - constant`, `constant - x` or `x * constant`. */
type Form = 'plus' | 'minus' | 'from' | 'times';

interface Step {
  readonly form: Form;
  readonly constant: bigint;
  readonly overflowFlags: number;
}

const EXACT: Readonly<Record<Form, (x: bigint, constant: bigint) => bigint>> = {
  plus: (x, constant) => x + constant,
  minus: (x, constant) => x - constant,
  from: (x, constant) => constant - x,
  times: (x, constant) => x * constant,
};

type Merge = (inner: bigint, outer: bigint) => [form: Form, constant: bigint];

/** By the inner form, then the outer. */
const MERGES: Readonly<Record<Form, Partial<Record<Form, Merge>>>> = {
  plus: { plus: (a, b) => ['plus', a + b], minus: (a, b) => ['plus', a - b], from: (a, b) => ['from', b - a] },
  minus: { plus: (a, b) => ['plus', b - a], minus: (a, b) => ['minus', a + b], from: (a, b) => ['from', a + b] },
  from: { plus: (a, b) => ['from', a + b], minus: (a, b) => ['from', a - b], from: (a, b) => ['plus', b - a] },
  times: { times: (a, b) => ['times', a * b] },
};

const OPERATIONS = { plus: AddI, minus: SubI, from: SubI, times: MulI };

const READINGS = [
  ['nsw', toSigned],
  ['nuw', toUnsigned],
] as const;

export function mergeConstants({ operation, result }: ViewOf<OverflowingOp>, rewriter: Rewriter): boolean {
  const outer = stepOf(operation);
  const inner = outer && stepOf(outer.input.definingOp);
  const merge = inner && MERGES[inner.form][outer.form];
  if (!merge) return false;

  const [form, constant] = merge(inner.constant, outer.constant);
  // Upstream keeps no flag on `(x + a) - b`.
  let overflowFlags = inner.form === 'plus' && outer.form === 'minus' ? 0 : inner.overflowFlags & outer.overflowFlags;
  for (const [flag] of READINGS) {
    const merged = { form, constant, overflowFlags: overflowFlags & Overflow.bits[flag] };
    const input = merged.overflowFlags ? counterexample(inner, outer, merged, laneWidth(result)) : undefined;
    if (input === undefined) continue;
    overflowFlags &= ~merged.overflowFlags;
    const fault = `keeps '${flag}' when it merges these constants, and so gives poison for the input ${input}`;
    remarkOnDeparture(operation, 'merged-constants', fault);
  }

  const known = createConstant(rewriter, result.type, constant);
  const [lhs, rhs] = form === 'from' ? [known, inner.input] : [inner.input, known];
  rewriter.replaceWith(operation, OPERATIONS[form], { lhs, rhs, overflowFlags });
  return true;
}

function stepOf(op: Operation | undefined): (Step & { readonly input: Value }) | undefined {
  const form = (['plus', 'minus', 'times'] as const).find((candidate) => OPERATIONS[candidate] === op?.definition);
  if (!form) return undefined;
  const { lhs, rhs, overflowFlags } = OPERATIONS[form].view(op!);
  const [left, right] = [constantIntegerOf(lhs), constantIntegerOf(rhs)];
  if (right !== undefined) return { form, constant: right, input: lhs, overflowFlags };
  return form === 'minus' && left !== undefined
    ? { form: 'from', constant: left, input: rhs, overflowFlags }
    : undefined;
}

/** Nothing for poison. */
function evaluate({ form, constant, overflowFlags }: Step, x: bigint, width: number): bigint | undefined {
  const wraps = READINGS.some(([flag, read]) => {
    const exact = EXACT[form](read(x, width), read(constant, width));
    return overflowFlags & Overflow.bits[flag] && read(exact, width) !== exact;
  });
  return wraps ? undefined : EXACT[form](x, constant);
}

/**
 * An input for which the two steps give a number and `merged` gives poison. The inputs that the two accept are runs
 * of numbers, and `merged` overflows for all of a run or for none. So only the ends of the runs have to be tried: where
 * the input, or a result, is at an end of the signed or the unsigned range. Of a product, only -1 can go wrong.
 */
function counterexample(inner: Step, outer: Step, merged: Step, width: number): bigint | undefined {
  const first = EXACT[inner.form](0n, inner.constant);
  const offsets = [0n, first, EXACT[outer.form](first, outer.constant)];
  return [0n, -1n, signedMin(width), signedMax(width)]
    .flatMap((end) => offsets.flatMap((offset) => [end - offset, offset - end]))
    .map((x) => toSigned(x, width))
    .find((x) => {
      const middle = evaluate(inner, x, width);
      const isDefined = middle !== undefined && evaluate(outer, middle, width) !== undefined;
      return isDefined && evaluate(merged, x, width) === undefined;
    });
}
