// Calls, of functions and of inline assembly.
import { optional, variadic } from '../../../ir/definition/constraints.ts';
import { defineOp } from '../../../ir/definition/op-definition.ts';
import type { AnyView, Problem } from '../../../ir/definition/op-spec.ts';
import { omittable, storedDefault } from '../../../ir/definition/property.ts';
import type { SymbolTables } from '../../../ir/symbols.ts';
import { symbolText } from '../../../ir/text/names.ts';
import { quotedType } from '../../../ir/text/style.ts';
import { VOID } from '../../../ir/types/llvm-types.ts';
import type { LlvmFunctionType } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import type { ByteString } from '../../../support/byte-string.ts';
import {
  attributeOfKind,
  enumProperty,
  flag,
  paramsProperty,
  stringProperty,
  symbolProperty,
  typePropertyOfKind,
} from '../../../syntax/declare/properties.ts';
import type { OpDraft } from '../../../syntax/parser/op-draft.ts';
import type { OpParser } from '../../../syntax/parser/op-parser.ts';
import type { OpPrinter } from '../../../syntax/printer/op-printer.ts';
import { unresolvedSymbol } from '../../shared/symbol-uses.ts';
import { TailCallKind } from '../attributes.ts';
import { callSignatureText, parseCallSignature, type WithSignature } from '../call-signature.ts';
import { AnyLlvmType } from '../constraints.ts';
import { AsmDialects, CallingConventions, TailCallKinds } from '../enums.ts';
import {
  BUNDLE_OPERANDS,
  BUNDLE_TAGS,
  bundlesText,
  parseBundles,
  verifyBundles,
  type WithBundles,
} from '../operand-bundles.ts';
import { ALIAS_ANALYSIS, FASTMATH } from '../properties.ts';
import { WEIGHTS } from './control-flow.ts';
import { LandingPad } from './exceptions.ts';
import { BEHAVIOUR, CALLABLE, Func } from './functions.ts';
import { Alias, IFunc } from './globals.ts';
import { keywordsText, optionalKeyword } from './symbols.ts';

const CALL_SITE = {
  ...CALLABLE,
  ...BUNDLE_TAGS,
  callee: omittable(symbolProperty),
  var_callee_type: omittable(typePropertyOfKind('llvm-function')),
};
const SPELLED = [...Object.keys(CALL_SITE), 'TailCallKind'];
const TAIL_CALL_KIND = storedDefault(paramsProperty(TailCallKind), 'none');

/** What every call has, in either version. */
export interface PlainCall extends AnyView {
  /** Absent in an indirect call, whose first callee operand is the function's address. */
  readonly callee: ByteString | undefined;
  readonly calleeOperands: readonly Value[];
  readonly result: Value | undefined;
}

/** What `llvm.call` and `llvm.invoke` share. */
export interface CallLike extends PlainCall, WithSignature, WithBundles {
  readonly var_callee_type: LlvmFunctionType | undefined;
}

export function argumentsOf({ callee, calleeOperands }: PlainCall): readonly Value[] {
  return callee === undefined ? calleeOperands.slice(1) : calleeOperands;
}

/** `@f(%a)` or `%pointer(%a)`. */
export function parseCallee(parser: OpParser, draft: OpDraft<PlainCall>): void {
  const address = parser.atOperand ? [parser.operand()] : [];
  if (address.length === 0) draft.setProperty('callee', parser.symbolName());
  draft.setOperands('calleeOperands', [...address, ...parser.list('()', () => parser.operand())]);
}

export function calleeText(call: PlainCall, printer: OpPrinter): string {
  return ` ${call.callee === undefined ? printer.value(call.calleeOperands[0]) : symbolText(call.callee)}(${printer.values(argumentsOf(call))})`;
}

/** From `vararg(...)` to the end. */
function parseCallEnd(parser: OpParser, draft: OpDraft<CallLike>): void {
  const isIndirect = !draft.attributes.has('callee');
  if (parser.accept('vararg'))
    draft.setProperty(
      'var_callee_type',
      parser.inside('()', () => parser.typeOfKind('llvm-function', 'an LLVM function type')),
    );
  parseBundles(parser, draft);
  draft.readAttributes();
  parser.expect(':');
  const addressType = isIndirect ? [parser.type()] : [];
  if (isIndirect && !parser.accept(',')) throw parser.expected('the type of the pointer, and then that of the call');
  draft.setTypes('calleeOperands', [...addressType, ...parseCallSignature(parser, draft).inputs]);
}

function callEndText(call: CallLike, printer: OpPrinter): string {
  const { operation, var_callee_type: variadicType } = call;
  return (
    (variadicType ? ` vararg(${printer.type(variadicType)})` : '') +
    bundlesText(call, printer) +
    printer.attributesOf(operation, SPELLED) +
    ` : ${call.callee === undefined ? `${printer.type(call.calleeOperands[0].type)}, ` : ''}` +
    callSignatureText(call, argumentsOf(call), printer)
  );
}

export function verifyAgainst(
  call: PlainCall,
  { parameters, result, isVariadic }: LlvmFunctionType,
): Problem | undefined {
  const given = argumentsOf(call);
  if (isVariadic ? given.length < parameters.length : given.length !== parameters.length) {
    return `incorrect number of operands (${given.length}) for callee (expecting${isVariadic ? ' at least' : ''}: ${parameters.length})`;
  }
  const wrong = parameters.findIndex((type, i) => type !== given[i].type);
  if (wrong >= 0)
    return `operand type mismatch for operand ${wrong}: ${quotedType(given[wrong].type)} != ${quotedType(parameters[wrong])}`;
  const found = call.result?.type ?? VOID;
  if (found === result) return undefined;
  if (result === VOID) return 'calling function with void result must not produce values';
  return found === VOID
    ? 'expected function call to produce a value'
    : `result type mismatch: ${quotedType(found)} != ${quotedType(result)}`;
}

