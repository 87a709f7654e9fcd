// What looking at one operation at a time cannot find: unreachable blocks, and values that only feed one another.
import type { Block } from '../../ir/block.ts';
import { allSuccessorOperands, isKnownBranch, successorOperandBounds } from '../../ir/branches.ts';
import { isErasableIfUnused } from '../../ir/effects.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Region } from '../../ir/region.ts';
import type { Rewriter } from '../../ir/rewriter.ts';
import type { Value } from '../../ir/value.ts';
import { ScratchPositions, preorder } from '../../support/flow-order.ts';
import { eraseBlockArguments, incomingValues } from '../block-arguments.ts';

export function unreachableBlocks(region: Region): Block[] {
  if (region.first === region.last) return [];
  const reached = new ScratchPositions();
  preorder(region.first!, (block) => block.successors, reached);
  return region.blocks().filter((block) => !reached.has(block));
}

/** Says whether there were any. */
export function eraseUnreachableBlocks(root: Operation, rewriter: Rewriter): boolean {
  let count = 0;
  root.walk(({ regions }) => {
    for (const region of regions) {
      const blocks = unreachableBlocks(region);
      for (const block of blocks) rewriter.eraseBlock(block);
      count += blocks.length;
    }
  });
  return count > 0;
}

/** Erases the operations and block arguments on which no effect depends. Says whether there were such operations. */
export function eraseDeadCode(root: Operation, rewriter: Rewriter): boolean {
  const deadOps = new Set<Operation>();
  const deadArguments = new Set<Value>();
  const incoming = new Map<Value, Value[]>();
  const needed: Value[] = [];

  root.walk((op) => {
    if (op !== root && !isYieldedNest(op) && isErasableIfUnused(op)) deadOps.add(op);
    else for (const operand of ownOperands(op)) needed.push(operand);
    if (!isKnownBranch(op))
      for (const block of op.successors) for (const argument of block.arguments) needed.push(argument);
    for (const region of op.regions) {
      if (region.first === region.last) continue;
      const blocks = region.blocks();
      for (const block of blocks.slice(1)) for (const argument of block.arguments) deadArguments.add(argument);
      for (const [argument, values] of incomingValues(blocks)) incoming.set(argument, values);
    }
  });

  for (let value; (value = needed.pop());) {
    const { definingOp } = value;
    if (definingOp ? !deadOps.delete(definingOp) : !deadArguments.delete(value)) continue;
    for (const source of definingOp?.operands ?? incoming.get(value) ?? []) needed.push(source);
  }

  eraseBlockArguments(deadArguments, rewriter);
  for (const op of deadOps) if (!op.isErased) rewriter.erase(op);
  return deadOps.size > 0;
}

/** It is needed whatever its effects are, and finding those would walk a deep nest once for each level. */
function isYieldedNest({ regions, results }: Operation): boolean {
  return regions.length > 0 && results.some((result) => result.users().some(leavesRegion));
}

function leavesRegion(op: Operation): boolean {
  return op.has('terminator') && op.successors.length === 0;
}

/** Without those that a branch only hands on. */
function ownOperands(op: Operation): readonly Value[] {
  if (op.successors.length === 0 || !isKnownBranch(op)) return op.operands;
  const passedCount = allSuccessorOperands(op).reduce((count, values) => count + values.length, 0);
  if (passedCount === 0) return op.operands;
  const [start] = successorOperandBounds(op, 0);
  return op.operands.toSpliced(start, passedCount);
}
