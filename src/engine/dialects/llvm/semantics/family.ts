import { semanticsOf, type Semantics } from '../../../interpreter/interfaces.ts';
import type { OpDefinition } from '../../../ir/definition/op-definition.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';

/** For the operations that `defineIntrinsics` declares together, each by its mnemonic. */
export function familySemantics<Mnemonic extends string>(
  family: Readonly<Record<Mnemonic, OpDefinition>>,
  semanticsFor: (mnemonic: Mnemonic) => Semantics,
): Model[] {
  return (Object.keys(family) as Mnemonic[]).map((mnemonic) => semanticsOf(family[mnemonic], semanticsFor(mnemonic)));
}
