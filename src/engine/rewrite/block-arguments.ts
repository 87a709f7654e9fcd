// Changes to a block's arguments, together with what the branches to it pass.
import type { Block } from '../ir/block.ts';
import { allSuccessorOperands, isKnownBranch, setAllSuccessorOperands } from '../ir/branches.ts';
import type { Operation } from '../ir/operation.ts';
import type { Rewriter } from '../ir/rewriter.ts';
import type { Value } from '../ir/value.ts';

/** Whether every branch to the block says what it passes, so that its arguments can be changed. */
export function hasKnownBranches(block: Block): boolean {
  return block.users().every(isKnownBranch);
}

/** Changes what `branch` passes to each successor, all at once. */
export function changePassedValues(
  branch: Operation,
  rewriter: Rewriter,
  change: (values: readonly Value[], target: Block) => readonly Value[],
): void {
  const lists = allSuccessorOperands(branch).map((values, index) => change(values, branch.successors[index]));
  rewriter.modify(branch, () => setAllSuccessorOperands(branch, lists));
}

/** The arguments may belong to any blocks but entry blocks. Only the branches that feed them may still use them. */
export function eraseBlockArguments(erased: ReadonlySet<Value>, rewriter: Rewriter): void {
  const blocks = new Set([...erased].map((argument) => argument.argumentOf!));
  for (const branch of new Set([...blocks].flatMap((block) => block.users()))) {
    changePassedValues(branch, rewriter, (values, target) =>
      values.filter((_, index) => !erased.has(target.arguments[index])),
    );
  }
  for (const block of blocks) {
    block.eraseArguments((argument) => erased.has(argument));
    rewriter.hasChanged = true;
  }
}

/** For each argument of each block, what every edge into it passes. Known branches only. */
export function incomingValues(blocks: Iterable<Block>): Map<Value, Value[]> {
  const incoming = new Map<Value, Value[]>();
  for (const { last: branch } of blocks) {
    if (!branch || !isKnownBranch(branch)) continue;
    allSuccessorOperands(branch).forEach((values, edge) => {
      for (const argument of branch.successors[edge].arguments) {
        const known = incoming.get(argument);
        if (known) known.push(values[argument.index]);
        else incoming.set(argument, [values[argument.index]]);
      }
    });
  }
  return incoming;
}
