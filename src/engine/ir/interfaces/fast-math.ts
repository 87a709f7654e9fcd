import type { OpDefinition } from '../definition/op-definition.ts';
import { OpInterface, type Model } from './op-interface.ts';

/** The two fast-math flags that make poison. The others only allow results that are less exact. */
export interface FastMathAssumptions {
  readonly nnan: boolean;
  readonly ninf: boolean;
}

export const FastMathOp = new OpInterface<FastMathAssumptions>();

/** For those of `definitions` that have `property`, which holds flags with these `bits`. */
export function fastMathModels(
  definitions: readonly OpDefinition[],
  property: string,
  bits: Readonly<Record<keyof FastMathAssumptions, number>>,
): Model[] {
  return definitions
    .filter(({ properties }) => properties.has(property))
    .map((definition) =>
      FastMathOp.attach(definition, ({ operation }) => {
        const attribute = operation.attribute(property);
        const flags = Number((attribute && definition.properties.get(property)!.read(attribute)) ?? 0);
        return { nnan: (flags & bits.nnan) !== 0, ninf: (flags & bits.ninf) !== 0 };
      }),
    );
}
