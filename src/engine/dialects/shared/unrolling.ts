// What the unrolling of `scf.for` and of `affine.for` have in common.
import type { Block } from '../../ir/block.ts';
import type { Rewriter } from '../../ir/rewriter.ts';
import type { Value } from '../../ir/value.ts';
import { LimitExceeded } from '../../support/limits.ts';

/** A few characters can ask for billions of copies. */
const MOST_OPERATIONS = 500_000;

/**
 * Has the body of a loop do `factor` iterations in one. Its first argument is the counter, and the others are carried.
 * `counterAfter` builds the counter's value that many iterations on.
 */
export function repeatBody(
  body: Block,
  factor: number,
  counterAfter: (iterations: number) => Value,
  rewriter: Rewriter,
): void {
  const [[counter, ...carried], exit] = [body.arguments, body.last!];
  const originals = body.operations().slice(0, -1);
  let size = 0;
  body.parentOp!.walk(() => size++);
  if (size * factor > MOST_OPERATIONS)
    throw new LimitExceeded(`unrolling would make more than ${MOST_OPERATIONS} operations`, body.parentOp!.span);
  let yielded = exit.operands;
  for (let iteration = 1; iteration < factor; iteration++) {
    const copies = new Map(carried.map((argument, i) => [argument, yielded[i]]));
    rewriter.before(exit);
    if (counter.isUsed) copies.set(counter, counterAfter(iteration));
    for (const op of originals) rewriter.clone(op, copies);
    yielded = exit.operands.map((value) => copies.get(value) ?? value);
  }
  rewriter.modify(exit, () => exit.setOperands(yielded));
}
