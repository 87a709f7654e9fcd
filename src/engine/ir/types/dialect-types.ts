import type { Attribute } from '../attributes/attributes.ts';
import type { Context } from '../context.ts';
import { forEachUniquedPart, isType, isUniqued } from '../parameters.ts';
import { Contents, uniqued } from '../uniqued.ts';
import type { DialectType, Type, TypeClass } from './types.ts';

const parameterlessTypes = new WeakMap<TypeClass<undefined>, DialectType<undefined>>();

/** ../parameters.ts says what `params` may hold. They are not verified. */
export function dialectType<Params>(
  context: Context,
  definition: TypeClass<Params>,
  params: Params,
): DialectType<Params> {
  if (params === undefined) return parameterlessType(definition as TypeClass<undefined>) as DialectType<Params>;
  return context.intern('dialect', [definition, ...keyOf(params)], () => {
    let contents: number = Contents.Nothing;
    forEachUniquedPart(params, (part) => (contents |= part.contents));
    return uniqued({ kind: 'dialect', definition, params, parts: typesAmong(params) }, contents);
  });
}

/** Like `i32`, it is one constant for all contexts. */
export function parameterlessType(definition: TypeClass<undefined>): DialectType<undefined> {
  let type = parameterlessTypes.get(definition);
  if (!type) {
    type = uniqued({ kind: 'dialect', definition, params: undefined, parts: [] });
    parameterlessTypes.set(definition, type);
  }
  return type;
}

function typesAmong(params: unknown): Type[] {
  const types: Type[] = [];
  const visit = (part: Type | Attribute): void => {
    if (isType(part)) types.push(part);
    else if (part.kind === 'type') types.push(part.value);
    else if (part.kind === 'array') part.elements.forEach(visit);
    else if (part.kind === 'dictionary') part.entries.forEach(visit);
  };
  forEachUniquedPart(params, visit);
  return types;
}

const OPEN = Symbol('open');
const CLOSE = Symbol('close');

/** Flat, and equal item by item exactly where the parameters are equal. */
function keyOf(params: unknown): unknown[] {
  if (typeof params !== 'object' || params === null || isUniqued(params)) return [params];
  const fields = Object.entries(params).filter(([, value]) => value !== undefined || Array.isArray(params));
  return [OPEN, ...fields.flatMap(([name, value]) => [name, ...keyOf(value)]), CLOSE];
}
