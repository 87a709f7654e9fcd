// What the switches of `cf` and `llvm` share.
import type { Block } from '../../ir/block.ts';
import type { Type } from '../../ir/types/types.ts';
import { fitsSigned, fitsUnsigned } from '../../support/integers.ts';
import type { OpDraft } from '../../syntax/parser/op-draft.ts';
import type { OpParser } from '../../syntax/parser/op-parser.ts';
import type { OperandName } from '../../syntax/parser/scopes.ts';

/** With its colon. */
export function parseCaseKey(parser: OpParser, width: number): bigint {
  const { start } = parser;
  const key = parser.bigInteger();
  if (!fitsSigned(key, width) && !fitsUnsigned(key, width)) {
    throw parser.failure(`case value ${key} does not fit in 'i${width}'`, parser.spanFrom(start));
  }
  parser.expect(':');
  return key;
}

/** Sets variadic successors, and the nested operands that they are passed. */
export function setEdges<View>(
  draft: OpDraft<View>,
  successors: keyof View & string,
  operands: keyof View & string,
  edges: readonly { block: Block; operands: OperandName[]; types: Type[] }[],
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
