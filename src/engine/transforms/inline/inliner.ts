// What MLIR's inliner and LLVM's share: which calls can be inlined, and the books on who uses whom.
import { calleeOf, CallGraph } from '../../analysis/call-graph.ts';
import { cloneOperation } from '../../ir/clone.ts';
import { Call, Callable } from '../../ir/interfaces/call.ts';
import { AdmitsBody, FitsHost, InlinableCall, PreventsInlining, type Inlining } from '../../ir/interfaces/inlining.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Rewriter } from '../../ir/rewriter.ts';
import { SymbolTables } from '../../ir/symbols.ts';
import { checkNesting, LimitExceeded } from '../../support/limits.ts';
import { isStraight, splice } from './splice.ts';
import { SymbolUses } from './symbol-uses.ts';

/** Thirty functions that each call the next one twice would ask for a billion. */
const MOST_COPIED_OPERATIONS = 500_000;

export interface Candidate {
  readonly call: Operation;
  readonly caller: Operation;
  readonly callee: Operation;
  /** Whether the callee goes with this call. */
  readonly isLastUse: boolean;
}

export interface InliningPolicy {
  /** Whether the callee may go once nothing refers to it. */
  isDiscardable(callee: Operation): boolean;
  /** Why the call is worth inlining, in a few words. Nothing where it is not. */
  reasonFor(candidate: Candidate): string | undefined;
  /** May simplify the operations that have come in. */
  tidy?(operations: readonly Operation[], caller: Operation): void;
}

/** The callees through whose bodies a call has come, the latest first. */
interface History {
  readonly callee: Operation;
  readonly earlier: History | undefined;
}

interface Summary {
  readonly isInlinable: boolean;
  readonly size: number;
  readonly depth: number;
  /** One of each kind of operation that cannot go everywhere. */
  readonly choosy: readonly Operation[];
}

export class Inliner {
  readonly symbols = new SymbolTables();
  readonly graph: CallGraph;
  private readonly uses: SymbolUses;
  private readonly rewriter: Rewriter;
  private readonly policy: InliningPolicy;
  private readonly summaries = new Map<Operation, Summary>();
  private copiedCount = 0;

  constructor(root: Operation, rewriter: Rewriter, policy: InliningPolicy) {
    this.graph = new CallGraph(root, this.symbols);
    this.uses = new SymbolUses(root, this.symbols);
    this.rewriter = rewriter;
    this.policy = policy;
  }

  isDead(func: Operation): boolean {
    return this.uses.countOf(func) === 0 && this.policy.isDiscardable(func);
  }

  /** For any other change to a function, which may add or remove references. */
  change<T>(func: Operation, run: () => T): T {
    this.uses.remove(func);
    const outcome = run();
    this.uses.add(func);
    this.summaries.delete(func);
    return outcome;
  }

  /** Also those that come in with a callee. Says whether there were any. */
  inlineCallsIn(caller: Operation): boolean {
    // Last first, so that splitting a block moves no operation twice.
    const pending: [call: Operation, history: History | undefined][] = [];
    const collect = (root: Operation, history?: History): void =>
      root.walk((op) => Call.isImplementedBy(op) && pending.push([op, history]));
    collect(caller);
    const arrivals: Operation[][] = [];
    for (let next; (next = pending.pop());) {
      const [call, history] = next;
      const callee = calleeOf(call, this.symbols);
      const operations = callee && !includes(history, callee) ? this.tryInlining(call, caller, callee) : undefined;
      if (!operations) continue;
      arrivals.push(operations);
      for (const op of operations) collect(op, { callee: callee!, earlier: history });
    }
    if (arrivals.length === 0) return false;
    const remaining = arrivals.flat().filter((op) => !op.isErased);
    this.change(caller, () => this.policy.tidy?.(remaining, caller));
    return true;
  }

  private tryInlining(call: Operation, caller: Operation, callee: Operation): Operation[] | undefined {
    const { rewriter, uses, policy } = this;
    const inlining = this.isRecursive(caller, callee) ? undefined : this.inliningOf(call, callee);
    const isLastUse = uses.countOf(callee) === 1 && policy.isDiscardable(callee);
    const reason = inlining && policy.reasonFor({ call, caller, callee, isLastUse });
    if (!inlining || reason === undefined) return undefined;

    this.checkLimits(call, this.summaryOf(callee), isLastUse);
    rewriter.explain(call, reason, callee);
    uses.remove(call);
    if (isLastUse) uses.remove(callee);
    const source = isLastUse ? callee : cloneOperation(callee);
    const operations = splice(call, Callable.of(source)!, inlining, rewriter);
    for (const op of operations) uses.add(op);
    if (isLastUse) {
      rewriter.explain(callee, 'inlined everywhere');
      rewriter.erase(callee);
    }
    return operations;
  }

  private isRecursive(caller: Operation, callee: Operation): boolean {
    return callee.contains(caller) || this.graph.calls(callee, callee) || this.graph.calls(callee, caller);
  }

  private inliningOf(call: Operation, callee: Operation): Inlining | undefined {
    const { isInlinable, choosy } = this.summaryOf(callee);
    const body = Callable.of(callee)!;
    const host = call.parentOp!;
    const [, kind] = host.definition.regionSlots[host.regions.indexOf(call.block!.region!)] ?? [];
    const fits =
      isInlinable &&
      !host.has('unregistered') &&
      (kind === 'any' || isStraight(body)) &&
      choosy.every((op) => FitsHost.of(op, host)) &&
      AdmitsBody.of(host, body, Call.of(call)!.arguments) !== false;
    return fits ? InlinableCall.of(call, callee, this.symbols) : undefined;
  }

  private summaryOf(callee: Operation): Summary {
    if (!this.summaries.has(callee)) this.summaries.set(callee, summarize(callee, this.symbols));
    return this.summaries.get(callee)!;
  }

  private checkLimits(call: Operation, { size, depth }: Summary, isMoved: boolean): void {
    for (let outer = call.parentOp; outer; outer = outer.parentOp) depth++;
    checkNesting(depth, call.span);
    if (!isMoved && (this.copiedCount += size) > MOST_COPIED_OPERATIONS)
      throw new LimitExceeded(`inlining would copy more than ${MOST_COPIED_OPERATIONS} operations`, call.span);
  }
}

function includes(history: History | undefined, callee: Operation): boolean {
  while (history && history.callee !== callee) history = history.earlier;
  return history !== undefined;
}

function summarize(callee: Operation, symbols: SymbolTables): Summary {
  let [isInlinable, size, depth] = [true, 0, 0];
  const choosy = new Map<string, Operation>();
  const visit = (op: Operation, level: number): void => {
    isInlinable &&= !op.has('unregistered') && !PreventsInlining.of(op, symbols);
    size++;
    depth = Math.max(depth, level);
    if (FitsHost.isImplementedBy(op)) choosy.set(op.name, op);
    op.forEachChild((child) => visit(child, level + 1));
  };
  visit(callee, 0);
  return { isInlinable, size, depth, choosy: [...choosy.values()] };
}
