import { Trie } from '../support/trie.ts';
import type { Operation } from './operation.ts';

/**
 * What operations have in common that differ only in which values, blocks and regions they refer to: their definition,
 * attributes and types. A module has few, so whatever follows from a signature alone is worked out once.
 */
export interface Signature {
  /** Of its types and attributes together. */
  readonly contents: number;
  /** What the verifier has found: that it is as its definition declares, and that its types suit the traits. */
  isWellFormed: boolean;
  meetsTraits: boolean;
}

/** Ask `Operation.signature`, which remembers it. */
export function signatureOf(op: Operation): Signature {
  const { attributes, operands, results } = op;
  let node = (attributes.signatures ??= new Trie());
  for (let i = 0; i < operands.length; i++) node = node.child(operands[i].type);
  // A number also tells where the operands end.
  if (op.regions.length > 0) node = node.child(-op.regions.length);
  node = node.child(op.successors.length);
  for (let i = 0; i < results.length; i++) node = node.child(results[i].type);
  return (node.value ??= {
    contents: [...operands, ...results].reduce((contents, { type }) => contents | type.contents, attributes.contents),
    isWellFormed: false,
    meetsTraits: false,
  });
}
