import { GepFlags } from '../../dialects/llvm/enums.ts';
import * as llvm from '../../dialects/llvm/operations.ts';
import { isSized } from '../../ir/data-layout/data-layout.ts';
import { quotedType } from '../../ir/text/style.ts';
import { I32 } from '../../ir/types/builtin-types.ts';
import { VOID } from '../../ir/types/llvm-types.ts';
import { scalarOf } from '../../ir/types/queries.ts';
import type { Type } from '../../ir/types/types.ts';
import { Flag, type MemoryAccess, type Ordering } from '../../llvm-ir/model/instructions.ts';
import { addressType, haveSameLanes, stepInto } from '../../llvm-ir/model/operand-rules.ts';
import type { Value as LlvmValue } from '../../llvm-ir/model/values.ts';
import type { ByteString } from '../../support/byte-string.ts';
import { checkAlignment } from '../attributes.ts';
import { areConstants, type Emitter } from '../emitter.ts';
import { foldAddress } from '../folding/addresses.ts';
import { Refusal } from '../refusal.ts';
import { llvmKeyword } from './arithmetic.ts';
import { exporting, type Handler } from './handler.ts';

interface AccessView {
  readonly alignment: number | undefined;
  readonly syncscope?: ByteString;
  readonly volatile_: boolean;
}

function sized(type: Type): Type {
  if (isSized(type)) return type;
  throw new Refusal(`${quotedType(type)} has no size`);
}

/** With typed pointers, the element type is the pointee. */
function elementOf(emitter: Emitter, stated: Type | undefined, address: Type): Type {
  const pointer = scalarOf(address);
  return sized(emitter.exporter.types.check(stated ?? ((pointer.kind === 'pointer' && pointer.pointee) as Type)));
}

function accessOf(op: AccessView, ordering: Ordering | 'not_atomic' | undefined, usualAlignment: number): MemoryAccess {
  return {
    alignment: checkAlignment(op.alignment || usualAlignment),
    ordering: ordering === 'not_atomic' ? undefined : ordering,
    syncScope: op.syncscope ?? '',
  };
}

function volatility(op: AccessView): number {
  return op.volatile_ ? Flag.volatile : 0;
}

function addressFlags(bits: number = 0): number {
  const { inbounds_flag, nusw, nuw } = GepFlags.bits;
  return (
    (bits & inbounds_flag ? Flag.inbounds | Flag.nusw : 0) | (bits & nusw ? Flag.nusw : 0) | (bits & nuw ? Flag.nuw : 0)
  );
}

/** The dialect takes any result type, and indices that LLVM does not. */
function checkAddress({ pool }: Emitter, sourceType: Type, operands: readonly LlvmValue[], written: Type): void {
  let element = sourceType;
  for (let position = 2; position < operands.length; position++) {
    const inner = stepInto(pool, element, operands[position]);
    if (!inner) throw new Refusal(`index ${position - 1} does not name a member of ${quotedType(element)}`);
    element = inner;
  }
  const type = addressType(pool.context, operands, element);
  if (type !== written) throw new Refusal(`the address is of type ${quotedType(type)}, not ${quotedType(written)}`);
  if (operands.some((operand) => operand.type.kind === 'vector' && !haveSameLanes(operand.type, type))) {
    throw new Refusal('the vectors among the operands differ in length');
  }
}

export const MEMORY_HANDLERS: readonly Handler[] = [
  exporting(llvm.Alloca, (op, emitter) => {
    const { type } = op.result;
    const allocatedType = elementOf(emitter, op.elem_type, type);
    const alignment = checkAlignment(op.alignment || emitter.exporter.module.layout.preferredAlignment(allocatedType));
    return emitter.emit(
      'alloca',
      type,
      [emitter.lookUp(op.count)],
      { allocatedType, alignment },
      op.inalloca ? Flag.inalloca : 0,
    );
  }),
  exporting(llvm.GetElementPtr, (op, emitter) => {
    const { type } = op.result;
    const sourceType = elementOf(emitter, op.elem_type, op.base.type);
    const operands = [op.base, ...llvm.indicesOf(op)].map((part) =>
      typeof part === 'number' ? emitter.pool.integer(I32, part) : emitter.lookUp(part),
    );
    checkAddress(emitter, sourceType, operands, type);
    const flags = addressFlags(op.noWrapFlags);
    const folded =
      emitter.folds && areConstants(operands) && foldAddress(emitter.exporter.folder, sourceType, operands, flags);
    return folded || emitter.emit('getelementptr', type, operands, { sourceType }, flags);
  }),
  exporting(llvm.Load, (op, emitter) => {
    const { type } = op.result;
    const access = accessOf(op, op.ordering, emitter.exporter.module.layout.abiAlignment(sized(type)));
    return emitter.emit('load', type, [emitter.lookUp(op.address)], access, volatility(op));
  }),
  exporting(llvm.Store, (op, emitter) => {
    const access = accessOf(op, op.ordering, emitter.exporter.module.layout.abiAlignment(sized(op.value.type)));
    return emitter.emit('store', VOID, emitter.operandsOf(op.operation), access, volatility(op));
  }),
  exporting(llvm.AtomicRmw, (op, emitter) => {
    const { type } = op.result;
    const access = accessOf(op, op.ordering, Number(emitter.exporter.module.layout.storeSize(type)));
    const details = { ...access, operation: llvmKeyword(op.bin_op) };
    return emitter.emit('atomicrmw', type, emitter.operandsOf(op.operation), details, volatility(op));
  }),
  exporting(llvm.CmpXchg, (op, emitter) => {
    const access = accessOf(op, op.success_ordering, Number(emitter.exporter.module.layout.storeSize(op.value.type)));
    const details = { ...access, failureOrdering: op.failure_ordering as Ordering };
    return emitter.emit(
      'cmpxchg',
      op.result.type,
      emitter.operandsOf(op.operation),
      details,
      volatility(op) | (op.weak ? Flag.weak : 0),
    );
  }),
  exporting(llvm.Fence, ({ ordering, syncscope = '' }, emitter) =>
    emitter.emit('fence', VOID, [], { ordering: ordering as Ordering, syncScope: syncscope }),
  ),
  exporting(llvm.VaArg, ({ list, result }, emitter) =>
    emitter.emit('va_arg', result.type, [emitter.lookUp(list)], undefined),
  ),
];
