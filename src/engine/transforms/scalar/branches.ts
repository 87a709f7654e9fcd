// The changes to the edges between blocks that several passes make.
import type { Block } from '../../ir/block.ts';
import { allSuccessorOperands } from '../../ir/branches.ts';
import { TakenSuccessor } from '../../ir/interfaces/branch.ts';
import { knownConstant } from '../../ir/interfaces/evaluation.ts';
import { Jump, markerOf } from '../../ir/interfaces/jumps.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Value } from '../../ir/value.ts';
import { preorder } from '../../support/flow-order.ts';
import type { FunctionEditor } from './function-editor.ts';

/** At the editor's insertion point. */
export function createJump(
  editor: FunctionEditor,
  target: Block,
  values: readonly Value[],
  replaced?: Operation,
): Operation {
  return editor.context.registry.dialects.get(editor.func.definition.dialect)!.createJump!(
    editor,
    target,
    values,
    replaced,
  );
}

export function replaceWithJump(
  editor: FunctionEditor,
  branch: Operation,
  target: Block,
  values: readonly Value[],
): void {
  createJump(editor.startAt(branch), target, values, branch);
  editor.erase(branch);
}

/** Makes a jump of a branch on a constant. */
export function foldBranch(editor: FunctionEditor, branch: Operation): boolean {
  const taken = TakenSuccessor.of(branch, knownConstant);
  if (taken === undefined) return false;
  const target = branch.successors[taken];
  editor.explain(branch, target.name === undefined ? 'always goes one way' : `always goes to %${target.name}`, target);
  replaceWithJump(editor, branch, target, allSuccessorOperands(branch)[taken]);
  return true;
}

/** One whose address is taken stays, as a label that is never jumped to. */
export function removeUnreachableBlocks(editor: FunctionEditor): boolean {
  const reached = new Set(preorder(editor.body.first!, (block) => block.successors));
  const unreached = editor.body.blocks().filter((block) => !reached.has(block));
  const kept = new Set(unreached.filter((block) => markerOf(block) === 'address-taken'));
  // With all that it leads to, and all that leads to it, since values come from there.
  for (const block of kept)
    for (const other of [...block.successors, ...block.predecessors()]) if (!reached.has(other)) kept.add(other);
  const doomed = new Set(unreached.filter((block) => !kept.has(block)));
  for (const block of doomed) {
    editor.explain(block, 'never reached');
    for (const op of block.operations()) editor.explain(op, 'never reached');
    // Code that is never reached may use any value, dominating or not.
    for (const value of [...block.arguments, ...block.operations().flatMap(({ results }) => results)]) {
      const poison = value.users().some((user) => kept.has(user.block!)) && editor.constantFor(value, editor.poison);
      if (poison) editor.replaceAllUses(value, poison);
    }
  }
  for (const block of doomed) editor.eraseBlock(block);
  return doomed.size > 0;
}

/** Joins the block after it to `block`, where its jump is the only way in. */
export function mergeWithNext(editor: FunctionEditor, block: Block): boolean {
  const jump = block.last!;
  const next = Jump.of(jump) && jump.successors[0];
  if (!next || next === block || !next.hasOneUse || markerOf(next)) return false;
  const { operands } = jump;
  editor.explain(jump, 'the only way into the next block', next);
  editor.erase(jump);
  editor.inlineBlock(next, operands, block);
  return true;
}

export function mergeStraightLines(editor: FunctionEditor): boolean {
  let hasMerged = false;
  for (const block of preorder(editor.body.first!, ({ successors }) => successors))
    while (block.region && mergeWithNext(editor, block)) hasMerged = true;
  return hasMerged;
}
