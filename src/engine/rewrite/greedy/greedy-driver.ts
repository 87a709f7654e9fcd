import { isTriviallyDead } from '../../ir/effects.ts';
import { foldOperation } from '../../ir/folding.ts';
import type { Operation } from '../../ir/operation.ts';
import { Rewriter, type RewriteListener } from '../../ir/rewriter.ts';
import type { Value } from '../../ir/value.ts';
import { LimitExceeded } from '../../support/limits.ts';
import { independentParts } from '../independent-parts.ts';
import { applyPattern, patternsByRoot, type Pattern, type PatternsByRoot } from '../pattern.ts';
import { ConstantPool } from './constant-pool.ts';
import { eraseDeadCode, eraseUnreachableBlocks } from './dead-code.ts';
import { mergeBlocks } from './merge-blocks.ts';
import { Worklist } from './worklist.ts';

/** The defaults are those of upstream's `applyPatternsGreedily`. */
export interface GreedyOptions {
  readonly patterns?: readonly Pattern[];
  readonly isTopDown?: boolean;
  /** `normal` erases dead blocks, arguments and cycles. `aggressive`, the default, also merges blocks. */
  readonly regionSimplification?: 'disabled' | 'normal' | 'aggressive';
  readonly maxIterations?: number;
  /** In one iteration. */
  readonly maxRewrites?: number;
  /** For a root such as a loop: nothing outside it is touched, so constants are not pooled nor regions simplified. */
  readonly isConfined?: boolean;
}

const DEFAULT_ITERATIONS = 10;
/** Patterns that undo one another would go on forever, within one iteration. */
const MOST_CHANGES_AN_OPERATION = 1000;
const MOST_CHANGES_BESIDES = 1_000_000;

/** Folds, rewrites and erases inside `root` until nothing changes. Says whether anything did. */
export function applyGreedily(root: Operation, options: GreedyOptions): boolean {
  return new GreedyDriver(root, options).run();
}

class GreedyDriver implements RewriteListener {
  private readonly root: Operation;
  private readonly options: GreedyOptions;
  private readonly patterns: PatternsByRoot;
  private readonly rewriter: Rewriter;
  private readonly worklist = new Worklist();

  constructor(root: Operation, options: GreedyOptions) {
    this.root = root;
    this.options = options;
    this.patterns = patternsByRoot(options.patterns ?? []);
    this.rewriter = new Rewriter(root.context, this);
  }

  run(): boolean {
    const { root, rewriter } = this;
    const { maxIterations = DEFAULT_ITERATIONS, maxRewrites } = this.options;
    let scopes = (maxRewrites === undefined && independentParts(root)) || [root];
    let hasChanged = false;
    for (let iteration = 0, isDue = true; isDue && iteration < maxIterations; iteration++) {
      isDue = false;
      // What an iteration leaves as it is, the next would too.
      scopes = scopes.filter((scope) => {
        rewriter.hasChanged = false;
        isDue = this.iterate(scope) || isDue;
        return rewriter.hasChanged && !scope.isErased;
      });
      hasChanged ||= isDue || scopes.length > 0;
    }
    return hasChanged;
  }

  /** Says whether another iteration is due. */
  private iterate(scope: Operation): boolean {
    const operationCount = this.fill(scope);
    // In unreachable code an operation may use its own result, which patterns are not ready for.
    const hadUnreachable = eraseUnreachableBlocks(scope, this.rewriter);
    const hasRewritten = this.drain(operationCount);
    return (!scope.isErased && this.simplifyRegions(scope)) || hasRewritten || hadUnreachable;
  }

  /** What is around an operation may have become simpler with it. */
  inserted(op: Operation): void {
    if (this.options.isConfined && !this.root.contains(op)) return;
    for (let next: Operation | undefined = op; next && next !== this.root; next = next.parentOp)
      this.worklist.push(next);
  }

  modified(op: Operation): void {
    this.inserted(op);
  }

  erasing(op: Operation): void {
    for (const operand of op.operands) {
      if (operand.definingOp?.block && hasAtMostOneOtherUser(operand, op)) this.inserted(operand.definingOp);
    }
  }

  /** Gives the number of operations. */
  private fill(scope: Operation): number {
    const { isTopDown = false } = this.options;
    const constants = new ConstantPool(this.rewriter);
    let count = 0;
    const visit = (op: Operation): void => {
      count++;
      if (!this.options.isConfined) constants.add(op);
      // Nothing has been taken off yet, so all around a member are members.
      let next = op.isErased ? undefined : op;
      while (next && next !== this.root && this.worklist.push(next)) next = next.parentOp;
    };
    this.worklist.clear();
    const walk = (op: Operation): void => (isTopDown ? op.walk(visit) : op.walkPostOrder(visit));
    if (scope === this.root) scope.forEachChild(walk);
    else walk(scope);
    if (isTopDown) this.worklist.reverse();
    return count;
  }

  private drain(operationCount: number): boolean {
    const { maxRewrites = Infinity } = this.options;
    const mostChanges = operationCount * MOST_CHANGES_AN_OPERATION + MOST_CHANGES_BESIDES;
    let [folds, rewrites] = [0, 0];
    for (let op; rewrites < maxRewrites && (op = this.worklist.pop());) {
      if (this.eraseOrFold(op)) folds++;
      else if (this.rewrite(op)) rewrites++;
      if (folds + rewrites > mostChanges) {
        throw new LimitExceeded(`rewriting '${op.name}' has not settled after ${mostChanges} steps`, op.span);
      }
    }
    return folds + rewrites > 0;
  }

  private eraseOrFold(op: Operation): boolean {
    const { rewriter } = this;
    if (isTriviallyDead(op)) {
      rewriter.erase(op);
      return true;
    }
    const folded = foldOperation(op);
    if (folded === 'in-place') {
      rewriter.hasChanged = true;
      this.modified(op);
      return true;
    }
    const replacements = folded && rewriter.startAt(op).materializeFolded(op, folded);
    if (replacements) rewriter.replace(op, replacements);
    return replacements !== undefined;
  }

  private rewrite(op: Operation): boolean {
    return this.patterns.get(op.definition)?.some((pattern) => applyPattern(pattern, op, this.rewriter)) ?? false;
  }

  /** Says whether another iteration is due. As upstream, dead block arguments alone do not call for one. */
  private simplifyRegions(scope: Operation): boolean {
    const { rewriter } = this;
    const { regionSimplification = 'aggressive' } = this.options;
    if (regionSimplification === 'disabled' || this.options.isConfined) return false;
    const hadUnreachable = eraseUnreachableBlocks(scope, rewriter);
    const hadDeadCode = eraseDeadCode(scope, rewriter);
    const hasMerged = regionSimplification === 'aggressive' && mergeBlocks(scope, rewriter);
    return hadUnreachable || hadDeadCode || hasMerged;
  }
}

function hasAtMostOneOtherUser(value: Value, user: Operation): boolean {
  let other: Operation | undefined;
  for (let use = value.firstUse; use; use = use.next) {
    if (use.owner === user || use.owner === other) continue;
    if (other) return false;
    other = use.owner;
  }
  return true;
}
