// Settles before a run which buffers of a `bufferization.dealloc` share an allocation, so that fewer are compared in one.
import { constantIntegerOf } from '../../../ir/folding.ts';
import { underlyingBuffer } from '../../../ir/interfaces/view-like.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import type { Value } from '../../../ir/value.ts';
import { definePass } from '../../../passes/pass.ts';
import { applyGreedily } from '../../../rewrite/greedy/greedy-driver.ts';
import { pattern, type Pattern } from '../../../rewrite/pattern.ts';
import { groupBy } from '../../../support/group-by.ts';
import { OrI } from '../../arith/operations.ts';
import { Dealloc } from '../operations.ts';
import { createDealloc, truth } from './buffers.ts';
import { areApart, BufferOrigins, type Origins } from './origins.ts';
import { DEALLOC_PATTERNS, entriesOf, operandsFrom, setEntries, type Deallocating } from './simplify.ts';

/** A buffer that is certain to be retained is not freed, and only passes its condition on. */
function dropRetainedBuffers(op: Deallocating, origins: BufferOrigins, rewriter: Rewriter): boolean {
  const { operation, retained, updatedConditions } = op;
  const kept = entriesOf(op).filter(([buffer, condition]) => {
    const verdicts = retained.map((other) => origins.isSameAllocation(other, buffer));
    if (verdicts.includes(undefined) || !verdicts.includes(true)) return true;
    rewriter.after(operation);
    for (const result of updatedConditions.filter(({ index }) => verdicts[index])) {
      const uses = result.uses();
      const either = rewriter.value(OrI, { lhs: result, rhs: condition });
      for (const { owner, index } of uses) rewriter.modify(owner, () => owner.setOperand(index, either));
    }
    return false;
  });
  return setEntries(op, kept, rewriter);
}

function dropUnrelatedRetained(op: Deallocating, origins: BufferOrigins, rewriter: Rewriter): boolean {
  const { operation, memrefs, conditions, retained } = op;
  const isRelated = retained.map((other) => memrefs.some((buffer) => origins.mayAlias(other, buffer)));
  if (!isRelated.includes(false)) return false;
  const unowned = isRelated.map((related) => (related ? undefined : truth(rewriter, false)));
  const results = [
    ...createDealloc(rewriter, { memrefs, conditions, retained: retained.filter((_, i) => isRelated[i]) }),
  ];
  rewriter.replace(
    operation,
    unowned.map((no) => no ?? results.shift()!),
  );
  return true;
}

/** For each buffer, whether it is apart from all the others. Results are counted, since there may be thousands. */
function findLoners(buffers: readonly Value[], origins: BufferOrigins): boolean[] {
  const isArgument = buffers.map((buffer) => underlyingBuffer(buffer).argumentOf !== undefined);
  const results = buffers.filter((_, i) => !isArgument[i]).map((buffer) => origins.of(buffer));
  const sharers = groupBy(
    results.flatMap(({ roots }) => [...roots]),
    (root) => root,
  );
  const kinds = [...groupBy(results, ({ provenance }) => provenance)];
  const isApartFromResults = ({ roots, provenance }: Origins): boolean =>
    [...roots].every((root) => sharers.get(root)!.length === 1) &&
    kinds.every(([kind, { length }]) => areApart(kind, provenance) || (kind === provenance && length === 1));
  const all = [...buffers.keys()];
  const ofArguments = all.filter((i) => isArgument[i]);
  return buffers.map(
    (buffer, i) =>
      (isArgument[i] || isApartFromResults(origins.of(buffer))) &&
      (isArgument[i] ? all : ofArguments).every((j) => j === i || !origins.mayAlias(buffer, buffers[j])),
  );
}

function splitOffLoners(op: Deallocating, origins: BufferOrigins, rewriter: Rewriter): boolean {
  const { operation, memrefs, retained } = op;
  const isLoner = memrefs.length > 1 ? findLoners(memrefs, origins) : [];
  if (!isLoner.includes(true)) return false;
  const entries = entriesOf(op);
  const groups = [
    ...entries.flatMap((entry, i) => (isLoner[i] ? [[entry]] : [])),
    entries.filter((_, i) => !isLoner[i]),
  ];
  const results = groups.map((group) => createDealloc(rewriter, { ...operandsFrom(group), retained }));
  const rest = results.pop()!;
  rewriter.replace(
    operation,
    results.reduce((sofar, next) => sofar.map((lhs, i) => rewriter.value(OrI, { lhs, rhs: next[i] })), rest),
  );
  return true;
}

/** A retained buffer that is certain to be an owned one is owned. Where all are, those need not be listed. */
function dropSurelyOwned(op: Deallocating, origins: BufferOrigins, rewriter: Rewriter): boolean {
  const entries = entriesOf(op);
  const givers = op.retained.map((other) =>
    entries.filter(([buffer, condition]) => constantIntegerOf(condition) && origins.isSameAllocation(other, buffer)),
  );
  const settled = op.updatedConditions.filter(({ index, isUsed }) => isUsed && givers[index].length > 0);
  for (const result of settled) rewriter.replaceAllUses(result, givers[result.index][0][1]);
  if (givers.some(({ length }) => length === 0)) return settled.length > 0;
  const dropped = new Set(givers.flat());
  return setEntries(
    op,
    entries.filter((entry) => !dropped.has(entry)),
    rewriter,
  );
}

const REWRITES = {
  'drop-retained-buffers': dropRetainedBuffers,
  'drop-unrelated-retained': dropUnrelatedRetained,
  'split-off-loners': splitOffLoners,
  'drop-surely-owned': dropSurelyOwned,
};

function patternsUsing(origins: BufferOrigins): Pattern[] {
  return Object.entries(REWRITES).map(([label, rewrite]) =>
    pattern(Dealloc, label, (op, rewriter) => rewrite(op, origins, rewriter)),
  );
}

export const bufferDeallocationSimplification = definePass({
  name: 'buffer-deallocation-simplification',
  className: 'BufferDeallocationSimplificationPass',
  summary: 'Splits and shortens each bufferization.dealloc where it is known which buffers share an allocation.',
  patterns: patternsUsing(new BufferOrigins()),
  run: (root) =>
    applyGreedily(root, {
      patterns: [...patternsUsing(new BufferOrigins()), ...DEALLOC_PATTERNS],
      regionSimplification: 'normal',
    }),
});
