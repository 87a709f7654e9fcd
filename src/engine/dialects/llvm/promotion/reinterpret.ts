// A slot can be read and written as other types than its own: the bits then go through integers.
import { integerAttr } from '../../../ir/attributes/builtin-attributes.ts';
import type { Builder } from '../../../ir/builder.ts';
import { isSized, type DataLayout } from '../../../ir/data-layout/data-layout.ts';
import { remarkOnDeparture } from '../../../ir/departures.ts';
import { mayBePoison } from '../../../ir/interfaces/poison.ts';
import type { Operation } from '../../../ir/operation.ts';
import { integerType } from '../../../ir/types/builtin-types.ts';
import { isScalableVector } from '../../../ir/types/queries.ts';
import type { Type } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { unsignedMax } from '../../../support/integers.ts';
import * as llvm from '../operations.ts';

/** Whether an access of type `part` can be done on a value of type `whole`. */
export function fitsInto(part: Type, whole: Type, layout: DataLayout): boolean {
  if (part === whole) return true;
  if (!isPlainBits(part) || !isPlainBits(whole)) return false;
  const [partSize, wholeSize] = [layout.sizeInBits(part), layout.sizeInBits(whole)];
  return part.kind === 'pointer' && whole.kind === 'pointer' ? partSize === wholeSize : partSize <= wholeSize;
}

function isPlainBits(type: Type): boolean {
  if (type.kind === 'vector') return type.element.kind !== 'pointer' && !isScalableVector(type);
  return (
    isSized(type) &&
    type.kind !== 'struct' &&
    type.kind !== 'array' &&
    type.kind !== 'target' &&
    type.kind !== 'x86_amx'
  );
}

export function integerConstant(builder: Builder, type: Type, value: bigint | number): Value {
  return builder.value(llvm.Constant, { value: integerAttr(builder.context, type, value) }, type);
}

export class Reinterpreter {
  private readonly builder: Builder;
  private readonly layout: DataLayout;
  private readonly access: Operation;

  constructor(access: Operation, builder: Builder, layout: DataLayout) {
    this.access = access;
    this.builder = builder;
    this.layout = layout;
  }

  /** What a load of `type` finds at the start of `whole`. */
  read(whole: Value, type: Type): Value {
    const { builder } = this;
    const excess = whole.type === type ? 0 : this.widthOf(whole.type) - this.widthOf(type);
    if (excess === 0) return this.sameSize(whole, type);
    let bits = this.toInteger(whole.type.kind === 'vector' ? this.frozen(whole) : whole);
    if (this.isBigEndian)
      bits = builder.foldedValue(llvm.LShr, { lhs: bits, rhs: integerConstant(builder, bits.type, excess) });
    return this.fromInteger(builder.value(llvm.Trunc, { value: bits }, integerType(this.widthOf(type))), type);
  }

  /** The content, of `type`, after `part` has been stored over its start. */
  write(part: Value, type: Type, current: () => Value): Value {
    const { builder } = this;
    const excess = part.type === type ? 0 : this.widthOf(type) - this.widthOf(part.type);
    if (excess === 0) return this.sameSize(part, type);
    const old = this.toInteger(this.frozen(current()));
    let bits = builder.foldedValue(llvm.ZExt, { value: this.toInteger(this.frozen(part)) }, old.type);
    if (this.isBigEndian)
      bits = builder.foldedValue(llvm.Shl, { lhs: bits, rhs: integerConstant(builder, old.type, excess) });
    const keptBits = this.isBigEndian ? unsignedMax(excess) : ~unsignedMax(this.widthOf(part.type));
    const kept = builder.foldedValue(llvm.And, { lhs: old, rhs: integerConstant(builder, old.type, keptBits) });
    return this.fromInteger(builder.foldedValue(llvm.Or, { lhs: kept, rhs: bits }), type);
  }

  /** In memory, poison spoils only its own bytes. In an integer it would spoil them all. */
  private frozen(value: Value): Value {
    if (!mayBePoison(value)) return value;
    const fault = "joins the slot's bytes in one integer, which is all poison where only some of them were";
    remarkOnDeparture(this.access, 'partial-poison', fault);
    return this.builder.value(llvm.Freeze, { value });
  }

  private get isBigEndian(): boolean {
    return this.layout.specification.isBigEndian;
  }

  private widthOf(type: Type): number {
    return Number(this.layout.sizeInBits(type));
  }

  private sameSize(value: Value, type: Type): Value {
    if (value.type === type) return value;
    if (value.type.kind === 'pointer' && type.kind === 'pointer')
      return this.builder.foldedValue(llvm.AddrSpaceCast, { value }, type);
    return this.fromInteger(this.toInteger(value), type);
  }

  private toInteger(value: Value): Value {
    if (value.type.kind === 'integer') return value;
    const cast = value.type.kind === 'pointer' ? llvm.PtrToInt : llvm.Bitcast;
    return this.builder.foldedValue(cast, { value }, integerType(this.widthOf(value.type)));
  }

  private fromInteger(value: Value, type: Type): Value {
    if (value.type === type) return value;
    return this.builder.foldedValue(type.kind === 'pointer' ? llvm.IntToPtr : llvm.Bitcast, { value }, type);
  }
}
