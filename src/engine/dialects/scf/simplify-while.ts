// What --canonicalize does to `scf.while`. Values flow from `inits` to the arguments of `before`, from its condition
// to the arguments of `after` and to the results, and from what `after` yields back to `before`.
import type { ViewOf } from '../../ir/definition/op-definition.ts';
import type { Rewriter } from '../../ir/rewriter.ts';
import { I1 } from '../../ir/types/builtin-types.ts';
import type { Value } from '../../ir/value.ts';
import { pattern } from '../../rewrite/pattern.ts';
import { createConstant } from '../arith/constant.ts';
import { CmpI } from '../arith/operations.ts';
import { NEGATED } from '../arith/predicates.ts';
import { dropOperands, dropResults, isDefinedIn, positionsWhere, yieldedBy } from '../shared/region-rewrites.ts';
import { Condition, While } from './operations.ts';

type Loop = ViewOf<typeof While>;

export const WHILE_PATTERNS = [
  pattern(While, 'drop-idle-arguments', dropIdleArguments),
  pattern(While, 'drop-idle-results', dropIdleResults),
  pattern(While, 'assume-condition', useKnownCondition),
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
