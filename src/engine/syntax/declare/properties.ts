// The usual kinds of property. Each is required; `omittable`, `storedDefault` and `impliedDefault` change that.
import type {
  Attribute,
  AttributeKind,
  AttributeOfKind,
  DialectAttr,
  IntegerAttr,
} from '../../ir/attributes/attributes.ts';
import {
  TRUE,
  UNIT,
  arrayAttr,
  boolAttr,
  denseArrayAttr,
  integerAttr,
  stringAttr,
  symbolRefAttr,
  typeAttr,
} from '../../ir/attributes/builtin-attributes.ts';
import { typeOfAttribute } from '../../ir/attributes/queries.ts';
import type { Context } from '../../ir/context.ts';
import type { Property } from '../../ir/definition/property.ts';
import { typeText } from '../../ir/text/style.ts';
import { I1, I32, I64 } from '../../ir/types/builtin-types.ts';
import type { Type, TypeKind, TypeOfKind } from '../../ir/types/types.ts';
import type { ByteString } from '../../support/byte-string.ts';
import type { AttributeDefinition } from './define-attribute.ts';
import type { Enum } from './enums.ts';
import {
  booleanSpelling,
  bracketedSpelling,
  integerSpelling,
  stringSpelling,
  symbolSpelling,
  typeSpelling,
  type Spelling,
} from './spelling.ts';

export type RequiredProperty<T> = Property<T, 'required'>;

/** A property stored as one kind of attribute. */
export function property<Kind extends AttributeKind, T>(
  summary: string,
  kind: Kind,
  parts: {
    accepts?(attribute: AttributeOfKind<Kind>): boolean;
    read(attribute: AttributeOfKind<Kind>): T;
    write(context: Context, value: T): Attribute | undefined;
    readonly spelling?: Spelling<T>;
  },
): RequiredProperty<T> {
  const accepts = (attribute: Attribute): boolean =>
    attribute.kind === kind && (parts.accepts?.(attribute as AttributeOfKind<Kind>) ?? true);
  return { ...parts, summary, presence: 'required', accepts };
}

/** Code sees the attribute itself. */
export function attributeWhere<A extends Attribute = Attribute>(
  summary: string,
  accepts: ((attribute: Attribute) => attribute is A) | ((attribute: Attribute) => boolean),
): RequiredProperty<A> {
  return {
    summary,
    presence: 'required',
    accepts,
    read: (attribute) => attribute as A,
    write: (_, attribute) => attribute,
  };
}

export function attributeOfKind<Kind extends AttributeKind>(
  summary: string,
  kind: Kind,
): RequiredProperty<AttributeOfKind<Kind>> {
  return attributeWhere(summary, (attribute) => attribute.kind === kind);
}

export const anyAttribute = attributeWhere('any attribute', () => true);
export const typedAttribute = attributeWhere('TypedAttr instance', (attribute) => !!typeOfAttribute(attribute));

/** True where its unit attribute is present. In a format, the keyword of its group stands for it. */
export const flag: Property<boolean, 'implied-default'> = {
  ...property('unit attribute', 'unit', { read: () => true, write: (_, isSet) => (isSet ? UNIT : undefined) }),
  presence: 'implied-default',
  fallback: false,
};

export function isFlag(candidate: Property): boolean {
  return candidate === flag;
}

export const booleanProperty: RequiredProperty<boolean> = property('bool attribute', 'integer', {
  accepts: ({ type }) => type === I1,
  read: (attribute) => attribute === TRUE,
  write: (_, value: boolean) => boolAttr(value),
  spelling: booleanSpelling,
});

/** For counts, alignments and the like. Where all 64 bits matter, use the attribute itself. */
export function integerProperty(type: Type, spelling: Spelling<number> = integerSpelling): RequiredProperty<number> {
  return property(`${typeText(type)} attribute`, 'integer', {
    accepts: (attribute) => attribute.type === type,
    read: ({ value }) => Number(value),
    write: (context, value: number) => integerAttr(context, type, value),
    spelling,
  });
}

