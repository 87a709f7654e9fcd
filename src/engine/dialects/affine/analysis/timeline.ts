// All accesses in the order of the text, to find out quickly what may touch an element between two of them.
import type { Operation } from '../../../ir/operation.ts';
import type { Value } from '../../../ir/value.ts';
import { ancestorIn } from '../../bufferization/one-shot/program-order.ts';
import { isAllocation } from '../../bufferization/deallocation/buffers.ts';
import { BufferOrigins } from '../../bufferization/deallocation/origins.ts';
import { affineAccessOf, type Access } from './accesses.ts';
import { isFoundUpstream, isSeenUpstream, remarkOnUnseenDependence } from './blind-spots.ts';
import type { BufferAliases } from './buffer-aliases.ts';
import { strideKey } from './clusters.ts';
import { carriedAt, Dependences } from './dependences.ts';
import { commonScope } from './iteration-space.ts';
import { linearKey } from './linear.ts';

type Kind = 'read' | 'write';

/** An allocation, or a string: an element, or one of the three below. */
type Topic = Value | string;
const [EVERY_ACCESS, TO_ARGUMENTS, TO_ANYTHING] = ['every', 'arguments', 'anything'];

interface Entry {
  readonly access: Access;
  readonly time: number;
  /** Accesses of one family touch different elements unless their subscripts are equal. */
  readonly family: string | undefined;
  /** Shared by neighbours of one family: the position after the last of them. */
  readonly run: { end: number };
}

/** With more accesses than this to test between two, one of them is taken to intervene. */
const MOST_TESTS = 64;

/** As upstream does here, it tells apart only allocations, from each other and from arguments. */
export class Timeline {
  readonly analysis: Dependences;
  private readonly origins = new BufferOrigins();
  private readonly spans = new Map<Operation, { start: number; end: number }>();
  private readonly entries = { read: new Map<Topic, Entry[]>(), write: new Map<Topic, Entry[]>() };
  private readonly numbers = new Map<Value, number>();

  constructor(root: Operation, aliases: BufferAliases) {
    this.analysis = new Dependences(aliases);
    let time = 0;
    const visit = (op: Operation): void => {
      const start = time++;
      if (op.parentOp && !op.has('function') && !op.parentOp.has('symbolTable'))
        for (const access of this.analysis.accessesBy(op)) this.record(access, start);
      op.forEachChild(visit);
      this.spans.set(op, { start, end: time });
    };
    visit(root);
  }

  /** The same for affine accesses that name the same buffer, with equal subscripts. */
  elementOf({ op, memref }: Access): string {
    const { map, indices } = affineAccessOf(op)!;
    return `${this.numberOf(memref!)}[${this.analysis.space.resultsOf({ map, operands: indices }).map(linearKey).join()}]`;
  }

  /** Whether what `later` touches may be read, or written, after `earlier`, which is in its block or one around that. */
  mayIntervene(kind: Kind, earlier: Access, later: Access): boolean {
    const { block } = earlier.op;
    // All of a loop around `later` can come before it.
    const around = later.op.block === block ? undefined : ancestorIn(block!.region!, later.op);
    const from = this.spans.get(earlier.op)!.end;
    const to = around ? this.spans.get(around)!.end : this.spans.get(later.op)!.start;
    const [element, family, own] = [this.elementOf(later), this.familyOf(later), this.topicsOf(later)];
    let tests = 0;
    for (const topic of [element, ...(own.includes(TO_ANYTHING) ? [EVERY_ACCESS] : [...own, TO_ANYTHING])]) {
      const entries = this.entries[kind].get(topic) ?? [];
      for (let i = firstFrom(entries, from); i < entries.length && entries[i].time < to; i++) {
        const entry = entries[i];
        if (topic !== element && family !== undefined && entry.family === family) i = entry.run.end - 1;
        else if (++tests > MOST_TESTS || this.mayReach(entry, later, earlier.scope.loops.length)) return true;
      }
    }
    return false;
  }

  /** Within one iteration of the `shared` outermost loops. */
  private mayReach({ access, time }: Entry, later: Access, shared: number): boolean {
    if (access.memref !== later.memref || !affineAccessOf(access.op)) return true;
    const { loops } = commonScope(access.scope, later.scope);
    const orders = loops.slice(shared).map((loop, i) => carriedAt(shared + i, loop));
    if (time < this.spans.get(later.op)!.start) orders.push({ shared: loops.length, comparisons: [] });
    const found = orders.flatMap((order) => this.analysis.find([access], [later], order) ?? []);
    if (found.length === 0) return false;
    if (this.elementOf(access) !== this.elementOf(later) && !found.some((each) => isFoundUpstream(each, this.analysis)))
      remarkOnUnseenDependence(later.op);
    return true;
  }

  private record(access: Access, time: number): void {
    const [lists, family] = [this.entries[access.isWrite ? 'write' : 'read'], this.familyOf(access)];
    const element = affineAccessOf(access.op) ? [this.elementOf(access)] : [];
    for (const topic of [EVERY_ACCESS, ...element, ...this.topicsOf(access)]) {
      if (!lists.has(topic)) lists.set(topic, []);
      const entries = lists.get(topic)!;
      const last = entries.at(-1);
      const run = last && last.family === family ? last.run : { end: 0 };
      run.end = entries.push({ access, time, family, run });
    }
  }

  private topicsOf({ memref }: Access): Topic[] {
    const origins = memref && this.origins.of(memref);
    if (!origins || origins.provenance === 'anything') return [TO_ANYTHING];
    return [...new Set([...origins.roots].map((root) => (isAllocation(root) ? root : TO_ARGUMENTS)))];
  }

  private familyOf(access: Access): string | undefined {
    if (!isSeenUpstream(access, access) || access.subscripts.includes(undefined)) return undefined;
    return `${this.numberOf(access.memref!)} ${strideKey(access)}`;
  }

  private numberOf(memref: Value): number {
    if (!this.numbers.has(memref)) this.numbers.set(memref, this.numbers.size);
    return this.numbers.get(memref)!;
  }
}

function firstFrom(entries: readonly Entry[], time: number): number {
  let [low, high] = [0, entries.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    [low, high] = entries[middle].time < time ? [middle + 1, high] : [low, middle];
  }
  return low;
}
