// What the switches of `cf`, `scf` and `llvm` share.
import { fitsSigned, fitsUnsigned } from '../../support/integers.ts';
import type { OpDraft } from '../../syntax/parser/op-draft.ts';
import type { OpParser } from '../../syntax/parser/op-parser.ts';

type WrittenEdge = ReturnType<OpParser['successorWithOperands']>;

export function parseCaseKey(parser: OpParser, width: number): bigint {
  const { start } = parser;
  const key = parser.bigInteger();
  if (!fitsSigned(key, width) && !fitsUnsigned(key, width)) {
    throw parser.failure(`case value ${key} does not fit in 'i${width}'`, parser.spanFrom(start));
  }
  return key;
}

/** `key: ^block(operands)`. */
export function parseCase(parser: OpParser, width: number): { key: bigint } & WrittenEdge {
  const key = parseCaseKey(parser, width);
  parser.expect(':');
  return { key, ...parser.successorWithOperands() };
}

/** Sets variadic successors, and the nested operands that they are passed. */
export function setEdges<View>(
  draft: OpDraft<View>,
  successors: keyof View & string,
  operands: keyof View & string,
  edges: readonly WrittenEdge[],
): void {
  draft.setSuccessors(
    successors,
    edges.map(({ block }) => block),
  );
  draft.setNestedOperands(
    operands,
    edges.map((edge) => edge.operands),
    edges.flatMap(({ types }) => types),
  );
}
