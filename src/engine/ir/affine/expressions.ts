// Affine expressions. As upstream, each is simplified as it is built, and the printed form shows the result.
import { ceilDivide, floorDivide } from '../../support/integers.ts';
import { checkNesting } from '../../support/limits.ts';

export type AffineOperator = 'add' | 'mul' | 'mod' | 'floordiv' | 'ceildiv';

interface Node {
  /** Equal for expressions of equal structure. */
  readonly key: string;
  /** Whether it has no dimension in it. */
  readonly isSymbolic: boolean;
  /** Of its nesting, in which a sum of any length is one level. */
  readonly depth: number;
  /** The quotients in its normal form, at most. `a mod b` is `a - (a floordiv b) * b` there, which doubles those of `a`. */
  readonly quotients: number;
  /** The largest number that is known to divide it. */
  readonly divisor: bigint;
}

export type AffineLeaf = Node &
  (
    | { readonly kind: 'constant'; readonly value: bigint }
    | { readonly kind: 'dim' | 'symbol'; readonly position: number }
  );

export type AffineBinary = Node & { readonly kind: AffineOperator; readonly lhs: AffineExpr; readonly rhs: AffineExpr };

export type AffineExpr = AffineLeaf | AffineBinary;

export function constant(value: bigint | number): AffineExpr {
  const wrapped = BigInt.asIntN(64, BigInt(value));
  return {
    kind: 'constant',
    value: wrapped,
    key: `${wrapped}`,
    isSymbolic: true,
    depth: 0,
    quotients: 0,
    divisor: magnitude(wrapped),
  };
}

export function dim(position: number): AffineExpr {
  return { kind: 'dim', position, key: `d${position}`, isSymbolic: false, depth: 0, quotients: 0, divisor: 1n };
}

export function symbol(position: number): AffineExpr {
  return { kind: 'symbol', position, key: `s${position}`, isSymbolic: true, depth: 0, quotients: 0, divisor: 1n };
}

function binary(kind: AffineOperator, lhs: AffineExpr, rhs: AffineExpr): AffineExpr {
  const depth = Math.max(lhs.depth + (kind === 'add' && lhs.kind === 'add' ? 0 : 1), rhs.depth + 1);
  checkNesting(depth);
  const inside = lhs.quotients + rhs.quotients;
  const quotients = kind === 'add' || kind === 'mul' ? inside : inside * (kind === 'mod' ? 2 : 1) + 1;
  const [key, isSymbolic] = [`${kind}(${lhs.key},${rhs.key})`, lhs.isSymbolic && rhs.isSymbolic];
  return { kind, lhs, rhs, key, isSymbolic, depth, quotients, divisor: divisorOf(kind, lhs, rhs) };
}

function divisorOf(kind: AffineOperator, lhs: AffineExpr, rhs: AffineExpr): bigint {
  if (kind === 'mul') return lhs.divisor * rhs.divisor;
  if (kind === 'add' || kind === 'mod') return greatestCommonDivisor(lhs.divisor, rhs.divisor);
  return constantIn(rhs) && lhs.divisor % rhs.divisor === 0n ? lhs.divisor / rhs.divisor : 1n;
}

function magnitude(value: bigint): bigint {
  return value < 0n ? -value : value;
}

/** From the leaves up, and from left to right. A long sum leans to the left, so that side is walked without recursion. */
export function foldExpr<T>(
  expr: AffineExpr,
  ofLeaf: (leaf: AffineLeaf) => T,
  ofBinary: (node: AffineBinary, left: T, right: T) => T,
): T {
  if (!('lhs' in expr)) return ofLeaf(expr);
  const spine: AffineBinary[] = [];
  for (; 'lhs' in expr; expr = expr.lhs) spine.push(expr);
  return spine.reduceRight((left, node) => ofBinary(node, left, foldExpr(node.rhs, ofLeaf, ofBinary)), ofLeaf(expr));
}

/** Whether `test` holds of any operator in it. */
export function hasNode(expr: AffineExpr, test: (node: AffineBinary) => boolean): boolean {
  return foldExpr<boolean>(
    expr,
    () => false,
    (node, left, right) => left || right || test(node),
  );
}

