import { FALSE, TRUE } from '../../ir/attributes/builtin-attributes.ts';
import { AnyType, BoolLike } from '../../ir/definition/constraints.ts';
import { defineOp, type ViewOf } from '../../ir/definition/op-definition.ts';
import { constantIntegerOf, constantOf } from '../../ir/folding.ts';
import type { Rewriter } from '../../ir/rewriter.ts';
import { quotedType } from '../../ir/text/style.ts';
import { I1 } from '../../ir/types/builtin-types.ts';
import { isSignless, scalarOf } from '../../ir/types/queries.ts';
import type { Value } from '../../ir/value.ts';
import { XOrI, complementOf } from './bitwise.ts';
import { CmpI } from './comparisons.ts';
import { createConstant } from './constant.ts';
import { ExtUI } from './integer-casts.ts';
import { computeLanes, isPoison, isSplatOf, shapedLike, splatOf } from './lanes.ts';

export const Select = defineOp({
  name: 'arith.select',
  summary: 'Gives one of two values, by a condition. A vector or tensor of conditions chooses lane by lane.',
  operands: { condition: BoolLike, trueValue: AnyType, falseValue: AnyType },
  results: { result: AnyType },
  traits: ['pure', 'elementwise'],
  sameType: [['trueValue', 'falseValue', 'result']],
  format: `$condition ',' $trueValue ',' $falseValue attr-dict ':' custom<Types>(type($condition), type($result))`,
  directives: {
    Types: {
      parse(parser, draft) {
        const first = parser.type();
        const second = parser.accept(',') ? parser.type() : undefined;
        draft.setTypes('condition', [second ? first : I1]);
        draft.setTypes('result', [second ?? first]);
      },
      print: ({ condition, result }, printer) =>
        (condition.type === I1 ? '' : `${printer.type(condition.type)}, `) + printer.type(result.type),
    },
  },
  verify({ context, condition, result }) {
    const wanted = shapedLike(context, result.type, I1);
    if (condition.type === I1 || condition.type === wanted) return undefined;
    return `expected condition type to have the same shape as the result type, expected ${quotedType(wanted)}, but got ${quotedType(condition.type)}`;
  },
  fold({ operation, condition, trueValue, falseValue, result }) {
    if (trueValue === falseValue) return trueValue;
    const known = splatOf(condition);
    if (known !== undefined) return known ? trueValue : falseValue;
    if (isPoison(trueValue)) return falseValue;
    if (isPoison(falseValue)) return trueValue;
    if (constantOf(trueValue) === TRUE && constantOf(falseValue) === FALSE) return condition;
    const chosen = chosenByEquality(condition, trueValue, falseValue);
    if (chosen || scalarOf(result.type).kind === 'complex') return chosen;
    return computeLanes(operation, (choice, ifTrue, ifFalse) => (choice ? ifTrue : ifFalse));
  },
  canonicalize: (op, rewriter): boolean => simplifyChoice(op, rewriter) || replaceWithCondition(op, rewriter),
});

/** Where the two values are equal either will do, so the one for the other case is always right. */
function chosenByEquality(condition: Value, trueValue: Value, falseValue: Value): Value | undefined {
  const test = CmpI.match(condition.definingOp);
  if (test?.predicate !== 'eq' && test?.predicate !== 'ne') return undefined;
  const { lhs, rhs } = test;
  const comparesBoth = (lhs === trueValue && rhs === falseValue) || (lhs === falseValue && rhs === trueValue);
  if (!comparesBoth) return undefined;
  return test.predicate === 'ne' ? trueValue : falseValue;
}

/** Looks through a negated condition, and through an inner choice by the same one. */
function simplifyChoice(op: ViewOf<typeof Select>, rewriter: Rewriter): boolean {
  const { condition, trueValue, falseValue } = op;
  const choose = (test: Value, ifTrue: Value, ifFalse: Value): true => {
    rewriter.replaceWith(op.operation, Select, { condition: test, trueValue: ifTrue, falseValue: ifFalse });
    return true;
  };
  const opposite = complementOf(condition);
  if (opposite) return choose(opposite, falseValue, trueValue);
  const whenFalse = Select.match(falseValue.definingOp);
  if (whenFalse?.condition === condition) return choose(condition, trueValue, whenFalse.falseValue);
  const whenTrue = Select.match(trueValue.definingOp);
  return whenTrue?.condition === condition && choose(condition, whenTrue.trueValue, falseValue);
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
