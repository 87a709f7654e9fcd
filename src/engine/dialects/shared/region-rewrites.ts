// Rewrites that the operations with regions have in common.
import type { Block } from '../../ir/block.ts';
import type { AnyView } from '../../ir/definition/op-spec.ts';
import type { Operation } from '../../ir/operation.ts';
import { Region } from '../../ir/region.ts';
import type { Rewriter } from '../../ir/rewriter.ts';
import type { Type } from '../../ir/types/types.ts';
import { typesOf, type Value } from '../../ir/value.ts';
import { groupBy } from '../../support/group-by.ts';

/** What the one block of a region hands on. */
export function yieldedBy(region: Region): readonly Value[] {
  return region.first!.last!.operands;
}

export function onlyYields(region: Region): boolean {
  return region.first!.first === region.first!.last;
}

export function isDefinedIn(region: Region, value: Value): boolean {
  return region.contains(value.block!.region);
}

/** Moves a block before `anchor` without its terminator, and gives what that handed on. */
export function inlineBefore(anchor: Operation, block: Block, values: readonly Value[], rewriter: Rewriter): Value[] {
  const terminator = block.last!;
  rewriter.inlineBlock(block, values, anchor.block!, anchor);
  const yielded = [...terminator.operands];
  rewriter.erase(terminator);
  return yielded;
}

/** Replaces `op` with one run of `region`, which does nothing where it is empty. */
export function replaceWithRegion(op: Operation, region: Region, values: readonly Value[], rewriter: Rewriter): true {
  rewriter.replace(op, region.first ? inlineBefore(op, region.first, values, rewriter) : []);
  return true;
}

/** A new region with the blocks of `region`, which is left empty. */
export function takeBlocks(region: Region, rewriter: Rewriter): Region {
  const taken = new Region();
  taken.span = region.span;
  rewriter.inlineRegion(region, taken);
  return taken;
}

/** An operation like `op`, before it, that takes over its regions. */
export function rebuild(
  op: Operation,
  operands: readonly Value[],
  types: readonly Type[],
  rewriter: Rewriter,
): Operation {
  return rewriter.before(op).createGeneric(op.definition, {
    operands,
    resultTypes: types,
    attributes: op.attributes,
    regions: op.regions.map((region) => takeBlocks(region, rewriter)),
  });
}

export function setOperands(op: Operation, operands: readonly Value[], rewriter: Rewriter): void {
  rewriter.modify(op, () => op.setOperands([...operands]));
}

/** `positions` count from `first`. */
export function dropOperands(
  op: Operation,
  positions: ReadonlySet<number>,
  rewriter: Rewriter,
  first: number = 0,
): void {
  setOperands(
    op,
    op.operands.filter((_, index) => !positions.has(index - first)),
    rewriter,
  );
}

/** Replaces `op` with one that lacks these results, which nothing may use any more. */
export function dropResults(op: Operation, positions: ReadonlySet<number>, rewriter: Rewriter): true {
  const kept = op.results.filter(({ index }) => !positions.has(index));
  const { results } = rebuild(op, op.operands, typesOf(kept), rewriter);
  kept.forEach((result, index) => rewriter.replaceAllUses(result, results[index]));
  rewriter.erase(op);
  return true;
}

export function positionsWhere<T>(items: readonly T[], test: (item: T, index: number) => boolean): Set<number> {
  return new Set(items.flatMap((item, index) => (test(item, index) ? index : [])));
}

/** The terminators that leave the operation's regions. */
function exitsOf({ regions }: Operation): Operation[] {
  return regions.flatMap((region) => region.blocks()).flatMap(({ last }) => (last!.has('returnLike') ? last! : []));
}

/** For an operation that runs one of its regions once, and has what that yields as its results. */
export function dropUnusedResults({ operation: op }: Pick<AnyView, 'operation'>, rewriter: Rewriter): boolean {
  const unused = positionsWhere(op.results, (result) => !result.isUsed);
  if (unused.size === 0) return false;
  for (const exit of exitsOf(op)) dropOperands(exit, unused, rewriter);
  return dropResults(op, unused, rewriter);
}

/** For the same: a result that is always one value from outside, or always an earlier result, is replaced by that. */
export function forwardResults({ operation: op }: AnyView, rewriter: Rewriter): boolean {
  const exits = exitsOf(op);
  if (exits.length === 0) return false;
  const byFirstExit = groupBy(op.results, ({ index }) => exits[0].operand(index));
  const agree = (a: Value, b: Value): boolean => exits.every((exit) => exit.operand(a.index) === exit.operand(b.index));
  const forwarded = op.results.filter((result) => {
    const value = exits[0].operand(result.index);
    const isFixed = !op.contains(value.block!.parentOp) && exits.every((exit) => exit.operand(result.index) === value);
    const replacement = isFixed ? value : byFirstExit.get(value)!.find((other) => agree(other, result))!;
    if (replacement === result || !result.isUsed) return false;
    rewriter.replaceAllUses(result, replacement);
    return true;
  });
  return forwarded.length > 0;
}

export function dropEmptyElse({ operation: op }: AnyView, rewriter: Rewriter): boolean {
  const [, elseRegion] = op.regions;
  if (op.results.length > 0 || elseRegion.isEmpty || !onlyYields(elseRegion)) return false;
  rewriter.modify(op, () => rewriter.eraseBlock(elseRegion.first!));
  return true;
}
