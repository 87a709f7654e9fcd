// What the instructions and intrinsics of LLVM IR are in MLIR.
import { intrinsicOp } from '../../dialects/llvm/intrinsics/intrinsics.ts';
import type { Registry } from '../../ir/registry.ts';

const IN_MLIR: Readonly<Record<string, string>> = {
  ret: '`llvm.return`',
  br: '`llvm.br`, or with a condition `llvm.cond_br`',
  phi: 'an argument of the block, to which each branch passes its value',
  ptrtoaddr: '`llvm.ptrtoint`, marked `lowerdeck.ptrtoaddr`',
};

/** Each completes "In MLIR: ". */
export function instructionInMlir(opcode: string, registry: Registry): string {
  return IN_MLIR[opcode] ?? (registry.operations.has(`llvm.${opcode}`) ? `\`llvm.${opcode}\`` : 'no operation');
}

export function intrinsicInMlir(name: string): string {
  return `\`${intrinsicOp(name)?.name ?? 'llvm.call_intrinsic'}\``;
}
