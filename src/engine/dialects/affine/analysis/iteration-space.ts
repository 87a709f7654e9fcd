// The loops and conditions around an operation as integer constraints, and indices as sums of their variables.
import { termsOf, type AffineExpr } from '../../../ir/affine/expressions.ts';
import type { Block } from '../../../ir/block.ts';
import { isEffectFree } from '../../../ir/effects.ts';
import { constantIntegerOf } from '../../../ir/folding.ts';
import { integerRangeOf, wholeRange } from '../../../ir/interfaces/integer-range.ts';
import { RunsRegionsOnce } from '../../../ir/interfaces/region-branch.ts';
import type { Operation } from '../../../ir/operation.ts';
import { INDEX_WIDTH } from '../../../ir/types/queries.ts';
import type { Value } from '../../../ir/value.ts';
import { floorDivide } from '../../../support/integers.ts';
import type { Application, Extreme } from '../application.ts';
import { basisOf, DelinearizeIndex, LinearizeIndex } from '../index-operations.ts';
import { boundsOf } from '../interfaces.ts';
import { Apply, For, If, Max, Min } from '../operations.ts';
import { boundsByLoop, Parallel } from '../parallel.ts';
import { isSatisfiable } from './integer-solver.ts';
import * as linear from './linear.ts';
import { atMost, below, equal, fixed, linearKey, minus, plus, shifted, times } from './linear.ts';
import type { Clause, Linear } from './linear.ts';

export interface Loop {
  readonly op: Operation;
  /** Of a loop that is not affine, it is only known to grow. */
  readonly counter: Linear;
}

/** When a block runs. */
export interface Scope {
  readonly parent: Scope | undefined;
  /** All that are around it, outermost first. */
  readonly loops: readonly Loop[];
  /** What holds in it, beyond what holds in its parent. */
  readonly conditions: readonly Clause[];
  /** For the `else` of an `affine.if`: those of the other branch. */
  readonly opposite?: readonly Clause[];
  /** Whether it runs every time that these hold. */
  readonly isExact: boolean;
}

/** A counter, a quotient, or a value that is no affine function of others. */
export interface Variable {
  /** It keeps its value while this many of the outermost loops stay in one iteration. */
  readonly depth: number;
  /** What holds of it wherever it is defined. */
  readonly facts: readonly Clause[];
  /** Whether it can have every value that these allow. */
  readonly isExact: boolean;
}

const OUTERMOST: Scope = { parent: undefined, loops: [], conditions: [], isExact: true };
const INDEX_FUNCTIONS = new Set<unknown>([Apply, Min, Max, DelinearizeIndex, LinearizeIndex]);
const SIZES = new Set<unknown>(['memref.dim', 'tensor.dim']);
/** How far back a value is traced to find that it does not change in a loop. */
const DEEPEST_LOOK = 4;

/** It keeps its answers, so it serves only while the loops that it has seen stay as they are. */
export class IterationSpace {
  readonly variables: Variable[] = [];
  private readonly scopes = new Map<Block, Scope>();
  private readonly sums = new Map<Value, Linear>();
  private readonly derived = new Map<string, Linear>();

  scopeOf(block: Block): Scope {
    let scope = this.scopes.get(block);
    if (!scope) this.scopes.set(block, (scope = this.findScope(block)));
    return scope;
  }

  /** Whether the constraints can hold somewhere in the block. */
  mayHold(block: Block, clauses: readonly Clause[]): boolean {
    return isSatisfiable(this.factsIn(this.scopeOf(block), clauses)) !== false;
  }

  /** `clauses`, with all that holds in the scope of their variables and of those of `sums`. */
  factsIn(scope: Scope, clauses: readonly Clause[], sums: readonly Linear[] = []): Clause[] {
    const all = [...clauses, ...conditionsIn(scope)];
    return [...all, ...[...this.variablesIn(all, sums)].flatMap((id) => this.variables[id].facts)];
  }

  /** With those that their facts mention. */
  variablesIn(clauses: readonly Clause[], sums: readonly Linear[] = []): Set<number> {
    const ids = new Set<number>();
    const collect = ({ terms }: Linear): void => terms.forEach((_, id) => ids.add(id));
    const collectAll = (some: readonly Clause[]): void => some.flat().forEach(({ sum }) => collect(sum));
    sums.forEach(collect);
    collectAll(clauses);
    for (const id of ids) collectAll(this.variables[id].facts);
    return ids;
  }

