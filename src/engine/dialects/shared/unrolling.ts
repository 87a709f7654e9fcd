// What the unrolling of `scf.for` and of `affine.for` have in common.
import type { Block } from '../../ir/block.ts';
import type { Rewriter } from '../../ir/rewriter.ts';
import type { Value } from '../../ir/value.ts';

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
