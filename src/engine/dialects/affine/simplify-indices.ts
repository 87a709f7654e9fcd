// How `affine.linearize_index` and `affine.delinearize_index` fold, and how they cancel each other.
import { constant, multiply, symbol } from '../../ir/affine/expressions.ts';
import { integerAttr } from '../../ir/attributes/builtin-attributes.ts';
import type { Builder } from '../../ir/builder.ts';
import { update } from '../../ir/definition/assemble.ts';
import type { ViewOf } from '../../ir/definition/op-definition.ts';
import { constantIntegerOf, folder, type Folded } from '../../ir/folding.ts';
import type { Rewriter } from '../../ir/rewriter.ts';
import { INDEX } from '../../ir/types/builtin-types.ts';
import { Value } from '../../ir/value.ts';
import { pattern } from '../../rewrite/pattern.ts';
import { floorDivide } from '../../support/integers.ts';
import { createConstant } from '../arith/constant.ts';
import { foldConstant, knownNumber, type Mixed } from '../shared/mixed-values.ts';
import {
  basisOf,
  delinearize,
  DelinearizeIndex,
  linearize,
  LinearizeIndex,
  storedBasis,
  type Basis,
} from './index-operations.ts';
import { Apply } from './operations.ts';

type Splitting = ViewOf<typeof DelinearizeIndex>;
type Joining = ViewOf<typeof LinearizeIndex>;

/** A size that is not positive stays an operand, since it could not be written as a number. */
function foldBasis(op: Splitting | Joining): boolean {
  const basis = basisOf(op, op.multiIndex);
  const known = basis.map((size) => (size === undefined ? size : foldConstant(size, 1)));
  if (known.every((size, i) => size === basis[i])) return false;
  update(op.operation.definition as typeof DelinearizeIndex, op.operation, storedBasis(known));
  return true;
}

function foldDelinearize(op: Splitting): Folded {
  if (foldBasis(op)) return 'in-place';
  if (op.multiIndex.length === 1) return op.linearIndex;
  let rest = constantIntegerOf(op.linearIndex);
  if (rest === undefined || op.dynamicBasis.length > 0 || op.multiIndex.length === 0) return undefined;
  const digits: bigint[] = [];
  for (const size of basisOf(op, op.multiIndex).slice(1).reverse() as number[]) {
    const higher = floorDivide(rest, BigInt(size));
    digits.unshift(rest - higher * BigInt(size));
    rest = higher;
  }
  return [rest, ...digits].map((digit) => integerAttr(op.context, INDEX, digit));
}

function foldLinearize(op: Joining): Folded {
  if (foldBasis(op)) return 'in-place';
  if (op.multiIndex.length === 1) return op.multiIndex[0];
  const [digits, basis] = [op.multiIndex.map(constantIntegerOf), basisOf(op, op.multiIndex) as (number | undefined)[]];
  if (op.dynamicBasis.length > 0 || !digits.every((digit) => digit !== undefined)) return undefined;
  const sum = digits.reduce((higher, digit, i) => higher * BigInt(basis[i] ?? 0) + digit, 0n);
  return integerAttr(op.context, INDEX, sum);
}

function isUnit(size: Mixed | undefined): boolean {
  return size !== undefined && knownNumber(size) === 1;
}

function dropUnitSizes(op: Splitting, rewriter: Rewriter): boolean {
  const basis = basisOf(op, op.multiIndex);
  if (!basis.some(isUnit)) return false;
  const zero = createConstant(rewriter, INDEX, 0);
  const kept = basis.filter((size) => !isUnit(size));
  const digits = kept.length > 0 ? [...delinearize(rewriter, op.linearIndex, kept)] : [];
  rewriter.replace(
    op.operation,
    basis.map((size) => (isUnit(size) ? zero : digits.shift()!)),
  );
  return true;
}

function disjointSourceOf({ linearIndex }: Splitting): Joining | undefined {
  const source = LinearizeIndex.match(linearIndex.definingOp);
  return source?.disjoint ? source : undefined;
}

/** The digits of `op` but its last few, from those of `source` but its last few. */
function splitHigherDigits(
  op: Splitting,
  source: Joining,
  counts: [ofOp: number, ofSource: number],
  rewriter: Rewriter,
): readonly Value[] {
  const [basis, sourceBasis] = [basisOf(op, op.multiIndex), basisOf(source, source.multiIndex)];
  const higher = linearize(rewriter, source.multiIndex.slice(0, -counts[1]), sourceBasis.slice(0, -counts[1]), true);
  return counts[0] < basis.length ? delinearize(rewriter, higher, basis.slice(0, -counts[0])) : [];
}

/** Digits that were joined with the same sizes come out as they went in. */
function cancelCommonTail(op: Splitting, rewriter: Rewriter): boolean {
  const source = disjointSourceOf(op);
  if (!source) return false;
  const [basis, sourceBasis] = [basisOf(op, op.multiIndex), basisOf(source, source.multiIndex)];
  let count = 0;
  while (basis.at(-1 - count) !== undefined && basis.at(-1 - count) === sourceBasis.at(-1 - count)) count++;
  if (count === 0) return false;
  const higher = splitHigherDigits(op, source, [count, count], rewriter);
  rewriter.replace(op.operation, [...higher, ...source.multiIndex.slice(-count)]);
  return true;
}

