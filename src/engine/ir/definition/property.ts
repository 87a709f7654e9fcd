import type { Attribute } from '../attributes/attributes.ts';
import type { Context } from '../context.ts';

export type Presence =
  | 'required'
  | 'optional'
  /** Where it is not given, its fallback is stored, and shows in generic form. */
  | 'stored-default'
  /** Where it is not given, it reads as its fallback, and nothing is stored. */
  | 'implied-default';

/** An attribute that belongs to an operation, and the plain value of type `T` that code sees it as. */
export interface Property<T = unknown, P extends Presence = Presence> {
  /** Completes "failed to satisfy constraint: ...". */
  readonly summary: string;
  readonly presence: P;
  /** What it reads as where it is absent. */
  readonly fallback?: T;
  /** Upstream holds it as a C++ value: it shows in generic form, and never in an attribute dictionary. */
  readonly isNative?: boolean;
  accepts(attribute: Attribute): boolean;
  read(attribute: Attribute): T;
  /** Nothing where the value is expressed by the attribute's absence. */
  write(context: Context, value: T): Attribute | undefined;
}

export function omittable<T>(property: Property<T, 'required'>): Property<T | undefined, 'optional'> {
  return { ...property, presence: 'optional' };
}

export function storedDefault<T>(property: Property<T, 'required'>, fallback: T): Property<T, 'stored-default'> {
  return { ...property, presence: 'stored-default', fallback };
}

export function impliedDefault<T>(property: Property<T, 'required'>, fallback: T): Property<T, 'implied-default'> {
  return { ...property, presence: 'implied-default', fallback };
}

/** Whether the attribute says no more than its absence would. */
export function isFallback(context: Context, property: Property, attribute: Attribute): boolean {
  return property.fallback !== undefined && property.write(context, property.fallback) === attribute;
}
