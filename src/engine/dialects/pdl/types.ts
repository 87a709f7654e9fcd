import type { Context } from '../../ir/context.ts';
import { typeWhere, type ValueConstraint } from '../../ir/definition/constraints.ts';
import type { Type } from '../../ir/types/types.ts';
import { defineType, type TypeDefinition } from '../../syntax/declare/define-type.ts';
import { enclosedSpelling, type Spelling } from '../../syntax/declare/spelling.ts';

export const AttributeType = defineType({ name: 'pdl.attribute', summary: 'In a pattern, stands for an attribute.' });
export const OperationType = defineType({ name: 'pdl.operation', summary: 'In a pattern, stands for an operation.' });
export const TypeType = defineType({ name: 'pdl.type', summary: 'In a pattern, stands for a type.' });
export const ValueType = defineType({ name: 'pdl.value', summary: 'In a pattern, stands for a value.' });

const ELEMENTS = { attribute: AttributeType, operation: OperationType, type: TypeType, value: ValueType };

/** What a handle stands for. */
export type Element = keyof typeof ELEMENTS;

const elementSpelling: Spelling<Element> = {
  parse(parser) {
    if (parser.at('range')) throw parser.failure('element of pdl.range cannot be another range');
    if (!Object.hasOwn(ELEMENTS, parser.spelling)) throw parser.expected("'attribute', 'operation', 'type' or 'value'");
    return parser.take() as Element;
  },
  print: String,
};

export const RangeType: TypeDefinition<Element> = defineType({
  name: 'pdl.range',
  summary: 'In a pattern, stands for any number of values, types, attributes or operations.',
  body: enclosedSpelling('<>', elementSpelling),
});

export const PDL_TYPES = [...Object.values(ELEMENTS), RangeType];

export function handleType(element: Element): Type {
  return ELEMENTS[element].constraint.exactly!;
}

export function rangeType(context: Context, element: Element): Type {
  return RangeType.create(context, element);
}

/** Of a handle or a range. Nothing for a type of another dialect. */
export function elementOf(type: Type): Element | undefined {
  return RangeType.match(type) ?? (Object.keys(ELEMENTS) as Element[]).find((element) => type === handleType(element));
}

export const AnyHandle = typeWhere('pdl type', (type) => elementOf(type) !== undefined);

export function rangeOf(element: Element): ValueConstraint {
  return typeWhere(`!pdl.range<${element}>`, (type) => RangeType.match(type) === element);
}

export function oneOrRangeOf(element: Element): ValueConstraint {
  return typeWhere(`!pdl.${element} or !pdl.range<${element}>`, (type) => elementOf(type) === element);
}
