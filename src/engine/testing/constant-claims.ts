// Puts what constant propagation claims to the test of a run.
import { ConstantPropagation } from '../analysis/dataflow/constant-propagation.ts';
import { Assert } from '../dialects/cf/operations.ts';
import { boolAttr } from '../ir/attributes/builtin-attributes.ts';
import type { Block } from '../ir/block.ts';
import { Builder } from '../ir/builder.ts';
import type { Operation } from '../ir/operation.ts';
import { I1 } from '../ir/types/builtin-types.ts';

/**
 * Replaces each value that was found constant, and makes each block that was found dead end the program. If the claims
 * are right, it behaves as before. Gives the number of claims that are not plain from the text.
 */
export function actOnClaims(module: Operation, claims: ConstantPropagation = new ConstantPropagation(module)): number {
  const blocks: Block[] = [];
  module.walk(({ regions }) => blocks.push(...regions.flatMap((region) => region.blocks())));
  const builder = new Builder(module.context);
  let count = 0;
  for (const block of blocks) {
    const results = block.operations().flatMap((op) => (op.has('constant') ? [] : op.results));
    builder.at(block, block.first?.name === 'llvm.landingpad' ? block.first.next : block.first);
    if (!claims.isExecutable(block)) {
      builder.create(Assert, { condition: builder.materialize('arith', boolAttr(false), I1)!, msg: 'found dead' });
      count++;
    }
    for (const value of [...block.arguments, ...results]) {
      const known = claims.constantOf(value);
      const constant = known && builder.materialize(known.dialect, known.constant, value.type);
      if (!constant) continue;
      value.replaceAllUsesWith(constant);
      count++;
    }
  }
  return count;
}
