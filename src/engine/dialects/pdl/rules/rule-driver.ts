// Applies rules until none matches. Unlike the greedy driver it folds nothing, so every change is a rule's own.
import { isTriviallyDead } from '../../../ir/effects.ts';
import type { Operation } from '../../../ir/operation.ts';
import { Rewriter, type RewriteListener } from '../../../ir/rewriter.ts';
import type { Value } from '../../../ir/value.ts';
import { checkDeclaredShape } from '../../../ir/verifier/declared-shape.ts';
import { verify } from '../../../ir/verifier/verifier.ts';
import { Worklist } from '../../../rewrite/greedy/worklist.ts';
import { counted } from '../../../support/counted.ts';
import { Diagnostics } from '../../../support/diagnostics.ts';
import type { Span } from '../../../support/span.ts';
import { Pattern } from '../operations.ts';
import { Match } from './matcher.ts';
import { rewriteMatch } from './rewrite.ts';
import { RuleIndex } from './rule-index.ts';
import { RuleFailure, type Rule } from './rule.ts';

/** One rewrite. */
export interface Application {
  readonly rule: Rule;
  /** Of the operation at which it matched. */
  readonly span: Span;
}

interface Limit {
  readonly base: number;
  readonly perOperation: number;
}

/** A chain is of rewrites that each need the one before. */
const LONGEST_CHAIN: Limit = { base: 5000, perOperation: 0.1 };
/** In operations and uses that are made or changed. */
const MOST_CHANGES: Limit = { base: 500_000, perOperation: 50 };
/** In users that are looked at as further roots. */
const MOST_SEARCHING: Limit = { base: 20_000_000, perOperation: 200 };
/** The rules of so many last rewrites are blamed for not settling. */
const BLAMED_REWRITES = 1000;

export class RuleDriver implements RewriteListener {
  readonly applications: Application[] = [];
  private readonly root: Operation;
  private readonly index: RuleIndex;
  private readonly rewriter: Rewriter;
  private readonly worklist = new Worklist();
  private readonly operationCount: number;
  /** The length of the chain of rewrites that led to an operation. */
  private readonly generations = new Map<Operation, number>();
  /** By the start of an operation's span, the part of a rule that last had to do with it. */
  private readonly culprits = new Map<number, Application>();
  /** Where each rule with an empty rewrite has fired. It still matches there, and is not applied again. */
  private readonly visited = new Map<Rule, Set<Operation>>();
  /** What the present rewrite may have left without users. */
  private orphans: Operation[] = [];
  private changes = 0;
  private searching = 0;

  constructor(root: Operation, rules: readonly Rule[]) {
    this.root = root;
    this.index = new RuleIndex(rules);
    this.rewriter = new Rewriter(root.context, this);
    this.operationCount = this.subjects().length;
  }

  /** Gives each match for the caller to `apply`, until there is none. Both may throw a `RuleFailure`. */
  *matches(): Generator<Match, void> {
    // Users go first, as upstream, so that a large pattern gets its chance before its parts are rewritten. Later rounds
    // find what a change has made possible further on, and follow the flow of values to find it all at once.
    for (let round = 0, before = -1; before < this.applications.length; round++) {
      before = this.applications.length;
      for (const op of round === 0 ? this.subjects() : this.subjects().reverse()) this.worklist.push(op);
      for (let op; (op = this.worklist.pop());) {
        const match = this.firstMatch(op);
        if (match) yield match;
      }
    }
  }

  attempt(rule: Rule, op: Operation): Match {
    return new Match(rule, op, () => {
      if (++this.searching > this.limit(MOST_SEARCHING))
        throw new RuleFailure(rule.span, `the rule ${rule.name} has too many ways to choose its operations`);
    });
  }

  /** Reports what the rewrites have left invalid, each at its rule. */
  verify(diagnostics: Diagnostics): void {
    const found = new Diagnostics();
    const last = this.applications.at(-1);
    if (!last || verify(this.root, found)) return;
    const blamed = new Set<Rule>();
    for (const { severity, span, message, notes } of found.list()) {
      const { rule, span: part } = this.culprits.get(span.start) ?? { rule: last.rule, span: last.rule.span };
      if (severity !== 'error' || blamed.has(rule)) continue;
      blamed.add(rule);
      diagnostics.error('rule', part, `the rule ${rule.name} leaves invalid IR: ${message}`, {
        notes: [{ message: 'in what it made of this', span }, ...notes],
      });
    }
  }

