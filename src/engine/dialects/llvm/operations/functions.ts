import { integerAttr } from '../../../ir/attributes/builtin-attributes.ts';
import { defineOp, type ViewOf } from '../../../ir/definition/op-definition.ts';
import type { Problem } from '../../../ir/definition/op-spec.ts';
import { omittable, storedDefault } from '../../../ir/definition/property.ts';
import type { Region } from '../../../ir/region.ts';
import { symbolText } from '../../../ir/text/names.ts';
import { quotedType } from '../../../ir/text/style.ts';
import { I32, I64, INVALID_TYPE } from '../../../ir/types/builtin-types.ts';
import { VOID, llvmFunctionType } from '../../../ir/types/llvm-types.ts';
import type { TypePosition } from '../../../ir/types/rules.ts';
import type { LlvmFunctionType, Type } from '../../../ir/types/types.ts';
import { holdsInvalid } from '../../../ir/uniqued.ts';
import type { ByteString } from '../../../support/byte-string.ts';
import type { Span } from '../../../support/span.ts';
import {
  attributeOfKind,
  booleanProperty,
  denseArrayProperty,
  flag,
  i32Property,
  i64Property,
  paramsProperty,
  stringProperty,
  symbolProperty,
  typePropertyOfKind,
} from '../../../syntax/declare/properties.ts';
import type { OpDraft } from '../../../syntax/parser/op-draft.ts';
import type { OpParser } from '../../../syntax/parser/op-parser.ts';
import {
  functionBodyText,
  parseSignature,
  signatureText,
  verifySignature,
  type ParameterAttributes,
  type Signature,
  type WrittenSignature,
} from '../../shared/function-signature.ts';
import * as attributes from '../attributes.ts';
import { isLlvmType } from '../constraints.ts';
import { CallingConventions, Linkages, UnnamedAddresses, Visibilities } from '../enums.ts';
import { ARGUMENT_ATTRIBUTES } from '../properties.ts';
import { verifyParameterTypes } from './parameter-attributes.ts';
import { IN_COMDAT, SYMBOL, comdatText, keywordsText, optionalKeyword, parseComdat, verifyComdat } from './symbols.ts';

const text = omittable(stringProperty);
const choice = omittable(booleanProperty);
const sizes = omittable(denseArrayProperty(I32));

/** What functions and calls both have. */
export const CALLABLE = {
  CConv: storedDefault(paramsProperty(attributes.CallingConvention), 'ccc'),
  ...ARGUMENT_ATTRIBUTES,
};

export const BEHAVIOUR = {
  memory_effects: omittable(paramsProperty(attributes.MemoryEffects)),
  convergent: flag,
  no_unwind: flag,
  will_return: flag,
  no_inline: flag,
  always_inline: flag,
  inline_hint: flag,
};

const CODE_GENERATION = {
  optimize_none: flag,
  section: text,
  alignment: omittable(i64Property),
  vscale_range: omittable(paramsProperty(attributes.VScaleRange)),
  frame_pointer: omittable(paramsProperty(attributes.FramePointerKind)),
  uwtable_kind: omittable(paramsProperty(attributes.UnwindTableKind)),
  target_cpu: text,
  tune_cpu: text,
  target_features: omittable(paramsProperty(attributes.TargetFeatures)),
  reciprocal_estimates: text,
  prefer_vector_width: text,
  no_infs_fp_math: choice,
  no_nans_fp_math: choice,
  no_signed_zeros_fp_math: choice,
  denormal_fp_math: text,
  denormal_fp_math_f32: text,
  fp_contract: text,
  instrument_function_entry: text,
  instrument_function_exit: text,
  arm_streaming: flag,
  arm_locally_streaming: flag,
  arm_streaming_compatible: flag,
  arm_new_za: flag,
  arm_in_za: flag,
  arm_out_za: flag,
  arm_inout_za: flag,
  arm_preserves_za: flag,
  vec_type_hint: omittable(paramsProperty(attributes.VectorTypeHint)),
  work_group_size_hint: sizes,
  reqd_work_group_size: sizes,
  intel_reqd_sub_group_size: omittable(i32Property),
};

// prettier-ignore
const SPELLED = [
  'sym_name', 'function_type', 'arg_attrs', 'res_attrs', 'linkage', 'CConv', 'visibility_', 'unnamed_addr', 'comdat', 'vscale_range',
];

export function signatureOf(op: {
  function_type: LlvmFunctionType;
  arg_attrs: ParameterAttributes;
  res_attrs: ParameterAttributes;
}): Signature {
  const { parameters, result, isVariadic } = op.function_type;
  return {
    inputs: parameters,
    results: result === VOID ? [] : [result],
    isVariadic,
    argumentAttributes: op.arg_attrs,
    resultAttributes: op.res_attrs,
  };
}

function functionTypeOf(
  parser: OpParser,
  { inputs, results, isVariadic, inputSpans, resultSpans }: WrittenSignature,
): LlvmFunctionType {
  if (results.length > 1)
    throw parser.failure('failed to construct function type: expected zero or one function result', resultSpans[1]);
  const checked = (position: TypePosition, type: Type, span: Span): Type => {
    if (holdsInvalid(type) || isLlvmType(type)) return parser.allows(position, type, span) ? type : INVALID_TYPE;
    const message = `failed to construct function type: expected LLVM type for function ${position}s, found ${quotedType(type)}`;
    return parser.refuseType(
      { message, reason: "an 'llvm.func' has only the types that LLVM IR has; 'func.func' takes any" },
      span,
    );
  };
  const parameters = inputs.map((type, i) => checked('argument', type, inputSpans[i]));
  return llvmFunctionType(
    parser.context,
    results[0] ? checked('result', results[0], resultSpans[0]) : VOID,
    parameters,
    isVariadic,
  );
}

