// An index is 32 or 64 bits wide, by the target. Constants are folded only where both widths agree.
import { integerAttr } from '../../ir/attributes/builtin-attributes.ts';
import { Index, type ValueConstraint } from '../../ir/definition/constraints.ts';
import { defineOp, type DefinitionOf, type ViewOf } from '../../ir/definition/op-definition.ts';
import type { Folded } from '../../ir/definition/op-spec.ts';
import type { Trait } from '../../ir/definition/traits.ts';
import { constantIntegerOf, constantOf } from '../../ir/folding.ts';
import type { Rewriter } from '../../ir/rewriter.ts';
import { INDEX } from '../../ir/types/builtin-types.ts';
import { ceilDivide, floorDivide, toSigned } from '../../support/integers.ts';
import { remainder, truncatedDivide } from '../arith/divisions.ts';
import { greater, lesser } from '../arith/extremes.ts';
import { unsigned, type IntegerFunction } from '../arith/lanes.ts';

export type IndexBinaryOp = DefinitionOf<{ lhs: ValueConstraint; rhs: ValueConstraint }, { result: ValueConstraint }>;
type View = ViewOf<IndexBinaryOp>;

interface Algebra {
  readonly compute: IntegerFunction;
  readonly traits?: readonly Trait[];
  /** On the right, it leaves the other operand as it is. */
  readonly neutral?: bigint;
  /** On the right, it is the result. */
  readonly absorbing?: bigint;
}

function foldForBothWidths({ context, lhs, rhs }: View, { compute, neutral, absorbing }: Algebra): Folded {
  const [left, right] = [constantIntegerOf(lhs), constantIntegerOf(rhs)];
  if (right === undefined) return undefined;
  if (left === undefined) return right === neutral ? lhs : right === absorbing ? constantOf(rhs) : undefined;
  const wide = compute(left, right, 64);
  const narrow = compute(toSigned(left, 32), toSigned(right, 32), 32);
  const agree = wide !== undefined && narrow !== undefined && toSigned(wide, 32) === toSigned(narrow, 32);
  return agree ? integerAttr(context, INDEX, wide) : undefined;
}

/** `(x + c) + d` is `x + (c + d)`, and so for every commutative operation here. */
function gatherConstants(definition: IndexBinaryOp, op: View, rewriter: Rewriter): boolean {
  const inner = definition.match(op.lhs.definingOp);
  if (!op.operation.has('commutative') || !inner || !constantOf(inner.rhs) || !constantOf(op.rhs)) return false;
  const rhs = rewriter.foldedValue(definition, { lhs: op.rhs, rhs: inner.rhs });
  if (!constantOf(rhs)) {
    rewriter.erase(rhs.definingOp!);
    return false;
  }
  rewriter.replaceWith(op.operation, definition, { lhs: inner.lhs, rhs });
  return true;
}

function binary(mnemonic: string, summary: string, algebra: Algebra): IndexBinaryOp {
  const definition: IndexBinaryOp = defineOp({
    name: `index.${mnemonic}`,
    summary,
    operands: { lhs: Index, rhs: Index },
    results: { result: Index },
    traits: algebra.traits ?? ['pure'],
    format: `$lhs ',' $rhs attr-dict`,
    fold: (op) => foldForBothWidths(op, algebra),
    canonicalize: (op, rewriter) => gatherConstants(definition, op, rewriter),
  });
  return definition;
}

const commutative = (compute: IntegerFunction): Algebra => ({ compute, traits: ['pure', 'commutative'] });

function division(compute: IntegerFunction): Algebra {
  return {
    compute: (dividend, divisor, width) => (divisor === 0n ? undefined : compute(dividend, divisor, width)),
    traits: ['noMemoryEffect'],
  };
}

function shift(compute: IntegerFunction): Algebra {
  return {
    compute: (value, amount, width) => (amount >= 0n && amount < 32n ? compute(value, amount, width) : undefined),
  };
}

const shiftRight: IntegerFunction = (value, amount) => value >> amount;

export const Add = binary('add', 'Adds two indices.', { ...commutative((left, right) => left + right), neutral: 0n });
export const Sub = binary('sub', 'Subtracts the second index from the first.', {
  compute: (left, right) => left - right,
  neutral: 0n,
});
export const Mul = binary('mul', 'Multiplies two indices.', {
  ...commutative((left, right) => left * right),
  neutral: 1n,
  absorbing: 0n,
});
export const DivS = binary('divs', 'Divides signed indices, rounding toward zero.', division(truncatedDivide));
export const DivU = binary('divu', 'Divides unsigned indices, rounding down.', division(unsigned(truncatedDivide)));
export const CeilDivS = binary('ceildivs', 'Divides signed indices, rounding up.', division(ceilDivide));
export const CeilDivU = binary('ceildivu', 'Divides unsigned indices, rounding up.', division(unsigned(ceilDivide)));
export const FloorDivS = binary('floordivs', 'Divides signed indices, rounding down.', division(floorDivide));
export const RemS = binary('rems', 'The remainder of a signed division of indices.', division(remainder));
export const RemU = binary('remu', 'The remainder of an unsigned division of indices.', division(unsigned(remainder)));
export const MaxS = binary('maxs', 'The greater of two signed indices.', commutative(greater));
export const MaxU = binary('maxu', 'The greater of two unsigned indices.', commutative(unsigned(greater)));
export const MinS = binary('mins', 'The lesser of two signed indices.', commutative(lesser));
export const MinU = binary('minu', 'The lesser of two unsigned indices.', commutative(unsigned(lesser)));
export const Shl = binary(
  'shl',
  'Shifts an index left.',
  shift((value, amount) => value << amount),
);
export const ShrS = binary('shrs', 'Shifts an index right, filling with its sign bit.', shift(shiftRight));
export const ShrU = binary('shru', 'Shifts an index right, filling with zeros.', shift(unsigned(shiftRight)));
export const And = binary(
  'and',
  'The bits set in both indices.',
  commutative((left, right) => left & right),
);
export const Or = binary(
  'or',
  'The bits set in either index.',
  commutative((left, right) => left | right),
);
export const XOr = binary(
  'xor',
  'The bits in which two indices differ.',
  commutative((left, right) => left ^ right),
);
