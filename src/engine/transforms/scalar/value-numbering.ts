// Value numbering over the dominator tree. A value's number is the first operation to compute it.
import type { Attribute } from '../../ir/attributes/attributes.ts';
import { boolAttr } from '../../ir/attributes/builtin-attributes.ts';
import type { Block } from '../../ir/block.ts';
import { knownCondition, TakenSuccessor } from '../../ir/interfaces/branch.ts';
import { conductOf, DebugRecord } from '../../ir/interfaces/conduct.ts';
import { Commutes, Hints, Implications, weakenHints } from '../../ir/interfaces/evaluation.ts';
import { ObjectAddress } from '../../ir/interfaces/pointers.ts';
import type { Operation } from '../../ir/operation.ts';
import { I1 } from '../../ir/types/builtin-types.ts';
import { typesOf, type Value } from '../../ir/value.ts';
import type { DominatorTree } from '../../support/dominator-tree.ts';
import { Trie } from '../../support/trie.ts';
import { always } from '../reason-texts.ts';
import type { FunctionEditor } from './function-editor.ts';
import { identityOf, Simplifier } from './simplify.ts';

const MOST_FACTS_PER_EDGE = 32;

/** What a pass does about memory, as the walk comes to each block and each operation that it has not removed. */
export interface MemoryTracker {
  enter?(block: Block): void;
  visit(op: Operation): void;
}

/** Entries that hold in the block which made them, and in those that it dominates. Blocks must come in preorder. */
export class ScopedTable<Entry> {
  private readonly tree: DominatorTree<Block>;
  private readonly stacks = new Trie<{ readonly block: Block; readonly entry: Entry }[]>();

  constructor(tree: DominatorTree<Block>) {
    this.tree = tree;
  }

  get(key: readonly unknown[], block: Block): Entry | undefined {
    const stack = this.stacks.along(key).value ?? [];
    while (stack.length > 0 && !this.tree.dominates(stack.at(-1)!.block, block)) stack.pop();
    return stack.at(-1)?.entry;
  }

  set(key: readonly unknown[], block: Block, entry: Entry): void {
    (this.stacks.along(key).value ??= []).push({ block, entry });
  }
}

export class ValueNumbering {
  private readonly editor: FunctionEditor;
  private readonly tree: DominatorTree<Block>;
  private readonly simplifier: Simplifier;
  private readonly expressions: ScopedTable<Operation>;
  /** The constants that values are, because of the branches on the way. */
  private readonly facts: ScopedTable<Attribute>;
  private readonly subjects = new Set<Value>();
  /** Any order of the values serves to sort the operands of a commutative operation. */
  private readonly ranks = new Map<unknown, number>();

  constructor(editor: FunctionEditor) {
    this.editor = editor;
    this.tree = editor.dominatorTree;
    this.simplifier = new Simplifier(editor);
    this.expressions = new ScopedTable(this.tree);
    this.facts = new ScopedTable(this.tree);
  }

  /** One walk, which changes no edge. */
  run(memory: MemoryTracker): void {
    const { editor, tree, simplifier } = this;
    for (const block of tree.inPreorder(tree.nodes)) {
      this.learnFromEdge(block);
      simplifier.replaceArguments(block);
      memory.enter?.(block);
      for (const op of block.operations()) {
        if (op.isErased || op.has('constant') || DebugRecord.of(op)) continue;
        this.applyFacts(op);
        if (editor.isDead(op)) editor.eraseUnused(op);
        else if (!simplifier.simplify(op) && !this.reuse(op)) memory.visit(op);
      }
    }
    simplifier.eraseReplacedArguments();
  }

  /** Equal for operations that compute the same from the same, whatever their hints. */
  keyOf(op: Operation): unknown[] {
    const hints = Hints.of(op);
    const attributes = [...op.attributes].filter(([name]) => !hints?.has(name)).sort(([a], [b]) => (a < b ? -1 : 1));
    const operands = op.operands.map((operand) => identityOf(operand));
    if (op.has('commutative') || Commutes.of(op)) operands.sort((a, b) => this.rankOf(a) - this.rankOf(b));
    // Poison is one constant at every type.
    return [op.definition, ...operands, ...typesOf([...op.operands, ...op.results]), ...attributes.flat()];
  }

  private rankOf(identity: unknown): number {
    if (!this.ranks.has(identity)) this.ranks.set(identity, this.ranks.size);
    return this.ranks.get(identity)!;
  }

  private reuse(op: Operation): boolean {
    const { editor, expressions } = this;
    if (!op.soleResult || op.has('terminator') || ObjectAddress.isImplementedBy(op)) return false;
    const { reads, writes } = conductOf(op, editor.symbols);
    if (reads !== 'nothing' || writes !== 'nothing') return false;
    const key = this.keyOf(op);
    const earlier = expressions.get(key, op.block!);
    if (!earlier) {
      expressions.set(key, op.block!, op);
      return false;
    }
    weakenHints(earlier, op);
    return editor.supersede(op, earlier.results[0]);
  }

  /** A block with one way in knows how the branch there was decided. */
  private learnFromEdge(block: Block): void {
    const edge = block.hasOneUse ? block.firstUse! : undefined;
    if (!edge || !TakenSuccessor.isImplementedBy(edge.owner) || edge.owner.operand(0).type !== I1) return;
    const branch = edge.owner;
    const outcomes = [true, false].map(boolAttr).filter((bit) => TakenSuccessor.of(branch, () => bit) === edge.index);
    if (outcomes.length !== 1) return;
    const learned = new Map<Value, Attribute>([[branch.operand(0), outcomes[0]]]);
    for (const [value, constant] of learned) {
      if (value.definingOp?.has('constant')) continue;
      this.facts.set([value], block, constant);
      this.subjects.add(value);
      const outcome = value.type === I1 ? knownCondition(value, () => constant) : undefined;
      if (outcome === undefined || !value.definingOp || learned.size > MOST_FACTS_PER_EDGE) continue;
      for (const [other, implied] of Implications.of(value.definingOp, outcome) ?? []) learned.set(other, implied);
    }
  }

  private applyFacts(op: Operation): void {
    const { editor } = this;
    for (const [index, operand] of op.operands.entries()) {
      const fact = this.subjects.has(operand) ? this.facts.get([operand], op.block!) : undefined;
      const constant = fact && editor.constantFor(operand, fact);
      if (!constant) continue;
      editor.explain(op, `${operand.name === undefined ? 'its operand' : `%${operand.name}`} is ${always(fact)} here`);
      editor.modify(op, () => op.setOperand(index, constant));
    }
  }
}
