import { cloneOperation } from '../ir/clone.ts';
import type { Operation } from '../ir/operation.ts';
import { unloweredOperations } from '../passes/lowering-order.ts';
import { flagOf } from '../passes/pipeline-syntax.ts';
import { runPlan } from '../passes/pipeline.ts';
import type { Diagnostics } from '../support/diagnostics.ts';
import type { Environment } from './environment.ts';
import { planOf } from './pipeline.ts';

/**
 * The module as "Lower to LLVM" would bufferize it, and no further. That is the very module where it has no tensors,
 * which is left as it is in any case. Nothing where a pass fails.
 */
export function bufferized(
  environment: Environment,
  module: Operation,
  diagnostics: Diagnostics,
): Operation | undefined {
  const { passes } = environment.catalog.loweringOrder;
  const last = passes.findIndex(({ decideBuffers }) => decideBuffers);
  let result: Operation | undefined = module;
  for (const { name, lowering } of passes.slice(0, last + 1)) {
    if (!result || !lowering.claims) continue;
    const pending = unloweredOperations(result);
    if (!pending.some((op) => lowering.claims!(op))) continue;
    const flag = flagOf({ name, options: lowering.optionsFor?.(pending) ?? '', anchors: [] });
    result = runPlan(cloneOperation(result), planOf(environment, [flag]), diagnostics).module;
  }
  return result;
}
