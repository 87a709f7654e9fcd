import type { Type } from '../../ir/types/types.ts';
import {
  NO_ATTRIBUTE_LIST,
  findAttribute,
  hasAttribute,
  parameterAttributes,
  type AttributeList,
  type AttributeSet,
} from '../model/attributes.ts';
import { callingConventionText } from '../model/calling-conventions.ts';
import { parseConstraints, takesArgument } from '../model/inline-asm.ts';
import { argumentCount, calleeOf, Flag, operandSpan, type CallInstruction } from '../model/instructions.ts';
import { isUndefOrPoison, type InlineAsm, type Value } from '../model/values.ts';
import { stripPointerCasts } from '../model/walk.ts';
import { attributeText } from '../printer/attribute-text.ts';
import { checkAttributeList } from './attributes.ts';
import type { BodyVerifier } from './body-verifier.ts';
import { checkBundles, hasBundle } from './bundles.ts';
import { checkUnwindDestination } from './exceptions.ts';
import { checkIntrinsicCall } from './intrinsic-calls.ts';

const UNCALLABLE_CONVENTIONS = /^(spir_kernel|amdgpu_(kernel|[cehglpv]s|cs_chain(_preserve)?|gfx_whole_wave))$/;
const INVOKABLE_INTRINSICS =
  /^llvm\.(donothing|seh\.(try|scope)\.|coro\.(resume|destroy|await\.suspend)|experimental\.(patchpoint|gc\.statepoint)|wasm\.(re)?throw)/;
const ABI_ATTRIBUTES = [
  'sret',
  'byval',
  'inalloca',
  'inreg',
  'alignstack',
  'swiftself',
  'swiftasync',
  'swifterror',
  'preallocated',
  'byref',
];
const MAX_ARGUMENT_ALIGNMENT = 2 ** 32;

export function checkCall(verifier: BodyVerifier, call: CallInstruction): void {
  const { functionType, attributes, callingConvention, bundles, tail } = call.details;
  const callee = calleeOf(call);
  const isIntrinsic = verifier.isReserved(callee);
  const declared = callee.kind === 'function' ? callee.attributes : NO_ATTRIBUTE_LIST;
  if (callingConvention !== 0 && verifier.version === 22) {
    verifier.require(
      !UNCALLABLE_CONVENTIONS.test(callingConventionText(callingConvention)),
      'calling convention does not permit calls',
    );
  }
  checkAttributeList(verifier, {
    attributes,
    type: functionType,
    values: call.operands,
    spanAt: (index) => operandSpan(call, index),
    callee: isIntrinsic ? 'intrinsic' : callee.kind === 'inline-asm' ? callee.kind : 'other',
  });
  if (hasAttribute(attributes.function, 'speculatable')) {
    verifier.require(
      hasAttribute(declared.function, 'speculatable'),
      'speculatable attribute may not apply to call sites',
    );
  }
  if (hasAttribute(attributes.function, 'preallocated')) {
    const isAllowed = verifier.intrinsicOf(call)?.name === 'llvm.call.preallocated.arg';
    verifier.require(isAllowed, 'preallocated as a call site attribute can only be on llvm.call.preallocated.arg');
  }
  for (let index = 0, count = argumentCount(call); index < count; index++)
    checkArgument(verifier, call, index, declared);
  if (bundles.length > 0) checkBundles(verifier, call);
  if (callee.kind === 'function' && isIntrinsic) {
    verifier.require(
      call.opcode !== 'invoke' || INVOKABLE_INTRINSICS.test(callee.name),
      'Cannot invoke an intrinsic other than donothing, patchpoint, statepoint, coro_resume, coro_destroy, clang.arc.attachedcall or wasm.(re)throw',
    );
    checkIntrinsicCall(verifier, call, callee);
  } else {
    checkOrdinarySignature(verifier, call);
  }
  if (callee.kind === 'inline-asm') checkInlineAsm(verifier, call, callee);
  else if (call.opcode === 'callbr')
    verifier.require(
      callee.kind === 'function' && callee.name === 'llvm.amdgcn.kill',
      'Callbr currently only supports asm-goto and selected intrinsics',
    );
  if (call.opcode === 'invoke') checkUnwindDestination(verifier, call);
  if (tail === 'musttail') checkMustTail(verifier, call);
}

