// Dead code elimination that takes everything for dead until shown otherwise, after Cytron and others.
import { PostDominance } from '../../analysis/control-flow.ts';
import type { PostDominatorTree } from '../../analysis/post-dominator-tree.ts';
import { Block } from '../../ir/block.ts';
import { TakenSuccessor } from '../../ir/interfaces/branch.ts';
import { isKnownBranch, successorOperandBounds } from '../../ir/branches.ts';
import { DebugRecord, isRemovable } from '../../ir/interfaces/conduct.ts';
import { Jump } from '../../ir/interfaces/jumps.ts';
import type { Operation } from '../../ir/operation.ts';
import { Value } from '../../ir/value.ts';
import { eraseBlockArguments, hasKnownBranches, incomingValues } from '../../rewrite/block-arguments.ts';
import { removeUnreachableBlocks, replaceWithJump } from './branches.ts';
import type { FunctionEditor } from './function-editor.ts';

export function eliminateDeadCodeAggressively(editor: FunctionEditor): void {
  removeUnreachableBlocks(editor);
  const blocks = editor.body.blocks();
  const postDominators = editor.analyses.get(PostDominance, editor.func).of(editor.body);
  const live = findLive(editor, blocks, postDominators);

  const deadArguments = blocks.slice(1).flatMap((block) => block.arguments.filter((argument) => !live.has(argument)));
  const dead = blocks
    .flatMap((block) => block.operations())
    .filter((op) => !live.has(op) && !DebugRecord.of(op) && !Jump.of(op));
  const results = dead.flatMap((op) => (op.has('constant') ? [] : op.results));
  for (const value of [...deadArguments, ...results]) {
    editor.explain(value.definingOp ?? value, 'no effect depends on it');
    editor.abandon(value);
  }
  eraseBlockArguments(new Set(deadArguments), editor);
  for (const op of dead) {
    if (op.has('terminator')) {
      // Nothing live lies before the block in which its ways meet again, so that has no arguments left.
      editor.explain(op, 'no effect depends on which way it goes');
      replaceWithJump(editor, op, postDominators.immediatePostDominator(op.block!)!, []);
    } else if (!op.has('constant')) editor.erase(op);
  }
  removeUnreachableBlocks(editor);
  editor.eraseDead(dead);
}

/** The operations and block arguments that some effect needs, and the blocks that hold any. */
function findLive(
  editor: FunctionEditor,
  blocks: readonly Block[],
  postDominators: PostDominatorTree<Block>,
): Set<Operation | Value | Block> {
  const order = new Map(editor.dominatorTree.nodes.map((block, index) => [block, index]));
  // A loop stays, since it may never end.
  const closesLoop = (block: Block): boolean => block.successors.some((next) => order.get(next)! <= order.get(block)!);
  const isRoot = (op: Operation): boolean => {
    if (!op.has('terminator')) return !DebugRecord.of(op) && !isRemovable(op, editor.symbols);
    const onlyBranches = Jump.of(op) ?? TakenSuccessor.isImplementedBy(op);
    const block = op.block!;
    return !onlyBranches || !order.has(block) || closesLoop(block) || !postDominators.immediatePostDominator(block);
  };
  const live = new Set<Operation | Value | Block>(
    blocks.flatMap((block) => [
      ...block.operations().filter(isRoot),
      ...(hasKnownBranches(block) ? [] : block.arguments),
    ]),
  );

  const incoming = incomingValues(blocks);
  const controllers = controlDependences(blocks, postDominators);
  const need = (value: Value): void => void live.add(value.definingOp ?? value);
  for (const item of live) {
    if (item instanceof Block) for (const controller of controllers.get(item) ?? []) live.add(controller.last!);
    else if (item instanceof Value) {
      incoming.get(item)?.forEach(need);
      for (const branch of item.block!.users()) live.add(branch);
    } else {
      ownOperandsOf(item).forEach(need);
      live.add(item.block!);
    }
  }
  return live;
}

/** Without those that it only passes to a successor. */
function ownOperandsOf(op: Operation): readonly Value[] {
  if (!isKnownBranch(op)) return op.operands;
  const [[start], [, end]] = [0, op.successors.length - 1].map((successor) => successorOperandBounds(op, successor));
  return op.operands.toSpliced(start, end - start);
}

/** For each block, those whose branch decides whether it runs: its frontier in the reversed graph. */
function controlDependences(blocks: readonly Block[], tree: PostDominatorTree<Block>): Map<Block, Set<Block>> {
  const controllers = new Map(blocks.map((block) => [block, new Set<Block>()]));
  for (const fork of blocks) {
    const join = tree.immediatePostDominator(fork);
    for (const successor of fork.successors) {
      let block: Block | undefined = successor;
      for (; block && block !== join && !controllers.get(block)!.has(fork); block = tree.immediatePostDominator(block))
        controllers.get(block)!.add(fork);
    }
  }
  return controllers;
}
