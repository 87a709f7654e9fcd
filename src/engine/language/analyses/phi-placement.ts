// Where mem2reg puts phis: the iterated dominance frontier of each slot's stores, a block at a time.
import { AnalysisManager } from '../../analysis/analysis-manager.ts';
import { DominanceFrontiers } from '../../analysis/control-flow.ts';
import type { FrontierTable } from '../../analysis/frontier-table.ts';
import type { Block } from '../../ir/block.ts';
import { PromotableAllocation, type Slot } from '../../ir/interfaces/promotable.ts';
import type { Operation } from '../../ir/operation.ts';
import { groupBy } from '../../support/group-by.ts';
import { mergePointsOf } from '../../transforms/mem2reg/merge-points.ts';
import { usersOf } from '../../transforms/mem2reg/promotion.ts';
import type { DrawnFunction } from './drawn-function.ts';
import { listed, onlySaying, sentences, Trace, type Fact, type Findings } from './findings.ts';

export function tracePhiPlacement(func: DrawnFunction): Findings {
  const [body] = func.op.regions;
  const frontiers = new AnalysisManager(func.op.context).get(DominanceFrontiers, func.op).of(body);
  const slots = body.blocks().flatMap((block) =>
    block.operations().flatMap((op) => {
      const allocation = PromotableAllocation.of(op);
      return allocation ? { pointer: op.results[0], type: allocation.type } : [];
    }),
  );
  if (slots.length === 0) return onlySaying('This function has no stack slot, so there is no phi to place.');
  const trace = new Trace();
  const needing = slots.filter((slot) => placePhis(func, slot, frontiers, trace));
  return trace.finish(
    'Where do the stack slots need phis?',
    `Where two stores meet and the slot is read later. That holds for ${listed(func.namesOf(needing.map(({ pointer }) => pointer)), 'no slot')}.`,
  );
}

/** Whether it needs any. */
function placePhis(func: DrawnFunction, slot: Slot, frontiers: FrontierTable<Block>, trace: Trace): boolean {
  const name = func.nameOf(slot.pointer) ?? 'a slot';
  const factsAt = (blocks: Iterable<Block>, text: string, tone?: Fact['tone']): Fact[] =>
    func.positionsOf(blocks).map((block) => ({ key: name, block, place: 'start', text, tone }));
  const labels = (blocks: Iterable<Block>): string => listed(func.labelsOf(blocks), 'no block');

  const question = `Which blocks store to ${name}?`;
  const users = usersOf(slot);
  if (!users) {
    trace.add({
      question,
      answer: `${name} is not only loaded and stored whole, so it stays in memory.`,
      blocks: [],
      facts: [],
    });
    return false;
  }
  const stores = groupBy(
    users.flatMap(({ op, use }) => (use.write ? op : [])),
    (op) => op.block!,
  );
  const loads = users.flatMap(({ op, use }) => (use.read ? op : []));
  const isFresh = (load: Operation): boolean =>
    stores.get(load.block!)?.some((store) => store !== load && load.block!.isBefore(store, load)) ?? false;
  const writing = new Set(stores.keys());
  const reading = new Set(loads.filter((load) => !isFresh(load)).map((load) => load.block!));
  trace.add({
    question,
    answer: `The worklist starts with ${labels(writing)}.`,
    blocks: func.positionsOf(writing),
    facts: [],
  });

  const worklist = new Set([...func.blocks.keys()].filter((block) => writing.has(block)));
  const joins = new Set<Block>();
  for (const block of worklist) {
    const frontier = [...frontiers.frontierOf(block)];
    const added = frontier.filter((join) => !joins.has(join));
    const queued = added.filter((join) => !worklist.has(join));
    for (const join of added) joins.add(join);
    for (const join of queued) worklist.add(join);
    trace.add({
      question: `${name} gets a value in ${labels([block])}. Where can that meet another?`,
      answer: sentences(
        frontier.length === 0 ? 'Nowhere: its frontier is empty.' : `At its frontier: ${labels(frontier)}.`,
        frontier.length > 0 && (added.length > 0 ? `A phi goes into ${labels(added)}.` : 'A phi is there already.'),
        queued.length > 0 && `A phi is a new value too, so the worklist gains ${labels(queued)}.`,
      ),
      blocks: func.positionsOf([block]),
      facts: factsAt(added, `phi for ${name}`),
    });
  }

  const needed = mergePointsOf(frontiers, writing, reading);
  const idle = [...joins].filter((join) => !needed.has(join));
  if (idle.length > 0)
    trace.add({
      question: `Is every phi for ${name} read?`,
      answer: `No path from ${labels(idle)} loads ${name} before it stores to it, so no phi is needed there.`,
      blocks: func.positionsOf(idle),
      facts: factsAt(idle, `no phi for ${name}: not read`, 'minor'),
    });
  return needed.size > 0;
}
