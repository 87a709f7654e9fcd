// What analyses and passes can know of the LLVM dialect's operations.
import { divisionHazard, SpeculationHazard } from '../../ir/interfaces/hazards.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import { PoisonFlow } from '../../ir/interfaces/poison.ts';
import * as llvm from './operations.ts';

export const LLVM_INTERFACES: readonly Model[] = [
  SpeculationHazard.attach(llvm.URem, ({ rhs }) => divisionHazard(rhs, 'unsigned')),
  SpeculationHazard.attach(llvm.SRem, ({ rhs }) => divisionHazard(rhs, 'signed')),
  PoisonFlow.attach(llvm.Freeze, () => 'stops'),
];
