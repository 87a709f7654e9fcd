// Why a lowering that is in the pipeline could not do its work.
import type { Operation } from '../ir/operation.ts';
import { unreachableBlocks } from '../rewrite/greedy/dead-code.ts';
import { unloweredOperations, type LoweringOrder } from './lowering-order.ts';

/** What made a pass leave an invalid module. */
export interface Obstacle {
  readonly op: Operation;
  readonly message: string;
  /** The pass that has to run first. */
  readonly cure: string;
}

/** The mistakes of order on which upstream's verifier fails with a message that does not name them. */
export function obstacleIn(broken: Operation, pass: string, order: LoweringOrder): Obstacle | undefined {
  if (order.rankOf(pass) < 0) return undefined;
  const pending = unloweredOperations(broken);
  const overgrown = pending.find(holdsBranchesWrongly);
  if (overgrown) {
    const cure = order.passFor(overgrown)!;
    const message = `'${overgrown.name}' cannot hold the branches that '--${pass}' makes inside it: '--${cure}' has to run first`;
    return { op: overgrown, message, cure };
  }
  const stranded = firstUnreachable(pending);
  const message = `'--${pass}' does not lower this block, which cannot be reached: '--canonicalize' removes it`;
  return stranded && { op: stranded, message, cure: 'canonicalize' };
}

function holdsBranchesWrongly({ definition, regions }: Operation): boolean {
  return definition.regionSlots.some(
    ([, kind], index) => kind !== 'any' && regions[index]?.first !== regions[index]?.last,
  );
}

/** The lowerings pass over unreachable blocks. */
export function firstUnreachable(ops: readonly Operation[]): Operation | undefined {
  const regions = new Set(ops.map((op) => op.block!.region!));
  const unreachable = new Set([...regions].flatMap(unreachableBlocks));
  return ops.find((op) => unreachable.has(op.block!));
}
