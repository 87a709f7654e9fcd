import type { OpDefinition } from '../../ir/definition/op-definition.ts';
import type { AnyView } from '../../ir/definition/op-spec.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import { Terminators, type TerminatorNames } from '../../ir/interfaces/quick-fixes.ts';
import { typesOf } from '../../ir/value.ts';
import * as cf from '../cf/operations.ts';
import * as scf from './operations.ts';

function yieldingResults({ operation }: AnyView): TerminatorNames {
  return { exit: { name: scf.Yield.name, types: typesOf(operation.results) } };
}

export const SCF_QUICK_FIXES: readonly Model[] = [
  ...[scf.For, scf.If, scf.IndexSwitch].map((root: OpDefinition) => Terminators.attach(root, yieldingResults)),
  Terminators.attach(scf.ExecuteRegion, (op) => ({ ...yieldingResults(op), branch: cf.Branch.name })),
];
