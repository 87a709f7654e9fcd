import { defineAttribute } from '../../syntax/declare/define-attribute.ts';
import { IntegerPredicate } from '../arith/attributes.ts';

export const PredicateAttr = defineAttribute({
  name: 'index.cmp_predicate',
  summary: 'How index.cmp compares its operands.',
  body: {
    parse: (parser) => IntegerPredicate.parse(parser),
    print: (predicate: IntegerPredicate) => ` ${predicate}`,
  },
});
