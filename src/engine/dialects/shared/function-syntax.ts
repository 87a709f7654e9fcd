// The custom form of `func.func`, for every operation that is written like it.
import type { AnyView } from '../../ir/definition/op-spec.ts';
import type { Region } from '../../ir/region.ts';
import { symbolText } from '../../ir/text/names.ts';
import { functionType } from '../../ir/types/builtin-types.ts';
import type { TypeOfKind } from '../../ir/types/types.ts';
import type { Syntax } from '../../syntax/op-syntax.ts';
import {
  functionBodyText,
  parseFunctionBody,
  parseSignature,
  signatureText,
  type ParameterAttributes,
  type Signature,
} from './function-signature.ts';

export interface FunctionView extends AnyView {
  readonly sym_name: string;
  readonly function_type: TypeOfKind<'function'>;
  readonly sym_visibility: string | undefined;
  readonly arg_attrs: ParameterAttributes;
  readonly res_attrs: ParameterAttributes;
  readonly body: Region;
}

export function signatureOf(op: FunctionView): Signature {
  const { inputs, results } = op.function_type;
  return { inputs, results, argumentAttributes: op.arg_attrs, resultAttributes: op.res_attrs };
}

export const functionSyntax: Syntax<FunctionView> = {
  parse(parser, draft) {
    if (['public', 'private', 'nested'].includes(parser.spelling)) draft.setProperty('sym_visibility', parser.take());
    draft.setProperty('sym_name', parser.symbolName());
    const signature = parseSignature(parser);
    draft.setProperty('function_type', functionType(parser.context, signature.inputs, signature.results));
    draft.setProperty('arg_attrs', signature.argumentAttributes);
    draft.setProperty('res_attrs', signature.resultAttributes);
    draft.readAttributes('attributes');
    const body = parseFunctionBody(parser, signature);
    if (body) draft.setRegions('body', [body]);
  },
  print(op, printer) {
    const spelled = ['sym_name', 'function_type', 'sym_visibility', 'arg_attrs', 'res_attrs'];
    return (
      ` ${op.sym_visibility ? `${op.sym_visibility} ` : ''}${symbolText(op.sym_name)}` +
      signatureText(printer, signatureOf(op), op.body) +
      printer.attributesOf(op.operation, spelled, 'attributes') +
      functionBodyText(printer, op.body)
    );
  },
};
