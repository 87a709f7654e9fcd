import type { OpDefinition } from '../ir/definition/op-definition.ts';
import type { AnyView } from '../ir/definition/op-spec.ts';
import type { Operation } from '../ir/operation.ts';
import type { Rewriter } from '../ir/rewriter.ts';
import { groupBy } from '../support/group-by.ts';

/** A rewrite of one kind of operation. */
export interface Pattern<R extends Rewriter = Rewriter> {
  /** Such as `arith.addi/merge-constants`. */
  readonly name: string;
  readonly root: OpDefinition;
  /** Of the patterns for one operation, that with the most is tried first. Equal ones go in the order given. */
  readonly benefit: number;
  /** Says whether it applied. Where it did not, it has changed nothing. */
  readonly apply: (op: Operation, rewriter: R) => boolean;
}

/** The rewriter stands before the operation, and has its origin. */
export function pattern<View extends AnyView, R extends Rewriter = Rewriter>(
  root: OpDefinition<View>,
  label: string,
  apply: (op: View, rewriter: R) => boolean,
  benefit: number = 1,
): Pattern<R> {
  return { name: `${root.name}/${label}`, root, benefit, apply: (op, rewriter) => apply(root.view(op), rewriter) };
}

/** Each operation's patterns, in the order in which to try them. */
export type PatternsByRoot<R extends Rewriter = Rewriter> = ReadonlyMap<OpDefinition, readonly Pattern<R>[]>;

/** Sorting a long list takes more time than rewriting a small function. */
const sorted = new WeakMap<object, PatternsByRoot<never>>();

export function patternsByRoot<R extends Rewriter>(patterns: readonly Pattern<R>[]): PatternsByRoot<R> {
  if (!sorted.has(patterns)) {
    const byBenefit = patterns.toSorted((left, right) => right.benefit - left.benefit);
    const byRoot = groupBy(byBenefit, ({ root }) => root);
    sorted.set(patterns, byRoot);
  }
  return sorted.get(patterns) as PatternsByRoot<R>;
}

export function applyPattern<R extends Rewriter>({ name, apply }: Pattern<R>, op: Operation, rewriter: R): boolean {
  const hasApplied = apply(op, rewriter.startAt(op));
  if (hasApplied) rewriter.context.onRewrite?.(name);
  return hasApplied;
}
