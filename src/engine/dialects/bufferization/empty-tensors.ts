// The two ways to be rid of `tensor.empty`: compute straight into the place where the result will go, or allocate.
import { Dominance } from '../../ir/dominance.ts';
import { isEffectFree, isSpeculatable } from '../../ir/effects.ts';
import type { SubsetInsertion } from '../../ir/interfaces/bufferizable.ts';
import type { Operation } from '../../ir/operation.ts';
import { Rewriter } from '../../ir/rewriter.ts';
import { scalarOf } from '../../ir/types/queries.ts';
import type { Value } from '../../ir/value.ts';
import { definePass } from '../../passes/pass.ts';
import { applyGreedily } from '../../rewrite/greedy/greedy-driver.ts';
import { pattern } from '../../rewrite/pattern.ts';
import { trampoline } from '../../support/trampoline.ts';
import * as tensor from '../tensor/operations.ts';
import { Analysis } from './one-shot/analysis.ts';
import { checkAssumptions } from './one-shot/copies.ts';
import { reportingFailure } from './one-shot/failure.ts';
import { analyzeFunctions, callOrderOf, noCallees } from './one-shot/functions.ts';
import { ancestorIn } from './one-shot/program-order.ts';
import { DEFAULT_SETTINGS } from './one-shot/settings.ts';
import type { TensorOperand } from './one-shot/tensor-graph.ts';
import { AllocTensor } from './operations.ts';

const TO_ALLOCATION = [
  pattern(tensor.Empty, 'to-alloc-tensor', ({ operation, dynamicSizes }, rewriter) => {
    rewriter.replaceWith(operation, AllocTensor, { dynamicSizes });
    return true;
  }),
];

export const emptyTensorToAllocTensor = definePass({
  name: 'empty-tensor-to-alloc-tensor',
  className: 'EmptyTensorToAllocTensorPass',
  summary: 'Turns each tensor.empty into a bufferization.alloc_tensor, which is sure to get a buffer of its own.',
  patterns: TO_ALLOCATION,
  run: (root) => applyGreedily(root, { patterns: TO_ALLOCATION }),
});

export const eliminateEmptyTensors = definePass({
  name: 'eliminate-empty-tensors',
  className: 'EmptyTensorEliminationPass',
  summary:
    'Computes a tensor in the slice that it is then inserted into, in place of a tensor.empty. That saves a copy.',
  run(root, _options, { diagnostics }) {
    const rewriter = new Rewriter(root.context);
    reportingFailure(diagnostics, () => {
      const callees = noCallees();
      const analyses = root.has('symbolTable')
        ? analyzeFunctions(callOrderOf(root, callees.symbols), () => true, DEFAULT_SETTINGS, callees)
        : [new Analysis(root, DEFAULT_SETTINGS, callees).decide()];
      analyses.forEach(checkAssumptions);
      for (const analysis of analyses) eliminateIn(analysis, rewriter);
    });
    return rewriter.hasChanged;
  },
});

function eliminateIn(analysis: Analysis, rewriter: Rewriter): void {
  const { graph } = analysis;
  const dominance = new Dominance();
  for (const op of graph.operations) {
    const insertion = graph.modelOf(op)?.insertion;
    const source = graph.operandsOf(op).find(({ index }) => index === insertion?.source);
    if (!insertion || !source || analysis.obstacles.has(source)) continue;
    for (const { owner, index } of usesOfEmptyBehind(source, analysis)) {
      const empty = owner.operand(index);
      const anchor =
        placeToExtract(empty.definingOp!, owner, insertion, dominance) ??
        (hoistBefore(owner, insertion.neededValues, dominance, rewriter) ? owner : undefined);
      rewriter.origin = empty.definingOp!;
      const subset = anchor && insertion.extract(rewriter.before(anchor));
      if (!subset || subset === empty || scalarOf(subset.type) !== scalarOf(empty.type)) continue;
      const replacement =
        subset.type === empty.type
          ? subset
          : rewriter.afterDefinitionOf(subset).value(tensor.Cast, { source: subset }, empty.type);
      rewriter.modify(owner, () => owner.setOperand(index, replacement));
    }
  }
}

/** Where a `tensor.empty` enters the chain of updates that ends in `last`. One use for each. */
function usesOfEmptyBehind(last: TensorOperand, analysis: Analysis): Iterable<TensorOperand> {
  const found = new Map<Value, TensorOperand>();
  const chain = new Set([last]);
  for (const link of chain) {
    const value = link.owner.operand(link.index);
    if (tensor.Empty.match(value.definingOp) && !found.has(value)) found.set(value, link);
    for (const { operand, relation } of analysis.graph.followedSources(value)) {
      const keepsBuffer = relation !== 'unknown' || analysis.areEquivalent(value, operand.value);
      if (keepsBuffer && (operand.value.type === value.type || tensor.Cast.match(value.definingOp))) chain.add(operand);
    }
  }
  return found.values();
}

/** An operation before which all that the extraction needs is defined, and which comes before `user`. */
function placeToExtract(
  empty: Operation,
  user: Operation,
  { neededValues }: SubsetInsertion,
  dominance: Dominance,
): Operation | undefined {
  const candidates = [empty, ...neededValues.map((value) => value.definingOp?.next ?? value.argumentOf!.first!)];
  const precedesUser = (anchor: Operation): boolean => {
    const ancestor = ancestorIn(anchor.block!.region!, user);
    if (!ancestor) return false;
    const block = anchor.block!;
    if (ancestor.block === block) return ancestor === anchor || block.isBefore(anchor, ancestor);
    return dominance.treeOf(block.region!).dominates(block, ancestor.block!);
  };
  return candidates.find(
    (anchor) => neededValues.every((value) => dominance.isAvailable(value, anchor)) && precedesUser(anchor),
  );
}

/** Moves what computes `values` before `user`, if all of that is free to move within its block. Says whether it has. */
function hoistBefore(user: Operation, values: readonly Value[], dominance: Dominance, rewriter: Rewriter): boolean {
  const lateAmong = (needed: readonly Value[]): Value[] =>
    needed.filter((value) => !dominance.isAvailable(value, user));
  const moved = new Set<Operation>();
  const isMovable = trampoline<readonly Value[], boolean>(values, function* (needed) {
    for (const { definingOp: op } of lateAmong(needed)) {
      if (!op || op === user || op.block !== user.block || !isEffectFree(op) || !isSpeculatable(op)) return false;
      if (moved.has(op)) continue;
      const used: Value[] = [];
      op.walk((inner) => used.push(...inner.operands.filter((operand) => !op.contains(operand.block!.parentOp))));
      if (!(yield used)) return false;
      moved.add(op);
    }
    return true;
  });
  if (isMovable) for (const op of moved) rewriter.move(op, user.block!, user);
  return isMovable;
}
