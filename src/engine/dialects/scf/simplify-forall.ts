// What --canonicalize does to `scf.forall`.
import { update } from '../../ir/definition/assemble.ts';
import type { ViewOf } from '../../ir/definition/op-definition.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Rewriter } from '../../ir/rewriter.ts';
import type { Value } from '../../ir/value.ts';
import { pattern } from '../../rewrite/pattern.ts';
import { asValue, foldConstant, knownNumber, type Mixed } from '../shared/mixed-values.ts';
import { dropResults, positionsWhere } from '../shared/region-rewrites.ts';
import * as tensor from '../tensor/operations.ts';
import { Forall, forallBounds, insertionsOf, sharedTensorsOf, storedBounds, type ForallBounds } from './forall.ts';
import { tripCountsOf } from './trip-count.ts';

type Loop = ViewOf<typeof Forall>;

/** Moves the body to the insertion point, with `values` for its arguments. Gives the shared tensors as it leaves them. */
export function inlineIteration(loop: Loop, values: readonly Value[], rewriter: Rewriter): Value[] {
  const [block, rank] = [loop.body.first!, loop.staticStep.length];
  const [exit, shared] = [block.last!, values.slice(rank)];
  const insertions = insertionsOf(loop).map((op) => ({ op, position: op.operand(1).index - rank }));
  rewriter.inlineBlock(block, values, rewriter.block!, rewriter.anchor);
  for (const { op, position } of insertions) {
    const dest = shared[position];
    const parts = { operands: op.operands.with(1, dest), resultTypes: [dest.type], attributes: new Map(op.attributes) };
    shared[position] = rewriter.aside(() => {
      rewriter.origin = op;
      return rewriter.createGeneric(tensor.InsertSlice, parts).soleResult!;
    });
  }
  rewriter.erase(exit);
  return shared;
}

function mapBounds(loop: Loop, change: (list: readonly Mixed[]) => readonly Mixed[]): ForallBounds {
  const { lowerBounds, upperBounds, steps } = forallBounds(loop);
  return { lowerBounds: change(lowerBounds), upperBounds: change(upperBounds), steps: change(steps) };
}

function setBounds({ operation }: Loop, bounds: ForallBounds, rewriter: Rewriter): true {
  rewriter.modify(operation, () => update(Forall, operation, storedBounds(bounds)));
  return true;
}

function foldConstantBounds(loop: Loop, rewriter: Rewriter): boolean {
  const operands = [...loop.dynamicLowerBound, ...loop.dynamicUpperBound, ...loop.dynamicStep];
  if (operands.every((value) => knownNumber(value) === undefined)) return false;
  return setBounds(
    loop,
    mapBounds(loop, (list) => list.map((item) => foldConstant(item))),
    rewriter,
  );
}

/** Those whose result nothing reads, or that nothing is inserted into. */
function dropIdleOutputs(loop: Loop, rewriter: Rewriter): boolean {
  const { operation, outputs, results } = loop;
  const [shared, insertions] = [sharedTensorsOf(loop), insertionsOf(loop)];
  if (insertions.some((op) => op.has('unregistered'))) return false;
  const into = (i: number): Operation[] => insertions.filter((op) => !op.isErased && op.operand(1) === shared[i]);
  const idle = positionsWhere(results, (result, i) => !result.isUsed || into(i).length === 0);
  if (idle.size === 0) return false;
  for (const i of idle) {
    for (const op of into(i)) rewriter.erase(op);
    rewriter.replaceAllUses(shared[i], outputs[i]);
    rewriter.replaceAllUses(results[i], outputs[i]);
  }
  loop.body.first!.eraseArguments((argument) => idle.has(shared.indexOf(argument)));
  update(Forall, operation, { outputs: outputs.filter((_, i) => !idle.has(i)) });
  return dropResults(operation, idle, rewriter);
}

/** A dimension that is mapped to threads stays, since it says how many there are. */
function dropTrivialDimensions(loop: Loop, rewriter: Rewriter): boolean {
  if (loop.mapping?.elements.length) return false;
  const { operation, outputs, body } = loop;
  const { lowerBounds } = forallBounds(loop);
  const trips = tripCountsOf(forallBounds(loop));
  if (trips.includes(0n)) return (rewriter.replace(operation, outputs), true);
  if (trips.every((count) => count === 1n)) {
    const counters = lowerBounds.map((bound) => asValue(rewriter, bound));
    rewriter.replace(operation, inlineIteration(loop, [...counters, ...outputs], rewriter));
    return true;
  }
  if (!trips.includes(1n)) return false;
  fixSingleCounters(loop, rewriter);
  body.first!.eraseArguments(({ index }) => trips[index] === 1n);
  return setBounds(
    loop,
    mapBounds(loop, (list) => list.filter((_, i) => trips[i] !== 1n)),
    rewriter,
  );
}

/** The counter of a dimension with one iteration is its lower bound. */
function fixSingleCounters(loop: Loop, rewriter: Rewriter): boolean {
  const bounds = forallBounds(loop);
  const trips = tripCountsOf(bounds);
  const fixed = loop.body.first!.arguments.filter(({ index, isUsed }) => isUsed && trips[index] === 1n);
  for (const counter of fixed) rewriter.replaceAllUses(counter, asValue(rewriter, bounds.lowerBounds[counter.index]));
  return fixed.length > 0;
}

export const FORALL_PATTERNS = [
  pattern(Forall, 'fold-constant-bounds', foldConstantBounds),
  pattern(Forall, 'drop-idle-outputs', dropIdleOutputs),
  pattern(Forall, 'drop-trivial-dimensions', dropTrivialDimensions),
  pattern(Forall, 'fix-single-counters', fixSingleCounters),
];