export const i32Property = integerProperty(I32);
export const i64Property = integerProperty(I64);

/** Stored as its number, in an integer of this type. */
export function enumProperty<Case extends string>(cases: Enum<Case>, type: Type = I64): RequiredProperty<Case> {
  const caseOf = ({ value }: IntegerAttr): Case | undefined => cases.byNumber.get(Number(value));
  return property(cases.summary, 'integer', {
    accepts: (attribute) => attribute.type === type && caseOf(attribute) !== undefined,
    read: (attribute) => caseOf(attribute)!,
    write: (context, value: Case) => integerAttr(context, type, cases.numbers.get(value)!),
    spelling: cases,
  });
}

export const stringProperty: RequiredProperty<ByteString> = property('string attribute', 'string', {
  read: ({ value }) => value,
  write: (context, value: ByteString) => stringAttr(context, value),
  spelling: stringSpelling,
});

/** The name that a symbol defines: stored as a string, and written `@name`. */
export const symbolNameProperty: RequiredProperty<ByteString> = { ...stringProperty, spelling: symbolSpelling };

/** A reference to a symbol in the nearest table. */
export const symbolProperty: RequiredProperty<ByteString> = property('flat symbol reference attribute', 'symbol', {
  accepts: ({ path }) => path.length === 1,
  read: ({ path }) => path[0],
  write: (context, name: ByteString) => symbolRefAttr(context, name),
  spelling: symbolSpelling,
});

export const typeProperty: RequiredProperty<Type> = property('any type attribute', 'type', {
  read: ({ value }) => value,
  write: typeAttr,
  spelling: typeSpelling,
});

export function typePropertyOfKind<Kind extends TypeKind>(kind: Kind): RequiredProperty<TypeOfKind<Kind>> {
  return {
    ...(typeProperty as RequiredProperty<TypeOfKind<Kind>>),
    summary: `type attribute of ${kind} type`,
    accepts: (attribute) => attribute.kind === 'type' && attribute.value.kind === kind,
  };
}

/** Stored as `array<i64: 1, 2>`, and written `[1, 2]`. */
export function denseArrayProperty(element: Type): RequiredProperty<readonly number[]> {
  return property(`${typeText(element)} dense array attribute`, 'dense-array', {
    accepts: (attribute) => attribute.element === element,
    read: ({ values }): readonly number[] => values.map(Number),
    write: (context, values: readonly number[]) => denseArrayAttr(context, element, values),
    spelling: bracketedSpelling('[]', integerSpelling),
  });
}

/** An array attribute whose elements are all of one kind. */
export function arrayProperty<T>(element: RequiredProperty<T>): RequiredProperty<readonly T[]> {
  return property(`array of ${element.summary}`, 'array', {
    accepts: ({ elements }) => elements.every((item) => element.accepts(item)),
    read: ({ elements }): readonly T[] => elements.map((item) => element.read(item)),
    write: (context, items: readonly T[]) =>
      arrayAttr(
        context,
        items.map((item) => element.write(context, item)!),
      ),
  });
}

/** Code sees the attribute's parameters, which for an enumeration is its case. */
export function paramsProperty<Params>(definition: AttributeDefinition<Params>): RequiredProperty<Params> {
  return property(`#${definition.name} attribute`, 'dialect', {
    accepts: definition.is,
    read: ({ params }) => params as Params,
    write: (context, params: Params) => definition.create(context, params),
    spelling: {
      parse: (parser) => definition.parse(parser).params,
      print: (params, style) => definition.printBody(params, style),
      startsHere: definition.startsHere,
    },
  });
}

/** Code sees the attribute itself. */
export function dialectProperty<Params>(
  definition: AttributeDefinition<Params>,
): RequiredProperty<DialectAttr<Params>> {
  return { ...attributeWhere(`#${definition.name} attribute`, definition.is), spelling: definition };
}
