// Comparisons, and choosing by their outcome.
import { AnyType, BoolLike } from '../../../ir/definition/constraints.ts';
import { defineOp } from '../../../ir/definition/op-definition.ts';
import { quotedType } from '../../../ir/text/style.ts';
import { I1 } from '../../../ir/types/builtin-types.ts';
import { enumProperty } from '../../../syntax/declare/properties.ts';
import { FASTMATH_FORMAT, fastmathProperty, FloatPredicate, IntegerPredicate } from '../attributes.ts';
import { FLOAT_PAIR, INTEGER_PAIR, verdictOn } from '../families.ts';
import { shapedLike } from '../lanes.ts';

const COMPARISON = { ...verdictOn('lhs'), traits: ['pure', 'elementwise', 'sameTypeOperands'] } as const;

export const CmpI = defineOp({
  name: 'arith.cmpi',
  summary: 'Compares two integers. The predicate says how, and whether they are read as signed (s) or unsigned (u).',
  ...COMPARISON,
  operands: INTEGER_PAIR,
  properties: { predicate: enumProperty(IntegerPredicate) },
  format: `$predicate ',' $lhs ',' $rhs attr-dict ':' type($lhs)`,
});

export const CmpF = defineOp({
  name: 'arith.cmpf',
  summary: 'Compares two floats. Where either is NaN, an ordered (o) predicate is false and an unordered (u) one true.',
  ...COMPARISON,
  operands: FLOAT_PAIR,
  properties: { predicate: enumProperty(FloatPredicate), fastmath: fastmathProperty },
  format: `$predicate ',' $lhs ',' $rhs ${FASTMATH_FORMAT} attr-dict ':' type($lhs)`,
});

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
  cachedBySignature: ['verify', 'print'],
});
