// The properties that hold the constant arguments of intrinsics.
import type { Attribute, FloatAttr, IntegerAttr } from '../../../ir/attributes/attributes.ts';
import { integerAttr } from '../../../ir/attributes/builtin-attributes.ts';
import { F64, I64, I8 } from '../../../ir/types/builtin-types.ts';
import {
  attributeWhere,
  integerProperty,
  property,
  type RequiredProperty,
} from '../../../syntax/declare/properties.ts';
import { bigIntegerSpelling } from '../../../syntax/declare/spelling.ts';

export const i8Property = integerProperty(I8);

/** All 64 bits count: a size of -1 means that it is not known. */
export const wideProperty: RequiredProperty<bigint> = property('64-bit signless integer attribute', 'integer', {
  accepts: ({ type }) => type === I64,
  read: ({ value }) => value,
  write: (context, value: bigint) => integerAttr(context, I64, value),
  spelling: bigIntegerSpelling,
});

export const anyIntegerProperty = attributeWhere(
  'arbitrary integer attribute',
  (attribute: Attribute): attribute is IntegerAttr => attribute.kind === 'integer',
);

function isDouble(attribute: Attribute): attribute is FloatAttr {
  return attribute.kind === 'float' && attribute.type === F64;
}

/** Written without its type. */
export const doubleProperty: RequiredProperty<FloatAttr> = {
  ...attributeWhere('64-bit float attribute', isDouble),
  spelling: {
    parse(parser) {
      const { start } = parser;
      const attribute = parser.attribute(F64);
      if (isDouble(attribute)) return attribute;
      throw parser.failure('invalid kind of attribute specified: expected a float', parser.spanFrom(start));
    },
    print: (attribute, style) => style.attribute(attribute, 'always'),
  },
};
