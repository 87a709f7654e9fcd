// Calls to the C library and to MLIR's runtime, which are declared at the top of the module when first needed.
import { denseAttr } from '../../../ir/attributes/builtin-attributes.ts';
import type { Operation } from '../../../ir/operation.ts';
import { nearestSymbolTable } from '../../../ir/symbols.ts';
import { I8, tensorType } from '../../../ir/types/builtin-types.ts';
import { PTR, VOID, arrayType, llvmFunctionType } from '../../../ir/types/llvm-types.ts';
import type { Type } from '../../../ir/types/types.ts';
import { typesOf, type Value } from '../../../ir/value.ts';
import type { ByteString } from '../../../support/byte-string.ts';
import * as llvm from '../operations.ts';
import type { LoweringRewriter } from './pattern.ts';

function moduleAround({ block }: LoweringRewriter): Operation {
  return nearestSymbolTable(block!.parentOp!)!;
}

function addSymbol(rewriter: LoweringRewriter, create: () => Operation): void {
  const top = moduleAround(rewriter).regions[0].first!;
  rewriter.aside(() => {
    rewriter.atStart(top);
    rewriter.symbols.add(create());
  });
}

/** Does nothing where the module has a symbol of this name. */
function declareFunction(
  rewriter: LoweringRewriter,
  name: ByteString,
  parameters: readonly Type[],
  result: Type = VOID,
): void {
  if (rewriter.symbols.lookup(moduleAround(rewriter), name)?.isErased === false) return;
  const function_type = llvmFunctionType(rewriter.context, result, parameters);
  addSymbol(rewriter, () => rewriter.create(llvm.Func, { sym_name: name, function_type }));
}

/** Declares the function if need be. Gives its result, where it has one. */
export function callRuntime(
  rewriter: LoweringRewriter,
  name: ByteString,
  values: readonly Value[],
  result?: Type,
): Value {
  declareFunction(rewriter, name, typesOf(values), result);
  return rewriter.create(llvm.Call, { callee: name, calleeOperands: values }, result ? [result] : []).results[0];
}

/** Puts `text` with a closing zero in a new global, named `stem` or else `stem_0` and so on, and gives its address. */
export function globalString(rewriter: LoweringRewriter, stem: ByteString, text: ByteString): Value {
  const { context } = rewriter;
  const name = rewriter.symbols.freshName(moduleAround(rewriter), stem);
  const bytes = Array.from(`${text}\0`, (byte) => BigInt(byte.charCodeAt(0)));
  const type = arrayType(context, bytes.length, I8);
  const value = denseAttr(context, tensorType(context, [bytes.length], I8), bytes);
  addSymbol(rewriter, () =>
    rewriter.create(llvm.Global, { sym_name: name, global_type: type, linkage: 'private', constant: true, value }),
  );
  const base = rewriter.value(llvm.AddressOf, { global_name: name }, PTR);
  return rewriter.value(llvm.GetElementPtr, { base, elem_type: type, ...llvm.storedIndices([0]) }, PTR);
}
