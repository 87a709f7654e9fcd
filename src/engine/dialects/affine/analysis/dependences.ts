// Whether two accesses, of which one writes, can touch the same element in iterations that stand in a given order.
import type { Range } from '../../../ir/affine/simplify.ts';
import { underlyingBuffer } from '../../../ir/interfaces/view-like.ts';
import type { Operation } from '../../../ir/operation.ts';
import { Value } from '../../../ir/value.ts';
import { groupBy } from '../../../support/group-by.ts';
import { isAllocation } from '../../bufferization/deallocation/buffers.ts';
import { accessesBy, type Access } from './accesses.ts';
import { BufferAliases, RIVALS, type Origin } from './buffer-aliases.ts';
import { Cluster, clustersOf } from './clusters.ts';
import { isSatisfiable, valueRanges } from './integer-solver.ts';
import { commonScope, conditionsIn, IterationSpace, type Loop } from './iteration-space.ts';
import { atMost, below, equal, minus, shifted, type Clause, type Linear } from './linear.ts';

/** Between a value where the source runs, and one where the sink runs. */
export type Comparison = readonly [source: Linear, relation: '<' | '=' | '>', sink: Linear];

/** Which pairs of iterations are asked about. */
export interface Order {
  /** This many of the outermost loops are in the same iteration. The next, if it is around both accesses, is not. */
  readonly shared: number;
  /** At least one comparison of each list holds. */
  readonly comparisons: readonly (readonly Comparison[])[];
  /** For accesses in two nests: the counters that are to become one, after those of the loops around both. */
  readonly joined?: readonly (readonly [source: Linear, sink: Linear])[];
}

export interface Dependence {
  readonly source: Access;
  readonly sink: Access;
  readonly order: Order;
  /** Why it may not be real. Absent where the two do meet, for some values of the symbols. */
  readonly doubt: 'aliasing' | 'subscripts' | 'effort' | undefined;
}

/** The tests that one search may make, before it takes a dependence for granted. */
const MOST_TESTS = { each: 2000, perAccess: 10 };

/** The sink runs in a later iteration of the loop at `level`, and in the same one of those around it. */
export function carriedAt(level: number, { counter }: Loop): Order {
  return { shared: level, comparisons: [[[counter, '<', counter]]] };
}

/** It serves only while the loops that it has seen stay as they are. */
export class Dependences {
  readonly space = new IterationSpace();
  readonly aliases: BufferAliases;
  private readonly accesses = new Map<Operation, readonly Access[]>();

  constructor(aliases: BufferAliases = new BufferAliases()) {
    this.aliases = aliases;
  }

  accessesBy(op: Operation): readonly Access[] {
    if (!this.accesses.has(op)) this.accesses.set(op, accessesBy(op, this.space, this.aliases));
    return this.accesses.get(op)!;
  }

  /** Its own and those inside it, in the order of the text. */
  accessesIn(root: Operation): Access[] {
    const all: Access[] = [];
    root.walk((op) => all.push(...this.accessesBy(op)));
    return all;
  }

  /** Those around the body of `loop`, itself last. */
  loopsDownTo(loop: Operation): readonly Loop[] {
    return this.space.scopeOf(loop.regions[0].first!).loops;
  }

  /** One dependence from any of `sources` to any of `sinks`, among the pairs that `counts`. */
  find(
    sources: readonly Access[] | AccessIndex,
    sinks: readonly Access[] | AccessIndex,
    order: Order,
    counts: (source: Access, sink: Access) => boolean = () => true,
  ): Dependence | undefined {
    const [from, to] = [sources, sinks].map((some) => (some instanceof AccessIndex ? some : new AccessIndex(some)));
    let testsLeft = MOST_TESTS.each + MOST_TESTS.perAccess * (from.size + to.size);
    const search = (early: Cluster, late: Cluster): Dependence | undefined => {
      const [[source], [sink]] = [early.accesses, late.accesses];
      const isPair = early.accesses.length === 1 && late.accesses.length === 1;
      if (testsLeft-- < 0) return { source, sink, order, doubt: 'effort' };
      if (this.isMadeAnew(source, sink, order)) return undefined;
      const meets = isSatisfiable(this.problemFor(early, late, order));
      if (meets === false || (isPair && !counts(source, sink))) return undefined;
      if (isPair) return { source, sink, order, doubt: meets ? this.doubtAbout(source, sink, order) : 'effort' };
      if (early.accesses.length >= late.accesses.length)
        return search(early.halves[0], late) ?? search(early.halves[1], late);
      return search(early, late.halves[0]) ?? search(early, late.halves[1]);
    };
    for (const early of from.clusters) {
      for (const late of to.conflictingWith(early.accesses[0], this.aliases)) {
        const found = search(early, late);
        if (found) return found;
      }
    }
    return undefined;
  }

  /** For each loop around both accesses, outermost first: how much greater its counter is at the sink. */
  distancesOf({ source, sink, order }: Omit<Dependence, 'doubt'>): Range[] {
    const problem = this.problemFor(new Cluster([source]), new Cluster([sink]), order);
    const common = commonScope(source.scope, sink.scope).loops.map(({ counter }) => [counter, counter]);
    const gaps = [...common, ...(order.joined ?? [])].map(([from, to]) =>
      minus(this.atSink(to, order), atSource(from)),
    );
    return valueRanges(gaps, problem);
  }

