import { affineMapAttr, type AffineMap } from '../../ir/affine/maps.ts';
import { defineAttribute, type AttributeDefinition } from '../../syntax/declare/define-attribute.ts';
import { defineEnum, type CaseOf, type Enum } from '../../syntax/declare/enums.ts';
import { arrayProperty, paramsProperty, property } from '../../syntax/declare/properties.ts';
import { enclosedSpelling } from '../../syntax/declare/spelling.ts';

// prettier-ignore
const UNARY_FUNCTIONS = [
  'exp', 'log', 'abs', 'ceil', 'floor', 'negf', 'reciprocal', 'round', 'sqrt', 'rsqrt', 'square', 'tanh', 'erf',
] as const;

// prettier-ignore
export const BINARY_FUNCTIONS = [
  'add', 'sub', 'mul', 'div', 'div_unsigned', 'max_signed', 'min_signed', 'max_unsigned', 'min_unsigned', 'powf',
] as const;

export const IteratorType = defineEnum('an iterator type', ['parallel', 'reduction']);
export const TypeFn = defineEnum('a cast', ['cast_signed', 'cast_unsigned']);
export const ScalarFn = defineEnum('an elementwise function', [...UNARY_FUNCTIONS, ...BINARY_FUNCTIONS, 'select']);

export type IteratorType = CaseOf<typeof IteratorType>;
export type TypeFn = CaseOf<typeof TypeFn>;
export type ScalarFn = CaseOf<typeof ScalarFn>;

function enumAttribute<Case extends string>(
  mnemonic: string,
  summary: string,
  cases: Enum<Case>,
): AttributeDefinition<Case> {
  return defineAttribute({ name: `linalg.${mnemonic}`, summary, body: enclosedSpelling('<>', cases) });
}

export const IteratorTypeAttr = enumAttribute(
  'iterator_type',
  'Whether the iterations of a loop write different elements (parallel) or combine into the same ones (reduction).',
  IteratorType,
);

export const TypeFnAttr = enumAttribute(
  'type_fn',
  'Whether integers count as signed or as unsigned when the inputs are converted to the type of the output.',
  TypeFn,
);

export const ElementwiseKindAttr = enumAttribute(
  'elementwise_kind',
  'The function that linalg.elementwise applies.',
  ScalarFn,
);

export const UnaryFnAttr = enumAttribute(
  'unary_fn',
  'Names a function of one scalar.',
  defineEnum('a unary function', UNARY_FUNCTIONS),
);
export const BinaryFnAttr = enumAttribute(
  'binary_fn',
  'Names a function of two scalars.',
  defineEnum('a binary function', BINARY_FUNCTIONS),
);

export const LINALG_ATTRIBUTES = [
  IteratorTypeAttr,
  TypeFnAttr,
  ElementwiseKindAttr,
  UnaryFnAttr,
  BinaryFnAttr,
  enumAttribute('ternary_fn', 'Names a function of three scalars.', defineEnum('a ternary function', ['select'])),
];

export const indexingMapsProperty = arrayProperty(
  property('affine map', 'affine-map', { read: (map): AffineMap => map, write: affineMapAttr }),
);

export const iteratorTypesProperty = arrayProperty(paramsProperty(IteratorTypeAttr));
