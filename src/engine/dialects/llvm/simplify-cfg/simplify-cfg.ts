import type { Block } from '../../../ir/block.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import { markerOf } from '../../../ir/interfaces/jumps.ts';
import { reversePostorder } from '../../../support/flow-order.ts';
import {
  foldBranch,
  mergeWithNext,
  removeUnreachableBlocks,
  replaceWithJump,
} from '../../../transforms/scalar/branches.ts';
import type { FunctionEditor } from '../../../transforms/scalar/function-editor.ts';
import { Simplifier } from '../../../transforms/scalar/simplify.ts';
import * as llvm from '../operations.ts';
import { edgesOf } from './edges.ts';
import { skipEmptyBlocks } from './forwarding.ts';
import { branchToSelects, joinBranches } from './speculation.ts';
import { isDeadEnd, simplifySwitch } from './switches.ts';

export interface CfgSettings {
  readonly speculates: boolean;
  /** How many instructions may be hoisted with a test, to join its branch to the one before. */
  readonly bonus: number;
}

/** Says whether anything changed. */
export function simplifyCfg(editor: FunctionEditor, settings: CfgSettings): boolean {
  gatherConstants(editor);
  let hasChanged = false;
  do {
    hasChanged ||= editor.hasChanged;
    editor.hasChanged = false;
    removeUnreachableBlocks(editor);
    foldKnownBranches(editor);
    removeUnreachableBlocks(editor);
    simplifyTerminators(editor, settings);
    skipEmptyBlocks(editor);
  } while (editor.hasChanged);
  return hasChanged;
}

/** They are no instructions in LLVM IR, and so must not keep a block from being empty. */
function gatherConstants(editor: FunctionEditor): void {
  const [entry, ...others] = editor.body.blocks();
  const anchor = entry.first;
  for (const block of others)
    for (const op of block.operations()) if (op.has('constant')) editor.move(op, entry, anchor);
}

/** From the top down, so that a branch that is decided makes the phis after it trivial, and they the next branch. */
function foldKnownBranches(editor: FunctionEditor): void {
  // Only edges are removed, which leaves true all that it knows of dominance.
  const simplifier = new Simplifier(editor);
  for (const block of editor.dominatorTree.nodes) {
    const branch = block.last!;
    if (!block.isEntry && !block.isUsed && !markerOf(block)) {
      editor.explain(branch, 'never reached');
      if (!branch.isUsed) editor.startAt(branch).replaceWith(branch, llvm.Unreachable, {}, []);
      continue;
    }
    simplifier.simplifyArguments(block);
    const test = (llvm.CondBr.match(branch)?.condition ?? llvm.Switch.match(branch)?.flag)?.definingOp;
    if (test) simplifier.simplify(test);
    foldBranch(editor, branch);
  }
}

function simplifyTerminators(editor: FunctionEditor, settings: CfgSettings): void {
  const pending = new Set(reversePostorder(editor.body.first!, (block) => block.successors));
  for (const block of pending) {
    pending.delete(block);
    if (!block.region || !(block.isEntry || block.isUsed)) continue;
    let hasChanged = false;
    while (simplifyTerminator(block, editor, settings)) hasChanged = true;
    // It may now be an arm that the branch before it can do without.
    const before = hasChanged && block.hasOneUse ? block.firstUse!.owner : undefined;
    if (before?.definition === llvm.CondBr) pending.add(before.block!);
  }
}

function simplifyTerminator(block: Block, editor: FunctionEditor, { speculates, bonus }: CfgSettings): boolean {
  const [branch, choice] = [llvm.CondBr.match(block.last), llvm.Switch.match(block.last)];
  if (choice) return simplifySwitch(choice, editor);
  if (!branch) return mergeWithNext(editor, block);
  return (
    foldBranch(editor, branch.operation) ||
    avoidDeadEnd(branch, editor) ||
    branchToSelects(branch, speculates, editor) ||
    (speculates && joinBranches(branch, bonus, editor))
  );
}

function avoidDeadEnd({ operation, condition }: ViewOf<typeof llvm.CondBr>, editor: FunctionEditor): boolean {
  const edges = edgesOf(operation);
  const dead = edges.findIndex(isDeadEnd);
  if (dead < 0) return false;
  editor.explain(operation, "the other way ends in 'unreachable'", edges[dead].target);
  replaceWithJump(editor, operation, edges[1 - dead].target, edges[1 - dead].values);
  editor.eraseDead(condition.definingOp ? [condition.definingOp] : []);
  return true;
}
