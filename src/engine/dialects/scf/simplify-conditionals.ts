// What --canonicalize does to `scf.if`, and to the other operations that run a region at most once.
import type { ViewOf } from '../../ir/definition/op-definition.ts';
import { remarkOnDeparture } from '../../ir/departures.ts';
import { constantIntegerOf, folder } from '../../ir/folding.ts';
import { mayBePoison } from '../../ir/interfaces/poison.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Region } from '../../ir/region.ts';
import type { Rewriter } from '../../ir/rewriter.ts';
import { I1 } from '../../ir/types/builtin-types.ts';
import type { Use } from '../../ir/uses.ts';
import { typesOf, type Value } from '../../ir/value.ts';
import { pattern } from '../../rewrite/pattern.ts';
import { groupBy } from '../../support/group-by.ts';
import { createConstant } from '../arith/constant.ts';
import { AndI, Select, XOrI } from '../arith/operations.ts';
import { Branch } from '../cf/operations.ts';
import {
  dropEmptyElse,
  dropUnusedResults,
  forwardResults,
  inlineBefore,
  isDefinedIn,
  onlyYields,
  rebuild,
  replaceWithRegion,
  setOperands,
  yieldedBy,
} from '../shared/region-rewrites.ts';
import { ExecuteRegion, If, IndexSwitch, Yield } from './operations.ts';

type Conditional = ViewOf<typeof If>;
type Place = Pick<Use<Value>, 'owner' | 'index'>;

function negated(condition: Value): Value | undefined {
  const xor = XOrI.match(condition.definingOp);
  return xor && constantIntegerOf(xor.rhs) ? xor.lhs : undefined;
}

/** `if not c` becomes `if c`, with its branches swapped. */
export const IF_FOLDER = folder(If, ({ operation, condition, thenRegion, elseRegion }) => {
  const plain = negated(condition);
  if (!plain || elseRegion.isEmpty) return undefined;
  operation.setOperand(0, plain);
  const [first, second] = [thenRegion.first!, elseRegion.first!];
  thenRegion.insert(second);
  elseRegion.insert(first);
  return 'in-place';
});

export const CONDITIONAL_PATTERNS = [
  pattern(If, 'join-with-previous', joinWithPrevious),
  pattern(If, 'join-with-nested', joinWithNested),
  pattern(If, 'assume-condition', useKnownCondition),
  pattern(If, 'select-outside-values', selectOutsideValues),
  pattern(If, 'drop-empty-else', dropEmptyElse),
  pattern(If, 'known-condition', takeKnownBranch),
  pattern(If, 'drop-unused-results', dropUnusedResults),
  pattern(If, 'forward-results', forwardResults),
  pattern(IndexSwitch, 'known-flag', takeKnownCase),
  pattern(IndexSwitch, 'drop-unused-results', dropUnusedResults),
  pattern(IndexSwitch, 'forward-results', forwardResults),
  pattern(ExecuteRegion, 'inline', inlineExecuteRegion),
  pattern(ExecuteRegion, 'drop-unused-results', dropUnusedResults),
  pattern(ExecuteRegion, 'forward-results', forwardResults),
];

/** Upstream joins two at a time, which decides the order of what follows from it but takes quadratic time. */
const MOST_JOINED_IN_PAIRS = 32;

/** The regions of `other` that run where `condition` is true and where it is false, if it tests that. */
function sidesOf(other: Conditional, condition: Value): readonly Region[] | undefined {
  const { regions } = other.operation;
  if (other.condition === condition) return regions;
  const isOpposite = negated(other.condition) === condition || negated(condition) === other.condition;
  return isOpposite ? regions.toReversed() : undefined;
}

