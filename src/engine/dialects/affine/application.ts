// A map together with the values that it is applied to, and the ways to make the pair simpler.
import {
  combine,
  constant,
  constantIn,
  dim,
  knownDivisor,
  substitute,
  symbol,
  type AffineExpr,
} from '../../ir/affine/expressions.ts';
import type { AffineMap } from '../../ir/affine/maps.ts';
import { rangeOf, simplify, type Range } from '../../ir/affine/simplify.ts';
import { constantIntegerOf } from '../../ir/folding.ts';
import type { Region } from '../../ir/region.ts';
import type { Value } from '../../ir/value.ts';
import { isValidSymbol } from './operands.ts';
import { Apply, For } from './operations.ts';

export interface Application {
  readonly map: AffineMap;
  readonly operands: readonly Value[];
}

export function isSameApplication(a: Application, b: Application): boolean {
  const key = ({ map }: Application): string => `${map.dimCount} ${map.results.map((expr) => expr.key).join(' ')}`;
  return (
    key(a) === key(b) &&
    a.operands.length === b.operands.length &&
    a.operands.every((value, i) => value === b.operands[i])
  );
}

function substituted({ dimCount, results }: AffineMap, inputs: readonly (AffineExpr | undefined)[]): AffineExpr[] {
  return results.map((expr) => substitute(expr, inputs.slice(0, dimCount), inputs.slice(dimCount)));
}

/** The results, with constants for the operands that are known. */
export function withKnownOperands({ map, operands }: Application): AffineExpr[] {
  const known = operands.map(constantIntegerOf);
  return substituted(
    map,
    known.map((value) => (value === undefined ? undefined : constant(value))),
  );
}

/** The operand that a plain dimension or symbol stands for. */
export function operandFor({ map, operands }: Application, expr: AffineExpr): Value | undefined {
  return 'position' in expr ? operands[expr.position + (expr.kind === 'dim' ? 0 : map.dimCount)] : undefined;
}

function collectInputs(expr: AffineExpr, keys: Set<string>): Set<string> {
  if ('lhs' in expr) return collectInputs(expr.rhs, collectInputs(expr.lhs, keys));
  return keys.add(expr.key);
}

/** Each operand once and only if it is used, constants written into the map, and as a symbol where it can be one. */
export function tidied({ map, operands }: Application, scope: Region | undefined): Application {
  const used = map.results.reduce((keys, expr) => collectInputs(expr, keys), new Set<string>());
  const [dims, symbols]: Value[][] = [[], []];
  const positionIn = (list: Value[], value: Value): number =>
    list.includes(value) ? list.indexOf(value) : list.push(value) - 1;
  const inputs: (AffineExpr | undefined)[] = [];
  const positions = [...operands.keys()];
  // The symbols come first, so that dimensions which turn into symbols follow them.
  for (const i of [...positions.slice(map.dimCount), ...positions.slice(0, map.dimCount)]) {
    const [value, isDim] = [operands[i], i < map.dimCount];
    if (!used.has((isDim ? dim(i) : symbol(i - map.dimCount)).key)) continue;
    const known = constantIntegerOf(value);
    if (known !== undefined) inputs[i] = constant(known);
    else
      inputs[i] =
        isDim && !isValidSymbol(value, scope) ? dim(positionIn(dims, value)) : symbol(positionIn(symbols, value));
  }
  return {
    map: { dimCount: dims.length, symbolCount: symbols.length, results: substituted(map, inputs) },
    operands: [...dims, ...symbols],
  };
}

/** The results of `inner` in terms of the inputs of `outer`, which gains those of `inner` after its own. */
export function adjoin(outer: Application, inner: Application): { wider: Application; results: AffineExpr[] } {
  const [mine, theirs] = [outer.map, inner.map];
  const inputs = inner.operands.map((_, i) =>
    i < theirs.dimCount ? dim(mine.dimCount + i) : symbol(mine.symbolCount + i - theirs.dimCount),
  );
  const map = {
    ...mine,
    dimCount: mine.dimCount + theirs.dimCount,
    symbolCount: mine.symbolCount + theirs.symbolCount,
  };
  const operands = [
    ...outer.operands.slice(0, mine.dimCount),
    ...inner.operands.slice(0, theirs.dimCount),
    ...outer.operands.slice(mine.dimCount),
    ...inner.operands.slice(theirs.dimCount),
  ];
  return { wider: { map, operands }, results: substituted(theirs, inputs) };
}

/** With every `affine.apply` among its operands written into the map. */
export function composed(start: Application, scope: Region | undefined): Application {
  let current = start;
  const absorbed = new Set<Value>();
  for (
    let value;
    (value = current.operands.find((operand) => Apply.match(operand.definingOp) && !absorbed.has(operand)));
  ) {
    absorbed.add(value);
    const { map, inputs } = Apply.view(value.definingOp!);
    const { wider, results } = adjoin(current, tidied({ map, operands: inputs }, scope));
    const replacements = wider.operands.map((operand) => (operand === value ? results[0] : undefined));
    current = { ...wider, map: { ...wider.map, results: substituted(wider.map, replacements) } };
  }
  const { map, operands } = tidied(current, scope);
  return tidied({ map: { ...map, results: map.results.map((expr) => simplify(expr, map)) }, operands }, scope);
}

/** The first value of a loop's counter, its last, and its step, as far as they are constants. */
function counterOf(value: Value): (Range & { step: bigint }) | undefined {
  const loop = value.index === 0 ? For.match(value.argumentOf?.parentOp) : undefined;
  if (!loop) return undefined;
  const [least, end] = [loop.lowerBoundMap, loop.upperBoundMap].map(constantResult);
  const step = BigInt(loop.step);
  if (end === undefined || least === undefined || step < 1n)
    return { least, most: end === undefined ? undefined : end - 1n, step };
  return { least, most: end - 1n - ((end - least - 1n) % step), step };
}

export function constantResult({ results }: AffineMap): bigint | undefined {
  return results.length === 1 ? constantIn(results[0]) : undefined;
}

export function rangeIn(application: Application, expr: AffineExpr): Range {
  return rangeOf(expr, (input) => {
    const value = operandFor(application, input)!;
    const known = constantIntegerOf(value);
    return counterOf(value) ?? { least: known, most: known };
  });
}

/** Without the divisions whose outcome the bounds of the loops around decide. */
export function usingLoopBounds(application: Application): Application {
  const divisorOf = (expr: AffineExpr): bigint => {
    const value = operandFor(application, expr);
    const counter = value && counterOf(value);
    return counter?.least !== undefined && counter.least % counter.step === 0n ? counter.step : knownDivisor(expr);
  };
  const narrow = (expr: AffineExpr): AffineExpr => {
    if (!('lhs' in expr)) return expr;
    const whole = combine(expr.kind, narrow(expr.lhs), narrow(expr.rhs));
    if (!('lhs' in whole) || whole.kind === 'add' || whole.kind === 'mul') return whole;
    const divisor = constantIn(whole.rhs) ?? 0n;
    if (divisor < 1n) return whole;
    const { least, most } = rangeIn(application, whole.kind === 'mod' ? whole.lhs : whole);
    if (whole.kind !== 'mod') return least !== undefined && least === most ? constant(least) : whole;
    if (least !== undefined && most !== undefined && least >= 0n && most < divisor) return whole.lhs;
    return divisorOf(whole.lhs) % divisor === 0n ? constant(0) : whole;
  };
  return { ...application, map: { ...application.map, results: application.map.results.map(narrow) } };
}
