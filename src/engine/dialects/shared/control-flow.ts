// The control-flow models that `cf` shares with `llvm`, and `scf` with `affine`.
import { denseElementAt } from '../../ir/attributes/queries.ts';
import type { OpDefinition } from '../../ir/definition/op-definition.ts';
import type { AnyView } from '../../ir/definition/op-spec.ts';
import { knownCondition, knownInteger, SuccessorLabel, TakenSuccessor } from '../../ir/interfaces/branch.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import { either, entering, leaving, type RegionSuccessor } from '../../ir/interfaces/region-branch.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Region } from '../../ir/region.ts';
import { bitWidth } from '../../ir/types/queries.ts';
import type { Value } from '../../ir/value.ts';
import { toUnsigned } from '../../support/integers.ts';

/** For a branch whose first operand is its condition, and whose first successor is for true. */
export function conditionalBranchModels(definition: OpDefinition): Model[] {
  return [
    SuccessorLabel.attach(definition, (_, successor) => String(successor === 0)),
    TakenSuccessor.attach(definition, ({ operation }, known) => {
      const condition = knownCondition(operation.operand(0), known);
      return condition === undefined ? undefined : condition ? 0 : 1;
    }),
  ];
}

/** For a branch on its first operand, whose successors are the default and then one for each of its `case_values`. */
export function switchModels(definition: OpDefinition): Model[] {
  const keyOf = (op: Operation, successor: number): bigint | undefined => {
    const keys = op.attribute('case_values');
    return successor > 0 && keys?.kind === 'dense' ? denseElementAt(keys, successor - 1) : undefined;
  };
  return [
    SuccessorLabel.attach(definition, ({ operation }, successor) => String(keyOf(operation, successor) ?? 'default')),
    TakenSuccessor.attach(definition, ({ operation }, known) => {
      const flag = knownInteger(operation.operand(0), known);
      if (flag === undefined) return undefined;
      const width = bitWidth(operation.operand(0).type);
      const matches = (key: bigint | undefined): boolean => key !== undefined && toUnsigned(key - flag, width) === 0n;
      const found = operation.successors.findIndex((_, successor) => matches(keyOf(operation, successor)));
      return Math.max(found, 0);
    }),
  ];
}

/** Where an `if` goes as it starts. */
export function branchesOf(
  { operation, thenRegion, elseRegion }: AnyView & { readonly thenRegion: Region; readonly elseRegion: Region },
  condition: boolean | undefined,
): RegionSuccessor[] {
  return either(condition, entering(thenRegion), elseRegion.isEmpty ? leaving(operation) : entering(elseRegion));
}

/** Where a `for` goes with the values that it carries. */
export function nextIteration(
  { operation, body }: AnyView & { readonly body: Region },
  carried: readonly Value[],
  continues: boolean | undefined,
): RegionSuccessor[] {
  return either(continues, entering(body, carried), leaving(operation, carried));
}
