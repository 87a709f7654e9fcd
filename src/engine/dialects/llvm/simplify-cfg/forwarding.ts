// An edge into a block that does nothing but branch can go straight to where that would lead.
import type { Block } from '../../../ir/block.ts';
import { isKnownBranch, setAllSuccessorOperands, successorOperandBounds } from '../../../ir/branches.ts';
import { TakenSuccessor } from '../../../ir/interfaces/branch.ts';
import { DebugRecord } from '../../../ir/interfaces/conduct.ts';
import { knownConstant } from '../../../ir/interfaces/evaluation.ts';
import { Jump } from '../../../ir/interfaces/jumps.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Value } from '../../../ir/value.ts';
import { reversePostorder } from '../../../support/flow-order.ts';
import { Trie } from '../../../support/trie.ts';
import type { FunctionEditor } from '../../../transforms/scalar/function-editor.ts';
import { identityOf } from '../../../transforms/scalar/simplify.ts';
import * as llvm from '../operations.ts';
import { edgesOf, isEmpty, type Edge } from './edges.ts';

export function skipEmptyBlocks(editor: FunctionEditor): void {
  const positions = new Map<Block, number>();
  const nodes = reversePostorder(editor.body.first!, (block) => block.successors, positions);
  const headers = new Set(
    nodes.flatMap((block) => block.successors.filter((next) => positions.get(next)! <= positions.get(block)!)),
  );
  // To skip a loop's test on one way in would give the loop a second entry.
  const skippable = new Set(
    nodes.filter((block) => onlyBranches(block) && (Jump.of(block.last!) || !headers.has(block))),
  );
  // Last first, so that a chain of such blocks is skipped in one step.
  for (const block of nodes.toReversed()) if (block.region) redirect(block.last!, skippable, editor);
}

function onlyBranches(block: Block): boolean {
  const isLocal = (argument: Value): boolean =>
    argument.users().every((user) => user.block === block || DebugRecord.of(user));
  return isEmpty(block) && block.arguments.every(isLocal);
}

/** Where an edge into an empty block leads in the end, if the values that it passes decide that. */
function onwardEdge({ target, values }: Edge): Edge | undefined {
  const branch = target.last!;
  const passed = (value: Value): Value => (value.argumentOf === target ? values[value.index] : value);
  const taken = Jump.of(branch) ? 0 : TakenSuccessor.of(branch, (value) => knownConstant(passed(value)));
  if (taken === undefined || branch.successors[taken] === target) return undefined;
  return {
    target: branch.successors[taken],
    values: branch.operands.slice(...successorOperandBounds(branch, taken)).map(passed),
  };
}

function redirect(branch: Operation, skippable: ReadonlySet<Block>, editor: FunctionEditor): void {
  if (!isKnownBranch(branch) || branch.definition === llvm.IndirectBr) return;
  const reached = new Set(branch.successors);
  const skipped = new Set<Block>();
  const detours = new Trie<Edge>();
  const edges = edgesOf(branch).map((edge) => {
    const onward = skippable.has(edge.target) ? onwardEdge(edge) : undefined;
    if (!onward || onward.values.some(({ definingOp }) => definingOp === branch)) return edge;
    // A phi tells its edges apart by their blocks. Two from a conditional branch are about to become a select.
    if (onward.values.length > 0 && reached.has(onward.target) && branch.definition !== llvm.CondBr) {
      const key = [onward.target, ...onward.values.map(identityOf)];
      // Those that pass the same values can at least share one block.
      const shared = edge.values.length > 0 ? edge : (detours.along(key).value ??= edge);
      if (shared.target !== edge.target) skipped.add(edge.target);
      return shared;
    }
    reached.add(onward.target);
    skipped.add(edge.target);
    return onward;
  });
  if (skipped.size === 0) return;
  editor.explain(branch, 'skips a block that only branches');
  editor.modify(branch, () => {
    branch.setSuccessors(edges.map(({ target }) => target));
    setAllSuccessorOperands(
      branch,
      edges.map(({ values }) => values),
    );
  });
  for (const block of skipped) {
    const loop = block.last!.attribute('loop_annotation');
    if (loop && Jump.of(branch)) branch.setAttribute('loop_annotation', loop);
    for (const argument of block.arguments) editor.abandon(argument);
    if (block.isUsed) continue;
    for (const subject of [block, block.last!]) editor.explain(subject, 'only branches, and is skipped');
    editor.eraseBlock(block);
  }
}
