import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import {
  Bufferizable,
  type Access,
  type Alias,
  type Bufferization,
  type Oversight,
} from '../../../ir/interfaces/bufferizable.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import * as scf from '../operations.ts';
import { conditional } from './conditionals.ts';
import { forall } from './forall.ts';
import { forLoop, passBuffers, whileLoop } from './loops.ts';

/** A copy here would leave the region with a buffer that is allocated inside it. */
const YIELDED: Access = { reads: true, constraint: 'in-place' };

const SWITCH_RESULT: Oversight = {
  kind: 'bufferize-switch-result',
  fault: 'takes the result of an scf.index_switch for a buffer of its own, though it is that of the tensor yielded',
};

function yielding({ operation }: ViewOf<typeof scf.Yield>): Bufferization {
  const parent = operation.parentOp!;
  const loop = scf.While.match(parent);
  const isLoop = !!loop || parent.definition === scf.For;
  const oversight = parent.definition === scf.IndexSwitch ? SWITCH_RESULT : undefined;
  const aliasOf = (operand: number): Alias => ({ value: parent.results[operand], relation: 'one-of', oversight });
  return {
    access: (operand) => (isLoop ? YIELDED : { ...YIELDED, aliases: [aliasOf(operand)] }),
    bufferize: (bufferizer) => passBuffers(operation, loop?.before.first!.arguments ?? parent.results, bufferizer),
  };
}

export const SCF_BUFFERIZATION: readonly Model[] = [
  Bufferizable.attach(scf.Yield, yielding),
  Bufferizable.attach(scf.Condition, ({ operation }) => ({
    access: () => YIELDED,
    bufferize: (bufferizer) => passBuffers(operation, operation.parentOp!.results, bufferizer),
  })),
  Bufferizable.attach(scf.If, conditional),
  Bufferizable.attach(scf.IndexSwitch, conditional),
  Bufferizable.attach(scf.ExecuteRegion, conditional),
  Bufferizable.attach(scf.For, forLoop),
  Bufferizable.attach(scf.While, whileLoop),
  Bufferizable.attach(scf.Forall, forall),
];
