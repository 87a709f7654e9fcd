import { I1, I32, I8, INDEX } from '../types/builtin-types.ts';
import { isSignless, isSignlessOrIndex, scalarOf } from '../types/queries.ts';
import type { Type, TypeKind, TypeOfKind } from '../types/types.ts';

export type Arity = 'single' | 'optional' | 'variadic' | 'nested';

/** Says how many values an operand or a result stands for, and of which types. */
export interface ValueConstraint<A extends Arity = 'single', T extends Type = Type> {
  readonly arity: A;
  /** Completes "operand #0 must be ...". */
  readonly summary: string;
  accepts(type: Type): type is T;
  /** Where only one type will do, so that it need not be written. */
  readonly exactly?: Type;
  /** For nested operands: the property that holds the length of each inner list. */
  readonly sizesProperty?: string;
}

export function typeWhere(summary: string, accepts: (type: Type) => boolean): ValueConstraint {
  return { arity: 'single', summary, accepts: accepts as (type: Type) => type is Type };
}

/** Narrows the value's `type` in the operation's view. */
export function typeOfKind<Kind extends TypeKind>(
  summary: string,
  kind: Kind,
  accepts: (type: TypeOfKind<Kind>) => boolean = () => true,
): ValueConstraint<'single', TypeOfKind<Kind>> {
  return {
    arity: 'single',
    summary,
    accepts: (type): type is TypeOfKind<Kind> => type.kind === kind && accepts(type as TypeOfKind<Kind>),
  };
}

export function exactType(summary: string, exactly: Type): ValueConstraint {
  return { ...typeWhere(summary, (type) => type === exactly), exactly };
}

export function optional<T extends Type>(each: ValueConstraint<'single', T>): ValueConstraint<'optional', T> {
  return { ...each, arity: 'optional' };
}

export function variadic<T extends Type>(each: ValueConstraint<'single', T>): ValueConstraint<'variadic', T> {
  return { ...each, arity: 'variadic', summary: `variadic of ${each.summary}` };
}

/** A list of lists, such as the operands that a switch passes to each of its cases. */
export function nested(each: ValueConstraint, sizesProperty: string): ValueConstraint<'nested'> {
  return { ...variadic(each), arity: 'nested', sizesProperty };
}

/** A scalar that passes `accepts`, or a vector or tensor of such. */
export function scalarOrContainer(summary: string, accepts: (scalar: Type) => boolean): ValueConstraint {
  return typeWhere(summary, (type) => accepts(scalarOf(type)));
}

export const AnyType = typeWhere('any type', () => true);
export const Int1 = exactType('1-bit signless integer', I1);
export const Int8 = exactType('8-bit signless integer', I8);
export const Int32 = exactType('32-bit signless integer', I32);
export const Index = exactType('index', INDEX);
export const AnyInteger = typeOfKind('integer', 'integer');
export const AnySignlessInteger = typeOfKind('signless integer', 'integer', isSignless);
export const AnySignlessOrIndex = typeWhere('signless integer or index', isSignlessOrIndex);
export const AnyFloat = typeOfKind('floating-point', 'float');
export const AnyVector = typeOfKind('vector of any type values', 'vector');
export const AnyMemRef = typeOfKind('memref of any type values', 'memref', (type) => type.isRanked);
export const BoolLike = scalarOrContainer('bool-like', (scalar) => scalar === I1);
export const SignlessIntegerLike = scalarOrContainer('signless-integer-like', isSignlessOrIndex);
export const FloatLike = scalarOrContainer('floating-point-like', (scalar) => scalar.kind === 'float');
