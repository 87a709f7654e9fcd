import type { Attribute, DenseAttr, SparseAttr } from '../../../ir/attributes/attributes.ts';
import { denseAttr, floatAttr, integerAttr } from '../../../ir/attributes/builtin-attributes.ts';
import type { ValueConstraint } from '../../../ir/definition/constraints.ts';
import { defineOp, type DefinitionOf } from '../../../ir/definition/op-definition.ts';
import type { Problem } from '../../../ir/definition/op-spec.ts';
import type { Context } from '../../../ir/context.ts';
import { quotedType } from '../../../ir/text/style.ts';
import { I8 } from '../../../ir/types/builtin-types.ts';
import { bitWidth, elementCount, isIntegerOrIndex, isScalableVector } from '../../../ir/types/queries.ts';
import type { Type } from '../../../ir/types/types.ts';
import { fitsSigned, fitsUnsigned } from '../../../support/integers.ts';
import { anyAttribute } from '../../../syntax/declare/properties.ts';
import { constantName } from '../../shared/constant-name.ts';
import { PoisonValue, UndefValue, ZeroValue } from '../attributes.ts';
import { AnyLlvmType, Token } from '../constraints.ts';

export const Constant = defineOp({
  name: 'llvm.mlir.constant',
  summary:
    'Turns an attribute into a value. LLVM IR writes constants in place, but in MLIR every operand is the result of something.',
  results: { result: AnyLlvmType },
  properties: { value: anyAttribute },
  traits: ['pure', 'constant'],
  format: `'(' $value ')' attr-dict ':' type($result)`,
  readableName: ({ value }) => (value.kind === 'string' ? 'str' : constantName(value)),
  constantValue: ({ value }) => value,
  verify: ({ value, result }) => checkConstant(value, result.type),
  cachedBySignature: ['verify'],
});

function nullary(
  mnemonic: string,
  summary: string,
  valueOf: (context: Context, type: Type) => Attribute,
): DefinitionOf<Record<never, never>, { result: ValueConstraint }> {
  return defineOp({
    name: `llvm.mlir.${mnemonic}`,
    summary,
    results: { result: AnyLlvmType },
    traits: ['pure', 'constant'],
    format: `attr-dict ':' type($result)`,
    readableName: ({ result }) => (mnemonic === 'zero' && result.type.kind === 'pointer' ? 'null' : mnemonic),
    constantValue: ({ context, result }) => valueOf(context, result.type),
  });
}

export const Undef = nullary('undef', 'A value that may be any bit pattern, and another at each use.', (context) =>
  UndefValue.create(context, undefined),
);

export const Poison = nullary(
  'poison',
  'A value that taints all that is computed from it. Branching on it is undefined behaviour.',
  (context) => PoisonValue.create(context, undefined),
);

export const Zero = nullary(
  'zero',
  "The value whose bits are all zero: LLVM IR's null and zeroinitializer.",
  (context, type) => {
    if (type.kind === 'integer') return integerAttr(context, type, 0);
    if (type.kind === 'float') return floatAttr(context, type, 0n);
    const isNumeric = type.kind === 'vector' && type.element.kind !== 'pointer';
    return isNumeric ? denseAttr(context, type, [0n]) : ZeroValue.create(context, undefined);
  },
);

export const NoneToken = defineOp({
  name: 'llvm.mlir.none',
  summary: "The empty token: LLVM IR's token none.",
  results: { result: Token },
  traits: ['pure'],
  format: `attr-dict ':' type($result)`,
  readableName: () => 'none',
});

export function checkStringType(length: number, type: Type): Problem | undefined {
  if (type.kind === 'array' && type.element === I8 && type.length === BigInt(length)) return undefined;
  return `expected array type of ${length} i8 elements for the string constant`;
}

/** Upstream cuts a value that is too wide down without a word. */
export function checkFits(attribute: Attribute, type: Type): Problem | undefined {
  const { scalar } = flattened(type);
  const written =
    attribute.kind === 'dense' ? attribute.type.element : attribute.kind === 'integer' ? attribute.type : scalar;
  if (scalar.kind !== 'integer' || !isIntegerOrIndex(written) || bitWidth(written) <= scalar.width) return undefined;
  const values = attribute.kind === 'integer' ? [attribute.value] : (attribute as DenseAttr).values;
  const tooWide = values.find((value) => !fitsSigned(value, scalar.width) && !fitsUnsigned(value, scalar.width));
  return tooWide === undefined ? undefined : `constant ${tooWide} does not fit in ${quotedType(scalar)}`;
}

function checkConstant(value: Attribute, type: Type): Problem | undefined {
  if (value.kind === 'string') return checkStringType(value.value.length, type);
  if (type.kind === 'struct') {
    if (value.kind !== 'array') return 'expected array attribute for struct type';
    if (value.elements.length !== type.fields.length) return `expected array attribute of size ${type.fields.length}`;
    const wrong = value.elements.findIndex(
      (field, i) => (field.kind !== 'integer' && field.kind !== 'float') || field.type !== type.fields[i],
    );
    return wrong < 0 ? undefined : `element at index ${wrong} is not an integer or a float of the field's type`;
  }
  switch (value.kind) {
    case 'integer':
      return type.kind === 'integer' ? checkFits(value, type) : 'expected integer type';
    case 'float':
      return checkFloatStorage(value.type, type);
    case 'dense':
    case 'sparse':
      return checkElements(value, type);
    case 'resource':
      return undefined;
    case 'array':
      if (type.kind !== 'array') return 'expected array or struct type for array attribute';
      if (BigInt(value.elements.length) !== type.length) return `expected array attribute of size ${type.length}`;
      if (flattened(type).scalar.kind !== 'struct')
        return 'for array with an array attribute must have a struct element type';
      for (const element of value.elements) {
        const problem =
          ZeroValue.is(element) || UndefValue.is(element) ? undefined : checkConstant(element, type.element);
        if (problem) return problem;
      }
      return undefined;
    default:
      return 'only supports integer, float, string or elements attributes';
  }
}

/** The scalar at the bottom of arrays and vectors, and how many there are. */
function flattened(type: Type): { scalar: Type; count: number } {
  let count = 1;
  for (; type.kind === 'array'; type = type.element) count *= Number(type.length);
  return type.kind === 'vector' ? { scalar: type.element, count: count * elementCount(type) } : { scalar: type, count };
}

/** A float that LLVM has no type for is stored as an integer of its width. */
function checkFloatStorage(written: Type, type: Type): Problem | undefined {
  if (type.kind === 'float') return type === written ? undefined : 'attribute and type have different float semantics';
  return type.kind === 'integer' && type.width === bitWidth(written)
    ? undefined
    : `expected integer type of width ${bitWidth(written)}`;
}

function checkElements(value: DenseAttr | SparseAttr, type: Type): Problem | undefined {
  if (type.kind !== 'vector' && type.kind !== 'array') return 'expected vector or array type';
  const { scalar, count } = flattened(type);
  if (isScalableVector(type)) {
    if (value.kind !== 'dense' || !value.isSplat) return 'scalable vector type requires a splat attribute';
  } else if (count !== elementCount(value.type)) {
    return `type and attribute have a different number of elements: ${count} vs. ${elementCount(value.type)}`;
  }
  const { element } = value.type;
  if (element.kind === 'float') return checkFloatStorage(element, scalar);
  if (element.kind === 'integer' && scalar.kind !== 'integer')
    return 'expected integer element type for integer elements attribute';
  return checkFits(value, type);
}
