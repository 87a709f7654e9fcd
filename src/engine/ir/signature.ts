import { Trie } from '../support/trie.ts';
import type { Operation } from './operation.ts';
import { contentsOf } from './uniqued.ts';
import { typesOf } from './value.ts';

/**
 * What operations have in common that differ only in which values, blocks and regions they refer to: their definition,
 * attributes and types. A module has few, so whatever follows from a signature alone is worked out once.
 */
export interface Signature {
  /** Of its types and attributes together. */
  readonly contents: number;
  /** What the verifier has found: that it is as its definition declares, and that it passes all its own checks. */
  isWellFormed: boolean;
  isSound: boolean;
  /** Scratch for the printer. */
  printed: unknown;
}

/** Ask `Operation.signature`, which remembers it. */
export function signatureOf(op: Operation): Signature {
  const { attributes, operandCount, soleResult } = op;
  let node = (attributes.signatures ??= new Trie());
  for (let i = 0; i < operandCount; i++) node = node.child(op.operand(i).type);
  // A number also tells where the operands end.
  if (op.regions.length > 0) node = node.child(-op.regions.length);
  node = node.child(op.successors.length);
  if (soleResult) node = node.child(soleResult.type);
  else for (const { type } of op.results) node = node.child(type);
  return (node.value ??= newSignature(op));
}

function newSignature({ attributes, operands, results }: Operation): Signature {
  const contents = attributes.contents | contentsOf(typesOf(operands)) | contentsOf(typesOf(results));
  return { contents, isWellFormed: false, isSound: false, printed: undefined };
}
