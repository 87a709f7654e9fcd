import type { Block } from '../../ir/block.ts';
import { foldOperation } from '../../ir/folding.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Region } from '../../ir/region.ts';
import type { Diagnostics } from '../../support/diagnostics.ts';
import { ScratchPositions, preorder } from '../../support/flow-order.ts';
import { independentParts } from '../independent-parts.ts';
import { applyPattern, patternsByRoot, type Pattern, type PatternsByRoot } from '../pattern.ts';
import { ConversionRewriter, FailedRollback, type Checkpoint, type TypeConverter } from './conversion-rewriter.ts';

/** An `illegal` operation has to go. One that is `unknown` goes if a folder or a pattern can take it, and may stay. */
export type Legality = 'legal' | 'illegal' | 'unknown';

export interface Conversion<Types extends TypeConverter | undefined> {
  readonly patterns: readonly Pattern<ConversionRewriter<Types>>[];
  /** `undefined` where types stay as they are. */
  readonly types: Types;
  legality(op: Operation): Legality;
}

export interface ConversionListener {
  readonly diagnostics: Diagnostics;
  /** Is told of a function that has been changed and will not be touched again. */
  readonly didFinish: (func: Operation) => void;
}

/** Upstream's partial conversion. It says whether it changed anything, and reports an illegal operation that stays. */
export function applyConversion<Types extends TypeConverter | undefined>(
  root: Operation,
  conversion: Conversion<Types>,
  { diagnostics, didFinish }: ConversionListener,
): boolean {
  const rewriter = new ConversionRewriter(root.context, conversion.types);
  const legalizer = new Legalizer(conversion, rewriter);
  const convert = (op: Operation): boolean => {
    let message = `failed to legalize operation '${op.name}'`;
    try {
      if (legalizer.legalize(op) || conversion.legality(op) !== 'illegal') return true;
      message += ' that was explicitly marked illegal';
    } catch (error) {
      if (!(error instanceof FailedRollback)) throw error;
      const { stuck } = legalizer;
      const cause = stuck ? `made a '${stuck.name}' that cannot be legalized` : 'gave up';
      message += `: a pattern ${cause}, after changes that cannot be rolled back`;
    }
    diagnostics.error('not-legalized', op.span, message);
    return false;
  };
  const isWanted = (op: Operation): boolean => conversion.legality(op) !== 'legal';
  const parts = independentParts(root);
  let hasChanged = false;
  if (!parts) inDominanceOrder(root, isWanted).every(convert);
  else if (!isWanted(root) || convert(root)) {
    for (const part of parts) {
      hasChanged ||= rewriter.hasChanged;
      rewriter.hasChanged = false;
      if (!inDominanceOrder(part, isWanted).every(convert)) break;
      if (!rewriter.hasChanged) continue;
      const outcome = rewriter.isErased(part) ? part.previous : part;
      // Later calls still look up the symbol as it was.
      rewriter.commit(root);
      if (outcome?.has('function')) didFinish(outcome);
    }
  }
  rewriter.commit();
  return hasChanged || rewriter.hasChanged;
}

const NO_PATTERNS: readonly never[] = [];

class Legalizer<Types extends TypeConverter | undefined> {
  /** While a rollback is under way, the new operation that is its cause. */
  stuck: Operation | undefined = undefined;
  private readonly conversion: Conversion<Types>;
  private readonly rewriter: ConversionRewriter<Types>;
  private readonly patterns: PatternsByRoot<ConversionRewriter<Types>>;

  constructor(conversion: Conversion<Types>, rewriter: ConversionRewriter<Types>) {
    this.conversion = conversion;
    this.rewriter = rewriter;
    this.patterns = patternsByRoot(conversion.patterns);
  }

  legalize(op: Operation): boolean {
    const { rewriter } = this;
    if (this.conversion.legality(op) === 'legal' || rewriter.isErased(op) || this.legalizeByFolding(op)) return true;
    for (const pattern of this.patterns.get(op.definition) ?? NO_PATTERNS) {
      const before = rewriter.checkpoint();
      if (!applyPattern(pattern, op, rewriter)) rewriter.rollBack(before);
      else if (this.keepIfLegal(before)) return true;
    }
    return false;
  }

  private legalizeByFolding(op: Operation): boolean {
    const { rewriter } = this;
    let folded = foldOperation(op);
    for (; folded === 'in-place'; folded = foldOperation(op)) rewriter.hasChanged = true;
    if (!folded) return false;
    const before = rewriter.checkpoint();
    const replacements = rewriter.startAt(op).materializeFolded(op, folded);
    if (!replacements) return false;
    rewriter.replace(op, replacements);
    return this.keepIfLegal(before);
  }

  /** Legalizes what has been made since the checkpoint, and goes back to it where that fails. */
  private keepIfLegal(before: Checkpoint): boolean {
    const { created } = this.rewriter;
    for (let index = before.createdCount, end = created.length; index < end; index++) {
      if (this.legalize(created[index])) continue;
      this.stuck = created[index];
      this.rewriter.rollBack(before);
      this.stuck = undefined;
      return false;
    }
    return true;
  }
}

/** Each operation before those inside it, and each block after those that dominate it. */
function inDominanceOrder(root: Operation, isWanted: (op: Operation) => boolean): Operation[] {
  const order: Operation[] = [];
  const visit = (op: Operation): void => {
    if (isWanted(op)) order.push(op);
    for (let i = 0; i < op.regions.length; i++) {
      for (const block of depthFirst(op.regions[i]))
        for (let inner = block.first; inner; inner = inner.next) visit(inner);
    }
  };
  visit(root);
  return order;
}

/** The reachable blocks. */
function depthFirst({ first }: Region): Block[] {
  return first ? preorder(first, (block) => block.successors, new ScratchPositions()) : [];
}
