import { I32 } from '../../ir/types/builtin-types.ts';
import { VOID } from '../../ir/types/llvm-types.ts';
import { quote } from '../../support/byte-string.ts';
import { parameterAttributes } from '../model/attributes.ts';
import { callingConventionText } from '../model/calling-conventions.ts';
import {
  argumentsOf,
  calleeOf,
  Flag,
  isCastOpcode,
  type Atomicity,
  type CallInstruction,
  type Instruction,
} from '../model/instructions.ts';
import type { LlvmFunction } from '../model/module.ts';
import { attachmentsText } from './metadata-text.ts';
import type { Names } from './names.ts';
import { flagsText, maskText, metadataText, typedListText, typedValueText, valueText } from './value-text.ts';

const CONTINUATION = '\n          ';

/** Without the indentation of its first line. */
export function instructionText(names: Names, instruction: Instruction, owner: LlvmFunction): string {
  const { type, debugLocation, attachments } = instruction;
  const result = type === VOID ? '' : `${names.local(instruction)} = `;
  const body = operationText(names, instruction, owner);
  const location = debugLocation ? `, !dbg ${metadataText(names, debugLocation)}` : '';
  return result + body + location + attachmentsText(names, attachments, ', ');
}

function orderingText({ ordering, syncScope }: Atomicity): string {
  if (!ordering) return '';
  return syncScope === '' ? ` ${ordering}` : ` syncscope(${quote(syncScope)}) ${ordering}`;
}

/** From the opcode to the last operand. */
export function operationText(names: Names, instruction: Instruction, owner?: LlvmFunction): string {
  const { operands, blocks, type } = instruction;
  const flags = flagsText(instruction.flags);
  const head = instruction.opcode + flags;
  switch (instruction.opcode) {
    case 'call':
    case 'invoke':
    case 'callbr':
      return callText(names, instruction, head, owner);
    case 'load':
    case 'store': {
      const { opcode, details } = instruction;
      const loaded = opcode === 'load' ? ` ${names.type(type)},` : '';
      const access = `${typedListText(names, operands)}${orderingText(details)}, align ${details.alignment}`;
      return `${opcode}${details.ordering ? ' atomic' : ''}${flags}${loaded} ${access}`;
    }
    case 'alloca': {
      const [count] = operands;
      const isOne = count.kind === 'integer' && count.value === 1n && count.type === I32;
      const space = type.kind === 'pointer' && type.addressSpace !== 0 ? `, addrspace(${type.addressSpace})` : '';
      const { allocatedType, alignment } = instruction.details;
      return `${head} ${names.type(allocatedType)}${isOne ? '' : `, ${typedValueText(names, count)}`}, align ${alignment}${space}`;
    }
    case 'fence':
      return head + orderingText(instruction.details);
    case 'cmpxchg': {
      const { details } = instruction;
      return `${head} ${typedListText(names, operands)}${orderingText(details)} ${details.failureOrdering}, align ${details.alignment}`;
    }
    case 'atomicrmw': {
      const { details } = instruction;
      return `${head} ${details.operation} ${typedListText(names, operands)}${orderingText(details)}, align ${details.alignment}`;
    }
    case 'getelementptr':
      return `${head} ${names.type(instruction.details.sourceType)}, ${typedListText(names, operands)}`;
    case 'icmp':
    case 'fcmp':
      return `${head} ${instruction.details.predicate} ${typedValueText(names, operands[0])}, ${valueText(names, operands[1])}`;
    case 'phi': {
      const incoming = operands.map((value, index) => `[ ${valueText(names, value)}, ${names.local(blocks[index])} ]`);
      return `${head} ${names.type(type)} ${incoming.join(', ')}`;
    }
    case 'extractvalue':
    case 'insertvalue':
      return `${head} ${typedListText(names, operands)}, ${instruction.details.indices.join(', ')}`;
    case 'shufflevector':
      return `${head} ${typedListText(names, operands)}, ${maskText(type, instruction.details.mask)}`;
    case 'va_arg':
      return `${head} ${typedValueText(names, operands[0])}, ${names.type(type)}`;
    case 'fneg':
    case 'freeze':
    case 'select':
    case 'extractelement':
    case 'insertelement':
    case 'resume':
      return `${head} ${typedListText(names, operands)}`;
    case 'ret':
      return `ret ${typedListText(names, operands) || 'void'}`;
    case 'br':
      return `br ${typedListText(names, [...operands, ...blocks])}`;
    case 'switch': {
      const rows = operands.map((value, index) => typedListText(names, [value, blocks[index]]));
      return `switch ${rows[0]} [${rows
        .slice(1)
        .map((row) => `\n    ${row}`)
        .join('')}\n  ]`;
    }
    case 'indirectbr':
      return `indirectbr ${typedValueText(names, operands[0])}, [${typedListText(names, blocks)}]`;
    case 'unreachable':
      return head;
    case 'landingpad': {
      const clauses = operands.map(
        (clause) => `${clause.type.kind === 'array' ? 'filter' : 'catch'} ${typedValueText(names, clause)}`,
      );
      if (instruction.flags & Flag.cleanup) clauses.unshift('cleanup');
      return [`landingpad ${names.type(type)}`, ...clauses].join(CONTINUATION);
    }
    case 'catchpad':
    case 'cleanuppad':
      return `${head} within ${valueText(names, operands[0])} [${typedListText(names, operands.slice(1))}]`;
    case 'catchswitch': {
      const { unwindsToCaller } = instruction.details;
      const unwind = unwindsToCaller ? 'to caller' : typedValueText(names, blocks[0]);
      return `${head} within ${valueText(names, operands[0])} [${typedListText(names, blocks.slice(unwindsToCaller ? 0 : 1))}] unwind ${unwind}`;
    }
    case 'catchret':
      return `${head} from ${valueText(names, operands[0])} to ${typedListText(names, blocks)}`;
    case 'cleanupret':
      return `${head} from ${valueText(names, operands[0])} unwind ${typedListText(names, blocks) || 'to caller'}`;
    default: {
      const rest = isCastOpcode(instruction.opcode) ? ` to ${names.type(type)}` : `, ${valueText(names, operands[1])}`;
      return `${head} ${typedValueText(names, operands[0])}${rest}`;
    }
  }
}

