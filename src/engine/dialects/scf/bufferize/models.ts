import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import { Bufferizable, type Bufferization, type Oversight } from '../../../ir/interfaces/bufferizable.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import * as scf from '../operations.ts';
import { conditional } from './conditionals.ts';
import { forall } from './forall.ts';
import { forLoop, isSureToRun, whileLoop } from './loops.ts';
import { yieldToLoop, yieldToResults } from './terminators.ts';

const SWITCH_RESULT: Oversight = {
  kind: 'bufferize-switch-result',
  fault: 'takes the result of an scf.index_switch for a buffer of its own, though it is that of the tensor yielded',
};

function yielding({ operation }: ViewOf<typeof scf.Yield>): Bufferization {
  const parent = operation.parentOp!;
  const loop = scf.While.match(parent);
  if (loop) return yieldToLoop(operation, loop.before.first!.arguments);
  if (parent.definition === scf.For) return yieldToLoop(operation, parent.results);
  return yieldToResults(operation, parent.definition === scf.IndexSwitch ? SWITCH_RESULT : undefined);
}

export const SCF_BUFFERIZATION: readonly Model[] = [
  Bufferizable.attach(scf.Yield, yielding),
  Bufferizable.attach(scf.Condition, ({ operation }) => yieldToLoop(operation, operation.parentOp!.results)),
  Bufferizable.attach(scf.If, conditional),
  Bufferizable.attach(scf.IndexSwitch, conditional),
  Bufferizable.attach(scf.ExecuteRegion, conditional),
  Bufferizable.attach(scf.For, (loop) => forLoop(loop, isSureToRun(loop))),
  Bufferizable.attach(scf.While, whileLoop),
  Bufferizable.attach(scf.Forall, forall),
];
