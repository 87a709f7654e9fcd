import { CallingConventions } from '../../dialects/llvm/enums.ts';
import * as llvm from '../../dialects/llvm/operations.ts';
import { Flag, type CallDetails } from '../../llvm-ir/model/instructions.ts';
import { NO_ATTRIBUTE_LIST, NO_ATTRIBUTES, type AttributeSet } from '../../llvm-ir/model/attributes.ts';
import { inlineAsmObjection } from '../../llvm-ir/model/inline-asm.ts';
import type { InlineAsm } from '../../llvm-ir/model/values.ts';
import type { CaseOf } from '../../syntax/declare/enums.ts';
import { attributeList, behaviourAttributes } from '../attributes.ts';
import { areConstants, type Emitter } from '../emitter.ts';
import { Refusal } from '../refusal.ts';
import { emitCall, signatureOf, type CallSite } from './call-sites.ts';
import { exporting, type Handler } from './handler.ts';

function tailOf(kind: CallDetails['tail'] | 'none'): CallDetails['tail'] {
  return kind === 'none' ? undefined : kind;
}

function siteOf(op: llvm.CallLike & { readonly CConv: CaseOf<typeof CallingConventions> }, emitter: Emitter): CallSite {
  const { exporter } = emitter;
  const inputs = op.calleeOperands.map(emitter.lookUp);
  const callee = op.callee === undefined ? inputs.shift()! : exporter.global(op.callee);
  const declared =
    op.callee === undefined
      ? callee.type.kind === 'pointer' && callee.type.pointee
      : exporter.global(op.callee).valueType;
  const functionType =
    declared && declared.kind === 'llvm-function' ? declared : (op.var_callee_type ?? signatureOf(op, inputs));
  return {
    callee,
    inputs,
    functionType: exporter.types.check(functionType),
    callingConvention: CallingConventions.numbers.get(op.CConv),
    attributes: attributeList(exporter, op, behaviourAttributes(op)),
  };
}

export const CALL_HANDLERS: readonly Handler[] = [
  exporting(llvm.Call, (op, emitter) =>
    emitCall(op, emitter, { ...siteOf(op, emitter), tail: tailOf(op.TailCallKind) }),
  ),
  exporting(llvm.Invoke, (op, emitter) => {
    const invoke = emitCall(op, emitter, { ...siteOf(op, emitter), opcode: 'invoke' });
    invoke.blocks = emitter.successorsOf(op.operation);
    return invoke;
  }),
  exporting(llvm.LandingPad, ({ operation, cleanup, result }, emitter) => {
    const clauses = emitter.operandsOf(operation);
    if (!areConstants(clauses)) throw new Refusal('the clauses of a landing pad have to be constants');
    return emitter.emit('landingpad', result.type, [...clauses], undefined, cleanup ? Flag.cleanup : 0);
  }),
  exporting(llvm.InlineAsm, (op, emitter) => {
    const { exporter } = emitter;
    const inputs = emitter.operandsOf(op.operation);
    const functionType = signatureOf(op, inputs);
    const objection = inlineAsmObjection(functionType, op.constraints);
    if (objection) throw new Refusal(objection);
    const callee: InlineAsm = {
      kind: 'inline-asm',
      type: exporter.addressOf(functionType, 0),
      functionType,
      assembly: op.asm_string,
      constraints: op.constraints,
      hasSideEffects: op.has_side_effects,
      alignsStack: op.is_align_stack,
      isIntelDialect: op.asm_dialect === 'intel',
      canUnwind: false,
    };
    const parameters = (op.operand_attrs?.elements ?? []).map((dictionary): AttributeSet => {
      const element = dictionary.kind === 'dictionary' ? dictionary.entries.get('elementtype') : undefined;
      return element?.kind === 'type'
        ? [{ kind: 'type', name: 'elementtype', type: exporter.types.check(element.value) }]
        : NO_ATTRIBUTES;
    });
    const attributes = { ...NO_ATTRIBUTE_LIST, parameters };
    return emitCall(op, emitter, { callee, functionType, inputs, attributes, tail: tailOf(op.tail_call_kind) });
  }),
];