function checkOrdinarySignature(verifier: BodyVerifier, call: CallInstruction): void {
  const { parameters, result } = call.details.functionType;
  for (const type of parameters) {
    if (type.kind === 'metadata' || type.kind === 'token')
      verifier.fail(`Function has ${type.kind} parameter but isn't an intrinsic`);
    if (type.kind === 'vector')
      verifier.require(
        verifier.module.layout.abiAlignment(type) <= MAX_ARGUMENT_ALIGNMENT,
        'Incorrect alignment of argument passed to called function!',
      );
  }
  if (result.kind === 'vector')
    verifier.require(
      verifier.module.layout.abiAlignment(result) <= MAX_ARGUMENT_ALIGNMENT,
      'Incorrect alignment of return type to called function!',
    );
  const callee = calleeOf(call);
  const isDirect = callee.kind === 'function' && callee.valueType === call.details.functionType;
  if ((result.kind === 'token' || result.kind === 'x86_amx') && !isDirect) {
    verifier.fail(`Return type cannot be ${result.kind} for indirect call!`);
  }
}

/** Whether the argument has the attribute, at the call or in its callee's declaration. */
export function argumentHas(call: CallInstruction, index: number, name: string): boolean {
  const callee = calleeOf(call);
  const lists = [call.details.attributes, callee.kind === 'function' ? callee.attributes : NO_ATTRIBUTE_LIST];
  return lists.some((list) => hasAttribute(parameterAttributes(list, index), name));
}

function isAllocaWithout(value: Value, flag: number): boolean {
  return value.kind === 'instruction' && value.opcode === 'alloca' && (value.flags & flag) === 0;
}

function checkArgument(verifier: BodyVerifier, call: CallInstruction, index: number, declared: AttributeList): void {
  const own = parameterAttributes(call.details.attributes, index);
  const inherited = parameterAttributes(declared, index);
  const value = call.operands[index];
  const refuse = (message: string): never => verifier.fail(message, operandSpan(call, index));
  if (hasAttribute(own, 'immarg') && !hasAttribute(inherited, 'immarg'))
    refuse('immarg may not apply only to call sites');
  for (const set of [own, inherited]) {
    for (const { kind, name } of set) {
      if (kind === 'string') continue;
      if (name === 'immarg' && value.kind !== 'integer' && value.kind !== 'float')
        refuse('immarg operand has non-immediate parameter');
      if (name === 'inalloca' && isAllocaWithout(stripPointerCasts(value), Flag.inalloca))
        refuse('inalloca argument for call has mismatched alloca');
      if (name === 'preallocated' && hasBundle(call, 'preallocated') === (call.details.tail === 'musttail')) {
        refuse('preallocated operand either requires a preallocated bundle or the call to be musttail (but not both)');
      }
      if (name === 'swifterror' && !isSwiftErrorSlot(verifier, stripPointerCasts(value))) {
        refuse('swifterror argument should come from a swifterror alloca or parameter');
      }
    }
  }
}

function isSwiftErrorSlot({ body }: BodyVerifier, value: Value): boolean {
  if (value.kind === 'argument')
    return hasAttribute(parameterAttributes(body.owner.attributes, value.index), 'swifterror');
  return value.kind === 'instruction' && (value.flags & Flag.swifterror) !== 0;
}

