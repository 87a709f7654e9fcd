import { remarkOnDeparture } from '../../../ir/departures.ts';
import type { Block } from '../../../ir/block.ts';
import type { Operation } from '../../../ir/operation.ts';
import { Rewriter } from '../../../ir/rewriter.ts';
import type { Value } from '../../../ir/value.ts';
import { definePass } from '../../../passes/pass.ts';
import { frees, isAllocation } from '../../bufferization/deallocation/buffers.ts';
import { affineAccessOf, transferredBy, type Access } from '../analysis/accesses.ts';
import type { BufferAliases } from '../analysis/buffer-aliases.ts';
import { Timeline } from '../analysis/timeline.ts';
import { aliasesFor } from './loops.ts';

export const affineScalarReplacement = definePass({
  name: 'affine-scalrep',
  className: 'AffineScalarReplacement',
  summary: 'Replaces affine loads with values that were stored or loaded before, and erases stores that nothing reads.',
  run(root, _, context) {
    const [aliases, rewriter] = [aliasesFor(context), new Rewriter(root.context)];
    const forwardedFrom = reuseValues(root, 'stored', aliases, rewriter);
    eraseOverwrittenStores(root, aliases, rewriter);
    for (const buffer of forwardedFrom) eraseIfNeverRead(buffer, rewriter);
    reuseValues(root, 'loaded', aliases, rewriter);
    return rewriter.hasChanged;
  },
});

/** Calls `visit` for each affine access, with the latest `wanted` one to the same element that is sure to run before. */
function forEachWithEarlier(
  root: Operation,
  timeline: Timeline,
  wanted: 'stored' | 'loaded',
  visit: (access: Access, earlier: Access) => void,
): void {
  const latest = new Map<string, Access | undefined>();
  const visitBlock = (block: Block): void => {
    const hidden: [element: string, access: Access | undefined][] = [];
    for (const op of block.operations()) {
      for (const region of op.regions) region.blocks().forEach(visitBlock);
      if (!affineAccessOf(op)) continue;
      const [access] = timeline.analysis.accessesBy(op);
      const element = timeline.elementOf(access);
      const earlier = latest.get(element);
      if (earlier) visit(access, earlier);
      if (access.isWrite !== (wanted === 'stored')) continue;
      hidden.push([element, earlier]);
      latest.set(element, access);
    }
    for (const [element, access] of hidden.reverse()) latest.set(element, access);
  };
  for (const region of root.regions) region.blocks().forEach(visitBlock);
}

/** Replaces each load of a value that is at hand. Gives the buffers of those loads. */
function reuseValues(
  root: Operation,
  kind: 'stored' | 'loaded',
  aliases: BufferAliases,
  rewriter: Rewriter,
): Set<Value> {
  const timeline = new Timeline(root, aliases);
  const replaced = new Map<Operation, Value>();
  const buffers = new Set<Value>();
  forEachWithEarlier(root, timeline, kind, (load, earlier) => {
    const known = transferredBy(earlier.op);
    if (load.isWrite || known.type !== transferredBy(load.op).type) return;
    const neverRuns = load.scope !== earlier.scope && !timeline.analysis.space.mayHold(load.op.block!, []);
    if ((kind === 'stored' && neverRuns) || timeline.mayIntervene('write', earlier, load)) return;
    replaced.set(load.op, (known.definingOp && replaced.get(known.definingOp)) ?? known);
    buffers.add(load.memref!);
  });
  for (const [load, value] of replaced) rewriter.replace(load, [value]);
  return buffers;
}

function eraseOverwrittenStores(root: Operation, aliases: BufferAliases, rewriter: Rewriter): void {
  const timeline = new Timeline(root, aliases);
  const overwritten = new Set<Operation>();
  forEachWithEarlier(root, timeline, 'stored', (store, earlier) => {
    if (!store.isWrite || store.op.block !== earlier.op.block || timeline.mayIntervene('read', earlier, store)) return;
    if (covers(store, earlier)) overwritten.add(earlier.op);
    else
      remarkOnDeparture(
        earlier.op,
        'affine-partial-overwrite',
        'erases this store, of which a later one overwrites only a part',
      );
  });
  for (const store of overwritten) rewriter.erase(store);
}

/** Of two stores that start at the same element. */
function covers(later: Access, earlier: Access): boolean {
  if (transferredBy(later.op).type === transferredBy(earlier.op).type) return true;
  return (
    later.subscripts.length > 0 &&
    later.subscripts.every((index, i) => index && index.spread >= (earlier.subscripts[i]?.spread ?? Infinity))
  );
}

function eraseIfNeverRead(buffer: Value, rewriter: Rewriter): void {
  const users = buffer.users();
  const onlyWrites = (op: Operation): boolean =>
    op.resultCount === 0 && (frees(op, buffer) || (affineAccessOf(op) !== undefined && transferredBy(op) !== buffer));
  if (!isAllocation(buffer) || !users.every(onlyWrites)) return;
  for (const op of [...users, buffer.definingOp!]) rewriter.erase(op);
}
