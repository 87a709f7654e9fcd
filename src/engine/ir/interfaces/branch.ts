// How a terminator chooses among its successors. What it passes them is in its declaration: see ../branches.ts.
import type { Attribute } from '../attributes/attributes.ts';
import type { Value } from '../value.ts';
import { OpInterface } from './op-interface.ts';

/** The constant that the asker knows a value to be. `constantOf` is one, and an analysis may know more. */
export type ConstantLookup = (value: Value) => Attribute | undefined;

/** The index of the successor that is taken, where the constants among its operands decide that. */
export const TakenSuccessor = new OpInterface<number, [known: ConstantLookup]>();

/** True of a branch whose `TakenSuccessor` MLIR does not know, so that its solver follows all edges. */
export const UndecidedInMlir = new OpInterface<true>();

/** When a successor is taken, in a word: `true`, `default`, `unwind`. It is also asked of operations with errors. */
export const SuccessorLabel = new OpInterface<string, [successor: number]>();

/** As `IntegerAttr` holds it: signed, so `true` is -1. */
export function knownInteger(value: Value, known: ConstantLookup): bigint | undefined {
  const constant = known(value);
  return constant?.kind === 'integer' ? constant.value : undefined;
}

export function knownCondition(value: Value, known: ConstantLookup): boolean | undefined {
  const integer = knownInteger(value, known);
  return integer === undefined ? undefined : (integer & 1n) === 1n;
}
