// Accesses to one buffer, summed up so that one test can clear many pairs of them.
import { groupBy } from '../../../support/group-by.ts';
import { greaterOf, lesserOf } from '../../../support/integers.ts';
import type { Access, Subscript } from './accesses.ts';
import { commonScope, type Scope } from './iteration-space.ts';
import { termsKey } from './linear.ts';

/** All reads, or all writes. Its scope and subscripts cover those of each. */
export class Cluster {
  readonly accesses: readonly Access[];
  readonly scope: Scope;
  readonly subscripts: Access['subscripts'];
  private parts: readonly Cluster[] | undefined;

  constructor(accesses: readonly Access[]) {
    this.accesses = accesses;
    this.scope = accesses.map(({ scope }) => scope).reduce(commonScope);
    this.subscripts = accesses[0].subscripts.map((_, i) => hullOf(accesses.map(({ subscripts }) => subscripts[i])));
  }

  get halves(): readonly Cluster[] {
    const middle = this.accesses.length >> 1;
    return (this.parts ??= [this.accesses.slice(0, middle), this.accesses.slice(middle)].map((a) => new Cluster(a)));
  }
}

/** Within each, those with like subscripts are neighbours. */
export function clustersOf(accesses: readonly Access[]): Cluster[] {
  return [...groupBy(accesses, ({ base }) => base).values()]
    .flatMap((ofBase) => [...groupBy(ofBase, ({ isWrite }) => isWrite).values()])
    .map((alike) => new Cluster([...groupBy(alike, strideKey).values()].flatMap((same) => same.sort(byOffsets))));
}

/** The same for accesses whose subscripts differ only by constants. */
export function strideKey({ subscripts }: Access): string {
  return subscripts.map((subscript) => (subscript ? termsKey(subscript.first) : '?')).join();
}

function byOffsets(left: Access, right: Access): number {
  const gaps = left.subscripts.map((index, i) => (index ? index.first.offset - right.subscripts[i]!.first.offset : 0n));
  return Number(gaps.find(Boolean) ?? 0n);
}

function hullOf(all: Access['subscripts']): Subscript | undefined {
  if (!all.every((subscript) => subscript !== undefined)) return undefined;
  if (all.length === 1) return all[0];
  if (new Set(all.map(({ first }) => termsKey(first))).size > 1) return undefined;
  const offset = all.map(({ first }) => first.offset).reduce(lesserOf);
  const last = all.map(({ first, spread }) => first.offset + spread).reduce(greaterOf);
  return { first: { terms: all[0].first.terms, offset }, spread: last - offset };
}
