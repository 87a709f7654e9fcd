// After fusion, a buffer that carries values only within one iteration needs room for only that one.
import { constant } from '../../../../ir/affine/expressions.ts';
import { update } from '../../../../ir/definition/assemble.ts';
import type { Operation } from '../../../../ir/operation.ts';
import type { Rewriter } from '../../../../ir/rewriter.ts';
import { DYNAMIC } from '../../../../ir/types/types.ts';
import type { Value } from '../../../../ir/value.ts';
import { groupBy } from '../../../../support/group-by.ts';
import { viewType } from '../../../memref/layouts.ts';
import { Alloc, Alloca, Dealloc } from '../../../memref/operations.ts';
import { ancestorIn } from '../../../bufferization/one-shot/program-order.ts';
import type { Access } from '../../analysis/accesses.ts';
import { Cluster } from '../../analysis/clusters.ts';
import { AccessIndex, carriedAt, type Dependences } from '../../analysis/dependences.ts';
import { linearKey } from '../../analysis/linear.ts';
import { tidied, withResults } from '../../application.ts';
import { Apply, For, Load, Store } from '../../operations.ts';

export function shrinkBuffer(buffer: Value, analysis: Dependences, rewriter: Rewriter): void {
  const allocation = Alloc.match(buffer.definingOp) ?? Alloca.match(buffer.definingOp);
  const users = buffer.users().filter(({ definition }) => definition !== Dealloc);
  const isPlain = users.every((op) => (Load.match(op) ?? Store.match(op))?.memref === buffer);
  if (!allocation || allocation.memref.type.layout || !isPlain || users.length === 0) return;
  const accesses = users.flatMap((op) => analysis.accessesBy(op));
  const depth = lifetimeDepth(buffer, accesses, analysis);
  const isFixed = new Cluster(accesses).subscripts.map(
    (subscript) => subscript?.spread === 0n && analysis.space.depthOfSum(subscript.first) <= depth,
  );
  if (!isFixed.includes(true)) return;
  const { operation, dynamicSizes, memref } = allocation;
  const { shape } = memref.type;
  const staysDynamic = shape.flatMap((size, i) => (size === DYNAMIC ? !isFixed[i] : []));
  rewriter.modify(operation, () => {
    update(Alloc, operation, { dynamicSizes: dynamicSizes.filter((_, i) => staysDynamic[i]) });
    buffer.retype(
      viewType(
        operation.context,
        memref.type,
        shape.map((size, i) => (isFixed[i] ? 1 : size)),
      ),
    );
  });
  for (const op of users) {
    const { map, indices } = (Load.match(op) ?? Store.match(op))!;
    const results = map.results.map((expr, i) => (isFixed[i] ? constant(0) : expr));
    const next = tidied(withResults({ map, operands: indices }, results));
    rewriter.modify(op, () => update(op.definition as typeof Load, op, { map: next.map, indices: next.operands }));
    for (const index of indices) eraseIfUnused(index, rewriter);
  }
}

function eraseIfUnused({ definingOp: op }: Value, rewriter: Rewriter): void {
  if (op?.definition === Apply && !op.isUsed && !op.isErased) rewriter.erase(op);
}

/** No stored value is read after this many of the outermost loops have left their iteration. */
function lifetimeDepth(buffer: Value, accesses: readonly Access[], analysis: Dependences): number {
  const { loops } = new Cluster(accesses).scope;
  const writes = accesses.filter(({ isWrite }) => isWrite);
  const byElement = groupBy(writes, elementKey);
  const isFresh = (load: Access): boolean =>
    byElement.get(elementKey(load))?.some(({ op }) => isAlwaysBefore(op, load.op)) ?? false;
  const [stores, loads] = [writes, accesses.filter((each) => !each.isWrite && !isFresh(each))].map(
    (some) => new AccessIndex(some),
  );
  let depth = analysis.space.depthOf(buffer);
  while (loops[depth]?.op.definition === For && !analysis.find(stores, loads, carriedAt(depth, loops[depth]))) depth++;
  // Iterations that run at once must not come to share an element.
  return loops.slice(depth).every(({ op }) => op.definition === For) ? depth : -1;
}

function elementKey({ subscripts }: Access): string {
  return subscripts.map((subscript) => linearKey(subscript!.first)).join();
}

function isAlwaysBefore(first: Operation, second: Operation): boolean {
  const peer = ancestorIn(first.block!.region!, second);
  return peer !== undefined && peer.block === first.block && first.block!.isBefore(first, peer);
}
