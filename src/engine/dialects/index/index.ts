import { boolAttr, integerAttr } from '../../ir/attributes/builtin-attributes.ts';
import { Index, Int1, typeWhere } from '../../ir/definition/constraints.ts';
import { defineOp } from '../../ir/definition/op-definition.ts';
import { constantIntegerOf } from '../../ir/folding.ts';
import type { Dialect } from '../../ir/registry.ts';
import { I1, INDEX } from '../../ir/types/builtin-types.ts';
import { bitWidth, isIntegerOrIndex } from '../../ir/types/queries.ts';
import { toSigned, toUnsigned } from '../../support/integers.ts';
import { booleanProperty, property } from '../../syntax/declare/properties.ts';
import { bigIntegerSpelling } from '../../syntax/declare/spelling.ts';
import { CHANGES_TO_OR_FROM_INDEX, verifyCast, type CastOp } from '../arith/cast-family.ts';
import * as arithmetic from './arithmetic.ts';
import { PredicateAttr } from './attributes.ts';
import { Cmp } from './comparison.ts';

export const IndexConstant = defineOp({
  name: 'index.constant',
  summary: 'An index with a known value. On a 32-bit target, its high bits are dropped.',
  results: { result: Index },
  properties: {
    value: property('index attribute', 'integer', {
      accepts: ({ type }) => type === INDEX,
      read: ({ value }) => value,
      write: (context, value: bigint) => integerAttr(context, INDEX, value),
      spelling: bigIntegerSpelling,
    }),
  },
  traits: ['pure', 'constant'],
  format: 'attr-dict $value',
  resultNames: ({ value }) => [`idx${value}`],
  fold: ({ operation }) => operation.attribute('value'),
});

export const BoolConstant = defineOp({
  name: 'index.bool.constant',
  summary: 'A known truth value, such as a comparison of indices folds to.',
  results: { result: Int1 },
  properties: { value: booleanProperty },
  traits: ['pure', 'constant'],
  format: 'attr-dict $value',
  resultNames: ({ value }) => [String(value)],
  fold: ({ value }) => boolAttr(value),
});

export const SizeOf = defineOp({
  name: 'index.sizeof',
  summary: 'The number of bits in an index on the target.',
  results: { result: Index },
  traits: ['pure'],
  format: 'attr-dict',
});

const IntegerOrIndex = typeWhere('integer or index', isIntegerOrIndex);

function cast(name: string, summary: string, read: (bits: bigint, width: number) => bigint): CastOp {
  return defineOp({
    name,
    summary,
    operands: { input: IntegerOrIndex },
    results: { result: IntegerOrIndex },
    traits: ['pure'],
    format: `$input attr-dict ':' type($input) 'to' type($result)`,
    verify: ({ input, result }) => verifyCast(input.type, result.type, CHANGES_TO_OR_FROM_INDEX),
    fold({ context, input, result }) {
      const bits = constantIntegerOf(input);
      if (bits === undefined) return undefined;
      const folded = integerAttr(context, result.type, read(bits, bitWidth(input.type)));
      const isSameOnAnyTarget = result.type === INDEX || folded === integerAttr(context, result.type, read(bits, 32));
      return isSameOnAnyTarget ? folded : undefined;
    },
  });
}

export const CastS = cast('index.casts', 'Converts between index and an integer type, as signed.', toSigned);
export const CastU = cast('index.castu', 'Converts between index and an integer type, as unsigned.', toUnsigned);

export const indexDialect: Dialect = {
  name: 'index',
  operations: [...Object.values(arithmetic), Cmp, IndexConstant, BoolConstant, SizeOf, CastS, CastU],
  attributes: [PredicateAttr],
  materializeConstant(builder, constant, type) {
    if (constant.kind !== 'integer' || constant.type !== type) return undefined;
    if (type === I1) return builder.value(BoolConstant, { value: constant.value !== 0n });
    return type === INDEX ? builder.value(IndexConstant, { value: constant.value }) : undefined;
  },
};
