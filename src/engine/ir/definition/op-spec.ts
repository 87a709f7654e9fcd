// The declaration of an operation, and the typed view of one that derives from it.
import type { Details } from '../../support/diagnostics.ts';
import type { Span } from '../../support/span.ts';
import type { Attribute } from '../attributes/attributes.ts';
import type { Block } from '../block.ts';
import type { Context } from '../context.ts';
import type { Attributes } from '../op-attributes.ts';
import type { Operation } from '../operation.ts';
import type { Region } from '../region.ts';
import type { SymbolTables } from '../symbols.ts';
import type { Type } from '../types/types.ts';
import type { Value } from '../value.ts';
import type { Arity, ValueConstraint } from './constraints.ts';
import type { Property } from './property.ts';
import type { Trait } from './traits.ts';

export type RegionKind = 'any' | 'one-block' | 'at-most-one-block' | 'variadic-one-block';

export interface SuccessorSpec {
  /** The operands that become the block's arguments: a variadic group, or a nested one for variadic successors. */
  readonly passing?: string;
  readonly isVariadic?: true;
}

export type ValueSpecs = Readonly<Record<string, ValueConstraint<Arity>>>;
export type PropertySpecs = Readonly<Record<string, Property>>;
export type RegionSpecs = Readonly<Record<string, RegionKind>>;
export type SuccessorSpecs = Readonly<Record<string, SuccessorSpec>>;

/** The type of one operand or result, computed from that of another, or of a property. */
export interface DerivedType {
  readonly from: string;
  /** Nothing where `source` is not of the kind that the rule needs. */
  derive(source: Type, context: Context): Type | undefined;
  /** Completes "failed to verify that ...". */
  readonly summary: string;
}

/** What an operation is made of. Each record is in the order of the generic form. */
export interface OpShape<
  Operands = ValueSpecs,
  Results = ValueSpecs,
  Properties = PropertySpecs,
  Regions = RegionSpecs,
  Successors = SuccessorSpecs,
> {
  readonly name: string;
  /** A sentence or two, shown on hover and in the docs. */
  readonly summary: string;
  readonly operands?: Operands;
  readonly results?: Results;
  readonly properties?: Properties;
  readonly regions?: Regions;
  readonly successors?: Successors;
  readonly traits?: readonly Trait[];
  /** Groups of operands, results and typed properties that have one type. */
  readonly sameType?: readonly (readonly string[])[];
  readonly derivedTypes?: Readonly<Record<string, DerivedType>>;
  /** The names of the operations that may directly hold it. */
  readonly parents?: readonly string[];
  /** Where several operand groups vary in length, they are equally long and no sizes are stored. */
  readonly hasEqualGroups?: boolean;
}

/** What a verifier objects to. A string is the message, which gets `'dialect.name' op ` put before it. */
export type Problem = string | DetailedProblem;

export interface DetailedProblem extends Details {
  readonly message: string;
  /** The operation to blame, where it is not the one being verified. */
  readonly at?: Operation;
  readonly span?: Span;
}

export interface Effect {
  readonly kind: 'read' | 'write' | 'allocate' | 'free';
  /** The buffer or pointer, where it is known. */
  readonly on?: Value;
}

/**
 * What an operation does. Higher layers add their hooks by declaration merging, as the syntax does.
 * A hook that mentions its own operation's constant needs its return type written out.
 */
export interface OpHooks<View> {
  /** Runs once the counts, types and properties are known to be as declared. */
  verify?(op: View): Problem | undefined;
  /**
   * Lets operations with one signature share the outcome of `verify`, or the text of the custom form. It promises that
   * the hooks read only attributes, types and the names that the printer gives: not where an operand comes from, what
   * a successor holds, or what is around the operation. Only an operation that occurs by the thousand gains by it.
   */
  readonly cachedBySignature?: readonly ('verify' | 'print')[];
  /** Runs after everything inside has been verified without error. */
  verifyRegions?(op: View): Problem | undefined;
  /** Runs after `verifyRegions` has passed. For what MLIR accepts although it cannot be meant, which gets a warning. */
  doubt?(op: View): DetailedProblem | undefined;
  verifySymbols?(op: View, symbols: SymbolTables): Problem | undefined;
  /** For an operation with the trait `constant`. */
  constantValue?(op: View): Attribute;
  /** Without this hook or a trait that says so, an operation may do anything to memory. */
  effects?(op: View): readonly Effect[] | undefined;
  isSpeculatable?(op: View): boolean;
}

type TypedValue<T> = Value & { readonly type: T };

type ValuesOf<Spec> =
  Spec extends ValueConstraint<infer A, infer T>
    ? {
        single: Type extends T ? Value : TypedValue<T>;
        optional: (Type extends T ? Value : TypedValue<T>) | undefined;
        variadic: readonly Value[];
        nested: readonly (readonly Value[])[];
      }[A]
    : never;

type Widened<T> = T extends Value ? Value : T;
type ValueViews<Specs> = { readonly [Name in keyof Specs]: ValuesOf<Specs[Name]> };
type PropertyViews<Specs> = { readonly [Name in keyof Specs]: Specs[Name] extends Property<infer T> ? T : never };
type RegionViews<Specs> = {
  readonly [Name in keyof Specs]: Specs[Name] extends 'variadic-one-block' ? readonly Region[] : Region;
};
type SuccessorViews<Specs> = {
  readonly [Name in keyof Specs]: Specs[Name] extends { isVariadic: true } ? readonly Block[] : Block;
};

export interface AnyView {
  readonly operation: Operation;
  readonly context: Context;
}

/** An operation with its parts under their declared names. */
export type OpView<Operands, Results, Properties, Regions, Successors> = AnyView &
  ValueViews<Operands> &
  ValueViews<Results> &
  PropertyViews<Properties> &
  RegionViews<Regions> &
  SuccessorViews<Successors>;

type NamesWhere<Specs, Shape> = { [Name in keyof Specs]: Specs[Name] extends Shape ? Name : never }[keyof Specs];
type Requiring<Fields, Names extends keyof Fields> = Pick<Fields, Names> & Partial<Omit<Fields, Names>>;
type OperandArguments<Specs> = { readonly [Name in keyof Specs]: Widened<ValuesOf<Specs[Name]>> };

export interface AnyArguments {
  /** Discardable ones, and properties that are already attributes. */
  readonly attributes?: Attributes;
}

/** What it takes to build an operation. Regions that are not given start empty. */
export type OpArguments<Operands, Properties, Regions, Successors> = AnyArguments &
  Requiring<OperandArguments<Operands>, NamesWhere<Operands, { arity: 'single' }>> &
  Requiring<PropertyViews<Properties>, NamesWhere<Properties, { presence: 'required' }>> &
  Partial<RegionViews<Regions>> &
  SuccessorViews<Successors>;
