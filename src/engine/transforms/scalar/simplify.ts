// Replaces operations and block arguments with values that are already there. It makes nothing but constants.
import type { Attribute } from '../../ir/attributes/attributes.ts';
import type { Block } from '../../ir/block.ts';
import { successorOperandBounds } from '../../ir/branches.ts';
import { Evaluable, freedomOf, knownConstant, Simplifiable, type Freedom } from '../../ir/interfaces/evaluation.ts';
import { mayBePoison } from '../../ir/interfaces/poison.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Value } from '../../ir/value.ts';
import { eraseBlockArguments, hasKnownBranches } from '../../rewrite/block-arguments.ts';
import type { DominatorTree } from '../../support/dominator-tree.ts';
import { Trie } from '../../support/trie.ts';
import type { FunctionEditor } from './function-editor.ts';

export class Simplifier {
  private readonly editor: FunctionEditor;
  private readonly tree: DominatorTree<Block>;
  /** The arguments that nothing uses any more, though branches still pass them something. */
  private readonly replaced = new Set<Value>();

  /** Edges must not change while it is used. */
  constructor(editor: FunctionEditor) {
    this.editor = editor;
    this.tree = editor.dominatorTree;
  }

  /** To a fixed point. Code that is never reached is left alone, since a value there may depend on itself. */
  run(): void {
    const { editor, tree } = this;
    const pending = new Set<Operation | Block>(tree.nodes.flatMap((block) => [block, ...block.operations()]));
    const revisitUsers = (value: Value): void => {
      for (const user of value.users()) if (tree.isReachable(user.block!)) pending.add(user);
    };
    for (const item of pending) {
      pending.delete(item);
      if (!('definition' in item)) this.replaceArguments(item, revisitUsers);
      else if (!item.isErased && !this.simplify(item, revisitUsers))
        for (const next of item.successors) pending.add(next);
    }
    this.eraseReplacedArguments();
    editor.eraseAllDead();
  }

  /** True where the operation is gone. */
  simplify(op: Operation, willReplace?: (value: Value) => void): boolean {
    if (op.has('constant') || !op.soleResult) return false;
    const simpler = Evaluable.of(op, knownConstant) ?? Simplifiable.of(op, this.editor.symbols);
    if (!simpler) return false;
    willReplace?.(op.soleResult);
    op.context.onRewrite?.(`${op.name}/simplify`);
    return this.editor.supersede(op, simpler);
  }

  /** Removes those that get the same value along every edge, or the same values as an earlier argument. */
  simplifyArguments(block: Block): void {
    this.replaceArguments(block);
    this.eraseReplacedArguments();
  }

  /** Once for many blocks, so that a switch to all of them is rewritten once. */
  eraseReplacedArguments(): void {
    eraseBlockArguments(this.replaced, this.editor);
    this.replaced.clear();
  }

  replaceArguments(block: Block, willReplace?: (value: Value) => void): void {
    if (block.arguments.length === 0 || block.isEntry || !hasKnownBranches(block)) return;
    const edges = block
      .uses()
      .filter(({ owner }) => this.tree.isReachable(owner.block!))
      .map(({ owner, index }) => ({ branch: owner, start: successorOperandBounds(owner, index)[0] }));
    const { replaced } = this;
    const byIncoming = new Trie<Value>();
    for (const argument of block.arguments.filter((each) => !replaced.has(each))) {
      const incoming = edges.map(({ branch, start }) => branch.operand(start + argument.index));
      const twin = (byIncoming.along([argument.type, ...incoming.map(identityOf)]).value ??= argument);
      const simpler =
        this.commonValue(argument, incoming) ?? (twin === argument || replaced.has(twin) ? undefined : twin);
      if (!simpler) continue;
      willReplace?.(argument);
      if (this.editor.substitute(argument, simpler)) replaced.add(argument);
    }
  }

  private commonValue(argument: Value, incoming: readonly Value[]): Value | Attribute | undefined {
    const freedomIn = (value: Value): Freedom | undefined => freedomOf(knownConstant(value), this.editor.func);
    const others = incoming.filter((value) => value !== argument);
    const undef = others.find((value) => freedomIn(value) === 'undef');
    const fixed = others.filter((value) => !freedomIn(value));
    if (fixed.length === 0) return undef ? knownConstant(undef) : this.editor.poison;

    const [common] = fixed;
    if (fixed.some((value) => identityOf(value) !== identityOf(common))) return undefined;
    const constant = knownConstant(common);
    if (constant) return constant;
    if (common.block === argument.block) return undefined;
    if (fixed.length === others.length) return common;
    // It also has to serve on the edges that passed poison or undef, and is no better than undef if it may be poison.
    const isAvailable = this.tree.dominates(common.block!, argument.block!) && !common.definingOp?.has('terminator');
    return isAvailable && !(undef && mayBePoison(common)) ? common : undefined;
  }
}

/** The same for any two operations that give one constant. */
export function identityOf(value: Value): Value | Attribute {
  return knownConstant(value) ?? value;
}
