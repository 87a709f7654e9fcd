// Affine loops and conditionals carry tensors as those of scf do. Upstream cannot bufferize them.
import { Bufferizable } from '../../ir/interfaces/bufferizable.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import { conditional } from '../scf/bufferize/conditionals.ts';
import { forLoop } from '../scf/bufferize/loops.ts';
import { yieldToResults, yieldToLoop } from '../scf/bufferize/terminators.ts';
import { For, If, Yield } from './operations.ts';

export const AFFINE_BUFFERIZATION: readonly Model[] = [
  Bufferizable.attach(For, (loop) => ({ ...forLoop(loop, false), repetition: 'overlooked-loop' })),
  Bufferizable.attach(If, conditional),
  Bufferizable.attach(Yield, ({ operation }) => {
    const { definition, results } = operation.parentOp!;
    if (definition === If) return yieldToResults(operation);
    return definition === For ? yieldToLoop(operation, results) : undefined;
  }),
];