function checkInlineAsm(verifier: BodyVerifier, call: CallInstruction, assembly: InlineAsm): void {
  const constraints = parseConstraints(assembly.constraints) ?? [];
  constraints.filter(takesArgument).forEach(({ isIndirect }, index) => {
    const span = operandSpan(call, index);
    const hasElementType = hasAttribute(parameterAttributes(call.details.attributes, index), 'elementtype');
    verifier.require(
      !isIndirect || call.operands[index].type.kind === 'pointer',
      'Operand for indirect constraint must have pointer type',
      span,
    );
    verifier.require(
      !isIndirect || hasElementType,
      'Operand for indirect constraint must have elementtype attribute',
      span,
    );
    verifier.require(
      isIndirect || !hasElementType,
      'Elementtype attribute can only be applied for indirect constraints',
      span,
    );
  });
  const labels = constraints.filter(({ role }) => role === 'label').length;
  if (call.opcode !== 'callbr') return verifier.require(labels === 0, 'Label constraints can only be used with callbr');
  verifier.require(
    labels === call.blocks.length - 1,
    'Number of label constraints does not match number of callbr dests',
  );
  verifier.require(!assembly.canUnwind, 'Unwinding from Callbr is not allowed');
}

function areCongruent(left: Type, right: Type): boolean {
  return (
    left === right || (left.kind === 'pointer' && right.kind === 'pointer' && left.addressSpace === right.addressSpace)
  );
}

/** The attributes that change how an argument is passed. */
function abiText(set: AttributeSet): string {
  const isCopied = hasAttribute(set, 'byval') || hasAttribute(set, 'byref');
  const attributes = [...ABI_ATTRIBUTES, ...(isCopied ? ['align'] : [])].flatMap(
    (name) => findAttribute(set, name) ?? [],
  );
  return attributes.map((attribute) => attributeText(attribute)).join();
}

function checkMustTail(verifier: BodyVerifier, call: CallInstruction): void {
  const { owner } = verifier.body;
  const { functionType: callee, attributes, callingConvention } = call.details;
  const caller = owner.valueType;
  const mismatch = 'cannot guarantee tail call due to mismatched';
  verifier.require(calleeOf(call).kind !== 'inline-asm', 'cannot use musttail call with inline asm');
  verifier.require(caller.isVariadic === callee.isVariadic, `${mismatch} varargs`);
  verifier.require(areCongruent(caller.result, callee.result), `${mismatch} return types`);
  verifier.require(owner.callingConvention === callingConvention, `${mismatch} calling conv`);
  checkImmediateReturn(verifier, call);

  const convention = callingConventionText(callingConvention);
  if (convention === 'tailcc' || convention === 'swifttailcc') {
    for (const name of ['inalloca', 'inreg', 'swifterror', 'preallocated', 'byref']) {
      const isAbsent = (list: AttributeList): boolean => !list.parameters.some((set) => hasAttribute(set, name));
      verifier.require(isAbsent(owner.attributes), `${name} attribute not allowed in ${convention} musttail caller`);
      verifier.require(isAbsent(attributes), `${name} attribute not allowed in ${convention} musttail callee`);
    }
    return verifier.require(!caller.isVariadic, `cannot guarantee ${convention} tail call for varargs function`);
  }
  if (!verifier.isReserved(calleeOf(call))) {
    verifier.require(caller.parameters.length === callee.parameters.length, `${mismatch} parameter counts`);
    verifier.require(
      caller.parameters.every((type, index) => areCongruent(type, callee.parameters[index])),
      `${mismatch} parameter types`,
    );
  }
  for (let index = 0; index < caller.parameters.length; index++) {
    const areAlike =
      abiText(parameterAttributes(owner.attributes, index)) === abiText(parameterAttributes(attributes, index));
    verifier.require(areAlike, `${mismatch} ABI impacting function attributes`);
  }
}

function checkImmediateReturn(verifier: BodyVerifier, call: CallInstruction): void {
  const next = verifier.following(1);
  const cast = next?.opcode === 'bitcast' ? next : undefined;
  verifier.require(!cast || cast.operands[0] === call, 'bitcast following musttail call must use the call');
  const exit = cast ? verifier.following(2) : next;
  verifier.require(exit?.opcode === 'ret', 'musttail call must precede a ret with an optional bitcast');
  verifier.require(
    exit.operands.every((value) => value === (cast ?? call) || isUndefOrPoison(value)),
    'musttail call result must be returned',
    exit.span,
  );
}
