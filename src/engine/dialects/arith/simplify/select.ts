// How a choice between two values simplifies.
import { FALSE, TRUE } from '../../../ir/attributes/builtin-attributes.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import { constantIntegerOf, constantOf, folder } from '../../../ir/folding.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import { I1 } from '../../../ir/types/builtin-types.ts';
import { isSignless, scalarOf } from '../../../ir/types/queries.ts';
import type { Value } from '../../../ir/value.ts';
import { pattern } from '../../../rewrite/pattern.ts';
import { createConstant } from '../constant.ts';
import { computeLanes, isPoison, isSplatOf, splatOf } from '../lanes.ts';
import { CmpI, ExtUI, Select, XOrI } from '../operations.ts';
import { complementOf } from './bitwise.ts';

export const SELECT_FOLDER = folder(Select, ({ operation, condition, trueValue, falseValue, result }) => {
  if (trueValue === falseValue) return trueValue;
  const known = splatOf(condition);
  if (known !== undefined) return known ? trueValue : falseValue;
  if (isPoison(trueValue)) return falseValue;
  if (isPoison(falseValue)) return trueValue;
  if (constantOf(trueValue) === TRUE && constantOf(falseValue) === FALSE) return condition;
  const chosen = chosenByEquality(condition, trueValue, falseValue);
  if (chosen || scalarOf(result.type).kind === 'complex') return chosen;
  if (operation.operands.some((operand) => constantOf(operand)?.kind === 'sparse')) return undefined;
  return computeLanes(operation, (choice, ifTrue, ifFalse) => (choice ? ifTrue : ifFalse));
});

export const SELECT_PATTERNS = [
  pattern(Select, 'negated-condition', ({ operation, condition, trueValue, falseValue }, rewriter) => {
    const opposite = complementOf(condition);
    return opposite !== undefined && choose(operation, [opposite, falseValue, trueValue], rewriter);
  }),
  pattern(Select, 'repeated-condition', ({ operation, condition, trueValue, falseValue }, rewriter) => {
    const whenFalse = Select.match(falseValue.definingOp);
    if (whenFalse?.condition === condition)
      return choose(operation, [condition, trueValue, whenFalse.falseValue], rewriter);
    const whenTrue = Select.match(trueValue.definingOp);
    return (
      whenTrue?.condition === condition && choose(operation, [condition, whenTrue.trueValue, falseValue], rewriter)
    );
  }),
  pattern(Select, 'replace-with-condition', replaceWithCondition),
];

function choose(op: Operation, [condition, trueValue, falseValue]: readonly Value[], rewriter: Rewriter): true {
  rewriter.replaceWith(op, Select, { condition, trueValue, falseValue });
  return true;
}

/** Where the two values are equal either will do, so the one for the other case is always right. */
function chosenByEquality(condition: Value, trueValue: Value, falseValue: Value): Value | undefined {
  const test = CmpI.match(condition.definingOp);
  if (test?.predicate !== 'eq' && test?.predicate !== 'ne') return undefined;
  const { lhs, rhs } = test;
  const comparesBoth = (lhs === trueValue && rhs === falseValue) || (lhs === falseValue && rhs === trueValue);
  if (!comparesBoth) return undefined;
  return test.predicate === 'ne' ? trueValue : falseValue;
}

/** A choice between one and zero is the condition itself, or its opposite. */
function replaceWithCondition(op: ViewOf<typeof Select>, rewriter: Rewriter): boolean {
  const { operation, condition, trueValue, falseValue, result } = op;
  if (!isSignless(result.type)) return false;
  const isInverted = constantIntegerOf(trueValue) === 0n && isSplatOf(falseValue, 1n);
  if (!isInverted && !(isSplatOf(trueValue, 1n) && constantIntegerOf(falseValue) === 0n)) return false;
  const input = isInverted ? rewriter.value(XOrI, { lhs: condition, rhs: createConstant(rewriter, I1, 1) }) : condition;
  rewriter.replace(operation, [result.type === I1 ? input : rewriter.value(ExtUI, { input }, result.type)]);
  return true;
}
