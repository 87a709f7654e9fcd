import { Trie } from '../support/trie.ts';
import type { Operation } from './operation.ts';
import { contentsOf } from './uniqued.ts';
import { typesOf } from './value.ts';

/**
 * What operations have in common that differ only in which values, blocks and regions they refer to: their definition,
 * attributes and types. A module has few, so what follows from a signature alone is worked out once.
 * A hook can see more than that, so its outcome is shared only where the definition says `cachedBySignature`.
 */
export interface Signature {
  /** The `Contents` flags of all its types and attributes. */
  readonly contents: number;
  /** Set by the verifier: its counts, types and properties are as declared. */
  isWellFormed: boolean;
  /** Set by the verifier: every such operation passes its type traits and hooks, which need not run again. */
  isVerified: boolean;
}

/** Callers use `Operation.signature`, which caches this. */
export function signatureOf(op: Operation): Signature {
  const { attributes, operandCount, soleResult } = op;
  let node = (attributes.signatures ??= new Trie());
  for (let i = 0; i < operandCount; i++) node = node.child(op.operand(i).type);
  // The number that follows separates the operand types from the result types.
  if (op.regions.length > 0) node = node.child(-op.regions.length);
  node = node.child(op.successors.length);
  if (soleResult) node = node.child(soleResult.type);
  else for (const { type } of op.results) node = node.child(type);
  return (node.value ??= newSignature(op));
}

function newSignature({ attributes, operands, results }: Operation): Signature {
  const contents = attributes.contents | contentsOf(typesOf(operands)) | contentsOf(typesOf(results));
  return { contents, isWellFormed: false, isVerified: false };
}
