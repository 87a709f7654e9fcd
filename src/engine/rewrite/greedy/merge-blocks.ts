// Blocks that do the same and go to the same places become one, with arguments for the values in which they differ.
import type { Block } from '../../ir/block.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Region } from '../../ir/region.ts';
import type { Rewriter } from '../../ir/rewriter.ts';
import type { Value } from '../../ir/value.ts';
import { groupBy } from '../../support/group-by.ts';
import { changePassedValues, eraseBlockArguments, hasKnownBranches, incomingValues } from '../block-arguments.ts';
import { haveSameShape, haveSameTypes, shapeHash } from '../equivalence.ts';
import { mix } from '../../support/hash.ts';

/** A block with its operands in one row, in which those of equal blocks line up. */
interface Candidate {
  readonly block: Block;
  readonly operations: readonly Operation[];
  readonly operands: readonly Value[];
  /** The number of each value that the block defines. */
  readonly numbers: ReadonlyMap<Value, number>;
}

interface Cluster {
  readonly members: Candidate[];
  /** The places in the row where members use different values from outside. */
  readonly differences: Set<number>;
}

/** Each iteration looks at the whole region, so two long chains of equal blocks would take quadratic time. */
const MOST_ITERATIONS = 32;

/** Says whether it changed anything. */
export function mergeBlocks(root: Operation, rewriter: Rewriter): boolean {
  let hasChanged = false;
  root.walk(({ regions }) => {
    for (const region of regions) {
      if (region.first === region.last) continue;
      // Merging two blocks gives their predecessors a common successor, so those may be next.
      for (let count = 0; count < MOST_ITERATIONS && mergeOnce(region, rewriter); count++) hasChanged = true;
      hasChanged = eraseRedundantArguments(region, rewriter) || hasChanged;
    }
  });
  return hasChanged;
}

function mergeOnce(region: Region, rewriter: Rewriter): boolean {
  const blocks = region.blocks();
  const numbers = new Map(blocks.map((block, index) => [block, index]));
  const eligible = blocks.slice(1).filter(isSelfContained);
  const groups = groupBy(eligible, (block) => block.successors.map((target) => numbers.get(target)).join());
  let hasMerged = false;
  for (const group of groups.values()) {
    if (group.length > 1) for (const cluster of clustersOf(group)) hasMerged = merge(cluster, rewriter) || hasMerged;
  }
  return hasMerged;
}

/** Whether it holds no regions, and nothing that it defines is used elsewhere. */
function isSelfContained(block: Block): boolean {
  const isLocal = (value: Value): boolean => {
    let use = value.firstUse;
    while (use?.owner.block === block) use = use.next;
    return !use;
  };
  for (let op = block.first; op; op = op.next) {
    if (op.regions.some((region) => !region.isEmpty) || !op.results.every(isLocal)) return false;
  }
  return block.arguments.every(isLocal);
}

function clustersOf(blocks: readonly Block[]): Cluster[] {
  const clusters: Cluster[] = [];
  const byHash = new Map<number, Cluster[]>();
  for (const block of blocks) {
    const candidate = candidateOf(block);
    const hash = candidate.operations.reduce((sum, op) => mix(sum, shapeHash(op)), 0);
    const similar = byHash.get(hash) ?? [];
    if (similar.some((cluster) => join(cluster, candidate))) continue;
    const cluster = { members: [candidate], differences: new Set<number>() };
    clusters.push(cluster);
    similar.push(cluster);
    byHash.set(hash, similar);
  }
  return clusters;
}

function candidateOf(block: Block): Candidate {
  const operations = block.operations();
  const defined = [...block.arguments, ...operations.flatMap((op) => op.results)];
  const numbers = new Map(defined.map((value, index) => [value, index]));
  return { block, operations, operands: operations.flatMap((op) => op.operands), numbers };
}

function join({ members, differences }: Cluster, candidate: Candidate): boolean {
  const [leader] = members;
  if (!haveSameTypes(leader.block.arguments, candidate.block.arguments)) return false;
  if (leader.operations.length !== candidate.operations.length) return false;
  if (!leader.operations.every((op, index) => haveSameShape(op, candidate.operations[index]))) return false;

  const places: number[] = [];
  for (const [place, value] of leader.operands.entries()) {
    const other = candidate.operands[place];
    if (value.type !== other.type || leader.numbers.get(value) !== candidate.numbers.get(other)) return false;
    if (leader.numbers.has(value) || value === other) continue;
    // The text of an opaque operation may state the type of its operand, or need that very value.
    if (leader.operations.some((op) => op.has('opaque'))) return false;
    // A terminator, such as an invoke, cannot pass its own result.
    if (value.definingOp?.successors.includes(leader.block) || other.definingOp?.successors.includes(candidate.block))
      return false;
    places.push(place);
  }
  for (const place of places) differences.add(place);
  members.push(candidate);
  return true;
}

function merge({ members, differences }: Cluster, rewriter: Rewriter): boolean {
  if (members.length === 1) return false;
  if (differences.size > 0 && !members.every(({ block }) => hasKnownBranches(block))) return false;
  const [leader] = members;
  // Earlier merges may have added operands to the terminators, which were not compared.
  if (
    members.some(
      ({ operations, operands }) => operations.reduce((sum, op) => sum + op.operands.length, 0) !== operands.length,
    )
  )
    return false;

  const slots = leader.operations.flatMap((op) => op.operands.map((_, index) => ({ op, index })));
  const added: { argument: Value; sources: Value[] }[] = [];
  for (const place of [...differences].sort((left, right) => left - right)) {
    const sources = members.map(({ operands }) => operands[place]);
    let entry = added.find((other) => other.sources.every((source, member) => source === sources[member]));
    if (!entry) added.push((entry = { argument: leader.block.addArgument(sources[0].type, sources[0]), sources }));
    slots[place].op.setOperand(slots[place].index, entry.argument);
  }
  if (added.length > 0) {
    const extras = new Map(members.map(({ block }, member) => [block, added.map(({ sources }) => sources[member])]));
    for (const branch of new Set(members.flatMap(({ block }) => block.users()))) {
      changePassedValues(branch, rewriter, (values, target) => [...values, ...(extras.get(target) ?? [])]);
    }
  }
  for (const { block } of members.slice(1)) {
    block.replaceAllUsesWith(leader.block);
    rewriter.eraseBlock(block);
  }
  return true;
}

/** An argument that gets the same value on every edge is that value. */
function eraseRedundantArguments(region: Region, rewriter: Rewriter): boolean {
  const blocks = region.blocks();
  const incoming = incomingValues(blocks);
  const replacements = new Map<Value, Value>();
  const current = (value: Value): Value => {
    for (let next; (next = replacements.get(value));) value = next;
    return value;
  };
  for (const block of blocks) {
    if (block.arguments.length === 0 || !block.isUsed || !hasKnownBranches(block)) continue;
    for (const argument of block.arguments) {
      const [first, ...others] = incoming.get(argument)!.map(current);
      if (first === argument || others.some((value) => value !== first)) continue;
      replacements.set(argument, first);
      rewriter.replaceAllUses(argument, first);
    }
  }
  eraseBlockArguments(new Set(replacements.keys()), rewriter);
  return replacements.size > 0;
}