/** Where the last sizes multiply to that of the last digit joined, they split that digit alone. */
function splitLastDigit(op: Splitting, rewriter: Rewriter): boolean {
  const source = disjointSourceOf(op);
  const target = source?.static_basis.at(-1);
  if (!source || target === undefined) return false;
  let [count, product] = [0, 1];
  while (product < target) product *= op.static_basis.at(-++count) ?? Infinity;
  if (product !== target || count < 2) return false;
  const higher = splitHigherDigits(op, source, [count, 1], rewriter);
  const lower = delinearize(rewriter, source.multiIndex.at(-1)!, basisOf(op, op.multiIndex).slice(-count));
  rewriter.replace(op.operation, [...higher, ...lower]);
  return true;
}

/** Neighbouring digits of one `delinearize_index`, joined again with the sizes that split them. */
interface Run {
  readonly source: Splitting;
  readonly start: number;
  readonly sourceStart: number;
  readonly length: number;
}

function findRun(op: Joining): Run | undefined {
  const [digits, basis] = [op.multiIndex, basisOf(op, op.multiIndex)];
  for (const [start, { definingOp, index: sourceStart }] of digits.entries()) {
    const source = DelinearizeIndex.match(definingOp);
    if (!source) continue;
    const [results, sizes] = [source.multiIndex, basisOf(source, source.multiIndex)];
    // The size of an outermost digit takes no part in the arithmetic.
    const isOutermost = sourceStart === 0 && (start === 0 || (op.disjoint && sizes[0] === undefined));
    if (!isOutermost && sizes[sourceStart] !== basis[start]) continue;
    const continues = (i: number): boolean =>
      start + i < digits.length &&
      digits[start + i] === results[sourceStart + i] &&
      basis[start + i] === sizes[sourceStart + i];
    let length = 1;
    while (continues(length)) length++;
    if (length > 1) return { source, start, sourceStart, length };
  }
  return undefined;
}

function productOf(sizes: Basis, builder: Builder): Mixed | undefined {
  if (!sizes.every((size) => size !== undefined)) return undefined;
  const inputs = sizes.filter((size) => size instanceof Value);
  const known = sizes.filter((size) => typeof size === 'number').reduce((a, b) => a * b, 1);
  if (inputs.length === 0) return known;
  const product = inputs.reduce((sofar, _, i) => multiply(sofar, symbol(i)), constant(known));
  return builder.foldedValue(Apply, { map: { dimCount: 0, symbolCount: inputs.length, results: [product] }, inputs });
}

function mergeRun(op: Joining, rewriter: Rewriter): boolean {
  const run = findRun(op);
  if (!run) return false;
  const { source, start, sourceStart, length } = run;
  const [basis, sizes] = [basisOf(op, op.multiIndex), basisOf(source, source.multiIndex)];
  const [joined, parts] = [basis.slice(start, start + length), sizes.slice(sourceStart, sourceStart + length)];
  let [merged, size]: [Value, Mixed | undefined] = [source.linearIndex, undefined];
  if (length < sizes.length) {
    rewriter.aside(() => {
      const product = productOf(parts, rewriter.startAt(source.operation));
      const digits = delinearize(rewriter, merged, sizes.toSpliced(sourceStart, length, product));
      [merged, size] = [digits[sourceStart], joined[0] === parts[0] ? product : undefined];
      rewriter.replace(source.operation, digits.toSpliced(sourceStart, 1, ...delinearize(rewriter, merged, parts)));
    });
  }
  const fewer = basis.toSpliced(start, length, size ?? productOf(joined, rewriter));
  const digits = op.multiIndex.toSpliced(start, length, merged);
  rewriter.replace(op.operation, [linearize(rewriter, digits, fewer, op.disjoint)]);
  return true;
}

/** Without the digits that are known to add nothing. */
function dropDigits(
  op: Joining,
  isIdle: (position: number, size: Mixed | undefined) => boolean,
  rewriter: Rewriter,
): boolean {
  const basis = basisOf(op, op.multiIndex);
  const stays = (_: unknown, i: number): boolean => !isIdle(i, basis[i]);
  if (basis.every(stays)) return false;
  rewriter.replace(op.operation, [linearize(rewriter, op.multiIndex.filter(stays), basis.filter(stays), op.disjoint)]);
  return true;
}

function isZero({ multiIndex }: Joining, position: number): boolean {
  return constantIntegerOf(multiIndex[position]) === 0n;
}

export const INDEX_FOLDERS = [folder(DelinearizeIndex, foldDelinearize), folder(LinearizeIndex, foldLinearize)];

export const INDEX_PATTERNS = [
  pattern(DelinearizeIndex, 'cancel-common-tail', cancelCommonTail),
  pattern(DelinearizeIndex, 'drop-unit-sizes', dropUnitSizes),
  pattern(DelinearizeIndex, 'split-last-digit', splitLastDigit),
  pattern(LinearizeIndex, 'merge-run', mergeRun),
  pattern(LinearizeIndex, 'drop-leading-zero', (op, rewriter) =>
    dropDigits(op, (i) => i === 0 && isZero(op, 0), rewriter),
  ),
  pattern(LinearizeIndex, 'drop-unit-sizes', (op, rewriter) =>
    dropDigits(op, (i, size) => isUnit(size) && (op.disjoint || isZero(op, i)), rewriter),
  ),
];
