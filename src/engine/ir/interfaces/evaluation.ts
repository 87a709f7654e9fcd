// What an optimizer can work out about a result. Folders stay as upstream has them, which for LLVM is next to nothing.
import type { Attribute } from '../attributes/attributes.ts';
import type { Context } from '../context.ts';
import type { Operation } from '../operation.ts';
import type { SymbolTables } from '../symbols.ts';
import type { Value } from '../value.ts';
import type { ConstantLookup } from './branch.ts';
import { OpInterface } from './op-interface.ts';

/** The constant that its one result is, or may be taken to be, given those among its operands that are known. */
export const Evaluable = new OpInterface<Attribute, [known: ConstantLookup]>();

/** A constant or an earlier value that can take the place of its one result. It changes nothing. */
export const Simplifiable = new OpInterface<Value | Attribute, [symbols: SymbolTables]>();

/** The kinds of constant whose value an optimizer may choose. */
export type Freedom = 'poison' | 'undef';

declare module '../registry.ts' {
  interface Dialect {
    freedomOf?(constant: Attribute): Freedom | undefined;
  }
}

/** Gives the strongest hint that two operations both make. Nothing stands for an absent one. */
export type HintMeet = (
  mine: Attribute | undefined,
  theirs: Attribute | undefined,
  context: Context,
) => Attribute | undefined;

/** The attributes that only promise something, such as `nsw`. Operations that differ in no others compute the same. */
export const Hints = new OpInterface<ReadonlyMap<string, HintMeet>>();

/** True where its operands can be swapped, though MLIR does not declare it commutative. */
export const Commutes = new OpInterface<boolean>();

/** What else is known where its boolean result is `outcome`: values, each with the constant that it is. */
export const Implications = new OpInterface<readonly (readonly [Value, Attribute])[], [outcome: boolean]>();

/** Like `constantOf`, but equal constants of one type always give the same attribute. */
export function knownConstant({ definingOp }: Value): Attribute | undefined {
  return definingOp?.has('constant') ? Evaluable.of(definingOp, knownConstant) : undefined;
}

/** Of a constant that `op` gives or uses. */
export function freedomOf(constant: Attribute | undefined, op: Operation): Freedom | undefined {
  return constant && op.context.registry.dialects.get(op.definition.dialect)?.freedomOf?.(constant);
}

/** Leaves `survivor` only the hints that `other` has too, so that it can stand for both. */
export function weakenHints(survivor: Operation, other: Operation): void {
  for (const [name, meet] of Hints.of(survivor) ?? []) {
    const [mine, theirs] = [survivor.attribute(name), other.attribute(name)];
    if (mine !== theirs) survivor.setAttribute(name, meet(mine, theirs, survivor.context));
  }
}