  sumOf(index: Value): Linear {
    // A chain of `affine.apply` can be long. In unreachable code it can be a circle.
    const [pending, entered] = [[index], new Set<Value>()];
    for (let value; (value = pending.at(-1));) {
      const op = value.definingOp;
      if (value.argumentOf) this.scopeOf(value.argumentOf);
      if (this.sums.has(value)) pending.pop();
      else if (!op || !INDEX_FUNCTIONS.has(op.definition)) this.sums.set(value, this.opaque(value));
      else if (!entered.has(value)) pending.push(...op.operands.filter((operand) => !entered.add(value).has(operand)));
      else this.sums.set(value, this.computed(op, value) ?? this.opaque(value));
      entered.add(value);
    }
    return this.sums.get(index)!;
  }

  resultsOf(application: Application): Linear[] {
    const inputs = application.operands.map((operand) => this.sumOf(operand));
    return application.map.results.map((expr) => this.evaluate(expr, inputs, application.map.dimCount));
  }

  evaluate(expr: AffineExpr, inputs: readonly Linear[], dimCount: number): Linear {
    if (expr.kind === 'constant') return fixed(expr.value);
    if ('position' in expr) return inputs[expr.position + (expr.kind === 'dim' ? 0 : dimCount)];
    if (expr.kind === 'add') return linear.total(termsOf(expr).map((term) => this.evaluate(term, inputs, dimCount)));
    const [left, right] = [expr.lhs, expr.rhs].map((side) => this.evaluate(side, inputs, dimCount));
    if (expr.kind === 'mul') return this.product(left, right);
    if (right.terms.size > 0 || right.offset <= 0n) return this.unknownFunction(expr.kind, [left, right]);
    if (expr.kind === 'mod') return this.remainder(left, right.offset);
    return this.quotient(expr.kind === 'ceildiv' ? shifted(left, right.offset - 1n) : left, right.offset);
  }

  product(left: Linear, right: Linear): Linear {
    if (left.terms.size === 0) return times(right, left.offset);
    return right.terms.size === 0 ? times(left, right.offset) : this.unknownFunction('mul', [left, right]);
  }

  /** Rounded down. */
  quotient(dividend: Linear, divisor: bigint): Linear {
    if (divisor === 1n) return dividend;
    if (dividend.terms.size === 0) return fixed(floorDivide(dividend.offset, divisor));
    return this.derive(`floordiv ${divisor}`, [dividend], true, (quotient) => [
      [atMost(times(quotient, divisor), dividend)],
      [below(dividend, times(shifted(quotient, 1n), divisor))],
    ]);
  }

  extreme(which: Extreme, candidates: readonly Linear[]): Linear {
    if (candidates.length === 1) return candidates[0];
    return this.derive(which, candidates, true, (best) => [
      ...candidates.map((other) => [which === 'min' ? atMost(best, other) : atMost(other, best)]),
      candidates.map((other) => equal(best, other)),
    ]);
  }

  /** As for a `Variable`. */
  depthOf(value: Value, look: number = DEEPEST_LOOK): number {
    const { definingOp: op, block } = value;
    const { length } = this.scopeOf(block!).loops;
    if (length === 0 || look === 0 || !op || op.regions.length > 0 || !isEffectFree(op)) return length;
    return Math.max(0, ...op.operands.map((operand) => this.depthOf(operand, look - 1)));
  }

  depthOfSum({ terms }: Linear): number {
    return [...terms.keys()].reduce((deepest, id) => Math.max(deepest, this.variables[id].depth), 0);
  }

  private remainder(dividend: Linear, divisor: bigint): Linear {
    return plus(dividend, this.quotient(dividend, divisor), -divisor);
  }

  private unknownFunction(name: string, inputs: readonly Linear[]): Linear {
    return this.derive(name, inputs, false, () => []);
  }

  /** One variable for all applications of a function to the same inputs. */
  private derive(name: string, inputs: readonly Linear[], isExact: boolean, facts: (self: Linear) => Clause[]): Linear {
    const key = `${name} of ${inputs.map(linearKey).join()}`;
    const depth = Math.max(...inputs.map((input) => this.depthOfSum(input)));
    if (!this.derived.has(key)) this.derived.set(key, this.declare(depth, isExact, facts));
    return this.derived.get(key)!;
  }

  private declare(depth: number, isExact: boolean, facts: (self: Linear) => Clause[] = () => []): Linear {
    const self = linear.variable(this.variables.length);
    this.variables.push({ depth, isExact, facts: facts(self) });
    return self;
  }

  private opaque(value: Value): Linear {
    const known = constantIntegerOf(value);
    if (known !== undefined) return fixed(known);
    const whole = wholeRange(INDEX_WIDTH);
    const { least, most } = SIZES.has(value.definingOp?.name) ? { ...whole, least: 0n } : integerRangeOf(value);
    const depth = this.depthOf(value);
    return this.declare(depth, depth === 0, (self) => [
      ...(least > whole.least ? [[atMost(fixed(least), self)]] : []),
      ...(most < whole.most ? [[atMost(self, fixed(most))]] : []),
    ]);
  }

