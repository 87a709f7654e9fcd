// How the LLVM dialect's operations do without a stack slot.
import type { Builder } from '../../../ir/builder.ts';
import { isSized, type DataLayout } from '../../../ir/data-layout/data-layout.ts';
import { update } from '../../../ir/definition/assemble.ts';
import type { OpDefinition } from '../../../ir/definition/op-definition.ts';
import type { AnyView } from '../../../ir/definition/op-spec.ts';
import { remarkOnDeparture } from '../../../ir/departures.ts';
import { constantIntegerOf } from '../../../ir/folding.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import { PromotableAllocation, PromotableUser, type Slot, type SlotUse } from '../../../ir/interfaces/promotable.ts';
import type { Operation } from '../../../ir/operation.ts';
import { integerType } from '../../../ir/types/builtin-types.ts';
import { bitWidth } from '../../../ir/types/queries.ts';
import type { Type } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { toUnsigned } from '../../../support/integers.ts';
import { layoutAround, targetLayoutAround } from '../../dlti/layout-around.ts';
import type { ParameterAttributes } from '../../shared/function-signature.ts';
import { DbgDeclare, DbgValue } from '../intrinsics/debug.ts';
import * as memory from '../intrinsics/memory.ts';
import { keptText } from '../kept.ts';
import * as llvm from '../operations.ts';
import { fitsInto, integerConstant, Reinterpreter } from './reinterpret.ts';

const BYTE = 8;

interface LaidOutSlot extends Slot {
  readonly layout: DataLayout;
}

function user<View extends AnyView>(
  root: OpDefinition<View>,
  useOf: (op: View, slot: LaidOutSlot, via: Value) => SlotUse | undefined,
): Model {
  return PromotableUser.attach(root, (op, slot, via) =>
    useOf(op, { ...slot, layout: targetLayoutAround(op.operation) }, via),
  );
}

interface BulkAccess {
  readonly destination: Value;
  readonly isVolatile: boolean;
}

function coversSlot({ isVolatile }: BulkAccess, length: bigint | undefined, { type, layout }: LaidOutSlot): boolean {
  return !isVolatile && isSized(type) && !layout.isScalable(type) && length === layout.storeSize(type);
}

function fill(
  op: BulkAccess & { readonly value: Value },
  length: bigint | undefined,
  slot: LaidOutSlot,
  via: Value,
): SlotUse | undefined {
  const { type } = slot;
  const width = type.kind === 'integer' || type.kind === 'float' ? bitWidth(type) : 0;
  if (via !== slot.pointer || width === 0 || width % BYTE !== 0 || !coversSlot(op, length, slot)) return undefined;
  return {
    write(builder) {
      const bits = repeated(builder, op.value, width);
      return type.kind === 'float' ? builder.value(llvm.Bitcast, { value: bits }, type) : bits;
    },
  };
}

/** An integer each of whose bytes is `byte`. */
function repeated(builder: Builder, byte: Value, width: number): Value {
  const type = integerType(width);
  const known = constantIntegerOf(byte);
  if (known !== undefined)
    return integerConstant(builder, type, (toUnsigned(known, BYTE) * ((1n << BigInt(width)) - 1n)) / 0xffn);
  if (width === BYTE) return byte;
  let bits = builder.value(llvm.ZExt, { value: byte }, type);
  for (let covered = BYTE; covered < width; covered *= 2) {
    const shifted = builder.value(llvm.Shl, { lhs: bits, rhs: integerConstant(builder, type, covered) });
    bits = builder.value(llvm.Or, { lhs: bits, rhs: shifted });
  }
  return bits;
}

interface Copy extends BulkAccess, AnyView {
  readonly source: Value;
  readonly arg_attrs: ParameterAttributes;
}

/** Whether some of its bits in memory belong to no value, so that a load and a store do not carry them. */
function hasPadding(type: Type, layout: DataLayout): boolean {
  const bits = 8n * layout.storeSize(type);
  if (type.kind !== 'struct' && type.kind !== 'array') return layout.sizeInBits(type) !== bits;
  const [parts, count] = type.kind === 'struct' ? [type.fields, 1n] : [[type.element], type.length];
  const filled = count * parts.reduce((sum, part) => sum + layout.sizeInBits(part), 0n);
  return filled !== bits || parts.some((part) => hasPadding(part, layout));
}

/** A load or a store without an alignment claims that of its type. Nothing where the copy's other end has that. */
function lesserAlignment(
  { operation, arg_attrs }: Copy,
  position: number,
  { type, layout }: LaidOutSlot,
): number | undefined {
  const stated = arg_attrs?.[position]?.entries.get('llvm.align');
  const slot = llvm.Alloca.match(operation.operand(position).definingOp);
  const known = Math.max(
    stated?.kind === 'integer' ? Number(stated.value) : 1,
    slot ? (slot.alignment ?? layout.abiAlignment(slot.elem_type)) : 1,
  );
  const claimed = layout.abiAlignment(type);
  if (known >= claimed) return undefined;
  const fault = `makes of the copy an access aligned to ${claimed} bytes, which is undefined behaviour at any other address`;
  remarkOnDeparture(operation, 'copy-alignment', fault);
  return known;
}

