// A variable whose alloca is split is described to a debugger fragment by fragment.
import type { Attribute } from '../../../ir/attributes/attributes.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import type { Value } from '../../../ir/value.ts';
import { OPERATIONS } from '../../../support/dwarf.ts';
import { DbgDeclare } from '../intrinsics/debug.ts';
import { DIBasicType, DICompositeType, DIDerivedType } from '../metadata/debug-info.ts';
import type { Part } from './pieces.ts';

const FRAGMENT = OPERATIONS.codes.get('DW_OP_LLVM_fragment')!;

function bitsOf(type: Attribute | undefined): bigint | undefined {
  while (DIDerivedType.is(type) && !type.params.sizeInBits) type = type.params.baseType;
  return DIBasicType.is(type) || DIDerivedType.is(type) || DICompositeType.is(type)
    ? type.params.sizeInBits
    : undefined;
}

/** A variable that lies anywhere else than at the slot's start is no longer described. */
export function declareFragments(slot: Value, parts: readonly Part[], rewriter: Rewriter): void {
  for (const { operation, varInfo, locationExpr } of slot.users().flatMap((user) => DbgDeclare.match(user) ?? [])) {
    const whole = bitsOf(varInfo.params.type) ?? 0n;
    const [base, size] = locationExpr[0]?.operands ?? [0n, whole];
    const isPlain = locationExpr.every(({ opcode }) => opcode === FRAGMENT);
    for (const { pointer: value, start, end } of isPlain ? parts : []) {
      const [offset, bits] = [BigInt(8 * start), BigInt(8 * (end - start))];
      if (offset + bits > size) continue;
      const fragment = bits === whole ? [] : [{ opcode: FRAGMENT, operands: [base + offset, bits] }];
      rewriter.startAt(operation).create(DbgDeclare, { value, varInfo, locationExpr: fragment });
    }
    rewriter.erase(operation);
  }
}
