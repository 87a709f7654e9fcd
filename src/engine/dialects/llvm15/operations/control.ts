// Branches, calls and exceptions.
import { denseElementAt } from '../../../ir/attributes/queries.ts';
import type { Context } from '../../../ir/context.ts';
import { optional, variadic } from '../../../ir/definition/constraints.ts';
import { defineOp, type OpDefinition, type ViewOf } from '../../../ir/definition/op-definition.ts';
import type { Problem } from '../../../ir/definition/op-spec.ts';
import { omittable } from '../../../ir/definition/property.ts';
import type { SymbolTables } from '../../../ir/symbols.ts';
import { VOID, llvmFunctionType, pointerType } from '../../../ir/types/llvm-types.ts';
import type { Type } from '../../../ir/types/types.ts';
import { typesOf } from '../../../ir/value.ts';
import { toUnsigned } from '../../../support/integers.ts';
import { symbolProperty } from '../../../syntax/declare/properties.ts';
import type { Syntax } from '../../../syntax/op-syntax.ts';
import { AnyLlvmType } from '../../llvm/constraints.ts';
import * as llvm from '../../llvm/operations.ts';
import { unresolvedSymbol } from '../../shared/symbol-uses.ts';
import { FASTMATH_15, denseListProperty } from '../attributes.ts';
import { identityOf, propertiesOf, revise } from '../revise.ts';
import { pointeeOf } from '../types.ts';
import { Func } from './symbols.ts';
import { Null } from './values.ts';

const WEIGHTS = { branch_weights: omittable(denseListProperty('vector')) };

export const CondBr = revise(llvm.CondBr, { properties: WEIGHTS });

export const Switch = revise(llvm.Switch, {
  properties: { ...propertiesOf(llvm.Switch, 'case_values'), ...WEIGHTS },
  directives: {
    Cases: {
      ...llvm.Switch.spec.directives!.Cases,
      print({ flag, case_values: keys, caseTargets, caseValues }: ViewOf<typeof llvm.Switch>, printer) {
        const cases = caseTargets.map((target, i) => {
          const key = toUnsigned(denseElementAt(keys!, i), flag.type.width);
          return `${printer.newline}  ${key}: ${printer.successorWithOperands(target, caseValues[i])}`;
        });
        return `[${cases.join(',')}${printer.newline}]`;
      },
    },
  },
});

const Return = revise(llvm.Return, {
  verify: (op: ViewOf<typeof llvm.Return>) =>
    llvm.verifyReturn(op, Func.match(op.operation.enclosing((parent) => parent.has('function')))),
});

/** The pointer that an indirect call goes through. Its type is not written, but follows from those of the call. */
export function calledPointerType(context: Context, inputs: readonly Type[], result: Type = VOID): Type {
  return pointerType(context, 0, llvmFunctionType(context, result, inputs));
}

const CALLEE: Syntax<llvm.PlainCall> = {
  parse: llvm.parseCallee,
  print: (op, printer) => llvm.calleeText(op, printer).trimStart(),
};

const SIGNATURE: Syntax<llvm.PlainCall> = {
  parse(parser, draft) {
    const { start } = parser;
    const { inputs, results } = parser.typeOfKind('function');
    if (results.length > 1) throw parser.failure('expected function with 0 or 1 result', parser.spanFrom(start));
    const address = draft.attributes.has('callee') ? [] : [calledPointerType(parser.context, inputs, results[0])];
    draft.setTypes('calleeOperands', [...address, ...inputs]);
    draft.setTypes('result', results);
  },
  print: (op, printer) => printer.functionalType(typesOf(llvm.argumentsOf(op)), typesOf(op.operation.results)),
};

function verifyCallee(call: llvm.PlainCall, symbols: SymbolTables): Problem | undefined {
  const { operation, callee, calleeOperands } = call;
  if (callee !== undefined) {
    const target = Func.match(symbols.lookup(operation, callee));
    return target
      ? llvm.verifyAgainst(call, target.function_type)
      : unresolvedSymbol(operation, callee, 'LLVM function', symbols);
  }
  const type = calleeOperands.length > 0 ? pointeeOf(calleeOperands[0].type) : undefined;
  return type?.kind === 'llvm-function'
    ? llvm.verifyAgainst(call, type)
    : 'indirect call expects a pointer to a function as callee';
}

const CALLING = {
  results: { result: optional(AnyLlvmType) },
  directives: { Callee: CALLEE, Signature: SIGNATURE },
  verifySymbols: verifyCallee,
};
const CALLEE_FORMAT = 'custom<Callee>($callee, $calleeOperands)';
const SIGNATURE_FORMAT = `attr-dict ':' custom<Signature>(type($calleeOperands), type($result))`;

export const Call = defineOp({
  ...identityOf(llvm.Call),
  ...CALLING,
  operands: { calleeOperands: variadic(AnyLlvmType) },
  properties: { callee: omittable(symbolProperty), ...FASTMATH_15 },
  format: `${CALLEE_FORMAT} ${SIGNATURE_FORMAT}`,
  cachedBySignature: ['print'],
});

export const Invoke = defineOp({
  ...identityOf(llvm.Invoke),
  ...CALLING,
  operands: {
    calleeOperands: variadic(AnyLlvmType),
    normalValues: variadic(AnyLlvmType),
    unwindValues: variadic(AnyLlvmType),
  },
  properties: { callee: omittable(symbolProperty) },
  successors: { normalTarget: { passing: 'normalValues' }, unwindTarget: { passing: 'unwindValues' } },
  format: `${CALLEE_FORMAT} 'to' ${llvm.edgeFormat('normalTarget', 'normalValues')}
    'unwind' ${llvm.edgeFormat('unwindTarget', 'unwindValues')} ${SIGNATURE_FORMAT}`,
  verify: ({ unwindTarget: { first } }) =>
    !first || first.definition === LandingPad || first.has('broken')
      ? undefined
      : "first operation in unwind destination should be a 'llvm.landingpad' operation",
  cachedBySignature: ['print'],
});

const LandingPad = revise(llvm.LandingPad, {
  properties: propertiesOf(llvm.LandingPad, 'cleanup'),
  verify: (op: ViewOf<typeof llvm.LandingPad>) =>
    llvm.verifyLandingPad(op, Func.match(op.operation.parentOp), Null.name),
});

const Resume = revise(llvm.Resume, {
  verify: ({ operation }) =>
    operation.operands[0].definingOp?.definition === LandingPad ? undefined : 'expects landingpad value as operand',
});

const InlineAsm = revise(llvm.InlineAsm, {
  properties: propertiesOf(
    llvm.InlineAsm,
    'asm_string',
    'constraints',
    'has_side_effects',
    'is_align_stack',
    'asm_dialect',
    'operand_attrs',
  ),
  format: llvm.InlineAsm.spec.format!.replace(`('tail_call_kind' '=' $tail_call_kind^)?`, ''),
});

export const CONTROL_OPERATIONS: readonly OpDefinition[] = [
  revise(llvm.Br),
  CondBr,
  Switch,
  Return,
  llvm.Unreachable,
  Call,
  Invoke,
  LandingPad,
  Resume,
  InlineAsm,
];
