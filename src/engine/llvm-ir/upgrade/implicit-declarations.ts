import type { LlvmFunctionType } from '../../ir/types/types.ts';
import { fromByteString, type ByteString } from '../../support/byte-string.ts';
import type { Diagnostics } from '../../support/diagnostics.ts';
import { MOST_SUGGESTIONS, suggestName } from '../../support/near-miss.ts';
import { findIntrinsic, intrinsicsOf, isTargetIntrinsic } from '../intrinsics/lookup.ts';
import { matchIntrinsic } from '../intrinsics/match.ts';
import { operandSpan, type CallInstruction } from '../model/instructions.ts';
import type { LlvmFunction } from '../model/module.ts';
import type { IntrinsicDeclarations } from './intrinsic-declarations.ts';
import { findOldIntrinsic } from './old-intrinsics.ts';

/**
 * An intrinsic needs no declaration, nor its types in its name: each call says what it is.
 * Points the calls at declarations, or reports the first that fits none and returns false.
 */
export function declareUsedIntrinsic(
  declarations: IntrinsicDeclarations,
  name: ByteString,
  calls: readonly CallInstruction[],
  diagnostics: Diagnostics,
): boolean {
  const byType = new Map<LlvmFunctionType, LlvmFunction>();
  // LLVM goes through the uses from the last to the first.
  for (const call of calls.toReversed()) {
    const type = call.details.functionType;
    const position = call.operands.length - 1;
    const span = operandSpan(call, position);
    let declared = byType.get(type) ?? declarations.declare(name, type, span);
    if (!declared && (isTargetIntrinsic(name) || findOldIntrinsic(name, type, declarations.version))) {
      declared = declarations.declareAs(name, type, span);
      // Calls may use this one name at several types, and each of those gets its own declaration.
      declarations.forget(declared);
    }
    if (!declared) {
      refuse(declarations, name, call, diagnostics);
      return false;
    }
    byType.set(type, declared);
    call.operands[position] = declared;
  }
  return true;
}

function refuse(
  { module, version }: IntrinsicDeclarations,
  name: ByteString,
  call: CallInstruction,
  diagnostics: Diagnostics,
): void {
  const span = operandSpan(call, call.operands.length - 1);
  const intrinsic = findIntrinsic(name, version);
  if (intrinsic) {
    const { mismatch } = matchIntrinsic(module.context, intrinsic, call.details.functionType);
    diagnostics.error('invalid-intrinsic', span, `invalid intrinsic signature: ${mismatch?.message}`);
    return;
  }
  const stem = name.replace(/(\.(nxv|[vifp]|bf)\d\w*)+$/, '');
  const stemSpan = { start: span.start, end: span.start + 1 + stem.length };
  const candidates = diagnostics.errorCount < MOST_SUGGESTIONS ? intrinsicsOf(version).keys() : [];
  const details = suggestName(stemSpan, stem, candidates, '@');
  diagnostics.error('undefined-global', span, `unknown intrinsic '${fromByteString(name)}'`, details);
}
