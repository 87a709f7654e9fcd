// The accesses to a stack slot, as both kinds of scalar replacement see them.
import type { Attribute } from '../../../ir/attributes/attributes.ts';
import { arrayAttr, dictionaryAttr, FALSE, integerAttr } from '../../../ir/attributes/builtin-attributes.ts';
import type { Builder } from '../../../ir/builder.ts';
import type { DataLayout } from '../../../ir/data-layout/data-layout.ts';
import type { OpDefinition } from '../../../ir/definition/op-definition.ts';
import { constantIntegerOf } from '../../../ir/folding.ts';
import { DerivedPointer } from '../../../ir/interfaces/pointers.ts';
import type { Operation } from '../../../ir/operation.ts';
import { I64, I8 } from '../../../ir/types/builtin-types.ts';
import type { Type } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { targetLayoutAround } from '../../dlti/layout-around.ts';
import { GepFlags } from '../enums.ts';
import { Memcpy, MemcpyInline, Memmove, Memset, MemsetInline } from '../intrinsics/memory.ts';
import * as llvm from '../operations.ts';
import { integerConstant } from '../promotion/reinterpret.ts';

export const FILLS: readonly OpDefinition[] = [Memset, MemsetInline];
export const COPIES: readonly OpDefinition[] = [Memcpy, Memmove, MemcpyInline];

/** An operation that touches a fixed number of bytes through one of its operands. */
export interface Access {
  readonly op: Operation;
  readonly operand: number;
  readonly kind: 'load' | 'store' | 'fill' | 'copy-in' | 'copy-out';
  readonly size: number;
  /** What a load or a store moves. */
  readonly type?: Type;
  /** Neither volatile nor atomic. */
  readonly isPlain: boolean;
}

export function accessThrough(op: Operation, operand: number): Access | undefined {
  const typed = llvm.Load.match(op) ?? (operand === 1 ? llvm.Store.match(op) : undefined);
  if (typed) {
    const { type } = op.soleResult ?? op.operand(0);
    const layout = targetLayoutAround(op);
    if (!layout.isSized(type) || layout.isScalable(type)) return undefined;
    const isPlain = !typed.volatile_ && typed.ordering === 'not_atomic';
    return { op, operand, kind: op.soleResult ? 'load' : 'store', size: Number(layout.storeSize(type)), type, isPlain };
  }
  const isFill = FILLS.includes(op.definition);
  if (!isFill && !COPIES.includes(op.definition)) return undefined;
  const stated = op.attribute('len');
  const length = stated?.kind === 'integer' ? stated.value : constantIntegerOf(op.operand(2));
  if (length === undefined || length < 0n) return undefined;
  const kind = isFill ? 'fill' : operand === 0 ? 'copy-in' : 'copy-out';
  return { op, operand, kind, size: Number(length), isPlain: op.attribute('isVolatile') === FALSE };
}

/** How many bytes after its first operand its result points, where that is a constant. */
export function distanceOf(op: Operation): number | undefined {
  return op.definition === llvm.Bitcast && op.soleResult!.type.kind === 'pointer' ? 0 : DerivedPointer.of(op)?.distance;
}

export function pointerAt(
  builder: Builder,
  base: Value,
  offset: number,
  noWrapFlags: number = GepFlags.bits.inbounds,
): Value {
  if (offset === 0) return base;
  const index = llvm.fitsConstantIndex(BigInt(offset)) ? offset : integerConstant(builder, I64, offset);
  return builder.value(
    llvm.GetElementPtr,
    { base, elem_type: I8, noWrapFlags, ...llvm.storedIndices([index]) },
    base.type,
  );
}

/** A fill or a copy like this one, of `size` bytes at `here`. `there` is the other end of a copy. */
export function repeatBulkAccess(
  builder: Builder,
  { op, operand }: Access,
  size: number,
  here: Value,
  there: Value = op.operand(1),
): Operation {
  const operands = operand === 0 ? [here, there] : [there, here];
  const attributes = new Map<string, Attribute>([['isVolatile', FALSE]]);
  const stated = op.attribute('len');
  if (stated?.kind === 'integer') attributes.set('len', integerAttr(op.context, stated.type, size));
  else operands.push(integerConstant(builder, op.operand(2).type, size));
  return builder.createGeneric(op.definition, { operands, attributes });
}

/** The alignment that is left at a distance from an aligned address. */
export function alignmentAt(alignment: number, offset: number): number {
  while (offset % alignment !== 0) alignment /= 2;
  return alignment;
}

export function claimedAlignment({ op, operand, type }: Pick<Access, 'op' | 'operand' | 'type'>): number {
  const stated = type ? op.attribute('alignment') : parametersOf(op)[operand]?.get('llvm.align');
  if (stated?.kind === 'integer' && stated.value > 0n) return Number(stated.value);
  return type ? targetLayoutAround(op).abiAlignment(type) : 1;
}

/** Says whether the access claimed more. */
export function limitAlignment(access: Access, most: number): boolean {
  if (claimedAlignment(access) <= most) return false;
  const { op, operand } = access;
  const alignment = integerAttr(op.context, I64, most);
  if (access.type) op.setAttribute('alignment', alignment);
  else {
    const limited = parametersOf(op).map((entries, index) =>
      index === operand ? new Map(entries).set('llvm.align', alignment) : entries,
    );
    op.setAttribute(
      'arg_attrs',
      arrayAttr(
        op.context,
        limited.map((entries) => dictionaryAttr(op.context, entries)),
      ),
    );
  }
  return true;
}

function parametersOf(op: Operation): ReadonlyMap<string, Attribute>[] {
  const list = op.attribute('arg_attrs');
  return list?.kind === 'array'
    ? list.elements.flatMap((each) => (each.kind === 'dictionary' ? [each.entries] : []))
    : [];
}

export interface Member {
  readonly index: number;
  readonly type: Type;
  readonly start: number;
  readonly size: number;
}

export function memberCountOf(type: Type): number {
  if (type.kind === 'struct') return type.fields.length;
  return type.kind === 'array' ? Number(type.length) : 0;
}

/** Of a struct or an array. */
export function memberOf(aggregate: Type, index: number, layout: DataLayout): Member {
  const type = llvm.memberAt(aggregate, [index]) as Type;
  const start =
    aggregate.kind === 'struct' ? layout.fieldOffsets(aggregate)[index] : BigInt(index) * layout.allocSize(type);
  return { index, type, start: Number(start), size: Number(layout.storeSize(type)) };
}

export function membersOf(aggregate: Type, layout: DataLayout): Member[] {
  return Array.from({ length: memberCountOf(aggregate) }, (_, index) => memberOf(aggregate, index, layout));
}

/** Nothing for a byte of padding, or one outside. */
export function memberHolding(aggregate: Type, offset: number, layout: DataLayout): Member | undefined {
  let index = -1;
  if (aggregate.kind === 'struct') index = layout.fieldOffsets(aggregate).findLastIndex((start) => start <= offset);
  else if (aggregate.kind === 'array') index = Math.floor(offset / Number(layout.allocSize(aggregate.element)));
  const member = index >= 0 && index < memberCountOf(aggregate) ? memberOf(aggregate, index, layout) : undefined;
  return member && offset < member.start + member.size ? member : undefined;
}
