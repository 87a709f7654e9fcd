// Tensors that branches pass between blocks. The operation around the blocks rewrites them all together.
import { successorOperandBounds } from '../../ir/branches.ts';
import {
  Bufferizable,
  BufferizationFailure,
  isTensor,
  type Bufferization,
  type Bufferizer,
  type BufferTypes,
  type TypeRule,
} from '../../ir/interfaces/bufferizable.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Region } from '../../ir/region.ts';
import type { Value } from '../../ir/value.ts';
import { groupBy } from '../../support/group-by.ts';
import { Branch, CondBranch, Switch } from './operations.ts';

function branch({ operation }: { operation: Operation }): Bufferization {
  return {
    access: (operand) => ({
      aliases: operation.successors.flatMap((block, successor) => {
        const [start, end] = successorOperandBounds(operation, successor);
        return operand >= start && operand < end ? { value: block.arguments[operand - start], relation: 'one-of' } : [];
      }),
    }),
    bufferize() {},
  };
}

/** The operands that become `argument`. */
function incomingOperands(argument: Value): { owner: Operation; index: number }[] {
  return argument.argumentOf!.uses().map(({ owner, index: successor }) => ({
    owner,
    index: successorOperandBounds(owner, successor)[0] + argument.index,
  }));
}

/** For an argument of a block other than the entry. */
export function blockArgumentType(argument: Value, { dominance }: BufferTypes): TypeRule {
  const block = argument.argumentOf!;
  const tree = dominance.treeOf(block.region!);
  const [from, backEdges]: Value[][] = [[], []];
  for (const { owner, index } of incomingOperands(argument)) {
    const isBackEdge = tree.isReachable(block) && tree.dominates(block, owner.block!);
    (isBackEdge ? backEdges : from).push(owner.operand(index));
  }
  if (from.length === 0) {
    const advice = "its block cannot be reached, and '--canonicalize' removes it";
    throw new BufferizationFailure(block.parentOp!, 'could not infer buffer type of block argument', advice);
  }
  return { from, backEdges };
}

export function bufferizeBlocks(region: Region, bufferizer: Bufferizer): void {
  for (const block of region.blocks()) {
    const tensors = block.arguments.filter(isTensor);
    bufferizer.retype(tensors);
    const edges = tensors.flatMap((argument) => incomingOperands(argument).map((edge) => ({ ...edge, argument })));
    for (const { owner, index, argument } of [...groupBy(edges, ({ owner }) => owner).values()].flat()) {
      const tensor = owner.operand(index);
      owner.setOperand(index, bufferizer.afterDefinitionOf(tensor).bufferAs(tensor, bufferizer.bufferTypeOf(argument)));
    }
  }
}

export const CF_BUFFERIZATION: readonly Model[] = [
  Bufferizable.attach(Branch, branch),
  Bufferizable.attach(CondBranch, branch),
  Bufferizable.attach(Switch, branch),
];
