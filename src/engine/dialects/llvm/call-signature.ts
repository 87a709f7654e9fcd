// `(i32 {llvm.noundef}, ptr) -> (i64 {llvm.zeroext})`: the types at the end of a call, with their attributes.
import { typesOf, type Value } from '../../ir/value.ts';
import type { AnyView } from '../../ir/definition/op-spec.ts';
import type { OpDraft } from '../../syntax/parser/op-draft.ts';
import type { OpParser } from '../../syntax/parser/op-parser.ts';
import type { OpPrinter } from '../../syntax/printer/op-printer.ts';
import {
  parseSignature,
  signatureText,
  type ParameterAttributes,
  type Signature,
} from '../shared/function-signature.ts';

export interface WithSignature extends AnyView {
  readonly arg_attrs: ParameterAttributes;
  readonly res_attrs: ParameterAttributes;
  readonly result: Value | undefined;
}

/** Sets the result and the attributes. The types of the arguments are the caller's to set. */
export function parseCallSignature(parser: OpParser, draft: OpDraft<WithSignature>): Signature {
  const signature = parseSignature(parser);
  const { results, resultSpans, arguments: named } = signature;
  if (named.length > 0) throw parser.failure('expected a type, without a name', named[0].span);
  if (results.length > 1) throw parser.failure('expected function with 0 or 1 result', resultSpans[1]);
  if (results[0]?.kind === 'void') throw parser.failure('expected a non-void result type', resultSpans[0]);
  draft.setTypes('result', results);
  draft.setProperty('arg_attrs', signature.argumentAttributes);
  draft.setProperty('res_attrs', signature.resultAttributes);
  return signature;
}

export function callSignatureText(call: WithSignature, inputs: readonly Value[], printer: OpPrinter): string {
  const results = typesOf(call.operation.results);
  const signature = {
    inputs: typesOf(inputs),
    results,
    argumentAttributes: call.arg_attrs,
    resultAttributes: call.res_attrs,
  };
  return signatureText(printer, signature) + (results.length === 0 ? ' -> ()' : '');
}
