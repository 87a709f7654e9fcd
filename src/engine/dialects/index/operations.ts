// An index is 32 or 64 bits wide, by the target.
import { boolAttr, integerAttr } from '../../ir/attributes/builtin-attributes.ts';
import { Index, Int1, typeWhere, type ValueConstraint } from '../../ir/definition/constraints.ts';
import { defineOp, type DefinitionOf } from '../../ir/definition/op-definition.ts';
import type { Trait } from '../../ir/definition/traits.ts';
import { INDEX } from '../../ir/types/builtin-types.ts';
import { isIntegerOrIndex } from '../../ir/types/queries.ts';
import { booleanProperty, paramsProperty, property } from '../../syntax/declare/properties.ts';
import { bigIntegerSpelling } from '../../syntax/declare/spelling.ts';
import { IntegerPredicate } from '../arith/attributes.ts';
import { CHANGES_TO_OR_FROM_INDEX, verifyCast, type CastOp } from '../arith/cast-family.ts';
import { PredicateAttr } from './attributes.ts';

export type IndexBinaryOp = DefinitionOf<{ lhs: ValueConstraint; rhs: ValueConstraint }, { result: ValueConstraint }>;

function binary(mnemonic: string, summary: string, traits: readonly Trait[] = ['pure']): IndexBinaryOp {
  return defineOp({
    name: `index.${mnemonic}`,
    summary,
    operands: { lhs: Index, rhs: Index },
    results: { result: Index },
    traits,
    format: `$lhs ',' $rhs attr-dict`,
  });
}

const COMMUTATIVE: readonly Trait[] = ['pure', 'commutative'];
const DIVIDING: readonly Trait[] = ['noMemoryEffect'];

export const Add = binary('add', 'Adds two indices.', COMMUTATIVE);
export const Sub = binary('sub', 'Subtracts the second index from the first.');
export const Mul = binary('mul', 'Multiplies two indices.', COMMUTATIVE);
export const DivS = binary('divs', 'Divides signed indices, rounding toward zero.', DIVIDING);
export const DivU = binary('divu', 'Divides unsigned indices, rounding down.', DIVIDING);
export const CeilDivS = binary('ceildivs', 'Divides signed indices, rounding up.', DIVIDING);
export const CeilDivU = binary('ceildivu', 'Divides unsigned indices, rounding up.', DIVIDING);
export const FloorDivS = binary('floordivs', 'Divides signed indices, rounding down.', DIVIDING);
export const RemS = binary('rems', 'The remainder of a signed division of indices.', DIVIDING);
export const RemU = binary('remu', 'The remainder of an unsigned division of indices.', DIVIDING);
export const MaxS = binary('maxs', 'The greater of two signed indices.', COMMUTATIVE);
export const MaxU = binary('maxu', 'The greater of two unsigned indices.', COMMUTATIVE);
export const MinS = binary('mins', 'The lesser of two signed indices.', COMMUTATIVE);
export const MinU = binary('minu', 'The lesser of two unsigned indices.', COMMUTATIVE);
export const Shl = binary('shl', 'Shifts an index left.');
export const ShrS = binary('shrs', 'Shifts an index right, filling with its sign bit.');
export const ShrU = binary('shru', 'Shifts an index right, filling with zeros.');
export const And = binary('and', 'The bits set in both indices.', COMMUTATIVE);
export const Or = binary('or', 'The bits set in either index.', COMMUTATIVE);
export const XOr = binary('xor', 'The bits in which two indices differ.', COMMUTATIVE);

export const Cmp = defineOp({
  name: 'index.cmp',
  summary: 'Compares two indices. The predicate says how, and whether they are read as signed (s) or unsigned (u).',
  operands: { lhs: Index, rhs: Index },
  results: { result: Int1 },
  properties: { pred: { ...paramsProperty(PredicateAttr), spelling: IntegerPredicate } },
  traits: ['pure'],
  format: `$pred '(' $lhs ',' $rhs ')' attr-dict`,
});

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
  constantValue: ({ operation }) => operation.attribute('value')!,
});

export const BoolConstant = defineOp({
  name: 'index.bool.constant',
  summary: 'A known truth value, such as a comparison of indices folds to.',
  results: { result: Int1 },
  properties: { value: booleanProperty },
  traits: ['pure', 'constant'],
  format: 'attr-dict $value',
  resultNames: ({ value }) => [String(value)],
  constantValue: ({ value }) => boolAttr(value),
});

export const SizeOf = defineOp({
  name: 'index.sizeof',
  summary: 'The number of bits in an index on the target.',
  results: { result: Index },
  traits: ['pure'],
  format: 'attr-dict',
});

const IntegerOrIndex = typeWhere('integer or index', isIntegerOrIndex);

function cast(name: string, summary: string): CastOp {
  return defineOp({
    name,
    summary,
    operands: { input: IntegerOrIndex },
    results: { result: IntegerOrIndex },
    traits: ['pure'],
    format: `$input attr-dict ':' type($input) 'to' type($result)`,
    verify: ({ input, result }) => verifyCast(input.type, result.type, CHANGES_TO_OR_FROM_INDEX),
  });
}

export const CastS = cast('index.casts', 'Converts between index and an integer type, as signed.');
export const CastU = cast('index.castu', 'Converts between index and an integer type, as unsigned.');
