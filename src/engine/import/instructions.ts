// Each instruction that is neither a phi nor a terminator becomes one operation.
import { keep } from '../dialects/llvm/kept.ts';
import * as llvm from '../dialects/llvm/operations.ts';
import type { OpDefinition } from '../ir/definition/op-definition.ts';
import type { Operation } from '../ir/operation.ts';
import type { Type } from '../ir/types/types.ts';
import type { Value } from '../ir/value.ts';
import {
  calleeOf,
  isTerminator,
  type CallInstruction,
  type Instruction,
  type InstructionWith,
  type Opcode,
} from '../llvm-ir/model/instructions.ts';
import { isConstant } from '../llvm-ir/model/values.ts';
import { importCall, importInlineAsm } from './calls.ts';
import { importFlags } from './flags.ts';
import { importIntrinsicCall, isIntrinsic } from './intrinsics.ts';
import { placeholderIfRefused } from './placeholders.ts';
import type { RegionImporter } from './region-importer.ts';

/** These have the same operands in both languages, and nothing else but flags. */
// prettier-ignore
const PLAIN_OPERATIONS = new Map<string, OpDefinition>(Object.entries({
  add: llvm.Add, sub: llvm.Sub, mul: llvm.Mul, udiv: llvm.UDiv, sdiv: llvm.SDiv, urem: llvm.URem, srem: llvm.SRem,
  shl: llvm.Shl, lshr: llvm.LShr, ashr: llvm.AShr, and: llvm.And, or: llvm.Or, xor: llvm.Xor,
  fadd: llvm.FAdd, fsub: llvm.FSub, fmul: llvm.FMul, fdiv: llvm.FDiv, frem: llvm.FRem, fneg: llvm.FNeg,
  trunc: llvm.Trunc, zext: llvm.ZExt, sext: llvm.SExt, fptrunc: llvm.FPTrunc, fpext: llvm.FPExt,
  fptoui: llvm.FPToUI, fptosi: llvm.FPToSI, uitofp: llvm.UIToFP, sitofp: llvm.SIToFP, ptrtoint: llvm.PtrToInt,
  ptrtoaddr: llvm.PtrToInt, inttoptr: llvm.IntToPtr, bitcast: llvm.Bitcast, addrspacecast: llvm.AddrSpaceCast,
  freeze: llvm.Freeze, select: llvm.Select, extractelement: llvm.ExtractElement, insertelement: llvm.InsertElement,
  va_arg: llvm.VaArg, landingpad: llvm.LandingPad,
} satisfies Partial<Record<Opcode, OpDefinition>>));

/** Nothing for a terminator. */
export function importOperation(region: RegionImporter, instruction: Instruction): Operation | undefined {
  const op = instruction.opcode === 'call' ? importAnyCall(region, instruction) : build(region, instruction);
  if (op && instruction.flags !== 0) importFlags(region.module, op, instruction);
  if (op && instruction.opcode === 'ptrtoaddr') keep(op, 'ptrtoaddr');
  return op && placeholderIfRefused(region, instruction, op);
}

function importAnyCall(region: RegionImporter, call: CallInstruction): Operation {
  const callee = calleeOf(call);
  if (callee.kind === 'inline-asm') return importInlineAsm(region, call, callee);
  return isIntrinsic(callee) ? importIntrinsicCall(region, call, callee) : importCall(region, call);
}

