// What the declarations of all structured operations share.
import { AnyType, typeOfKind, typeWhere, variadic } from '../../ir/definition/constraints.ts';
import type { OpDefinition } from '../../ir/definition/op-definition.ts';
import type { AnyView, Effect } from '../../ir/definition/op-spec.ts';
import { DestinationStyle, hasPureTensorSemantics, isInit } from '../../ir/interfaces/destination-style.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import type { Signature } from '../../ir/signature.ts';
import { isShaped } from '../../ir/types/queries.ts';
import { groupValues } from '../../ir/definition/value-groups.ts';
import { LinalgOp, type Indexing } from './structured.ts';
import { doubtSizes, verifyBody } from './verifier.ts';

export const INS_AND_OUTS = {
  inputs: variadic(AnyType),
  inits: variadic(typeWhere('shaped of any type values', isShaped)),
};

export const STRUCTURED = {
  results: { results: variadic(typeOfKind('ranked tensor of any type values', 'tensor', (type) => type.isRanked)) },
  regions: { body: 'any' },
  traits: ['recursiveEffects'],
  effects: bufferEffects,
  isSpeculatable: ({ operation }: AnyView) => hasPureTensorSemantics(operation),
  verifyRegions: ({ operation }: AnyView) => verifyBody(operation),
  doubt: ({ operation }: AnyView) => doubtSizes(operation),
} as const;

function bufferEffects({ operation }: AnyView): Effect[] {
  const effects: Effect[] = [];
  operation.operands.forEach((on, index) => {
    if (on.type.kind !== 'memref') return;
    const isWritten = isInit(operation, index);
    if (!isWritten || operation.regions[0].first?.arguments[index]?.isUsed) effects.push({ kind: 'read', on });
    if (isWritten) effects.push({ kind: 'write', on });
  });
  return effects;
}

/** For an operation whose two operand groups are its inputs and inits. `indexingOf` may read attributes and types only. */
export function structuredModels<View extends AnyView>(
  definition: OpDefinition<View>,
  indexingOf: (op: View) => Indexing,
): Model[] {
  const [inputSlot, initSlot] = definition.operandSlots;
  const known = new WeakMap<Signature, Indexing>();
  return [
    DestinationStyle.attach(definition, ({ operation }) => {
      const inits = groupValues(operation, initSlot);
      return { inits, firstInit: operation.operandCount - inits.length };
    }),
    LinalgOp.attach(definition, (op) => {
      const { operation } = op;
      let indexing = known.get(operation.signature);
      if (!indexing) known.set(operation.signature, (indexing = indexingOf(op)));
      const { indexingMaps, iteratorTypes, loopNames } = indexing;
      const [inputs, inits] = [groupValues(operation, inputSlot), groupValues(operation, initSlot)];
      return { operation, inputs, inits, indexingMaps, iteratorTypes, loopNames, body: operation.regions[0].first! };
    }),
  ];
}
