// The fate of every opcode, flag and detail of an instruction, and of every kind of constant.
import type { Flag, Instruction, Opcode } from '../../llvm-ir/model/instructions.ts';
import type { DebugRecord } from '../../llvm-ir/model/metadata.ts';
import type { Constant, ExpressionDetails, InlineAsm } from '../../llvm-ir/model/values.ts';
import { CARRIER, dropped, imported, kept, refused, type Fate, type FatesOf } from './fate.ts';

type Fates<Key extends PropertyKey> = Readonly<Record<Key, Fate | readonly Fate[]>>;
type KeysOfAny<Union> = Union extends object ? keyof Union : never;

const SAME = imported('Instructions that are not listed here', 'the operation of the same name');
const ATOMIC = [SAME, kept('An atomic `load` or `store` of a vector, `atomicrmw` on more than 64 bits', 'instruction')];
const FUNCLET = refused('`catchswitch`, `catchpad`, `cleanuppad`, `catchret`, `cleanupret`');

// prettier-ignore
export const OPCODE_FATES: Fates<Opcode> = {
  add: SAME, sub: SAME, mul: SAME, udiv: SAME, sdiv: SAME, urem: SAME, srem: SAME, shl: SAME, lshr: SAME, ashr: SAME,
  and: SAME, or: SAME, xor: SAME, fadd: SAME, fsub: SAME, fmul: SAME, fdiv: SAME, frem: SAME, fneg: SAME,
  trunc: SAME, zext: SAME, sext: SAME, fptrunc: SAME, fpext: SAME, fptoui: SAME, fptosi: SAME, uitofp: SAME,
  sitofp: SAME, ptrtoint: SAME, inttoptr: SAME, addrspacecast: SAME, freeze: SAME, select: SAME,
  icmp: SAME, fcmp: SAME, extractelement: SAME, insertelement: SAME, extractvalue: SAME,
  insertvalue: SAME, alloca: SAME, load: ATOMIC, store: ATOMIC, fence: SAME, cmpxchg: SAME, atomicrmw: ATOMIC,
  getelementptr: SAME, va_arg: SAME, resume: SAME, switch: SAME, indirectbr: SAME, unreachable: SAME,
  bitcast: [SAME, kept('`bitcast` between a pointer and a vector of one pointer', 'instruction')],
  shufflevector: [SAME, kept('`shufflevector` of scalable vectors with a poison mask', 'instruction')],
  landingpad: [SAME, refused('A `catch` of anything but a global or `null`')],
  ret: imported('`ret`', '`llvm.return`'),
  br: imported('`br`', '`llvm.br`, `llvm.cond_br`'),
  phi: imported('`phi`', 'a block argument'),
  call: [
    imported('`call`', '`llvm.call`, `llvm.inline_asm`, `llvm.intr.*`, `llvm.call_intrinsic`'),
    kept('Arguments of type `metadata`', 'metadata_arguments'),
    refused('Arguments of type `label`, and `metadata` that wraps a local value'),
  ],
  invoke: [SAME, refused('`invoke` of inline assembly, or with `metadata` arguments')],
  ptrtoaddr: kept('`ptrtoaddr`', 'ptrtoaddr'),
  callbr: refused('`callbr`'),
  catchswitch: FUNCLET, catchpad: FUNCLET, cleanuppad: FUNCLET, catchret: FUNCLET, cleanupret: FUNCLET,
};

const FAST_MATH = [
  imported('Fast-math flags', '`fastmathFlags`'),
  kept('Fast-math flags on `fpext` and `fptrunc`', 'fastmath'),
  dropped('Fast-math flags on `phi` and on intrinsic operations that take none'),
];
const WRAPPING = imported('`nuw`, `nsw`, `nusw`, `inbounds`', '`overflowFlags`, `noWrapFlags`');
const PLAIN = imported('`exact`, `disjoint`, `nneg`, `weak`, `volatile`, `inalloca`, `cleanup`', 'a flag each');

// prettier-ignore
export const FLAG_FATES: Fates<keyof typeof Flag> = {
  fast: FAST_MATH, reassoc: FAST_MATH, nnan: FAST_MATH, ninf: FAST_MATH, nsz: FAST_MATH, arcp: FAST_MATH,
  contract: FAST_MATH, afn: FAST_MATH,
  inbounds: WRAPPING, nusw: WRAPPING, nuw: WRAPPING, nsw: WRAPPING,
  exact: PLAIN, disjoint: PLAIN, nneg: PLAIN, weak: PLAIN, volatile: PLAIN, inalloca: PLAIN, cleanup: PLAIN,
  samesign: dropped('`samesign`'),
  swifterror: kept('`swifterror` on `alloca`', 'swifterror'),
};

