// What alias analysis asks of operations.
import type { Operation } from '../operation.ts';
import type { SymbolTables } from '../symbols.ts';
import type { Type } from '../types/types.ts';
import type { Value } from '../value.ts';
import { OpInterface } from './op-interface.ts';

/** A load or a store that is neither volatile nor atomic. */
export interface Access {
  readonly address: Value;
  readonly type: Type;
  /** In bytes, as is the alignment. */
  readonly size: number;
  readonly alignment: number;
  /** Absent for a load. */
  readonly stored?: Value;
}

export const PlainAccess = new OpInterface<Access>();

/** Its result points into the same object as `base`. The distance is in bytes, and absent where it is not constant. */
export const DerivedPointer = new OpInterface<{ readonly base: Value; readonly distance: number | undefined }>();

/** Memory that overlaps no other such. */
export interface MemoryObject {
  /** The operation that allocates or defines it. */
  readonly identity: Operation;
  /** A `local` is made by its function, and a `constant` is never written. */
  readonly kind: 'local' | 'global' | 'constant';
  /** How many bytes are surely there. */
  readonly size: number;
  readonly alignment: number;
}

/** The object to whose start its result points. */
export const ObjectAddress = new OpInterface<MemoryObject, [symbols: SymbolTables]>();

/** Whether it only borrows a pointer operand: afterwards nothing new leads to that object. */
export const BorrowsPointer = new OpInterface<boolean, [operand: number, symbols: SymbolTables]>();
