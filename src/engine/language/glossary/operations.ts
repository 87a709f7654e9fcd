// Which operation of MLIR stands for which instruction of LLVM IR.
import { intrinsicOp } from '../../dialects/llvm/intrinsics/intrinsics.ts';
import type { OpDefinition } from '../../ir/definition/op-definition.ts';
import type { Registry } from '../../ir/registry.ts';
import { findIntrinsic } from '../../llvm-ir/intrinsics/lookup.ts';
import type { LoweringOrder } from '../../passes/lowering-order.ts';
import { pairs } from './glossary.ts';
import { INSTRUCTIONS } from './instructions.ts';

const IN_MLIR: Readonly<Record<string, string>> = {
  ret: '`llvm.return`',
  br: '`llvm.br`, or with a condition `llvm.cond_br`',
  phi: 'an argument of the block, to which each branch passes its value',
  ptrtoaddr: '`llvm.ptrtoint`, marked `lowerdeck.ptrtoaddr`',
};

/** By full name, or else by what follows the dialect. */
const IN_LLVM = pairs(`addi=add subi=sub muli=mul divsi=sdiv divui=udiv remsi=srem remui=urem divs=sdiv divu=udiv
  rems=srem remu=urem andi=and ori=or xori=xor shli=shl shrsi=ashr shrui=lshr shrs=ashr shru=lshr addf=fadd subf=fsub
  mulf=fmul divf=fdiv remf=frem negf=fneg negi=sub neg=sub cmpi=icmp cmp=icmp cmpf=fcmp extsi=sext extui=zext
  trunci=trunc extf=fpext truncf=fptrunc cond_br=br return=ret call_indirect=call call_intrinsic=call inline_asm=asm
  maxsi=@llvm.smax maxui=@llvm.umax minsi=@llvm.smin minui=@llvm.umin maxs=@llvm.smax maxu=@llvm.umax mins=@llvm.smin
  minu=@llvm.umin maximumf=@llvm.maximum minimumf=@llvm.minimum maxnumf=@llvm.maxnum minnumf=@llvm.minnum
  addui_extended=@llvm.uadd.with.overflow absf=@llvm.fabs absi=@llvm.abs powf=@llvm.pow fpowi=@llvm.powi
  math.trunc=@llvm.trunc vector.fma=@llvm.fma vector.shuffle=shufflevector vector.extract=extractelement
  vector.insert=insertelement vector.maskedload=@llvm.masked.load vector.maskedstore=@llvm.masked.store func=define
  mlir.global=global memref.global=global mlir.alias=alias mlir.ifunc=ifunc mlir.undef=undef mlir.poison=poison
  ub.poison=poison mlir.zero=zeroinitializer mlir.none=none comdat=comdat comdat_selector=comdat
  blockaddress=blockaddress blocktag=blockaddress dso_local_equivalent=dso_local_equivalent
  mlir.global_ctors=@llvm.global_ctors mlir.global_dtors=@llvm.global_dtors module_flags=!llvm.module.flags
  linker_options=!llvm.linker.options memref.alloc=@malloc memref.dealloc=@free`);

/** Each completes "In MLIR: " or "In LLVM IR: ". */
export function instructionInMlir(opcode: string, registry: Registry): string {
  return IN_MLIR[opcode] ?? (registry.operations.has(`llvm.${opcode}`) ? `\`llvm.${opcode}\`` : 'no operation');
}

export function intrinsicInMlir(name: string): string {
  return `\`${intrinsicOp(name)?.name ?? 'llvm.call_intrinsic'}\``;
}

export function operationInLlvm({ name, dialect, spec, traits }: OpDefinition, order: LoweringOrder): string {
  const mnemonic = name.slice(dialect.length + 1);
  const namesake = dialect === 'math' ? findIntrinsic(`llvm.${mnemonic}`) : spec.intrinsic;
  const known = IN_LLVM.get(name) ?? IN_LLVM.get(mnemonic) ?? (namesake && `@${namesake.name}`);
  if (known !== undefined || INSTRUCTIONS.has(mnemonic)) return `\`${known ?? mnemonic}\``;
  if (traits.constant || mnemonic === 'mlir.addressof') return 'a constant, written where it is used';
  if (name === 'builtin.module') return 'the whole file';
  const pass = order.passForDialect(dialect);
  return pass === undefined ? 'no instruction' : `no single instruction. \`--${pass}\` takes it a step down`;
}
