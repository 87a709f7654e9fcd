// What --canonicalize does to `scf.if`, and to the other operations that run a region at most once.
import type { ViewOf } from '../../ir/definition/op-definition.ts';
import { remarkOnDeparture } from '../../ir/departures.ts';
import { constantIntegerOf, folder } from '../../ir/folding.ts';
import { mayBePoison } from '../../ir/interfaces/poison.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Region } from '../../ir/region.ts';
import type { Rewriter } from '../../ir/rewriter.ts';
import { I1 } from '../../ir/types/builtin-types.ts';
import { typesOf, type Value } from '../../ir/value.ts';
import { pattern } from '../../rewrite/pattern.ts';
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

/** Two in a row that test the same thing. */
function joinWithPrevious(next: Conditional, rewriter: Rewriter): boolean {
  const previous = If.match(next.operation.previous);
  if (!previous) return false;
  const isOpposite = negated(next.condition) === previous.condition || negated(previous.condition) === next.condition;
  if (!isOpposite && next.condition !== previous.condition) return false;
  const later = isOpposite ? next.operation.regions.toReversed() : next.operation.regions;
  const results = [...previous.results, ...next.results];
  const joined = rebuild(
    previous.operation,
    [previous.condition],
    typesOf(results),
    rewriter.startAt(previous.operation),
  );
  joined.regions.forEach((region, side) => {
    const addition = later[side].first;
    if (!addition) return;
    if (region.isEmpty) rewriter.atEnd(rewriter.createBlock(region)).create(Yield, {});
    const earlier = [...yieldedBy(region)];
    for (const result of previous.results) replaceUsesIn(later[side], result, () => earlier[result.index], rewriter);
    const terminator = region.first!.last!;
    setOperands(terminator, [...earlier, ...inlineBefore(terminator, addition, [], rewriter)], rewriter);
  });
  rewriter.replace(previous.operation, joined.results.slice(0, previous.results.length));
  rewriter.replace(next.operation, joined.results.slice(previous.results.length));
  return true;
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

function replaceUsesIn(region: Region, value: Value, replacement: () => Value, rewriter: Rewriter): boolean {
  const uses = value.uses().filter(({ owner }) => region.contains(owner.block!.region));
  const substitute = uses.length > 0 ? replacement() : value;
  for (const { owner, index } of uses) rewriter.modify(owner, () => owner.setOperand(index, substitute));
  return uses.length > 0;
}

function useKnownCondition({ operation, condition }: Conditional, rewriter: Rewriter): boolean {
  if (constantIntegerOf(condition) !== undefined) return false;
  const replaceIn = (region: Region, side: number): boolean =>
    replaceUsesIn(region, condition, () => createConstant(rewriter, I1, 1 - side), rewriter);
  return operation.regions.map(replaceIn).includes(true);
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
