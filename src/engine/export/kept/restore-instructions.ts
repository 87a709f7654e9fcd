// Puts back what the import kept on the operations of a function or an initializer.
import { NARROWER_IN_MLIR, keptText } from '../../dialects/llvm/kept.ts';
import type { Operation } from '../../ir/operation.ts';
import { METADATA, VOID, llvmFunctionType } from '../../ir/types/llvm-types.ts';
import {
  Flag,
  argumentCount,
  calleeOf,
  isCall,
  type CallInstruction,
  type Instruction,
} from '../../llvm-ir/model/instructions.ts';
import { makeFunction, makeGlobalBase } from '../../llvm-ir/model/module.ts';
import type { Constant, MetadataOperand } from '../../llvm-ir/model/values.ts';
import { parseCallingConvention } from '../../llvm-ir/parser/calls.ts';
import { FunctionScope } from '../../llvm-ir/parser/function-scope.ts';
import { parseInstruction } from '../../llvm-ir/parser/instructions.ts';
import type { BodyParser } from '../../llvm-ir/parser/operands.ts';
import { parseFlags } from '../../llvm-ir/parser/operations.ts';
import { parseMetadata } from '../../llvm-ir/parser/metadata.ts';
import { parseType } from '../../llvm-ir/parser/types.ts';
import { parseTypedConstant } from '../../llvm-ir/parser/values.ts';
import type { Emitter } from '../emitter.ts';
import type { Exporter } from '../exporter.ts';
import { parsePositioned, withKeptAttachments, withKeptAttributes } from './restore-shared.ts';

/** The kept constant, if the operation is a placeholder for one. */
export function keptConstant({ fragments }: Exporter, op: Operation): Constant | undefined {
  return fragments.read(op, 'constant', (parser) => {
    const constant = parseTypedConstant(parser);
    if (constant.type !== op.results.at(0)?.type)
      parser.fail('type-mismatch', parser.span(), "its type is not the result's");
    return constant;
  });
}

/** Emits the kept instruction, if the operation is a placeholder for one. */
export function emitKeptInstruction(emitter: Emitter, op: Operation): Instruction | undefined {
  const inputs = emitter.operandsOf(op);
  const kept = emitter.exporter.fragments.read(op, 'instruction', (parser) => {
    if (!NARROWER_IN_MLIR.has(parser.token)) parser.unexpected(`expected one of: ${[...NARROWER_IN_MLIR].join(', ')}`);
    const type = llvmFunctionType(
      op.context,
      VOID,
      inputs.map((input) => input.type),
    );
    const owner = makeFunction(makeGlobalBase('', emitter.exporter.addressOf(type, 0), op.span), type);
    const scope = (parser.locals = new FunctionScope(parser, owner));
    for (const argument of owner.arguments) scope.define('', argument, op.span);
    const instruction = parseInstruction(parser as BodyParser);
    scope.finish();
    parser.locals = undefined;
    if (instruction.type !== (op.results.at(0)?.type ?? VOID))
      parser.fail('type-mismatch', parser.span(), "its type is not the result's");
    return instruction;
  });
  if (!kept) return undefined;
  const operands = kept.operands.map((operand) => (operand.kind === 'argument' ? inputs[operand.index] : operand));
  return emitter.emit(kept.opcode, kept.type, operands, kept.details, kept.flags);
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
  else if (instruction.opcode === 'fpext' || instruction.opcode === 'fptrunc')
    instruction.flags |= exporter.fragments.read(op, 'fastmath', (parser) => parseFlags(parser, Flag.fast)) ?? 0;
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
