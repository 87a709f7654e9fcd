import { optional, variadic } from '../../../ir/definition/constraints.ts';
import { defineOp } from '../../../ir/definition/op-definition.ts';
import { quote } from '../../../support/byte-string.ts';
import { stringProperty } from '../../../syntax/declare/properties.ts';
import { callSignatureText, parseCallSignature } from '../call-signature.ts';
import { AnyLlvmType } from '../constraints.ts';
import { BUNDLE_OPERANDS, BUNDLE_TAGS, bundlesText, parseBundles, verifyBundles } from '../operand-bundles.ts';
import { ARGUMENT_ATTRIBUTES, FASTMATH } from '../properties.ts';

const SPELLED = ['intrin', 'op_bundle_tags', 'arg_attrs', 'res_attrs'];

export const CallIntrinsic = defineOp({
  name: 'llvm.call_intrinsic',
  summary: "Calls one of LLVM's intrinsics by name. It serves for those without an operation, such as a target's own.",
  operands: { inputs: variadic(AnyLlvmType), ...BUNDLE_OPERANDS },
  results: { result: optional(AnyLlvmType) },
  properties: { intrin: stringProperty, ...FASTMATH, ...BUNDLE_TAGS, ...ARGUMENT_ATTRIBUTES },
  verify: (op) => (op.intrin.startsWith('llvm.') ? verifyBundles(op) : "intrinsic name must start with 'llvm.'"),
  syntax: {
    parse(parser, draft) {
      draft.setProperty('intrin', parser.string());
      const inputs = parser.inside('()', () => parser.operands());
      parseBundles(parser, draft);
      draft.readAttributes();
      parser.expect(':');
      draft.setOperands('inputs', inputs, parseCallSignature(parser, draft).inputs);
    },
    print: (op, printer) =>
      ` ${quote(op.intrin)}(${printer.values(op.inputs)})${bundlesText(op, printer)}` +
      `${printer.attributesOf(op.operation, SPELLED)} : ${callSignatureText(op, op.inputs, printer)}`,
  },
});
