import { Block } from './block.ts';
import { Builder } from './builder.ts';
import type { Context } from './context.ts';
import type { OpDefinition } from './definition/op-definition.ts';
import type { AnyArguments, AnyView } from './definition/op-spec.ts';
import type { Operation } from './operation.ts';
import type { Region } from './region.ts';
import type { Type } from './types/types.ts';
import { typesOf, type Value } from './value.ts';

/** How a driver learns what a rewrite did, to know what to look at next. */
export interface RewriteListener {
  /** Also for an operation that was moved. */
  inserted?(op: Operation): void;
  modified?(op: Operation): void;
  /** Before its uses are changed. */
  replacing?(op: Operation, replacements: readonly Value[]): void;
  /** While it still has its operands. */
  erasing?(op: Operation): void;
}

/** The one way in which passes change the IR. Replacements inherit the names of what they replace. */
export class Rewriter extends Builder {
  /** Whether anything has been changed through it. */
  hasChanged = false;
  private readonly listener: RewriteListener;

  constructor(context: Context, listener: RewriteListener = {}) {
    super(context);
    this.listener = listener;
  }

  /** Readies it to replace `op`: new operations go before it, and take its origin. */
  startAt(op: Operation): this {
    this.origin = op;
    return this.before(op);
  }

  /** Says in a few words why `subject` changes, for a diff to show. Constants are no instructions, and go in silence. */
  explain(subject: Operation | Value | Block, text: string, related?: Operation | Value | Block): void {
    const { span } = subject;
    if (span.end === 0 || ('definition' in subject && subject.has('constant'))) return;
    this.context.reasons?.push(related ? { span, text, related: related.span } : { span, text });
  }

  modify(op: Operation, change: () => void): void {
    change();
    this.hasChanged = true;
    this.listener.modified?.(op);
  }

  replaceAllUses(value: Value, replacement: Value): void {
    if (value === replacement) return;
    this.context.replacements?.set(value, replacement);
    if (!replacement.isUsed) replacement.name ??= value.name;
    const [from, into] = [value.definingOp?.span, replacement.definingOp?.span];
    if (from && into && from !== into) this.context.mergedSpans.set(from, into);
    for (const { owner, index } of value.uses()) this.modify(owner, () => owner.setOperand(index, replacement));
  }

  replace(op: Operation, replacements: readonly Value[]): void {
    this.listener.replacing?.(op, replacements);
    for (const result of op.results) this.replaceAllUses(result, replacements[result.index]);
    this.erase(op);
  }

  /** Replaces `op` with a new operation at the insertion point, by default one with the same result types. */
  replaceWith<Arguments extends AnyArguments>(
    op: Operation,
    definition: OpDefinition<AnyView, Arguments>,
    named: NoInfer<Arguments>,
    resultTypes: readonly Type[] = typesOf(op.results),
  ): Operation {
    const replacement = this.create(definition, named, resultTypes);
    this.replace(op, replacement.results);
    return replacement;
  }

  erase(op: Operation): void {
    // Users go before what they use, so that a listener sees each operand lose its last use.
    for (const region of op.regions.toReversed()) {
      for (const block of region.blocks().reverse()) this.eraseBlock(block);
    }
    this.listener.erasing?.(op);
    if (this.anchor === op) this.anchor = op.next;
    op.erase();
    this.hasChanged = true;
  }

  eraseBlock(block: Block): void {
    while (block.last) this.erase(block.last);
    block.region?.remove(block);
    this.hasChanged = true;
  }

  /** Moves `op` before `anchor` in `block`, or to its end. */
  move(op: Operation, block: Block, anchor?: Operation): void {
    if (this.anchor === op) this.anchor = op.next;
    block.insert(op, anchor);
    this.didInsert(op);
  }

  /** Moves all of `source` before `anchor` in `target`, or to its end, with `values` for its arguments, and erases it. */
  inlineBlock(source: Block, values: readonly Value[], target: Block, anchor?: Operation): void {
    for (const argument of source.arguments) this.replaceAllUses(argument, values[argument.index]);
    if (this.block === source) this.at(target, this.anchor ?? anchor);
    while (source.first) {
      const op = source.first;
      target.insert(op, anchor);
      this.didInsert(op);
    }
    this.eraseBlock(source);
  }

  /** Moves all blocks of `source` before `anchor` in `target`, or to its end. */
  inlineRegion(source: Region, target: Region, anchor?: Block): void {
    while (source.first) target.insert(source.first, anchor);
    this.hasChanged = true;
  }

  /** Moves `first` and all after it into a new block that follows. Without `first`, that block is empty. */
  splitBlock(block: Block, first: Operation | undefined): Block {
    const rest = block.region!.insert(new Block(this.origin.span), block.next);
    for (let op = first, next; op; op = next) {
      next = op.next;
      rest.insert(op);
      this.didInsert(op);
    }
    if (this.anchor) this.block = this.anchor.block;
    this.hasChanged = true;
    return rest;
  }

  protected override didInsert(op: Operation): void {
    this.hasChanged = true;
    this.listener.inserted?.(op);
  }
}
