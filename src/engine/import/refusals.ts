// What MLIR has no way to say, and Lowerdeck no way to keep.
import { calleeOf, isCall, type Instruction } from '../llvm-ir/model/instructions.ts';
import type { Block } from '../llvm-ir/model/module.ts';
import { isConstant, isGlobal, type Value } from '../llvm-ir/model/values.ts';
import { OPCODE_FATES } from './fates/instructions.ts';
import type { ModuleImporter } from './module-importer.ts';

const REFUSED_OPCODES: ReadonlySet<string> = new Set(
  Object.entries(OPCODE_FATES).flatMap(([opcode, fate]) => ('kind' in fate && fate.kind === 'refused' ? opcode : [])),
);

/** Reports each instruction that cannot be imported, and says whether there was one. */
export function refuseUnsupported(module: ModuleImporter, blocks: readonly Block[]): boolean {
  let isRefused = false;
  for (const { instructions } of blocks) {
    for (const instruction of instructions) {
      const obstacle = obstacleIn(instruction);
      if (obstacle === undefined) continue;
      module.refuse(instruction.span, `'${instruction.opcode}'`, `MLIR has no operation for ${obstacle}`);
      isRefused = true;
    }
  }
  return isRefused;
}

function obstacleIn(instruction: Instruction): string | undefined {
  if (REFUSED_OPCODES.has(instruction.opcode)) return 'it';
  if (instruction.opcode === 'landingpad' && !instruction.operands.every(isPlainClause))
    return 'catching anything but a global or null';
  if (!isCall(instruction)) return instruction.operands.some(isLabel) ? 'a label used as a value' : undefined;
  const isInvoke = instruction.opcode === 'invoke';
  if (calleeOf(instruction).kind === 'inline-asm') {
    if (isInvoke) return 'invoking inline assembly';
    if (instruction.details.bundles.length > 0) return 'inline assembly with operand bundles';
  }
  for (const operand of instruction.operands) {
    if (isLabel(operand)) return 'a label used as a value';
    if (operand.kind !== 'metadata') continue;
    if (isInvoke) return 'invoking with metadata arguments';
    const { metadata } = operand;
    if (metadata.kind === 'DIArgList' || (metadata.kind === 'value' && !isConstant(metadata.value)))
      return 'passing a local value as metadata';
  }
  return undefined;
}

function isPlainClause(clause: Value): boolean {
  const isBitcast = clause.kind === 'expression' && clause.opcode === 'bitcast';
  return clause.type.kind === 'array' || clause.kind === 'null' || isGlobal(clause) || isBitcast;
}

function isLabel(value: Value): boolean {
  return value.kind === 'block';
}