function verifyCall(call: CallLike): Problem | undefined {
  const { callee, calleeOperands, var_callee_type: variadicType } = call;
  if (callee === undefined && calleeOperands[0]?.type.kind !== 'pointer')
    return 'indirect call expects a pointer as callee';
  if (variadicType && !variadicType.isVariadic) return 'expected var_callee_type to be a variadic function type';
  return verifyBundles(call) ?? (variadicType && verifyAgainst(call, variadicType));
}

function verifyCallee(call: CallLike, symbols: SymbolTables): Problem | undefined {
  if (call.callee === undefined) return undefined;
  const target = symbols.lookup(call.operation, call.callee);
  const type = Func.match(target)?.function_type ?? IFunc.match(target)?.i_func_type ?? Alias.match(target)?.alias_type;
  if (type?.kind !== 'llvm-function') return unresolvedSymbol(call.operation, call.callee, 'LLVM function', symbols);
  if (type.isVariadic && !call.var_callee_type) {
    return {
      message: 'missing var_callee_type attribute for vararg call',
      notes: [{ message: `write vararg(${quotedType(type).slice(1, -1)}) after the arguments` }],
    };
  }
  return verifyAgainst(call, type);
}

export const Call = defineOp({
  name: 'llvm.call',
  summary: 'Calls a function, by its name or through a pointer.',
  operands: { calleeOperands: variadic(AnyLlvmType), ...BUNDLE_OPERANDS },
  results: { result: optional(AnyLlvmType) },
  properties: { ...CALL_SITE, ...BEHAVIOUR, ...FASTMATH, ...ALIAS_ANALYSIS, TailCallKind: TAIL_CALL_KIND },
  syntax: {
    parse(parser, draft) {
      draft.setProperty('CConv', optionalKeyword(parser, CallingConventions, 'ccc'));
      draft.setProperty('TailCallKind', optionalKeyword(parser, TailCallKinds, 'none'));
      parseCallee(parser, draft);
      parseCallEnd(parser, draft);
    },
    print: (op, printer) =>
      keywordsText(op.CConv !== 'ccc' && op.CConv, op.TailCallKind !== 'none' && op.TailCallKind) +
      calleeText(op, printer) +
      callEndText(op, printer),
  },
  verify: verifyCall,
  verifySymbols: verifyCallee,
  cachedBySignature: ['verify', 'print'],
});

export const Invoke = defineOp({
  name: 'llvm.invoke',
  summary:
    'Calls a function that may throw. It goes on at the first block on return, and at the second on an exception.',
  operands: {
    calleeOperands: variadic(AnyLlvmType),
    normalValues: variadic(AnyLlvmType),
    unwindValues: variadic(AnyLlvmType),
    ...BUNDLE_OPERANDS,
  },
  results: { result: optional(AnyLlvmType) },
  properties: { ...CALL_SITE, ...WEIGHTS },
  successors: { normalTarget: { passing: 'normalValues' }, unwindTarget: { passing: 'unwindValues' } },
  traits: ['terminator'],
  syntax: {
    parse(parser, draft) {
      draft.setProperty('CConv', optionalKeyword(parser, CallingConventions, 'ccc'));
      parseCallee(parser, draft);
      for (const [keyword, target, values] of [
        ['to', 'normalTarget', 'normalValues'],
        ['unwind', 'unwindTarget', 'unwindValues'],
      ] as const) {
        parser.expect(keyword);
        const { block, operands, types } = parser.successorWithOperands();
        draft.setSuccessors(target, [block]);
        draft.setOperands(values, operands, types);
      }
      parseCallEnd(parser, draft);
    },
    print: (op, printer) =>
      keywordsText(op.CConv !== 'ccc' && op.CConv) +
      calleeText(op, printer) +
      ` to ${printer.successorWithOperands(op.normalTarget, op.normalValues)} unwind ${printer.successorWithOperands(op.unwindTarget, op.unwindValues)}` +
      callEndText(op, printer),
  },
  verify(op) {
    const { first } = op.unwindTarget;
    if (!first || LandingPad.match(first) || first.has('broken')) return verifyCall(op);
    return "first operation in unwind destination should be a 'llvm.landingpad' operation";
  },
  cachedBySignature: ['print'],
});

export const InlineAsm = defineOp({
  name: 'llvm.inline_asm',
  summary: 'A piece of assembly, with constraints that say which registers or memory hold its operands and results.',
  operands: { inputs: variadic(AnyLlvmType) },
  results: { result: optional(AnyLlvmType) },
  properties: {
    asm_string: stringProperty,
    constraints: stringProperty,
    has_side_effects: flag,
    is_align_stack: flag,
    tail_call_kind: TAIL_CALL_KIND,
    asm_dialect: omittable(enumProperty(AsmDialects)),
    operand_attrs: omittable(attributeOfKind('array attribute', 'array')),
  },
  format: `('has_side_effects' $has_side_effects^)? ('is_align_stack' $is_align_stack^)? ('tail_call_kind' '=' $tail_call_kind^)?
    ('asm_dialect' '=' $asm_dialect^)? ('operand_attrs' '=' $operand_attrs^)? attr-dict
    $asm_string ',' $constraints $inputs ':' functional-type($inputs, $result)`,
  effects: ({ has_side_effects }) => (has_side_effects ? [{ kind: 'write' }, { kind: 'read' }] : []),
  verify: ({ tail_call_kind }) =>
    tail_call_kind === 'musttail' ? "tail call kind 'musttail' is not supported by this operation" : undefined,
});
