import { optional, typeWhere, variadic } from '../../ir/definition/constraints.ts';
import { defineOp } from '../../ir/definition/op-definition.ts';
import { omittable, storedDefault } from '../../ir/definition/property.ts';
import { typeText } from '../../ir/text/style.ts';
import { I16 } from '../../ir/types/builtin-types.ts';
import {
  anyAttribute,
  arrayProperty,
  booleanProperty,
  i32Property,
  integerProperty,
  stringProperty,
  symbolNameProperty,
  typeProperty,
} from '../../syntax/declare/properties.ts';
import { integerSpelling } from '../../syntax/declare/spelling.ts';
import { impliedRange, namedAttributes, typeOfRange, typeOfResults } from './directives.ts';
import {
  AnyHandle,
  AttributeType,
  elementOf,
  handleType,
  oneOrRangeOf,
  OperationType,
  rangeOf,
  RangeType,
  TypeType,
  ValueType,
} from './types.ts';
import { isInRewrite, verifyBindingUse, verifyPatternBody, verifyResultTypesAreKnown } from './verify.ts';

const IN_PATTERN = ['pdl.pattern'];
const IN_REWRITE = ['pdl.rewrite'];

export const GREATEST_BENEFIT = 2 ** 15 - 1;

export const Pattern = defineOp({
  name: 'pdl.pattern',
  summary:
    'A rewrite rule: what to look for, and in its last operation what to make of it. Where several match, the greatest benefit wins.',
  properties: {
    benefit: integerProperty(I16, { ...integerSpelling, parse: (parser) => parser.integer(0, GREATEST_BENEFIT) }),
    sym_name: omittable(symbolNameProperty),
  },
  regions: { body: 'one-block' },
  traits: ['isolatedFromAbove', 'symbol'],
  defaultDialect: 'pdl',
  format: `($sym_name^)? ':' 'benefit' '(' $benefit ')' attr-dict-with-keyword $body`,
  verify: ({ benefit }) => (benefit < 0 ? 'expected a benefit that is not negative' : undefined),
  verifyRegions: ({ operation }) => verifyPatternBody(operation),
});

export const Rewrite = defineOp({
  name: 'pdl.rewrite',
  summary: 'Ends a pattern, and holds what is done where it matches. Its operand is where matching starts.',
  operands: { root: optional(OperationType.constraint), externalArgs: variadic(AnyHandle) },
  properties: { name: omittable(stringProperty) },
  regions: { body: 'at-most-one-block' },
  traits: ['terminator', 'noTerminator'],
  parents: IN_PATTERN,
  defaultDialect: 'pdl',
  format: `($root^)? ('with' $name^ ('(' $externalArgs^ ':' type($externalArgs) ')')?)? ($body^)? attr-dict-with-keyword`,
  verifyRegions({ name, body, externalArgs }) {
    if (name !== undefined)
      return body.isEmpty ? undefined : 'expected rewrite region to be empty when rewrite is external';
    if (body.isEmpty) return 'expected rewrite region to be non-empty if external name is not specified';
    if (body.first!.arguments.length > 0) return 'region should have no arguments';
    return externalArgs.length > 0 ? 'expected no external arguments when the rewrite is specified inline' : undefined;
  },
});

export const OperationOp = defineOp({
  name: 'pdl.operation',
  summary: 'An operation with these operands, attributes and result types: one to find, or in a rewrite one to create.',
  operands: {
    operandValues: variadic(oneOrRangeOf('value')),
    attributeValues: variadic(AttributeType.constraint),
    typeValues: variadic(oneOrRangeOf('type')),
  },
  results: { op: OperationType.constraint },
  properties: { opName: omittable(stringProperty), attributeValueNames: arrayProperty(stringProperty) },
  format: `($opName^)? ('(' $operandValues^ ':' type($operandValues) ')')?
    custom<Attributes>($attributeValues, $attributeValueNames) ('->' '(' $typeValues^ ':' type($typeValues) ')')? attr-dict`,
  directives: { Attributes: namedAttributes },
  verify({ operation, opName, attributeValueNames: names, attributeValues: values, typeValues }) {
    if (names.length !== values.length)
      return `expected the same number of attribute values and attribute names, got ${names.length} names and ${values.length} values`;
    if (!isInRewrite(operation)) return verifyBindingUse({ operation });
    if (opName === undefined) return 'must have an operation name when nested within a `pdl.rewrite`';
    return verifyResultTypesAreKnown(operation, opName, typeValues);
  },
});

export const Operand = defineOp({
  name: 'pdl.operand',
  summary: 'Matches any one operand, or one of the given type.',
  operands: { valueType: optional(TypeType.constraint) },
  results: { value: ValueType.constraint },
  parents: IN_PATTERN,
  format: `(':' $valueType^)? attr-dict`,
  verify: verifyBindingUse,
});

export const Operands = defineOp({
  name: 'pdl.operands',
  summary: 'Matches any number of operands, or those of the given types.',
  operands: { valueType: optional(rangeOf('type')) },
  results: { value: rangeOf('value') },
  parents: IN_PATTERN,
  format: `(':' $valueType^ '' custom<Types>(type($valueType)))? '' custom<Values>(type($value)) attr-dict`,
  directives: { Types: impliedRange('valueType', 'type'), Values: impliedRange('value', 'value') },
  verify: verifyBindingUse,
});