/** Several in a row that test the same thing. */
function joinWithPrevious(next: Conditional, rewriter: Rewriter): boolean {
  const previous = If.match(next.operation.previous);
  if (!previous) return false;
  const { condition } = previous;
  const row: Conditional[] = [];
  for (let op = If.match(next.operation); op && sidesOf(op, condition); op = If.match(op.operation.next)) row.push(op);
  if (row.length === 0) return false;
  const later = row.length > MOST_JOINED_IN_PAIRS ? row : [next];

  const types = [previous, ...later].flatMap(({ results }) => typesOf(results));
  const joined = rebuild(previous.operation, [condition], types, rewriter.startAt(previous.operation));
  joined.regions.forEach((region, side) => {
    const additions = later.map((op) => sidesOf(op, condition)![side]).filter(({ isEmpty }) => !isEmpty);
    if (additions.length > 0) appendRegions(region, previous.results, additions, rewriter);
  });
  let position = 0;
  for (const { operation, results } of [previous, ...later])
    rewriter.replace(operation, joined.results.slice(position, (position += results.length)));
  return true;
}

/** `region`, which yields `results`, goes on to do and yield what the `additions` do. */
function appendRegions(region: Region, results: readonly Value[], additions: Region[], rewriter: Rewriter): void {
  if (region.isEmpty) rewriter.atEnd(rewriter.createBlock(region)).create(Yield, {});
  const terminator = region.first!.last!;
  const waiting = new Set<Region | undefined>(additions);
  const isWaiting = (op: Operation | undefined): boolean =>
    op !== undefined && (waiting.has(op.block?.region) || isWaiting(op.parentOp));
  const handOn = (olds: readonly Value[], values: readonly Value[]): readonly Value[] => {
    for (const old of olds) {
      const uses = old.uses().filter(({ owner }) => isWaiting(owner));
      redirect(uses, values[old.index], rewriter);
    }
    return values;
  };
  const earlier = handOn(results, terminator.operands);
  const added = additions.flatMap((addition) => {
    waiting.delete(addition);
    return handOn(addition.parentOp!.results, inlineBefore(terminator, addition.first!, [], rewriter));
  });
  setOperands(terminator, [...earlier, ...added], rewriter);
}

/** `if a { if b { ... } }` becomes `if a and b`. */
function joinWithNested(outer: Conditional, rewriter: Rewriter): boolean {
  const { operation, condition, thenRegion, elseRegion } = outer;
  const block = thenRegion.first!;
  const inner = block.first!.next === block.last ? If.match(block.first) : undefined;
  const hasNoWork = (region: Region): boolean => region.isEmpty || onlyYields(region);
  if (!inner || !hasNoWork(elseRegion) || !hasNoWork(inner.elseRegion)) return false;
  const isOfInner = ({ definingOp }: Value): boolean => definingOp === inner.operation;
  const yielded = [...yieldedBy(thenRegion)];
  const otherwise = (i: number): Value => yieldedBy(elseRegion)[i];
  if (yielded.some((value, i) => isOfInner(value) && yieldedBy(inner.elseRegion)[value.index] !== otherwise(i)))
    return false;

  const both = conjunction(outer, inner.condition, rewriter);
  // What comes from outside depends on the outer condition alone.
  yielded.forEach((trueValue, i) => {
    if (isOfInner(trueValue)) return;
    rewriter.replaceAllUses(
      operation.results[i],
      rewriter.value(Select, { condition, trueValue, falseValue: otherwise(i) }),
    );
  });
  replaceWithRegion(inner.operation, inner.thenRegion, [], rewriter);
  setOperands(operation, [both], rewriter);
  return true;
}

/** `a and b` is poison with `b`, also where `a` is false and `b` would never have been tested. A select is not. */
function conjunction({ operation, condition }: Conditional, second: Value, rewriter: Rewriter): Value {
  if (!mayBePoison(second, [condition])) return rewriter.value(AndI, { lhs: condition, rhs: second });
  const fault =
    "joins the conditions with 'arith.andi', and so branches on poison where the outer is false and the inner poison";
  remarkOnDeparture(operation, 'joined-conditions', fault);
  return rewriter.value(Select, { condition, trueValue: second, falseValue: createConstant(rewriter, I1, 0) });
}

function redirect(uses: readonly Place[], value: Value, rewriter: Rewriter): void {
  for (const { owner, index } of uses) rewriter.modify(owner, () => owner.setOperand(index, value));
}