function copy(op: Copy, length: bigint | undefined, slot: LaidOutSlot, via: Value): SlotUse | undefined {
  if (via !== slot.pointer || !coversSlot(op, length, slot)) return undefined;
  const movesPadding = hasPadding(slot.type, slot.layout);
  if (op.destination === via) {
    return {
      movesPadding,
      write: (builder) =>
        builder.value(llvm.Load, { address: op.source, alignment: lesserAlignment(op, 1, slot) }, slot.type),
    };
  }
  return {
    movesPadding,
    read: (value, rewriter) =>
      rewriter.create(llvm.Store, { value, address: op.destination, alignment: lesserAlignment(op, 0, slot) }),
  };
}

function reinterpreter(
  access: Operation,
  accessed: Type,
  { type, layout }: LaidOutSlot,
  builder: Builder,
): Reinterpreter {
  // What the layout decides: how wide the two types are, and at which end of the wider one the other lies.
  const overlap = (of: DataLayout): string => {
    const [part, whole] = [of.sizeInBits(accessed), of.sizeInBits(type)];
    return `${part} ${whole} ${part !== whole && of.specification.isBigEndian}`;
  };
  if (accessed !== type && overlap(layout) !== overlap(layoutAround(access))) {
    const fault = "ignores 'llvm.data_layout', and so takes the wrong bytes on a big-endian or a 32-bit target";
    remarkOnDeparture(access, 'ignored-layout', fault);
  }
  return new Reinterpreter(access, builder, layout);
}

const FORWARDING: readonly OpDefinition[] = [
  llvm.Bitcast,
  llvm.AddrSpaceCast,
  memory.LaunderInvariantGroup,
  memory.StripInvariantGroup,
  memory.InvariantStart,
];
const MARKERS: readonly OpDefinition[] = [memory.LifetimeStart, memory.LifetimeEnd, memory.InvariantEnd];

export const LLVM_PROMOTION: readonly Model[] = [
  PromotableAllocation.attach(llvm.Alloca, ({ operation, elem_type: type }) => {
    if (!operation.block!.isEntry || keptText(operation, 'swifterror') !== undefined) return undefined;
    return { type, initial: (builder) => builder.value(llvm.Undef, {}, type) };
  }),
  user(llvm.Load, ({ operation, volatile_, result }, slot, via) => {
    const { pointer, type, layout } = slot;
    if (via !== pointer || volatile_ || !fitsInto(result.type, type, layout)) return undefined;
    return {
      read: (content, rewriter) =>
        rewriter.replaceAllUses(
          result,
          reinterpreter(operation, result.type, slot, rewriter).read(content, result.type),
        ),
    };
  }),
  user(llvm.Store, (op, slot, via) => {
    const { pointer, type, layout } = slot;
    if (via !== pointer || op.address !== pointer || op.volatile_ || !fitsInto(op.value.type, type, layout))
      return undefined;
    return {
      write: (builder, current) =>
        reinterpreter(op.operation, op.value.type, slot, builder).write(op.value, type, current),
    };
  }),
  user(memory.Memset, (op, ...given) => fill(op, constantIntegerOf(op.length), ...given)),
  user(memory.MemsetInline, (op, ...given) => fill(op, op.len.value, ...given)),
  user(memory.Memcpy, (op, ...given) => copy(op, constantIntegerOf(op.length), ...given)),
  user(memory.Memmove, (op, ...given) => copy(op, constantIntegerOf(op.length), ...given)),
  user(memory.MemcpyInline, (op, ...given) => copy(op, op.len.value, ...given)),
  user(llvm.GetElementPtr, (op) => (llvm.indicesOf(op).every((index) => index === 0) ? { forwards: true } : undefined)),
  ...FORWARDING.map((definition) => user(definition, () => ({ forwards: true }))),
  ...MARKERS.map((definition) => user(definition, () => ({}))),
  user(DbgDeclare, ({ varInfo, locationExpr }) => ({
    track: (value, builder) => builder.create(DbgValue, { value, varInfo, locationExpr }),
  })),
  // The variable was the slot's address, and no longer has a value.
  user(DbgValue, ({ operation, value: { type } }) => ({
    detach(rewriter) {
      const value = rewriter.value(llvm.Undef, {}, type);
      rewriter.modify(operation, () => update(DbgValue, operation, { value }));
    },
  })),
];