export const INSTRUCTION_FATES: FatesOf<Instruction> = {
  kind: CARRIER,
  opcode: CARRIER,
  type: CARRIER,
  name: CARRIER,
  operands: CARRIER,
  blocks: CARRIER,
  flags: CARRIER,
  details: CARRIER,
  attachments: CARRIER,
  debugRecords: CARRIER,
  span: CARRIER,
  useOffsets: CARRIER,
  useRow: CARRIER,
  home: CARRIER,
  counterpart: CARRIER,
  debugLocation: imported('`!dbg`', '`loc(...)`'),
};

const PROPERTY = imported(
  'Predicates, masks, indices, types, alignments, orderings and sync scopes',
  'a property each',
);

// prettier-ignore
export const DETAIL_FATES: Fates<KeysOfAny<Instruction['details']> | keyof ExpressionDetails> = {
  predicate: PROPERTY, mask: PROPERTY, indices: PROPERTY, allocatedType: PROPERTY, sourceType: PROPERTY,
  alignment: PROPERTY, ordering: PROPERTY, failureOrdering: PROPERTY, syncScope: PROPERTY, operation: PROPERTY,
  functionType: [PROPERTY, kept("A call's own type for a variadic callee", 'function_type')],
  attributes: CARRIER,
  callingConvention: CARRIER,
  unwindsToCaller: FUNCLET,
  tail: [
    imported('`tail`, `musttail`, `notail`', '`TailCallKind`'),
    kept('`musttail` on an intrinsic', 'musttail'),
    dropped('`tail` and `notail` on an intrinsic'),
  ],
  bundles: [imported('Operand bundles', '`op_bundle_tags` and their operands'), refused('Operand bundles on inline assembly')],
  inRange: dropped('`inrange`'),
};

const ASSEMBLY = imported('Inline assembly, `sideeffect`, `alignstack`, `inteldialect`', '`llvm.inline_asm`');

export const INLINE_ASM_FATES: FatesOf<InlineAsm> = {
  kind: CARRIER,
  type: CARRIER,
  functionType: CARRIER,
  assembly: ASSEMBLY,
  constraints: ASSEMBLY,
  hasSideEffects: ASSEMBLY,
  alignsStack: ASSEMBLY,
  isIntelDialect: ASSEMBLY,
  canUnwind: kept('`asm unwind`', 'unwind'),
};

const ADDRESS = imported('The address of a global', '`llvm.mlir.addressof`');
const LITERAL = imported('Numbers and strings', '`llvm.mlir.constant`');
const ZERO = imported('`null`, `zeroinitializer`', '`llvm.mlir.zero`, `llvm.mlir.constant`');
const DECORATED = kept('`no_cfi`, `ptrauth`, a constant `ptrtoaddr`', 'constant');

export const CONSTANT_FATES: Fates<Constant['kind']> = {
  variable: ADDRESS,
  function: ADDRESS,
  alias: ADDRESS,
  ifunc: ADDRESS,
  integer: LITERAL,
  float: [LITERAL, kept('A `ppc_fp128`, on a `llvm.bitcast` of its bits', 'constant')],
  bytes: LITERAL,
  null: ZERO,
  zeroinitializer: ZERO,
  none: imported('`none`', '`llvm.mlir.none`'),
  undef: imported('`undef`', '`llvm.mlir.undef`'),
  poison: imported('`poison`', '`llvm.mlir.poison`'),
  aggregate: imported('Arrays, vectors and structs', '`llvm.mlir.constant`, or a chain of insertions'),
  expression: imported('Constant expressions', 'the operations of their instructions'),
  blockaddress: imported('`blockaddress`', '`llvm.blockaddress`, `llvm.blocktag`'),
  dso_local_equivalent: imported('`dso_local_equivalent`', '`llvm.dso_local_equivalent`'),
  no_cfi: DECORATED,
  ptrauth: DECORATED,
};

const UNPLACED = dropped(
  '`#dbg_assign`, `#dbg_declare_value`, records without exactly one value, and records just before an intrinsic',
);

export const DEBUG_RECORD_FATES: Fates<DebugRecord['kind']> = {
  value: imported('`#dbg_value`', '`llvm.intr.dbg.value`'),
  declare: imported('`#dbg_declare`', '`llvm.intr.dbg.declare`'),
  label: imported('`#dbg_label`', '`llvm.intr.dbg.label`'),
  assign: UNPLACED,
  declare_value: UNPLACED,
};
