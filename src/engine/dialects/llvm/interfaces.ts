// What analyses and passes can know of the LLVM dialect's operations.
import type { OpDefinition } from '../../ir/definition/op-definition.ts';
import { divisionHazard, SpeculationHazard } from '../../ir/interfaces/hazards.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import { PoisonFlow } from '../../ir/interfaces/poison.ts';
import { PREDICATED_DIVISIONS } from './intrinsics/masked.ts';
import * as llvm from './operations.ts';

export const LLVM_INTERFACES: readonly Model[] = [
  SpeculationHazard.attach(llvm.URem, ({ rhs }) => divisionHazard(rhs, 'unsigned')),
  SpeculationHazard.attach(llvm.SRem, ({ rhs }) => divisionHazard(rhs, 'signed')),
  ...(['signed', 'unsigned'] as const).flatMap((reading) =>
    PREDICATED_DIVISIONS[reading].map((root) =>
      SpeculationHazard.attach(root, ({ operation }) => divisionHazard(operation.operands[1], reading)),
    ),
  ),
  ...[llvm.Freeze, llvm.Undef, llvm.Zero].map((root: OpDefinition) => PoisonFlow.attach(root, () => 'stops')),
  ...[llvm.And, llvm.Xor, llvm.ICmp, llvm.Bitcast].map((root: OpDefinition) => PoisonFlow.attach(root, () => 'passes')),
  PoisonFlow.attach(llvm.Or, ({ isDisjoint }) => (isDisjoint ? undefined : 'passes')),
  PoisonFlow.attach(llvm.ZExt, ({ nonNeg }) => (nonNeg ? undefined : 'passes')),
];