  private computed(op: Operation, result: Value): Linear | undefined {
    if (!op.operands.every((operand) => this.sums.has(operand))) return undefined;
    const [split, joined] = [DelinearizeIndex.match(op), LinearizeIndex.match(op)];
    const digits = split ?? joined;
    if (!digits) {
      const { map, inputs: operands } = (op.definition as typeof Apply).view(op);
      return this.extreme(op.definition === Max ? 'max' : 'min', this.resultsOf({ map, operands }));
    }
    if (digits.dynamicBasis.length > 0) return undefined;
    const sizes = basisOf(digits, digits.multiIndex).map((size) => BigInt((size as number | undefined) ?? 1));
    if (!split)
      return digits.multiIndex.reduce((outer, digit, i) => plus(this.sumOf(digit), outer, sizes[i]), fixed(0));
    const stride = sizes.slice(result.index + 1).reduce((a, b) => a * b, 1n);
    const digit = this.quotient(this.sumOf(split.linearIndex), stride);
    return result.index === 0 ? digit : this.remainder(digit, sizes[result.index]);
  }

  private findScope(block: Block): Scope {
    const op = block.parentOp!;
    const scope = op.has('isolatedFromAbove') || !op.block ? OUTERMOST : this.scopeInside(op, block);
    // Any block but the first may be part of a loop of branches.
    if (block.isEntry) return scope;
    const second = block.region!.first!.next!;
    return block === second ? this.inUnknownLoop(op, this.scopeOf(block.previous!)) : this.scopeOf(second);
  }

  private scopeInside(op: Operation, block: Block): Scope {
    const parent = this.scopeOf(op.block!);
    const [loop, parallel, branch] = [For.match(op), Parallel.match(op), If.match(op)];
    if (loop) return this.inLoop(op, parent, block.arguments[0], ...boundsOf(loop), loop.step);
    if (parallel) {
      const [lower, upper] = [boundsByLoop(parallel, 'lower'), boundsByLoop(parallel, 'upper')];
      return parallel.steps.reduce<Scope>(
        (outer, step, i) => this.inLoop(op, outer, block.arguments[i], lower[i], upper[i], Number(step)),
        parent,
      );
    }
    if (branch) {
      const { condition, inputs } = branch;
      const results = condition.constraints.map(({ expr }) => expr);
      const sums = this.resultsOf({ map: { ...condition, results }, operands: inputs });
      const all = sums.map((sum, i) => ({ sum, isEquality: condition.constraints[i].isEquality }));
      const scope = { parent, loops: parent.loops, conditions: all.map((one) => [one]), isExact: parent.isExact };
      if (block.region === branch.thenRegion) return scope;
      return { ...scope, conditions: [all.flatMap(linear.negation)], opposite: scope.conditions };
    }
    if (RunsRegionsOnce.of(op)) return { parent, loops: parent.loops, conditions: [], isExact: false };
    return this.inUnknownLoop(op, parent);
  }

  private inUnknownLoop(op: Operation, parent: Scope): Scope {
    const counter = this.declare(parent.loops.length + 1, false);
    return { parent, loops: [...parent.loops, { op, counter }], conditions: [], isExact: false };
  }

  private inLoop(
    op: Operation,
    parent: Scope,
    value: Value,
    lower: Application,
    upper: Application,
    step: number,
  ): Scope {
    const [starts, ends] = [this.resultsOf(lower), this.resultsOf(upper)];
    const counter = this.declare(parent.loops.length + 1, true);
    this.sums.set(value, counter);
    const conditions = [
      ...starts.map((start) => [atMost(start, counter)]),
      ...ends.map((end) => [below(counter, end)]),
    ];
    if (step > 1) {
      const trips = this.declare(parent.loops.length + 1, true);
      conditions.push([equal(minus(counter, this.extreme('max', starts)), times(trips, BigInt(step)))]);
    }
    return { parent, loops: [...parent.loops, { op, counter }], conditions, isExact: parent.isExact };
  }
}

export function conditionsIn(innermost: Scope): Clause[] {
  const conditions: Clause[] = [];
  for (let scope: Scope | undefined = innermost; scope; scope = scope.parent) conditions.push(...scope.conditions);
  return conditions;
}

/** The innermost that is around both. */
export function commonScope(first: Scope, second: Scope): Scope {
  if (first === second) return first;
  const around = new Set<Scope>();
  for (let scope: Scope | undefined = first; scope; scope = scope.parent) around.add(scope);
  while (!around.has(second)) second = second.parent!;
  return second;
}
