// `vector.print` of a scalar or a string becomes calls to MLIR's runtime.
import { BF16, F16, F32, F64, I16, I64 } from '../../../ir/types/builtin-types.ts';
import { bitWidth, isUnsigned } from '../../../ir/types/queries.ts';
import type { Type } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { ExtSI, ExtUI } from '../../arith/operations.ts';
import { lowering, type LoweringRewriter } from '../../llvm/conversion/pattern.ts';
import { callRuntime, globalString } from '../../llvm/conversion/runtime.ts';
import * as llvm from '../../llvm/operations.ts';
import { Print } from '../operations.ts';

const FLOAT_PRINTERS = new Map<Type, string>([
  [F64, 'printF64'],
  [F32, 'printF32'],
  [F16, 'printF16'],
  [BF16, 'printBF16'],
]);
const PUNCTUATION_PRINTERS = { newline: 'printNewline', comma: 'printComma', open: 'printOpen', close: 'printClose' };

/** Says whether the runtime can print such a type. */
function printScalar(rewriter: LoweringRewriter, type: Type, value: Value): boolean {
  const width = bitWidth(value.type);
  const floatPrinter = FLOAT_PRINTERS.get(type);
  if (floatPrinter) {
    // C has no portable half-precision type, so those go as their bits.
    callRuntime(rewriter, floatPrinter, [width === 16 ? rewriter.value(llvm.Bitcast, { value }, I16) : value]);
    return true;
  }
  if ((type.kind !== 'integer' && type.kind !== 'index') || width > 64) return false;
  const isNatural = type.kind === 'index' || isUnsigned(type);
  const wide = width === 64 ? value : rewriter.value(isNatural || width === 1 ? ExtUI : ExtSI, { input: value }, I64);
  callRuntime(rewriter, isNatural ? 'printU64' : 'printI64', [wide]);
  return true;
}

export const lowerPrint = lowering(Print, ({ operation, source, stringLiteral, punctuation }, converted, rewriter) => {
  if (source && !printScalar(rewriter, source.type, converted.source!)) return false;
  if (stringLiteral !== undefined)
    callRuntime(rewriter, 'printString', [globalString(rewriter, 'vector_print_str', stringLiteral)]);
  else if (punctuation !== 'no_punctuation') callRuntime(rewriter, PUNCTUATION_PRINTERS[punctuation], []);
  rewriter.erase(operation);
  return true;
});
