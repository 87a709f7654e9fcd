// What --canonicalize does to `scf.while`. Values flow from `inits` to the arguments of `before`, from its condition
// to the arguments of `after` and to the results, and from what `after` yields back to `before`.
import type { ViewOf } from '../../ir/definition/op-definition.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Rewriter } from '../../ir/rewriter.ts';
import { I1 } from '../../ir/types/builtin-types.ts';
import { typesOf, type Value } from '../../ir/value.ts';
import { pattern } from '../../rewrite/pattern.ts';
import { createConstant } from '../arith/constant.ts';
import { CmpI } from '../arith/operations.ts';
import { NEGATED } from '../arith/predicates.ts';
import {
  dropOperands,
  dropResults,
  inlineBefore,
  isDefinedIn,
  onlyYields,
  positionsWhere,
  rebuild,
  setOperands,
  yieldedBy,
} from '../shared/region-rewrites.ts';
import { Condition, If, While } from './operations.ts';

type Loop = ViewOf<typeof While>;

export const WHILE_PATTERNS = [
  pattern(While, 'drop-idle-arguments', dropIdleArguments),
  pattern(While, 'drop-idle-results', dropIdleResults),
  pattern(While, 'assume-condition', useKnownCondition),
  pattern(While, 'align-arguments', alignArguments),
  pattern(While, 'move-if-down', moveIfDown),
];

function testOf({ before }: Loop): ViewOf<typeof Condition> {
  return Condition.view(before.first!.last!);
}

/** The arguments of `before` that nothing reads, or that keep their first value. */
function dropIdleArguments(loop: Loop, rewriter: Rewriter): boolean {
  const { operation, inits, before, after } = loop;
  const [block, { values }] = [before.first!, testOf(loop)];
  const idle = positionsWhere(yieldedBy(after), (next, i) => {
    const source = next.argumentOf === after.first ? values[next.index] : next;
    return !block.arguments[i].isUsed || source === inits[i] || source === block.arguments[i];
  });
  if (idle.size === 0) return false;
  for (const i of idle) rewriter.replaceAllUses(block.arguments[i], inits[i]);
  dropOperands(after.first!.last!, idle, rewriter);
  dropOperands(operation, idle, rewriter);
  block.eraseArguments(({ index }) => idle.has(index));
  return true;
}

/** The values of the condition that come from outside, that repeat an earlier one, or that nothing reads. */
function dropIdleResults(loop: Loop, rewriter: Rewriter): boolean {
  const { operation, results, before, after } = loop;
  const [block, test] = [after.first!, testOf(loop)];
  const { values } = test;
  const isUnread = (i: number): boolean => !results[i].isUsed && !block.arguments[i].isUsed;
  const idle = positionsWhere(values, (value, i) => {
    const first = values.indexOf(value);
    const isOutside = !isDefinedIn(before, value);
    if (isOutside || first < i) {
      rewriter.replaceAllUses(results[i], isOutside ? value : results[first]);
      rewriter.replaceAllUses(block.arguments[i], isOutside ? value : block.arguments[first]);
    }
    return isUnread(i) && values.lastIndexOf(value) === i;
  });
  if (idle.size === 0) return false;
  dropOperands(test.operation, idle, rewriter, 1);
  block.eraseArguments(({ index }) => idle.has(index));
  return dropResults(operation, idle, rewriter);
}

/** In `after` the condition is true, and so is the same comparison made again. */
function useKnownCondition(loop: Loop, rewriter: Rewriter): boolean {
  const { condition, values } = testOf(loop);
  const passed = loop.after.first!.arguments;
  const compared = CmpI.match(condition.definingOp);
  const asBefore = (value: Value): Value => (value.argumentOf === loop.after.first ? values[value.index] : value);
  let hasChanged = false;
  let truth: Value | undefined;
  for (const argument of passed) {
    if (asBefore(argument) === condition && argument.isUsed) {
      rewriter.replaceAllUses(argument, (truth ??= createConstant(rewriter, I1, 1)));
      hasChanged = true;
    }
    for (const user of argument.users()) {
      const again = user.isErased ? undefined : CmpI.match(user);
      if (!again || asBefore(again.lhs) !== compared?.lhs || asBefore(again.rhs) !== compared.rhs) continue;
      const isSame = again.predicate === compared.predicate;
      if (!isSame && again.predicate !== NEGATED[compared.predicate]) continue;
      rewriter.replace(user, [createConstant(rewriter, I1, Number(isSame))]);
      hasChanged = true;
    }
  }
  return hasChanged;
}

/** Has the condition pass `values`. They include those that it passed. Gives the new arguments of `after`. */
function passInstead(loop: Loop, values: readonly Value[], rewriter: Rewriter): Value[] {
  const { operation, after } = loop;
  const [test, block] = [testOf(loop), after.first!];
  const [oldValues, oldArguments] = [test.values, [...block.arguments]];
  const passed = values.map((value) => block.addArgument(value.type, value));
  oldValues.forEach((value, i) => rewriter.replaceAllUses(oldArguments[i], passed[values.indexOf(value)]));
  block.eraseArguments(({ index }) => index < oldArguments.length);
  setOperands(test.operation, [test.condition, ...values], rewriter);
  const { results } = rebuild(operation, operation.operands, typesOf(values), rewriter);
  rewriter.replace(
    operation,
    oldValues.map((value) => results[values.indexOf(value)]),
  );
  return passed;
}

/** A condition that passes the arguments of `before` in another order passes them in theirs. */
function alignArguments(loop: Loop, rewriter: Rewriter): boolean {
  const [{ values }, { arguments: all }] = [testOf(loop), loop.before.first!];
  const isPermutation = values.length === all.length && all.every((argument) => values.includes(argument));
  if (!isPermutation || values.every((value, i) => value === all[i])) return false;
  passInstead(loop, [...all], rewriter);
  return true;
}

/** What `before` ends with only where the loop goes on is the start of `after`. */
function moveIfDown(loop: Loop, rewriter: Rewriter): boolean {
  const { before, after } = loop;
  const { operation: test, condition, values } = testOf(loop);
  const choice = If.match(test.previous);
  if (choice?.condition !== condition || !(choice.elseRegion.isEmpty || onlyYields(choice.elseRegion))) return false;
  const { operation, thenRegion, elseRegion } = choice;
  const [block, captured] = [after.first!, new Set<Value>()];
  const users: Operation[] = [];
  for (const op of thenRegion.first!.operations()) op.walk((inner) => users.push(inner));
  for (const { operands } of users) for (const value of operands) if (value.block === before.first) captured.add(value);
  const waiting = values.flatMap(({ definingOp, index }, i) =>
    definingOp === operation ? [{ index, uses: block.arguments[i].uses() }] : [],
  );
  for (const result of operation.results) rewriter.replaceAllUses(result, yieldedBy(elseRegion)[result.index]);

  const all = [...testOf(loop).values, ...captured];
  const passed = passInstead(loop, all, rewriter);
  for (const user of users) {
    const operands = user.operands.map((value) => (captured.has(value) ? passed[all.indexOf(value)] : value));
    setOperands(user, operands, rewriter);
  }
  const yielded = inlineBefore(block.first!, thenRegion.first!, [], rewriter);
  for (const { index, uses } of waiting)
    for (const use of uses) rewriter.modify(use.owner, () => use.owner.setOperand(use.index, yielded[index]));
  rewriter.erase(operation);
  return true;
}
