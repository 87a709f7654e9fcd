import type { Package } from '../dialects/package.ts';
import type { Operation } from '../ir/operation.ts';
import type { LoweringOrder } from '../passes/lowering-order.ts';
import type { PassContext } from '../passes/pass.ts';

/** Something that was proposed upstream and never merged, with all that it adds to the engine. */
export interface Proposal extends Package {
  /** Completes "... is a proposal". */
  readonly title: string;
  /** Every text that can come to use it matches this, which is quicker to find out than to walk its module. */
  readonly telltale: RegExp;
  /** Whether stock tools refuse the operation because of this proposal. Its signature has to settle that. */
  isUsedBy(op: Operation): boolean;
  /** Why the lowerings have left this use as it was, where they would not say. */
  whyNotLowered?(op: Operation, order: LoweringOrder): string | undefined;
  /** Rewrites every use in terms that stock tools accept, and says whether there was one. */
  expand(module: Operation, context: PassContext): boolean;
}
