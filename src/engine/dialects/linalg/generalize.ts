import type { Operation } from '../../ir/operation.ts';
import type { Rewriter } from '../../ir/rewriter.ts';
import { definePass } from '../../passes/pass.ts';
import { applyGreedily } from '../../rewrite/greedy/greedy-driver.ts';
import { createGeneric, takeBody } from './builders.ts';
import { Generic, structuredPattern } from './operations.ts';
import type { Structured } from './structured.ts';

/** Replaces a named operation with the linalg.generic that it stands for. The rewriter has to stand before it. */
export function generalize(op: Structured, rewriter: Rewriter): Operation {
  const generic = createGeneric(rewriter, op, takeBody(op));
  rewriter.replace(op.operation, generic.results);
  return generic;
}

const patterns = structuredPattern('generalize', (op, rewriter) => Boolean(generalize(op, rewriter))).filter(
  ({ root }) => root !== Generic,
);

export const generalizeNamedOps = definePass({
  name: 'linalg-generalize-named-ops',
  summary: 'Spells each named linalg operation out as a linalg.generic, with its maps, iterators and body.',
  isFunctionLocal: true,
  patterns,
  run: (root) => applyGreedily(root, { patterns }),
});