/** Its dimensions and symbols, from left to right, each as often as it occurs. */
export function inputsIn(expr: AffineExpr): Extract<AffineExpr, { position: number }>[] {
  const inputs: Extract<AffineExpr, { position: number }>[] = [];
  const collect = (leaf: AffineLeaf): void => {
    if ('position' in leaf) inputs.push(leaf);
  };
  foldExpr(expr, collect, () => {});
  return inputs;
}

/** The positions of its dimensions, in the same way. */
export function dimsIn(expr: AffineExpr): number[] {
  return inputsIn(expr).flatMap(({ kind, position }) => (kind === 'dim' ? position : []));
}

/** What it is the sum of, from left to right. */
export function termsOf(expr: AffineExpr): AffineExpr[] {
  const later: AffineExpr[] = [];
  for (; expr.kind === 'add'; expr = expr.lhs) later.push(expr.rhs);
  return [expr, ...later.reverse().flatMap(termsOf)];
}

export function constantIn(expr: AffineExpr): bigint | undefined {
  return expr.kind === 'constant' ? expr.value : undefined;
}

/** The `rest` and `value` of `rest <kind> value`. */
export function splitConstant(expr: AffineExpr, kind: AffineOperator): { rest: AffineExpr; value: bigint } | undefined {
  return expr.kind === kind && expr.rhs.kind === 'constant' ? { rest: expr.lhs, value: expr.rhs.value } : undefined;
}

/** Two plain dimensions, or two plain symbols, go in the order of their positions. */
function commutative(kind: 'add' | 'mul', lhs: AffineExpr, rhs: AffineExpr): AffineExpr {
  const isReversed = 'position' in lhs && 'position' in rhs && lhs.kind === rhs.kind && lhs.position > rhs.position;
  return isReversed ? binary(kind, rhs, lhs) : binary(kind, lhs, rhs);
}

export function add(lhs: AffineExpr, rhs: AffineExpr): AffineExpr {
  const [left, right] = [constantIn(lhs), constantIn(rhs)];
  if (left !== undefined && right !== undefined) return constant(left + right);
  if (left !== undefined || (lhs.isSymbolic && !rhs.isSymbolic)) return add(rhs, lhs);
  if (right === 0n) return lhs;
  const offset = splitConstant(lhs, 'add');
  if (offset && right !== undefined) return add(offset.rest, constant(offset.value + right));
  const [first, second] = [lhs, rhs].map((term) => splitConstant(term, 'mul') ?? { rest: term, value: 1n });
  if (first.rest.key === second.rest.key) return multiply(first.rest, constant(first.value + second.value));
  if (offset) return add(add(offset.rest, rhs), constant(offset.value));
  const ofLastTerm = lhs.kind === 'add' ? modulusIn(lhs.rhs, rhs) : undefined;
  if (lhs.kind === 'add' && ofLastTerm?.kind === 'constant') return add(lhs.lhs, modulo(lhs.rhs, ofLastTerm));
  const modulus = modulusIn(lhs, rhs);
  return modulus ? modulo(lhs, modulus) : commutative('add', lhs, rhs);
}

/** The `q` where `term` is `-q * (value floordiv q)`. */
function modulusIn(value: AffineExpr, term: AffineExpr): AffineExpr | undefined {
  const scaled = splitConstant(term, 'mul');
  if (!scaled) return undefined;
  const { rest } = scaled;
  const [quotient, factor] =
    scaled.value === -1n && rest.kind === 'mul' ? [rest.lhs, rest.rhs] : [rest, constant(-scaled.value)];
  const isMatch = quotient.kind === 'floordiv' && quotient.lhs.key === value.key && quotient.rhs.key === factor.key;
  return isMatch && (constantIn(factor) ?? 1n) > 0n ? factor : undefined;
}

function negate(expr: AffineExpr): AffineExpr {
  return multiply(expr, constant(-1));
}

export function subtract(lhs: AffineExpr, rhs: AffineExpr): AffineExpr {
  return add(lhs, negate(rhs));
}

