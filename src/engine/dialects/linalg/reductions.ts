import type { Operation } from '../../ir/operation.ts';
import type { Value } from '../../ir/value.ts';
import { REDUCTION_KINDS, type ReductionKind } from '../vector/attributes.ts';
import { combiningOperation } from '../vector/combining.ts';
import type { Structured } from './structured.ts';

/** How the body adds one iteration to an init, in a way that does not depend on the order of the iterations. */
export interface Reduction {
  readonly combiner: Operation;
  readonly kind: ReductionKind;
  /** The other operand of the combiner. It does not depend on this init. */
  readonly contribution: Value;
}

/** Where the body only combines the element of that init with something else, and yields the result. */
export function reductionInto({ body, inputs }: Structured, init: number): Reduction | undefined {
  const [total, result] = [body.arguments[inputs.length + init], body.last!.operand(init)];
  const combiner = result.definingOp;
  if (!combiner?.operands.includes(total) || !total.hasOneUse || !result.hasOneUse) return undefined;
  const kind = REDUCTION_KINDS.find((each) => combiningOperation(each, total.type) === combiner.definition);
  return kind && { combiner, kind, contribution: combiner.operands.find((operand) => operand !== total)! };
}
