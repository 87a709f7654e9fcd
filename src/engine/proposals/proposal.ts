import type { Operation } from '../ir/operation.ts';
import type { Type } from '../ir/types/types.ts';
import type { Catalog } from '../passes/catalog.ts';
import type { LoweringOrder } from '../passes/lowering-order.ts';
import type { PassContext } from '../passes/pass.ts';

declare module '../passes/catalog.ts' {
  interface PassSet {
    /** Present where stock tools do not have what the package adds. */
    readonly proposal?: Proposal;
  }
}

/** Something that was proposed upstream and never merged: how to tell that a module uses it, and how to do without. */
export interface Proposal {
  /** Completes "... is a proposal". */
  readonly title: string;
  /** Every text that can come to use it matches this, which is quicker to find out than to walk its module. */
  readonly textPattern: RegExp;
  /** Whether stock tools refuse the operation because of this proposal. Its signature has to settle that. */
  isUsedBy(op: Operation): boolean;
  /** Why the passes in `flags` have left this use as it was, where they would not say. */
  whyNotLowered?(op: Operation, flags: readonly string[], order: LoweringOrder): string | undefined;
  /** What the type inspector says of a type that LLVM IR has only by this proposal. */
  noteOnType?(type: Type): string | undefined;
  /** Rewrites every use in terms that stock tools accept, and says whether there was one. */
  expand(module: Operation, context: PassContext): boolean;
}

export function proposalsOf({ sets }: Catalog): Proposal[] {
  return sets.flatMap(({ proposal }) => proposal ?? []);
}