export function multiply(lhs: AffineExpr, rhs: AffineExpr): AffineExpr {
  const [left, right] = [constantIn(lhs), constantIn(rhs)];
  if (left !== undefined && right !== undefined) return constant(left * right);
  if (!lhs.isSymbolic && !rhs.isSymbolic) return commutative('mul', lhs, rhs);
  if (!rhs.isSymbolic || left !== undefined) return multiply(rhs, lhs);
  if (right === 1n) return lhs;
  if (right === 0n) return rhs;
  const scaled = splitConstant(lhs, 'mul');
  if (!scaled) return commutative('mul', lhs, rhs);
  if (right !== undefined) return multiply(scaled.rest, constant(scaled.value * right));
  return multiply(multiply(scaled.rest, rhs), constant(scaled.value));
}

function divide(kind: 'floordiv' | 'ceildiv', lhs: AffineExpr, rhs: AffineExpr): AffineExpr {
  const [left, divisor] = [constantIn(lhs), constantIn(rhs)];
  if (!divisor) return binary(kind, lhs, rhs);
  if (left !== undefined) return constant((kind === 'floordiv' ? floorDivide : ceilDivide)(left, divisor));
  if (divisor === 1n) return lhs;
  const scaled = splitConstant(lhs, 'mul');
  if (scaled && scaled.value % divisor === 0n) return multiply(scaled.rest, constant(scaled.value / divisor));
  if (kind === 'floordiv' && lhs.kind === 'add' && (isMultipleOf(lhs.lhs, divisor) || isMultipleOf(lhs.rhs, divisor))) {
    return add(divide(kind, lhs.lhs, rhs), divide(kind, lhs.rhs, rhs));
  }
  return binary(kind, lhs, rhs);
}

export function modulo(lhs: AffineExpr, rhs: AffineExpr): AffineExpr {
  const [left, modulus] = [constantIn(lhs), constantIn(rhs)];
  if (modulus === undefined || modulus < 1n) return binary('mod', lhs, rhs);
  if (left !== undefined) return constant(left - floorDivide(left, modulus) * modulus);
  if (isMultipleOf(lhs, modulus)) return constant(0);
  if (lhs.kind === 'add' && isMultipleOf(lhs.lhs, modulus)) return modulo(lhs.rhs, rhs);
  if (lhs.kind === 'add' && isMultipleOf(lhs.rhs, modulus)) return modulo(lhs.lhs, rhs);
  const inner = splitConstant(lhs, 'mod');
  return inner && inner.value >= 1n && inner.value % modulus === 0n ? modulo(inner.rest, rhs) : binary('mod', lhs, rhs);
}

export function combine(operator: AffineOperator, lhs: AffineExpr, rhs: AffineExpr): AffineExpr {
  if (operator === 'floordiv' || operator === 'ceildiv') return divide(operator, lhs, rhs);
  return { add, mul: multiply, mod: modulo }[operator](lhs, rhs);
}

export function greatestCommonDivisor(a: bigint, b: bigint): bigint {
  while (b !== 0n) [a, b] = [b, a % b];
  return magnitude(a);
}

function isMultipleOf(expr: AffineExpr, factor: bigint): boolean {
  return expr.divisor % factor === 0n;
}

/** Builds it again, with other expressions for its dimensions and symbols. Those that are not given stay. */
export function substitute(
  expr: AffineExpr,
  dims: readonly (AffineExpr | undefined)[],
  symbols: readonly (AffineExpr | undefined)[],
): AffineExpr {
  return foldExpr<AffineExpr>(
    expr,
    (leaf) => {
      const other = 'position' in leaf ? (leaf.kind === 'dim' ? dims : symbols)[leaf.position] : undefined;
      return other && other.key !== leaf.key ? other : leaf;
    },
    (node, lhs, rhs) => (lhs === node.lhs && rhs === node.rhs ? node : combine(node.kind, lhs, rhs)),
  );
}

export function usesDim(expr: AffineExpr, position: number): boolean {
  return dimsIn(expr).includes(position);
}