function build(region: RegionImporter, instruction: Instruction): Operation | undefined {
  if (isTerminator(instruction)) return undefined;
  const { builder, module } = region;
  const operands = region.operands(instruction);
  const [first, second] = operands;
  const resultTypes = [module.type(instruction.type)];
  switch (instruction.opcode) {
    case 'icmp':
      return builder.create(
        llvm.ICmp,
        { predicate: instruction.details.predicate, lhs: first, rhs: second },
        resultTypes,
      );
    case 'fcmp': {
      const { predicate } = instruction.details;
      const spelled = predicate === 'true' || predicate === 'false' ? (`_${predicate}` as const) : predicate;
      return builder.create(llvm.FCmp, { predicate: spelled, lhs: first, rhs: second }, resultTypes);
    }
    case 'shufflevector':
      return builder.create(llvm.ShuffleVector, { first, second, mask: instruction.details.mask }, resultTypes);
    case 'extractvalue':
      return builder.create(
        llvm.ExtractValue,
        { container: first, position: instruction.details.indices },
        resultTypes,
      );
    case 'insertvalue':
      return builder.create(
        llvm.InsertValue,
        { container: first, value: second, position: instruction.details.indices },
        resultTypes,
      );
    case 'getelementptr':
      return builder.create(llvm.GetElementPtr, addressParts(region, instruction, operands), resultTypes);
    case 'alloca': {
      const { allocatedType, alignment } = instruction.details;
      return builder.create(
        llvm.Alloca,
        { count: first, alignment, elem_type: module.type(allocatedType) },
        resultTypes,
      );
    }
    case 'load': {
      const { alignment, ordering, syncScope } = instruction.details;
      return builder.create(
        llvm.Load,
        { address: first, alignment, ordering, syncscope: syncScope || undefined },
        resultTypes,
      );
    }
    case 'store': {
      const { alignment, ordering, syncScope } = instruction.details;
      return builder.create(
        llvm.Store,
        { value: first, address: second, alignment, ordering, syncscope: syncScope || undefined },
        [],
      );
    }
    case 'fence':
      return builder.create(llvm.Fence, {
        ordering: instruction.details.ordering!,
        syncscope: instruction.details.syncScope || undefined,
      });
    case 'cmpxchg':
    case 'atomicrmw':
      return atomicUpdate(region, instruction, operands, resultTypes);
    default:
      return builder.createGeneric(PLAIN_OPERATIONS.get(instruction.opcode)!, { operands, resultTypes });
  }
}

function atomicUpdate(
  { builder }: RegionImporter,
  instruction: InstructionWith<'cmpxchg' | 'atomicrmw'>,
  operands: readonly Value[],
  resultTypes: readonly Type[],
): Operation {
  const { alignment, syncScope } = instruction.details;
  const ordering = instruction.details.ordering!;
  const access = { address: operands[0], value: operands.at(-1)!, alignment, syncscope: syncScope || undefined };
  if (instruction.opcode === 'cmpxchg') {
    const orderings = { success_ordering: ordering, failure_ordering: instruction.details.failureOrdering };
    return builder.create(llvm.CmpXchg, { ...access, ...orderings, expected: operands[1] }, resultTypes);
  }
  const { operation } = instruction.details;
  const isKeyword = operation === 'and' || operation === 'or' || operation === 'xor';
  return builder.create(
    llvm.AtomicRmw,
    { ...access, ordering, bin_op: isKeyword ? `_${operation}` : operation },
    resultTypes,
  );
}

/** As upstream, only the indices into structs move into the operation. Their constants stay behind, unused. */
function addressParts(
  { module }: RegionImporter,
  { operands: written, details }: InstructionWith<'getelementptr'>,
  operands: readonly Value[],
): NonNullable<typeof llvm.GetElementPtr.arguments> {
  const indices: llvm.GepIndex[] = operands.slice(1);
  let type = details.sourceType;
  for (let position = 1; position < indices.length; position++) {
    const index = written[position + 1];
    if (type.kind === 'struct' && isConstant(index)) {
      const lane = module.source.constants.splatValue(index) ?? index;
      const field = lane.kind === 'integer' ? Number(lane.value) : 0;
      indices[position] = field;
      type = type.fields[field];
    } else if ('element' in type) type = type.element;
  }
  const { dynamicIndices, rawConstantIndices } = llvm.storedIndices(indices);
  return { base: operands[0], dynamicIndices, rawConstantIndices, elem_type: module.type(details.sourceType) };
}
