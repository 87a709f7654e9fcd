import type { OpDefinition } from '../definition/op-definition.ts';
import type { Operation } from '../operation.ts';
import { OpInterface, type Model } from './op-interface.ts';

/** The two fast-math flags that make poison. The others only allow results that are less exact. */
export interface FastMathAssumptions {
  readonly nnan: boolean;
  readonly ninf: boolean;
}

export const FastMathOp = new OpInterface<FastMathAssumptions>();

/** What the other flags allow. */
export const FastMathLiberty = new OpInterface<{
  readonly ignoresSignOfZero: boolean;
  readonly mayApproximate: boolean;
}>();

/** For those of `definitions` that have `property`, which holds flags with these `bits`. */
export function fastMathModels(
  definitions: readonly OpDefinition[],
  property: string,
  bits: Readonly<Record<'nnan' | 'ninf' | 'nsz' | 'reassoc' | 'arcp' | 'contract' | 'afn', number>>,
): Model[] {
  const has = (op: Operation, mask: number): boolean => {
    const attribute = op.attribute(property);
    return (Number((attribute && op.definition.properties.get(property)!.read(attribute)) ?? 0) & mask) !== 0;
  };
  return definitions
    .filter(({ properties }) => properties.has(property))
    .flatMap((definition) => [
      FastMathOp.attach(definition, ({ operation }) => ({
        nnan: has(operation, bits.nnan),
        ninf: has(operation, bits.ninf),
      })),
      FastMathLiberty.attach(definition, ({ operation }) => ({
        ignoresSignOfZero: has(operation, bits.nsz),
        mayApproximate: has(operation, bits.reassoc | bits.arcp | bits.contract | bits.afn),
      })),
    ]);
}
