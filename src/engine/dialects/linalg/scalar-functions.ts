// What `add`, `exp` or a cast in a named operation comes to, which depends on the type of the elements.
import { floatAttr } from '../../ir/attributes/builtin-attributes.ts';
import type { Builder } from '../../ir/builder.ts';
import { defineOp, type OpDefinition } from '../../ir/definition/op-definition.ts';
import { quotedType, quotedTypes } from '../../ir/text/style.ts';
import { I1 } from '../../ir/types/builtin-types.ts';
import { bitWidth } from '../../ir/types/queries.ts';
import type { FloatType, Type } from '../../ir/types/types.ts';
import { typesOf, type Value } from '../../ir/value.ts';
import { floatFromNumber } from '../../support/float/convert.ts';
import * as arith from '../arith/operations.ts';
import * as math from '../math/operations.ts';
import { BINARY_FUNCTIONS, type ScalarFn, type TypeFn } from './attributes.ts';

/** Is told why the elements do not suit a function. */
export type Refusal = (reason: string) => never;

type ElementKind = 'float' | 'integer' | 'bool' | 'complex';

/** Stands for an operation of a dialect that no package defines. */
export function unregisteredOp(name: string): OpDefinition {
  return defineOp({ name, summary: 'An operation that Lowerdeck does not know.', traits: ['unregistered'] });
}

const OPERATIONS: Readonly<Record<Exclude<ScalarFn, 'select'>, Partial<Record<ElementKind, OpDefinition>>>> = {
  exp: { float: math.Exp },
  log: { float: math.Log },
  abs: { float: math.AbsF },
  ceil: { float: math.Ceil },
  floor: { float: math.Floor },
  negf: { float: arith.NegF },
  reciprocal: { float: arith.DivF },
  round: { float: math.Round },
  sqrt: { float: math.Sqrt },
  rsqrt: { float: math.Rsqrt },
  square: { float: arith.MulF },
  tanh: { float: math.Tanh },
  erf: { float: math.Erf },
  add: { float: arith.AddF, integer: arith.AddI, bool: arith.OrI, complex: unregisteredOp('complex.add') },
  sub: { float: arith.SubF, integer: arith.SubI, complex: unregisteredOp('complex.sub') },
  mul: { float: arith.MulF, integer: arith.MulI, bool: arith.AndI, complex: unregisteredOp('complex.mul') },
  div: { float: arith.DivF, integer: arith.DivSI, complex: unregisteredOp('complex.div') },
  div_unsigned: { integer: arith.DivUI },
  max_signed: { float: arith.MaximumF, integer: arith.MaxSI, bool: arith.MaxSI },
  min_signed: { float: arith.MinimumF, integer: arith.MinSI, bool: arith.MinSI },
  max_unsigned: { integer: arith.MaxUI },
  min_unsigned: { integer: arith.MinUI },
  powf: { float: math.PowF },
};

export function arityOf(name: ScalarFn): number {
  if (name === 'select') return 3;
  return BINARY_FUNCTIONS.some((binary) => binary === name) ? 2 : 1;
}

export function applyFunction(builder: Builder, name: ScalarFn, values: readonly Value[], refuse: Refusal): Value {
  const { type } = values.at(-1)!;
  const alike = name === 'select' ? values.slice(1) : values;
  if (alike.some((value) => value.type !== type))
    refuse(`'${name}' needs elements of one type, but gets ${quotedTypes(typesOf(alike))}`);
  const definition =
    name === 'select' ? arith.Select : OPERATIONS[name][(type === I1 ? 'bool' : type.kind) as ElementKind];
  if (!definition) refuse(`'${name}' is not defined for elements of type ${quotedType(type)}`);
  let operands = values;
  if (name === 'square') operands = [values[0], values[0]];
  if (name === 'reciprocal') operands = [createOne(builder, type as FloatType), values[0]];
  return builder.createGeneric(definition, { operands, resultTypes: [type] }).soleResult!;
}

function createOne(builder: Builder, type: FloatType): Value {
  return builder.value(arith.Constant, { value: floatAttr(builder.context, type, floatFromNumber(type.format, 1)) });
}

export function applyCast(builder: Builder, cast: TypeFn, value: Value, type: Type, refuse: Refusal): Value {
  if (value.type === type) return value;
  if (type.kind === 'complex') refuse('Lowerdeck does not support conversions to complex numbers');
  const definition = conversion(value.type, type, cast === 'cast_unsigned');
  if (!definition) refuse(`it has no conversion from ${quotedType(value.type)} to ${quotedType(type)}`);
  return builder.createGeneric(definition, { operands: [value], resultTypes: [type] }).soleResult!;
}

function conversion(from: Type, to: Type, isUnsigned: boolean): OpDefinition | undefined {
  const growth = bitWidth(to) - bitWidth(from);
  switch (`${from.kind} to ${to.kind}`) {
    case 'index to integer':
      return arith.IndexCast;
    case 'float to integer':
      return isUnsigned ? arith.FPToUI : arith.FPToSI;
    case 'integer to float':
      return isUnsigned ? arith.UIToFP : arith.SIToFP;
    case 'integer to integer':
      if (growth > 0) return isUnsigned ? arith.ExtUI : arith.ExtSI;
      return growth < 0 ? arith.TruncI : undefined;
    case 'float to float':
      if (growth > 0) return arith.ExtF;
      return growth < 0 ? arith.TruncF : undefined;
    default:
      return undefined;
  }
}