function callText(names: Names, call: CallInstruction, head: string, owner?: LlvmFunction): string {
  const { functionType, callingConvention, attributes, tail, bundles } = call.details;
  const callee = calleeOf(call);
  let text = tail ? `${tail} ${head}` : head;
  if (callingConvention !== 0) text += ` ${callingConventionText(callingConvention)}`;
  text += names.attributes(attributes.result);
  if (callee.type.kind === 'pointer') text += names.codeAddressSpace(callee.type.addressSpace);

  const values = argumentsOf(call).map(
    (value, index) =>
      `${names.type(value.type)}${names.attributes(parameterAttributes(attributes, index))} ${valueText(names, value)}`,
  );
  if (tail === 'musttail' && owner?.valueType.isVariadic) values.push('...');
  text += ` ${names.type(functionType.isVariadic ? functionType : functionType.result)} ${valueText(names, callee)}(${values.join(', ')})`;
  text += names.attributeGroup(attributes.function);
  if (bundles.length > 0) {
    const texts = bundles.map(
      ({ tag, start, end }) => `${quote(tag)}(${typedListText(names, call.operands.slice(start, end))})`,
    );
    text += ` [ ${texts.join(', ')} ]`;
  }
  if (call.opcode === 'call') return text;
  const others = typedListText(names, call.blocks.slice(1));
  return `${text}${CONTINUATION}to ${typedValueText(names, call.blocks[0])} ${call.opcode === 'invoke' ? `unwind ${others}` : `[${others}]`}`;
}