  /** Whether each of the two iterations allocates the buffer for itself. */
  private isMadeAnew(source: Access, sink: Access, { shared }: Order): boolean {
    const [buffer, other] = [source, sink].map(({ memref }) => memref && underlyingBuffer(memref));
    return buffer !== undefined && buffer === other && isAllocation(buffer) && this.space.depthOf(buffer) > shared;
  }

  /** Whether equal elements have equal subscripts. */
  private areComparable({ base }: Access, sink: Access, { shared }: Order): boolean {
    return base === sink.base && !(base instanceof Value && this.space.depthOf(base) > shared);
  }

  private doubtAbout(source: Access, sink: Access, order: Order): Dependence['doubt'] {
    if (!this.areComparable(source, sink, order) || !source.memref) return 'aliasing';
    const isExact = ({ scope, subscripts, memref }: Access): boolean => {
      const sums = subscripts.flatMap((subscript) => subscript?.first ?? []);
      const isKnown = sums.length === subscripts.length && (sums.length > 0 || isScalarBuffer(memref!));
      const variables = [...this.space.variablesIn(conditionsIn(scope), sums)];
      return scope.isExact && isKnown && variables.every((id) => this.space.variables[id].isExact);
    };
    return isExact(source) && isExact(sink) ? undefined : 'subscripts';
  }

  private problemFor(early: Cluster, late: Cluster, order: Order): Clause[] {
    const atSink = (sum: Linear): Linear => this.atSink(sum, order);
    const comparisons = order.comparisons.flat();
    const problem: Clause[] = [
      ...this.factsAbout(early, atSource, ...comparisons.map(([source]) => source)),
      ...this.factsAbout(late, atSink, ...comparisons.map(([, , sink]) => sink)),
      ...order.comparisons.map((choices) =>
        choices.map(([source, relation, sink]) => {
          const [left, right] = [atSource(source), atSink(sink)];
          return relation === '>' ? below(right, left) : (relation === '=' ? equal : below)(left, right);
        }),
      ),
    ];
    if (!this.areComparable(early.accesses[0], late.accesses[0], order)) return problem;
    for (const [i, mine] of early.subscripts.entries()) {
      const theirs = late.subscripts[i];
      if (!mine || !theirs) continue;
      const [left, right] = [atSource(mine.first), atSink(theirs.first)];
      if (mine.spread === 0n && theirs.spread === 0n) problem.push([equal(left, right)]);
      else problem.push([atMost(left, shifted(right, theirs.spread))], [atMost(right, shifted(left, mine.spread))]);
    }
    return problem;
  }

  private factsAbout({ scope, subscripts }: Cluster, rename: (sum: Linear) => Linear, ...others: Linear[]): Clause[] {
    const sums = [...subscripts.flatMap((subscript) => subscript?.first ?? []), ...others];
    return this.space
      .factsIn(scope, [], sums)
      .map((clause) => clause.map(({ sum, isEquality }) => ({ sum: rename(sum), isEquality })));
  }

  /** The sink has variables of its own, with negative numbers, for all that can differ between the two iterations. */
  private atSink({ terms, offset }: Linear, { shared }: Order): Linear {
    const { variables } = this.space;
    return { terms: new Map([...terms].map(([id, by]) => [variables[id].depth > shared ? -1 - id : id, by])), offset };
  }
}

function atSource(sum: Linear): Linear {
  return sum;
}

function isScalarBuffer({ type }: Value): boolean {
  return type.kind === 'memref' && type.shape.length === 0;
}

/** Some accesses, arranged for any number of searches. */
export class AccessIndex {
  readonly size: number;
  readonly clusters: readonly Cluster[];
  private readonly byOrigin: Map<Origin, { cluster: Cluster }[]>;
  private readonly byKind: Map<Origin['kind'], Origin[]>;

  constructor(accesses: readonly Access[]) {
    this.size = accesses.length;
    // Writes first, since a read of what was written is the dependence that people look for.
    this.clusters = clustersOf(accesses).sort((a, b) => Number(b.accesses[0].isWrite) - Number(a.accesses[0].isWrite));
    const entries = this.clusters.flatMap((cluster) =>
      cluster.accesses[0].origins.map((origin) => ({ origin, cluster })),
    );
    this.byOrigin = groupBy(entries.reverse(), ({ origin }) => origin);
    this.byKind = groupBy(this.byOrigin.keys(), ({ kind }) => kind);
  }

  /** Those that may be in the same memory, where one of the two sides writes. */
  conflictingWith({ origins, isWrite }: Access, aliases: BufferAliases): Set<Cluster> {
    const others = origins.flatMap((origin) =>
      RIVALS[origin.kind].flatMap((kind) => this.byKind.get(kind) ?? []).filter((o) => aliases.mayShare(origin, o)),
    );
    const clusters = [...origins, ...others].flatMap((origin) => this.byOrigin.get(origin) ?? []);
    return new Set(clusters.map(({ cluster }) => cluster).filter(({ accesses }) => isWrite || accesses[0].isWrite));
  }
}
