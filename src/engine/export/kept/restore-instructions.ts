// Puts back what the import kept on the operations of a function or an initializer.
import { keptText } from '../../dialects/llvm/kept.ts';
import type { Operation } from '../../ir/operation.ts';
import { METADATA } from '../../ir/types/llvm-types.ts';
import {
  Flag,
  argumentCount,
  calleeOf,
  isCall,
  type CallInstruction,
  type Instruction,
} from '../../llvm-ir/model/instructions.ts';
import type { Constant, MetadataOperand } from '../../llvm-ir/model/values.ts';
import { parseCallingConvention } from '../../llvm-ir/parser/calls.ts';
import { parseMetadata } from '../../llvm-ir/parser/metadata.ts';
import { parseType } from '../../llvm-ir/parser/types.ts';
import { parseTypedConstant } from '../../llvm-ir/parser/values.ts';
import type { Exporter } from '../exporter.ts';
import { parsePositioned, withKeptAttachments, withKeptAttributes } from './restore-shared.ts';

/** The constant that the operation only stands in for, if any. */
export function keptConstant({ fragments }: Exporter, op: Operation): Constant | undefined {
  return fragments.read(op, 'constant', (parser) => {
    const constant = parseTypedConstant(parser);
    if (constant.type !== op.results.at(0)?.type)
      parser.fail('type-mismatch', parser.span(), "its type is not the result's");
    return constant;
  });
}

/** By their positions among all arguments, in rising order. The operation passes `otherCount` arguments itself. */
export function keptMetadataArguments(
  exporter: Exporter,
  op: Operation,
  otherCount: number,
): [number, MetadataOperand][] {
  if (keptText(op, 'metadata_arguments') === undefined) return [];
  const kept = exporter.fragments.read(op, 'metadata_arguments', (parser) =>
    parsePositioned(
      parser,
      (count) => otherCount + count,
      () => parseMetadata(parser),
    ),
  );
  return Array.from(kept!, ([position, metadata]) => [position, { kind: 'metadata', type: METADATA, metadata }]);
}

export function restoreInstruction(exporter: Exporter, op: Operation, instruction: Instruction): void {
  const has = (name: 'swifterror' | 'ptrtoaddr'): boolean => keptText(op, name) !== undefined;
  instruction.attachments = withKeptAttachments(exporter, op, instruction.attachments);
  if (isCall(instruction)) restoreCall(exporter, op, instruction);
  else if (instruction.opcode === 'alloca' && has('swifterror')) instruction.flags |= Flag.swifterror;
  else if (instruction.opcode === 'ptrtoint' && has('ptrtoaddr')) Object.assign(instruction, { opcode: 'ptrtoaddr' });
}

function restoreCall(exporter: Exporter, op: Operation, call: CallInstruction): void {
  const { fragments } = exporter;
  const { details } = call;
  const functionType = fragments.read(op, 'function_type', (parser) => {
    const type = parseType(parser);
    return type.kind === 'llvm-function'
      ? type
      : parser.fail('type-mismatch', parser.span(), 'expected a function type');
  });
  details.functionType = functionType ?? details.functionType;
  details.callingConvention =
    fragments.read(op, 'calling_convention', parseCallingConvention) ?? details.callingConvention;
  details.attributes = withKeptAttributes(exporter, op, details.attributes, argumentCount(call));
  if (keptText(op, 'musttail') !== undefined) details.tail = 'musttail';
  const callee = calleeOf(call);
  if (callee.kind === 'inline-asm' && keptText(op, 'unwind') !== undefined)
    call.operands[call.operands.length - 1] = { ...callee, canUnwind: true };
}
