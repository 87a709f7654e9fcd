// A function's signature and properties, and the walk through its body.
import { I1 } from '../../ir/types/builtin-types.ts';
import { hasAttribute, parameterAttributes, stringAttribute } from '../model/attributes.ts';
import { callingConventionText } from '../model/calling-conventions.ts';
import type { LlvmFunction } from '../model/module.ts';
import { isFirstClass } from '../model/operand-rules.ts';
import { checkAttributeList } from './attributes.ts';
import { Body, type BodyVerifier } from './body-verifier.ts';
import { checkDominance, checkEntry } from './control-flow.ts';
import { checkConvergence } from './convergence.ts';
import { checkFunclets } from './exceptions.ts';
import { checkConstant, checkLinking } from './globals.ts';
import { checkInstruction, checkSwiftErrorUses } from './instructions.ts';
import type { Verifier } from './verifier.ts';

const FIXED_ARITY_CONVENTIONS =
  /^(fastcc|coldcc|intel_ocl_bicc|ptx_|spir_kernel|amdgpu_(kernel|[vhgpc]s|gfx_whole_wave))/;
const VOID_CONVENTIONS = /^(amdgpu_kernel|spir_kernel|amdgpu_cs_chain)/;
const GPU_ENTRY_CONVENTIONS = /^(spir_kernel|amdgpu_(kernel|[vhgpc]s))/;

export function checkFunctionHeader(verifier: BodyVerifier, owner: LlvmFunction): void {
  const { attributes, valueType: type, arguments: parameters, blocks } = owner;
  const isIntrinsic = verifier.isReserved(owner);
  checkLinking(verifier, owner);
  checkAttributeList(verifier, {
    attributes,
    type,
    values: parameters,
    spanAt: (index) => parameters[index].span,
    callee: isIntrinsic ? 'intrinsic' : 'other',
  });
  verifier.require(
    !hasAttribute(attributes.function, 'builtin'),
    "Attribute 'builtin' can only be applied to a callsite.",
  );
  verifier.require(
    stringAttribute(attributes.function, 'aarch64_zt0_undef') === undefined,
    "Attribute 'aarch64_zt0_undef' can only be applied to a callsite.",
  );
  verifier.require(
    !hasAttribute(attributes.function, 'jumptable') || owner.unnamedAddress === 'unnamed_addr',
    "Attribute 'jumptable' requires 'unnamed_addr'",
  );
  if (owner.callingConvention !== 0) checkCallingConvention(verifier, owner);

  const onlyForIntrinsics = isIntrinsic ? [] : ['metadata', 'token', 'x86_amx'];
  for (const { type: parameter, index, span } of parameters) {
    const set = parameterAttributes(attributes, index);
    verifier.require(
      isFirstClass(parameter) && parameter.kind !== 'label',
      'Function arguments must have first-class types!',
      span,
    );
    if (onlyForIntrinsics.includes(parameter.kind))
      verifier.fail(`Function takes ${parameter.kind} but isn't an intrinsic`, span);
    verifier.require(
      !hasAttribute(set, 'elementtype'),
      "Attribute 'elementtype' can only be applied to a callsite.",
      span,
    );
    verifier.require(type.result.kind === 'void' || !hasAttribute(set, 'sret'), 'Invalid struct return type!', span);
  }
  if (onlyForIntrinsics.includes(type.result.kind))
    verifier.fail(`Function returns a ${type.result.kind} but isn't an intrinsic`);
  verifier.require(
    blocks.length > 0 || !owner.personality,
    "Function declaration shouldn't have a personality routine",
  );
  verifier.require(blocks.length === 0 || !isIntrinsic, 'llvm intrinsics cannot be defined!');
  for (const constant of [owner.prefix, owner.prologue, owner.personality])
    if (constant) checkConstant(verifier, constant);
}

function checkCallingConvention(verifier: Verifier, { callingConvention, valueType, attributes }: LlvmFunction): void {
  const convention = callingConventionText(callingConvention);
  const { parameters, result, isVariadic } = valueType;
  const has = (index: number, name: string): boolean => hasAttribute(parameterAttributes(attributes, index), name);
  verifier.require(
    convention !== 'x86_intrcc' || parameters.length === 0 || has(0, 'byval'),
    'Calling convention parameter requires byval',
  );
  verifier.require(
    result.kind === 'void' || !VOID_CONVENTIONS.test(convention),
    'Calling convention requires void return type',
  );
  verifier.require(
    !isVariadic || !FIXED_ARITY_CONVENTIONS.test(convention),
    'Calling convention does not support varargs or perfect forwarding!',
  );
  if (convention === 'amdgpu_gfx_whole_wave') {
    verifier.require(parameters[0] === I1, 'Calling convention requires first argument to be i1');
    verifier.require(!has(0, 'inreg'), 'Calling convention requires first argument to not be inreg');
  }
  if (!GPU_ENTRY_CONVENTIONS.test(convention)) return;
  const { allocaAddressSpace } = verifier.module.layout.specification;
  parameters.forEach((parameter, index) => {
    verifier.require(!has(index, 'sret'), 'Calling convention does not allow sret');
    if (convention === 'spir_kernel') return;
    for (const name of ['byval', 'preallocated', 'inalloca'])
      verifier.require(!has(index, name), `Calling convention disallows ${name}`);
    const isOnStack = parameter.kind === 'pointer' && parameter.addressSpace === allocaAddressSpace;
    verifier.require(!has(index, 'byref') || !isOnStack, 'Calling convention disallows stack byref');
  });
}

export function checkBody(verifier: BodyVerifier, owner: LlvmFunction): void {
  const body = (verifier.body = new Body(owner));
  const isSound = checkInstructions(verifier, owner);
  verifier.attempt(owner.nameSpan, body, checkEntry);
  checkDominance(verifier, body);
  if (isSound && owner.personality) checkFunclets(verifier, body);
  if (isSound && verifier.hasConvergenceTokens) verifier.attempt(owner.nameSpan, owner, checkConvergence);
  checkArgumentUses(verifier, owner);
}

/** False if any has a fault. */
function checkInstructions(verifier: BodyVerifier, { blocks }: LlvmFunction): boolean {
  let isSound = true;
  for (const block of blocks) {
    const { instructions } = block;
    verifier.block = block;
    for (let position = 0; position < instructions.length; position++) {
      verifier.position = position;
      isSound = verifier.attempt(instructions[position].span, instructions[position], checkInstruction) && isSound;
    }
  }
  return isSound;
}

function checkArgumentUses(verifier: BodyVerifier, { attributes, arguments: parameters }: LlvmFunction): void {
  const isNaked = verifier.version === 22 && hasAttribute(attributes.function, 'naked');
  for (const argument of parameters) {
    if (hasAttribute(parameterAttributes(attributes, argument.index), 'swifterror'))
      checkSwiftErrorUses(verifier, argument);
    verifier.require(
      !isNaked || verifier.body.usersOf(argument).length === 0,
      'cannot use argument of naked function',
      argument.span,
    );
  }
}
