import type { Operation } from '../ir/operation.ts';
import { Rewriter } from '../ir/rewriter.ts';
import { applyPattern, type Pattern } from './pattern.ts';

/** Tries `pattern` on each of its operations inside `root`, and folds nothing. Says whether it changed anything. */
export function applyOnce(root: Operation, pattern: Pattern): boolean {
  const rewriter = new Rewriter(root.context);
  const found: Operation[] = [];
  root.walk((op) => op.definition === pattern.root && found.push(op));
  for (const op of found) applyPattern(pattern, op, rewriter);
  return rewriter.hasChanged;
}