type Named = Parameters<typeof signatureOf>[0] & { readonly sym_name: ByteString };

export function parseNameAndSignature(parser: OpParser, draft: OpDraft<Named>): WrittenSignature {
  draft.setProperty('sym_name', parser.symbolName());
  const signature = parseSignature(parser, true);
  draft.setProperty('function_type', functionTypeOf(parser, signature));
  draft.setProperty('arg_attrs', signature.argumentAttributes);
  draft.setProperty('res_attrs', signature.resultAttributes);
  return signature;
}

export function verifyLinkage({
  linkage,
  body,
}: {
  readonly linkage: string;
  readonly body: Region;
}): Problem | undefined {
  if (linkage === 'common') return "functions cannot have 'common' linkage";
  if (body.isEmpty && linkage !== 'external' && linkage !== 'extern_weak')
    return "external functions must have 'external' or 'extern_weak' linkage";
  return undefined;
}

export const Func = defineOp({
  name: 'llvm.func',
  summary: "Defines an LLVM function, or without a body declares one. It is LLVM IR's define and declare.",
  properties: {
    ...SYMBOL,
    ...IN_COMDAT,
    ...CALLABLE,
    ...BEHAVIOUR,
    ...CODE_GENERATION,
    function_type: typePropertyOfKind('llvm-function'),
    linkage: storedDefault(paramsProperty(attributes.Linkage), 'external'),
    sym_visibility: text,
    personality: omittable(symbolProperty),
    garbageCollector: text,
    passthrough: omittable(attributeOfKind('array attribute', 'array')),
    function_entry_count: omittable(attributeOfKind('64-bit signless integer attribute', 'integer')),
  },
  regions: { body: 'any' },
  traits: ['function', 'symbol', 'isolatedFromAbove'],
  syntax: {
    parse(parser, draft) {
      draft.setProperty('linkage', optionalKeyword(parser, Linkages, 'external'));
      draft.setProperty('visibility_', optionalKeyword(parser, Visibilities, ''));
      draft.setProperty('unnamed_addr', optionalKeyword(parser, UnnamedAddresses, ''));
      draft.setProperty('CConv', optionalKeyword(parser, CallingConventions, 'ccc'));
      const signature = parseNameAndSignature(parser, draft);
      if (parser.accept('vscale_range')) {
        const bounds = parser.list('()', () => integerAttr(parser.context, I32, parser.integer()));
        if (bounds.length !== 2) throw parser.expected('two bounds in vscale_range');
        draft.setProperty('vscale_range', { minRange: bounds[0], maxRange: bounds[1] });
      }
      parseComdat(parser, draft);
      draft.readAttributes('attributes');
      // Unlike a `func.func`, it is a declaration where its braces are empty.
      if (parser.at('{')) draft.setRegions('body', [parser.region({ arguments: signature.arguments })]);
    },
    print(op, printer) {
      const { linkage, CConv, vscale_range: range, body } = op;
      return (
        keywordsText(
          linkage !== 'external' && linkage,
          op.visibility_,
          op.unnamed_addr,
          CConv !== 'ccc' && CConv,
          symbolText(op.sym_name),
        ) +
        signatureText(printer, signatureOf(op), body) +
        (range ? ` vscale_range(${range.minRange.value}, ${range.maxRange.value})` : '') +
        comdatText(op, printer) +
        printer.attributesOf(op.operation, SPELLED, 'attributes') +
        functionBodyText(printer, body)
      );
    },
  },
  verify(op) {
    const { body, no_inline } = op;
    const problem = verifyLinkage(op);
    if (problem) return problem;
    if (!body.isEmpty && no_inline && op.always_inline)
      return 'no_inline and always_inline attributes are incompatible';
    if (!body.isEmpty && op.optimize_none && !no_inline) return 'with optimize_none must also be no_inline';
    if (op.function_entry_count && op.function_entry_count.type !== I64)
      return "attribute 'function_entry_count' failed to satisfy constraint: 64-bit signless integer attribute";
    const signature = signatureOf(op);
    return verifySignature(signature, body) ?? verifyParameterTypes(signature);
  },
  verifyRegions: ({ body }) => verifyBody(body),
  verifySymbols: verifyComdat,
});

export type FuncView = ViewOf<typeof Func>;

function verifyBody(body: Region): Problem | undefined {
  let exceptionType: Type | undefined;
  const tags = new Set<unknown>();
  for (let block = body.first; block; block = block.next) {
    for (let at = block.first; at; at = at.next) {
      if (at.name === 'llvm.landingpad' || at.name === 'llvm.resume') {
        const { type } = at.results[0] ?? at.operands[0];
        if (type !== (exceptionType ??= type))
          return { at, message: `should have a consistent type inside a function: ${quotedType(exceptionType)}` };
      } else if (at.name === 'llvm.blocktag') {
        if (tags.has(at.attribute('tag'))) return { at, message: 'duplicate block tag in the same function' };
        tags.add(at.attribute('tag'));
      }
    }
  }
  return undefined;
}
