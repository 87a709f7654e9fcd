// A decision tree that narrows many rules down to the few that are worth trying on an operation.
import type { Operation } from '../../../ir/operation.ts';
import type { Value } from '../../../ir/value.ts';
import { groupBy } from '../../../support/group-by.ts';
import type { OperationTerm, Rule, Term } from './rule.ts';
import { isOpen, lengthOf } from './shares.ts';

/** Reads something that can be seen from a root: the name, an attribute or the type of it or of what it uses. */
type Probe = (root: Operation) => unknown;

interface Entry {
  readonly rule: Rule;
  /** The lower is tried first. */
  readonly rank: number;
  /** What the rule needs each probe to give, by the probe's path. */
  readonly demands: Map<string, unknown>;
}

type Node =
  | { readonly entries: readonly Entry[] }
  | { readonly probe: Probe; readonly branches: ReadonlyMap<unknown, Node>; readonly others: Node };

const DEEPEST_PROBE = 4;
const LARGEST_LEAF = 2;

export class RuleIndex {
  private readonly probes = new Map<string, Probe>();
  private readonly tree: Node;

  constructor(rules: readonly Rule[]) {
    const entries = byPriority(rules).map((rule, rank) => {
      const demands = new Map<string, unknown>();
      this.collect(rule.root, [], (root) => root, demands);
      return { rule, rank, demands };
    });
    this.tree = this.build(entries);
  }

  /** In the order in which to try them. */
  candidatesFor(op: Operation): Rule[] {
    const found: Entry[] = [];
    const pending = [this.tree];
    for (const node of pending) {
      if ('entries' in node) for (const entry of node.entries) found.push(entry);
      else {
        const branch = node.branches.get(node.probe(op));
        if (branch) pending.push(branch);
        pending.push(node.others);
      }
    }
    return found.sort((left, right) => left.rank - right.rank).map(({ rule }) => rule);
  }

  private collect(
    term: OperationTerm,
    path: readonly string[],
    reach: (root: Operation) => Operation | undefined,
    demands: Entry['demands'],
  ): void {
    const demand = (subject: string, wanted: unknown, probe: Probe): void => {
      if (wanted === undefined) return;
      const key = `${path.join()} ${subject}`;
      demands.set(key, wanted);
      this.probes.set(key, probe);
    };
    demand('name', term.name, (root) => reach(root)?.name);
    if (!term.types[0]?.isRange) demand('type', constantOf(term.types[0]), (root) => reach(root)?.results[0]?.type);
    for (const [name, value] of term.attributes)
      demand(`attribute ${name}`, constantOf(value), (root) => reach(root)?.attribute(name));
    if (path.length === DEEPEST_PROBE) return;
    for (const [index, operand] of term.operands.entries()) {
      // From there on, an operand's position depends on more than what comes before it.
      if (isOpen(operand)) return;
      if (!('parent' in operand) || operand.parent.kind !== 'operation') continue;
      const earlier = term.operands.slice(0, index);
      const step = `(${earlier.map(({ isRange }) => (isRange ? 'results' : 'value')).join()})`;
      this.collect(operand.parent, [...path, step], (root) => operandAfter(earlier, reach(root))?.definingOp, demands);
    }
  }

  /** Branches on the probe that the most rules care about. */
  private build(entries: readonly Entry[]): Node {
    const counts = new Map<string, number>();
    for (const { demands } of entries) for (const key of demands.keys()) counts.set(key, (counts.get(key) ?? 0) + 1);
    const [key, count] = [...counts].reduce((best, next) => (next[1] > best[1] ? next : best), ['', 0]);
    if (count <= LARGEST_LEAF) return { entries };
    const groups = groupBy(entries, ({ demands }) => demands.get(key));
    for (const { demands } of entries) demands.delete(key);
    const others = this.build(groups.get(undefined) ?? []);
    groups.delete(undefined);
    const branches = new Map([...groups].map(([wanted, group]) => [wanted, this.build(group)]));
    return { probe: this.probes.get(key)!, branches, others };
  }
}

/** The greatest benefit first, and equal ones as they are written. */
function byPriority(rules: readonly Rule[]): Rule[] {
  return rules.toSorted((left, right) => right.benefit - left.benefit);
}

function operandAfter(earlier: readonly Term[], op: Operation | undefined): Value | undefined {
  const operands = op?.operands ?? [];
  return operands[earlier.reduce((position, term) => position + lengthOf(term, operands[position]), 0)];
}

function constantOf(term: Term | undefined): unknown {
  return term?.kind === 'constant' ? term.constant : undefined;
}