/** A condition that many test has a long list of uses, and then the regions are the shorter to search. */
const MOST_USES_SEARCHED = 64;

/** The latest first. */
function usesInside(op: Operation, value: Value): Place[] {
  let beyond = value.firstUse;
  for (let count = 0; beyond && count < MOST_USES_SEARCHED; count++) beyond = beyond.next;
  const found = beyond && op.regions.map((region) => searchForUses(region, value));
  // Only the list tells which region has the latest, which decides the order of the two constants.
  if (found?.some((uses) => uses.length === 0)) return found.flat().reverse();
  return value.uses().filter(({ owner }) => op.contains(owner.parentOp));
}

function searchForUses(region: Region, value: Value): Place[] {
  const uses: Place[] = [];
  for (const op of region.first?.operations() ?? [])
    op.walk((owner) => owner.operands.forEach((operand, index) => operand === value && uses.push({ owner, index })));
  return uses;
}

function useKnownCondition({ operation, condition, thenRegion }: Conditional, rewriter: Rewriter): boolean {
  if (constantIntegerOf(condition) !== undefined) return false;
  const sides = groupBy(usesInside(operation, condition), ({ owner }) => thenRegion.contains(owner.block!.region));
  for (const [holds, uses] of sides) redirect(uses, createConstant(rewriter, I1, Number(holds)), rewriter);
  return sides.size > 0;
}

/** A result that neither branch computes is a select. */
function selectOutsideValues(
  { operation, condition, results, thenRegion, elseRegion }: Conditional,
  rewriter: Rewriter,
): boolean {
  let isFound = false;
  for (const result of results) {
    const [trueValue, falseValue] = [thenRegion, elseRegion].map((region) => yieldedBy(region)[result.index]);
    if (!result.isUsed || isDefinedIn(thenRegion, trueValue) || isDefinedIn(elseRegion, falseValue)) continue;
    const chosen = trueValue === falseValue ? trueValue : rewriter.value(Select, { condition, trueValue, falseValue });
    rewriter.replaceAllUses(result, chosen);
    isFound = true;
  }
  return isFound && dropUnusedResults({ operation }, rewriter);
}

function takeKnownBranch({ operation, condition, thenRegion, elseRegion }: Conditional, rewriter: Rewriter): boolean {
  const known = constantIntegerOf(condition);
  return known !== undefined && replaceWithRegion(operation, known ? thenRegion : elseRegion, [], rewriter);
}

function takeKnownCase(op: ViewOf<typeof IndexSwitch>, rewriter: Rewriter): boolean {
  const known = constantIntegerOf(op.flag);
  if (known === undefined) return false;
  return replaceWithRegion(
    op.operation,
    op.caseRegions[op.cases.values.indexOf(known)] ?? op.defaultRegion,
    [],
    rewriter,
  );
}

function inlineExecuteRegion(
  { operation, body, no_inline }: ViewOf<typeof ExecuteRegion>,
  rewriter: Rewriter,
): boolean {
  if (no_inline) return false;
  if (body.hasOneBlock && Yield.match(body.first!.last)) return replaceWithRegion(operation, body, [], rewriter);
  const parent = operation.parentOp!;
  if (!parent.has('function') && parent.definition !== operation.definition) return false;
  spliceBlocks(operation, rewriter);
  return true;
}

/** Puts the blocks of an `scf.execute_region` in its place, with branches in and out. */
export function spliceBlocks(op: Operation, rewriter: Rewriter): void {
  const [[body], before] = [op.regions, op.block!];
  const rest = rewriter.splitBlock(before, op);
  rewriter.atEnd(before).create(Branch, { target: body.first! });
  for (const { last } of body.blocks()) {
    const exit = Yield.match(last);
    if (exit)
      rewriter.startAt(exit.operation).replaceWith(exit.operation, Branch, { target: rest, values: exit.values });
  }
  rewriter.inlineRegion(body, rest.region!, rest);
  rewriter.replace(
    op,
    op.results.map((result) => rest.addArgument(result.type, result)),
  );
}