export const AttributeOp = defineOp({
  name: 'pdl.attribute',
  summary: 'Matches any attribute, or one of the given type, or stands for the given one.',
  operands: { valueType: optional(TypeType.constraint) },
  results: { attr: AttributeType.constraint },
  properties: { value: omittable(anyAttribute) },
  format: `(':' $valueType^)? ('=' $value^)? attr-dict-with-keyword`,
  verify({ operation, value, valueType }) {
    if (value) return valueType && 'expected only one of [`type`, `value`] to be set';
    if (isInRewrite(operation)) return 'expected constant value when specified within a `pdl.rewrite`';
    return verifyBindingUse({ operation });
  },
});

export const TypeOp = defineOp({
  name: 'pdl.type',
  summary: 'Matches any type, or stands for the given one.',
  results: { result: TypeType.constraint },
  properties: { constantType: omittable(typeProperty) },
  format: `attr-dict (':' $constantType^)?`,
  verify: (op) => (op.constantType ? undefined : verifyBindingUse(op)),
});

export const Types = defineOp({
  name: 'pdl.types',
  summary: 'Matches any number of types, or stands for the given ones.',
  results: { result: rangeOf('type') },
  properties: { constantTypes: omittable(arrayProperty(typeProperty)) },
  format: `attr-dict (':' $constantTypes^)? '' custom<Types>(type($result))`,
  directives: { Types: impliedRange('result', 'type') },
  verify: (op) => (op.constantTypes ? undefined : verifyBindingUse(op)),
});

export const Result = defineOp({
  name: 'pdl.result',
  summary: 'One result of an operation, by its position.',
  operands: { parent: OperationType.constraint },
  results: { val: ValueType.constraint },
  properties: { index: i32Property },
  traits: ['pure'],
  format: `$index 'of' $parent attr-dict`,
});

export const Results = defineOp({
  name: 'pdl.results',
  summary: 'All results of an operation, or one of the groups that it declares.',
  operands: { parent: OperationType.constraint },
  results: { val: oneOrRangeOf('value') },
  properties: { index: omittable(i32Property) },
  traits: ['pure'],
  format: `($index^)? 'of' $parent custom<Type>(ref($index), type($val)) attr-dict`,
  directives: { Type: typeOfResults },
  verify: ({ index, val }) =>
    index === undefined && ValueType.is(val.type)
      ? "expected `pdl.range<value>` result type when no index is specified, but got: '!pdl.value'"
      : undefined,
});

export const Range = defineOp({
  name: 'pdl.range',
  summary: 'Joins values or types, and ranges of them, into one range.',
  operands: { arguments: variadic(AnyHandle) },
  results: {
    result: typeWhere('a range of types or values', (type) => ['type', 'value'].includes(RangeType.match(type) ?? '')),
  },
  traits: ['pure'],
  parents: IN_REWRITE,
  format: `($arguments^ ':' type($arguments))? custom<Type>(ref(type($arguments)), type($result)) attr-dict`,
  directives: { Type: typeOfRange },
  verify(op) {
    const wanted = elementOf(op.result.type)!;
    const other = op.arguments.map(({ type }) => elementOf(type)!).find((element) => element !== wanted);
    return (
      other &&
      `expected operand to have element type '${typeText(handleType(wanted))}', but got '${typeText(handleType(other))}'`
    );
  },
});

export const Replace = defineOp({
  name: 'pdl.replace',
  summary: 'Erases an operation. Its users get the given values, or the results of the given operation.',
  operands: {
    opValue: OperationType.constraint,
    replOperation: optional(OperationType.constraint),
    replValues: variadic(oneOrRangeOf('value')),
  },
  parents: IN_REWRITE,
  format: `$opValue 'with' ('(' $replValues^ ':' type($replValues) ')')? ($replOperation^)? attr-dict`,
  verify: ({ replOperation, replValues }) =>
    replOperation && replValues.length > 0
      ? 'expected no replacement values to be provided when the replacement operation is present'
      : undefined,
});

export const Erase = defineOp({
  name: 'pdl.erase',
  summary: 'Erases an operation whose results nothing uses.',
  operands: { opValue: OperationType.constraint },
  parents: IN_REWRITE,
  format: `$opValue attr-dict`,
});

export const ApplyNativeConstraint = defineOp({
  name: 'pdl.apply_native_constraint',
  summary: 'Lets a pattern match only where a function of the host agrees. Here the functions are the built-ins.',
  operands: { args: variadic(AnyHandle) },
  results: { results: variadic(AnyHandle) },
  properties: { name: stringProperty, isNegated: storedDefault(booleanProperty, false) },
  parents: IN_PATTERN,
  format: `$name '(' $args ':' type($args) ')' (':' type($results)^)? attr-dict`,
  verify({ args, results }) {
    if (args.length === 0) return 'expected at least one argument';
    return results.some(({ type }) => OperationType.is(type))
      ? 'returning an operation from a constraint is not supported'
      : undefined;
  },
});

export const ApplyNativeRewrite = defineOp({
  name: 'pdl.apply_native_rewrite',
  summary: 'Calls a function of the host in a rewrite. Here the functions are the built-ins.',
  operands: { args: variadic(AnyHandle) },
  results: { results: variadic(AnyHandle) },
  properties: { name: stringProperty },
  parents: IN_REWRITE,
  format: `$name ('(' $args^ ':' type($args) ')')? (':' type($results)^)? attr-dict`,
  verify: ({ args, results }) =>
    args.length + results.length === 0 ? 'expected at least one argument or result' : undefined,
});
