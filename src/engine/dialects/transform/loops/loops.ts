// The steps of a script that change loops.
import { operationsIn } from '../../../ir/definition/op-definition.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import { SymbolTables } from '../../../ir/symbols.ts';
import { For as AffineFor } from '../../affine/operations.ts';
import { unrollByFactor } from '../../affine/transforms/unroll.ts';
import type { Package } from '../../package.ts';
import { For } from '../../scf/operations.ts';
import { outline } from '../../scf/transforms/outline.ts';
import { peelFirst, peelLast } from '../../scf/transforms/peel.ts';
import { unrollFor } from '../../scf/transforms/unroll.ts';
import { noteAt, silenceable } from '../failure.ts';
import { applyToEach, transformOf } from '../interfaces.ts';
import * as operations from './operations.ts';

/** Gives the reason where it cannot. */
function unroll(target: Operation, factor: number, rewriter: Rewriter): string | undefined {
  const [loop, affineLoop] = [For.match(target), AffineFor.match(target)];
  if (loop) return unrollFor(loop, factor, rewriter);
  if (!affineLoop) return `it is a '${target.name}', and no 'scf.for' or 'affine.for'`;
  if (unrollByFactor(affineLoop, factor, rewriter)) return undefined;
  return `it runs fewer than ${factor} times, or has several bounds and iterations left over`;
}

const STEPS = [
  transformOf(operations.Unroll, {
    consumes: ({ target }) => [target],
    apply: ({ operation, target, factor }, state) =>
      applyToEach(state, operation, target, (loop) => {
        const refusal = unroll(loop, factor, state.rewriter);
        if (refusal) throw silenceable(`failed to unroll: ${refusal}`, noteAt(loop));
      }),
  }),

  transformOf(operations.Peel, {
    consumes: ({ target }) => [target],
    apply: ({ operation, target, peel_front }, state) =>
      applyToEach(state, operation, target, (loop) => {
        const loops = (peel_front ? peelFirst : peelLast)(For.view(loop), state.rewriter);
        if (typeof loops !== 'string') return loops;
        throw silenceable(`failed to peel the ${peel_front ? 'first' : 'last'} iteration: ${loops}`, noteAt(loop));
      }),
  }),

  transformOf(operations.Outline, {
    consumes: ({ target }) => [target],
    apply({ operation, target, func_name }, state) {
      const symbols = new SymbolTables();
      applyToEach(state, operation, target, (loop) => {
        const made = outline(loop, func_name, symbols, state.rewriter);
        if (typeof made !== 'string') return made;
        throw silenceable(`failed to outline: ${made}`, noteAt(loop));
      });
    },
  }),
];

export const transformLoopsPackage: Package = {
  dialects: [{ name: 'transform', operations: operationsIn(operations), models: STEPS }],
  help: {
    properties: {
      factor: 'How many iterations become one.',
      peel_front: 'Peels the first iteration, in place of the last.',
      fail_if_already_divisible: 'Has no effect: peeling always fails where the step is known to divide the range.',
      func_name: 'The name of the new function. One that is taken gets a number.',
    },
  },
};
