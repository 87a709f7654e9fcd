// What analyses and passes can know of scf's operations.
import { DestinationStyle } from '../../ir/interfaces/destination-style.ts';
import { boundHazard, SpeculationHazard } from '../../ir/interfaces/hazards.ts';
import { InferIntRange } from '../../ir/interfaces/integer-range.ts';
import { LoopLike } from '../../ir/interfaces/loop-like.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import { mayBePoison } from '../../ir/interfaces/poison.ts';
import { greaterOf } from '../../support/integers.ts';
import { forallBounds } from './forall.ts';
import * as scf from './operations.ts';
import { tripCount, tripCountsOf } from './trip-count.ts';

const LOOPS = [
  LoopLike.attach(scf.For, ({ lowerBound, upperBound, step, unsignedCmp, body }) => ({
    regions: [body],
    inductionVariables: body.first!.arguments.slice(0, 1),
    enteredRegion: tripCount(lowerBound, upperBound, step, unsignedCmp) ? body : undefined,
  })),
  LoopLike.attach(scf.Parallel, ({ lowerBounds, upperBounds, steps, body }) => ({
    regions: [body],
    inductionVariables: body.first!.arguments,
    enteredRegion: steps.every((step, i) => tripCount(lowerBounds[i], upperBounds[i], step)) ? body : undefined,
  })),
  LoopLike.attach(scf.Forall, (loop) => ({
    regions: [loop.body],
    inductionVariables: loop.body.first!.arguments.slice(0, loop.staticStep.length),
    enteredRegion: tripCountsOf(forallBounds(loop)).every(Boolean) ? loop.body : undefined,
  })),
  LoopLike.attach(scf.While, ({ before, after }) => ({
    regions: [before, after],
    inductionVariables: [],
    enteredRegion: before,
  })),
];

const INDUCTION_RANGE = InferIntRange.attach(
  scf.For,
  ({ lowerBound, upperBound, unsignedCmp, body }, value, rangeOf) => {
    if (unsignedCmp || value !== body.first!.arguments[0]) return undefined;
    const { least } = rangeOf(lowerBound);
    return { least, most: greaterOf(least, rangeOf(upperBound).most - 1n) };
  },
);

const HAZARDS = [
  SpeculationHazard.attach(scf.If, ({ condition }) => (mayBePoison(condition) ? 'the condition is poison' : undefined)),
  SpeculationHazard.attach(scf.For, ({ lowerBound, upperBound }) => boundHazard([lowerBound, upperBound])),
];

const SHARED_OUTPUTS = DestinationStyle.attach(scf.Forall, ({ operation, outputs }) => ({
  inits: outputs,
  firstInit: operation.operandCount - outputs.length,
}));

export const SCF_INTERFACES: readonly Model[] = [...LOOPS, SHARED_OUTPUTS, INDUCTION_RANGE, ...HAZARDS];
