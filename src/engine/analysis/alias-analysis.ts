// Whether two accesses can touch the same bytes, by the objects that their pointers lead into and the offsets there.
import { conductOf, DebugRecord, type Reach } from '../ir/interfaces/conduct.ts';
import {
  BorrowsPointer,
  DerivedPointer,
  ObjectAddress,
  PlainAccess,
  type Access,
  type MemoryObject,
} from '../ir/interfaces/pointers.ts';
import type { Operation } from '../ir/operation.ts';
import type { SymbolTables } from '../ir/symbols.ts';
import type { Type } from '../ir/types/types.ts';
import type { Value } from '../ir/value.ts';

/** Some bytes at a constant distance from a pointer. */
export interface MemoryLocation {
  readonly base: Value;
  readonly offset: number;
  /** Absent where it may be any bytes of the object, also before the pointer. */
  readonly size: number | undefined;
  /** What `base` is derived from, by any distances. Absent where that is too far back to look. */
  readonly root: Value | undefined;
  readonly object: MemoryObject | undefined;
}

export interface LocatedAccess {
  readonly location: MemoryLocation;
  readonly type: Type;
  readonly isStore: boolean;
}

/** `must` is for the very same bytes. */
export type AliasAnswer = 'no' | 'may' | 'must';

const LONGEST_DERIVATION = 32;

export function locationOf(pointer: Value, size: number | undefined, symbols: SymbolTables): MemoryLocation {
  let [base, root, offset] = [pointer, pointer, 0];
  for (let steps = 0; steps < LONGEST_DERIVATION; steps++) {
    const derived = root.definingOp && DerivedPointer.of(root.definingOp);
    if (!derived)
      return { base, offset, size, root, object: root.definingOp && ObjectAddress.of(root.definingOp, symbols) };
    if (base === root && derived.distance !== undefined) [base, offset] = [derived.base, offset + derived.distance];
    root = derived.base;
  }
  return { base, offset, size, root: undefined, object: undefined };
}

/** Whether the offsets of the two count from the same address. */
export function haveSameBase(left: MemoryLocation, right: MemoryLocation): boolean {
  if (left.base === right.base) return true;
  const areAtRoots = left.base === left.root && right.base === right.root;
  return areAtRoots && left.object !== undefined && left.object.identity === right.object?.identity;
}

/** The object that surely holds all of its bytes. */
export function enclosingObject({
  base,
  root,
  object,
  offset,
  size = Infinity,
}: MemoryLocation): MemoryObject | undefined {
  return object && base === root && offset >= 0 && offset + size <= object.size ? object : undefined;
}

/** It stays right while a pass lets no further pointer escape. Both sides of a question are taken in one iteration. */
export class AliasAnalysis {
  private readonly symbols: SymbolTables;
  private readonly accesses = new Map<Operation, LocatedAccess>();
  private readonly escapes = new Map<Value, boolean>();

  constructor(symbols: SymbolTables) {
    this.symbols = symbols;
  }

  locationOf({ address, size }: Access): MemoryLocation {
    return locationOf(address, size, this.symbols);
  }

  /** Of a plain load or store. */
  accessBy(op: Operation): LocatedAccess | undefined {
    const known = this.accesses.get(op);
    // A root that has been replaced may have given way to an object, and would pass for a pointer to another.
    if (known?.location.root?.isUsed) return known;
    const access = PlainAccess.of(op);
    if (!access) return undefined;
    const located = { location: this.locationOf(access), type: access.type, isStore: access.stored !== undefined };
    this.accesses.set(op, located);
    return located;
  }

  alias(left: MemoryLocation, right: MemoryLocation): AliasAnswer {
    if (haveSameBase(left, right)) {
      if (left.size === undefined || right.size === undefined) return 'may';
      if (left.offset === right.offset && left.size === right.size) return 'must';
      return left.offset + left.size <= right.offset || right.offset + right.size <= left.offset ? 'no' : 'may';
    }
    if (!left.root || !right.root || left.root === right.root) return 'may';
    if (left.object && right.object) return left.object.identity === right.object.identity ? 'may' : 'no';
    return this.isOutOfReach(left, right.root) || this.isOutOfReach(right, left.root) ? 'no' : 'may';
  }

  mayWrite(op: Operation, location: MemoryLocation): boolean {
    if (location.object?.kind === 'constant') return false;
    const access = this.accessBy(op);
    if (access) return access.isStore && this.alias(access.location, location) !== 'no';
    return this.isWithin(conductOf(op, this.symbols).writes, op, location);
  }

  /** Whether the load could run anywhere that its address is known, without undefined behaviour. */
  isSafeToLoad(access: Access): boolean {
    const location = this.locationOf(access);
    const object = enclosingObject(location);
    return object !== undefined && object.alignment >= access.alignment && location.offset % access.alignment === 0;
  }

  private isWithin(reach: Reach, op: Operation, location: MemoryLocation): boolean {
    if (reach === 'nothing') return false;
    if (reach === 'anything' && !this.isPrivate(location)) return true;
    return op.operands.some((operand) => {
      if (operand.type.kind === 'integer' || operand.type.kind === 'float') return false;
      return this.alias(locationOf(operand, undefined, this.symbols), location) !== 'no';
    });
  }

  /** Whether a pointer of unknown origin cannot lead to it. The function's arguments are older than its locals. */
  private isOutOfReach(location: MemoryLocation, root: Value): boolean {
    return location.object?.kind === 'local' && (root.argumentOf?.isEntry === true || this.isPrivate(location));
  }

  /** Whether only pointers that are visibly derived from its allocation lead to it. */
  private isPrivate({ root, object }: MemoryLocation): boolean {
    if (!root || object?.kind !== 'local') return false;
    if (!this.escapes.has(root)) this.escapes.set(root, this.findEscape(root));
    return !this.escapes.get(root);
  }

  private findEscape(root: Value): boolean {
    const pointers = new Set([root]);
    for (const pointer of pointers) {
      for (const { owner, index } of pointer.uses()) {
        if (DerivedPointer.of(owner)?.base === pointer) pointers.add(owner.results[0]);
        else if (!DebugRecord.of(owner) && !BorrowsPointer.of(owner, index, this.symbols)) return true;
      }
    }
    return false;
  }
}
