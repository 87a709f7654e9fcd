// What the parser leaves unchecked in an instruction. It has already settled that the operands' types fit together.
import { scalarOf } from '../../ir/types/queries.ts';
import type { Type } from '../../ir/types/types.ts';
import { isPowerOfTwo } from '../../support/integers.ts';
import { Flag, isCall, operandSpan, type Instruction, type InstructionWith } from '../model/instructions.ts';
import { isFirstClass, isFloat, isScalable } from '../model/operand-rules.ts';
import { holdsTargetTypeWithout } from '../model/target-types.ts';
import type { Value } from '../model/values.ts';
import { quotedType } from '../type-text.ts';
import { checkAttachment } from './attachments.ts';
import type { BodyVerifier } from './body-verifier.ts';
import { argumentHas, checkCall } from './calls.ts';
import { checkPhi } from './control-flow.ts';
import { checkExceptionHandling } from './exceptions.ts';
import { checkAddressWidth, checkConstant } from './globals.ts';

export function checkInstruction(verifier: BodyVerifier, instruction: Instruction): void {
  const { operands, type } = instruction;
  for (let index = 0; index < operands.length; index++) {
    const { kind } = operands[index];
    if (kind !== 'instruction' && kind !== 'integer' && kind !== 'argument') checkOperand(verifier, instruction, index);
  }
  if (type.kind === 'metadata' || type.kind === 'struct') {
    verifier.require(isFirstClass(type), 'Instruction returns a non-scalar type!');
    verifier.require(type.kind !== 'metadata', 'Invalid use of metadata!');
  }
  checkOpcode(verifier, instruction);
  for (const attachment of instruction.attachments) {
    verifier.span = attachment.span;
    checkAttachment(verifier, instruction, attachment);
  }
}

function checkOperand(verifier: BodyVerifier, instruction: Instruction, index: number): void {
  const operand = instruction.operands[index];
  if (operand.kind === 'expression' || operand.kind === 'aggregate' || operand.kind === 'blockaddress')
    checkConstant(verifier, operand);
  if (!verifier.isReserved(operand)) return;
  const mayNameIntrinsic =
    isCall(instruction) &&
    (index === instruction.operands.length - 1 ||
      instruction.details.bundles.some(({ tag, start }) => tag === 'clang.arc.attachedcall' && start === index));
  verifier.require(mayNameIntrinsic, 'Cannot take the address of an intrinsic!', operandSpan(instruction, index));
}

function checkOpcode(verifier: BodyVerifier, instruction: Instruction): void {
  const { operands } = instruction;
  switch (instruction.opcode) {
    case 'load':
    case 'store': {
      const { type } = instruction.opcode === 'load' ? instruction : operands[0];
      if (type.kind !== 'integer' && type.kind !== 'pointer' && !verifier.module.layout.isSized(type)) {
        verifier.fail(`${instruction.opcode === 'load' ? 'loading' : 'storing'} unsized types is not allowed`);
      }
      if (instruction.details.ordering) checkAtomicAccess(verifier, instruction.opcode, type);
      return;
    }
    case 'call':
    case 'invoke':
    case 'callbr':
      return checkCall(verifier, instruction);
    case 'phi':
      return checkPhi(verifier, instruction);
    case 'alloca':
      return checkAlloca(verifier, instruction);
    case 'cmpxchg':
      verifier.require(
        ['integer', 'pointer'].includes(operands[1].type.kind),
        'cmpxchg operand must have integer or pointer type',
        operandSpan(instruction, 1),
      );
      return checkAtomicSize(verifier, operands[1].type);
    case 'atomicrmw':
      return checkAtomicSize(verifier, operands[1].type);
    case 'getelementptr':
      return verifier.require(
        operands.length > 1 || verifier.module.layout.isSized(instruction.details.sourceType),
        'GEP into unsized type!',
      );
    case 'ptrtoaddr':
      return checkAddressWidth(verifier, operands[0].type, instruction.type);
    case 'switch':
      for (let index = 1; index < operands.length; index++) {
        if (operands[index].type === operands[0].type) continue;
        const notes = [
          { message: `the switch is on ${quotedType(operands[0].type)}`, span: operandSpan(instruction, 0) },
        ];
        verifier.fail('Switch constants must all be same type as switch value!', operandSpan(instruction, index), {
          notes,
        });
      }
      return;
    case 'landingpad':
    case 'resume':
    case 'catchswitch':
    case 'catchpad':
    case 'cleanuppad':
    case 'catchret':
    case 'cleanupret':
      return checkExceptionHandling(verifier, instruction);
  }
}

function checkAtomicAccess(verifier: BodyVerifier, opcode: string, type: Type): void {
  const lane = scalarOf(type);
  const isAllowed = (lane.kind === 'integer' || lane.kind === 'pointer' || isFloat(lane)) && !isScalable(type);
  verifier.require(isAllowed, `atomic ${opcode} operand must have integer, pointer, floating point, or vector type!`);
  checkAtomicSize(verifier, type);
}

function checkAtomicSize(verifier: BodyVerifier, type: Type): void {
  const bits = verifier.module.layout.sizeInBits(type);
  verifier.require(bits >= 8n, "atomic memory access' size must be byte-sized");
  verifier.require(isPowerOfTwo(bits), "atomic memory access' operand must have a power-of-two size");
}

function checkAlloca(verifier: BodyVerifier, alloca: InstructionWith<'alloca'>): void {
  const { allocatedType } = alloca.details;
  const { layout, triple } = verifier.module;
  if (allocatedType.kind !== 'integer' && allocatedType.kind !== 'pointer') {
    verifier.require(layout.isSized(allocatedType), 'Cannot allocate unsized type');
    if (verifier.isNew('local type', allocatedType)) {
      verifier.require(!holdsTargetTypeWithout(allocatedType, 'local'), 'Alloca has illegal target extension type');
    }
  }
  if (verifier.version === 22 && triple?.text.startsWith('amdgcn')) {
    verifier.require(
      alloca.type.kind === 'pointer' && alloca.type.addressSpace === 5,
      'alloca on amdgpu must be in addrspace(5)',
    );
  }
  if ((alloca.flags & Flag.swifterror) === 0) return;
  const [count] = alloca.operands;
  verifier.require(allocatedType.kind === 'pointer', 'swifterror alloca must have pointer type');
  verifier.require(count.kind === 'integer' && count.value === 1n, 'swifterror alloca must not be array allocation');
  checkSwiftErrorUses(verifier, alloca);
}

export function checkSwiftErrorUses(verifier: BodyVerifier, slot: Value): void {
  for (const user of verifier.body.usersOf(slot)) {
    const index = user.operands.indexOf(slot);
    const span = operandSpan(user, index);
    if (user.opcode === 'store') {
      verifier.require(index === 1, 'swifterror value should be the second operand when used by stores', span);
    } else if (isCall(user)) {
      const isMarked = argumentHas(user, index, 'swifterror');
      verifier.require(
        isMarked,
        'swifterror value when used in a callsite should be marked with swifterror attribute',
        span,
      );
    } else {
      verifier.require(
        user.opcode === 'load',
        'swifterror value can only be loaded and stored from, or as a swifterror argument!',
        span,
      );
    }
  }
}