  inserted(op: Operation): void {
    this.changes += 1 + op.operandCount;
    this.worklist.push(op);
  }

  modified(op: Operation): void {
    const { rule } = this.applications.at(-1)!;
    this.changes++;
    this.worklist.push(op);
    if (!this.culprits.has(op.span.start)) this.culprits.set(op.span.start, { rule, span: rule.span });
  }

  replacing(op: Operation, replacements: readonly Value[]): void {
    const { rule } = this.applications.at(-1)!;
    for (const result of op.results.filter(({ type, index }) => type !== replacements[index].type))
      for (const user of result.users()) this.culprits.set(user.span.start, { rule, span: rule.span });
  }

  erasing(op: Operation): void {
    for (const { definingOp } of op.operands) if (definingOp) this.orphans.push(definingOp);
  }

  /** Inner operations before the one that holds them. */
  subjects(parent: Operation = this.root, found: Operation[] = []): Operation[] {
    parent.forEachChild((op) => op.definition !== Pattern && this.subjects(op, found).push(op));
    return found;
  }

  private limit({ base, perOperation }: Limit): number {
    return base + perOperation * this.operationCount;
  }

  hasVisited(rule: Rule, op: Operation): boolean {
    return this.visited.get(rule)?.has(op) ?? false;
  }

  /** That of the rule that would be applied to `op`. */
  firstMatch(op: Operation): Match | undefined {
    for (const rule of this.index.candidatesFor(op)) {
      if (this.hasVisited(rule, op)) continue;
      const match = this.attempt(rule, op);
      if (match.succeeds()) return match;
    }
    return undefined;
  }

  apply(match: Match): void {
    const { rule, root, operations } = match;
    const generation = 1 + Math.max(...operations.map((op) => this.generations.get(op) ?? 0));
    if (generation > this.limit(LONGEST_CHAIN) || this.changes > this.limit(MOST_CHANGES)) throw this.unsettled(root);
    this.applications.push({ rule, span: root.span });
    if (rule.actions.length === 0) {
      this.visited.set(rule, (this.visited.get(rule) ?? new Set<Operation>()).add(root));
      this.worklist.push(root);
      return;
    }
    this.culprits.set(root.span.start, { rule, span: rule.span });
    this.rewriter.explain(root, `rewritten by ${rule.name}`);

    const wasDead = isDead(root);
    const created = rewriteMatch(match, this.rewriter);
    for (const [op, span] of created) {
      if (checkDeclaredShape(op) !== undefined) this.culprits.set(op.span.start, { rule, span });
      if (!wasDead) this.orphans.push(op);
    }
    for (let op; (op = this.orphans.pop());) if (!op.isErased && isDead(op)) this.rewriter.erase(op);

    // Only so many rewrites can remove an operation of the original, so such a one starts a new chain.
    const hasProgressed = operations.some((op) => op.isErased && !this.generations.has(op));
    for (const op of [...created.keys(), root]) {
      if (op.isErased) this.generations.delete(op);
      else this.generations.set(op, hasProgressed ? 1 : generation);
    }
    if (!root.isErased) this.worklist.push(root);
  }

  private unsettled(op: Operation): RuleFailure {
    const recent = this.applications.slice(-Math.min(BLAMED_REWRITES, Math.ceil(this.applications.length / 2)));
    const [first, ...others] = [...new Set(recent.map(({ rule }) => rule))].sort((a, b) => a.span.start - b.span.start);
    const names = new Intl.ListFormat('en-GB').format([first, ...others].map(({ name }) => name));
    const subject = others.length > 0 ? `the rules ${names} never settle` : `the rule ${names} never settles`;
    const growth = this.subjects().length > 2 * this.operationCount + 100 ? ', and the module keeps growing' : '';
    const message = `${subject}: there is still a match after ${counted(this.applications.length, 'rewrite')}${growth}`;
    return new RuleFailure(first.span, message, [
      ...others.map(({ name, span }) => ({ message: `${name} keeps firing too`, span })),
      { message: 'the last match is on what the rewrites made of this operation', span: op.span },
    ]);
  }
}

/** The hooks of an operation can be asked only where it has the declared shape. */
function isDead(op: Operation): boolean {
  if (op.isUsed) return false;
  let isWellFormed = true;
  op.walk((inner) => (isWellFormed &&= inner.has('unregistered') || checkDeclaredShape(inner) === undefined));
  return isWellFormed && isTriviallyDead(op);
}
