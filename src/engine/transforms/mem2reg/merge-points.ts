import type { FrontierTable } from '../../analysis/frontier-table.ts';
import type { Block } from '../../ir/block.ts';

/** Where different contents of a slot meet and are read later. `reading` are the blocks that read before they write. */
export function mergePointsOf(
  frontiers: FrontierTable<Block>,
  writing: ReadonlySet<Block>,
  reading: ReadonlySet<Block>,
): Set<Block> {
  if (reading.size === 0) return new Set();
  const joins = frontiers.iteratedFrontierOf(writing);
  if (joins.size === 0) return joins;

  const liveIn = new Set(reading);
  for (const block of liveIn) {
    for (let edge = block.firstUse; edge; edge = edge.next) {
      if (!writing.has(edge.owner.block!)) liveIn.add(edge.owner.block!);
    }
  }
  for (const join of joins) if (!liveIn.has(join)) joins.delete(join);
  return joins;
}
