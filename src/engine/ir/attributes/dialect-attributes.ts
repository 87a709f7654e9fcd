import { hashText, mix } from '../../support/hash.ts';
import type { Context } from '../context.ts';
import { Contents, newId, type Uniqued } from '../uniqued.ts';
import type { AttributeClass, DialectAttr } from './attributes.ts';
import { valuesOf } from '../../support/values-of.ts';

/**
 * The parameters are plain data: numbers, strings, booleans, types, attributes, and arrays and records of these.
 * Equal parameters must list a record's fields in the same order.
 */
export function dialectAttr<Params>(
  context: Context,
  definition: AttributeClass<Params>,
  params: Params,
): DialectAttr<Params> {
  let contents: number = definition.alias ? Contents.Alias : Contents.Nothing;
  const hashOf = (item: unknown): number => {
    if (item === undefined) return 0;
    if (typeof item === 'string') return hashText(item);
    if (typeof item !== 'object' || item === null) return hashOfScalar(item as number | bigint | boolean);
    if (isUniqued(item)) {
      contents |= item.contents;
      return item.id;
    }
    let hash = 1;
    for (const part of partsOf(item)) hash = mix(hash, hashOf(part));
    return hash;
  };
  return context.internByHash<DialectAttr<Params>>(
    mix(hashText(definition.name), hashOf(params)),
    (other) => other.kind === 'dialect' && other.definition.name === definition.name && areEqual(other.params, params),
    () => ({ id: newId(), contents, cachedText: undefined, kind: 'dialect', definition, params }),
  );
}

/** The types and attributes among the parameters, in order. */
export function forEachUniquedPart(params: unknown, visit: (part: Uniqued) => void): void {
  if (typeof params !== 'object' || params === null) return;
  if (isUniqued(params)) visit(params);
  else for (const part of partsOf(params)) forEachUniquedPart(part, visit);
}

function hashOfScalar(item: number | bigint | boolean): number {
  const number = Number(item);
  return (number | 0) === number ? number : hashText(`${item}`);
}

function isUniqued(item: object): item is Uniqued {
  return 'cachedText' in item;
}

function partsOf(item: object): readonly unknown[] {
  return Array.isArray(item) ? item : valuesOf(item);
}

function areEqual(left: unknown, right: unknown): boolean {
  if (left === right) return true;
  if (typeof left !== 'object' || typeof right !== 'object' || left === null || right === null) return false;
  if (isUniqued(left) || isUniqued(right)) return false;
  const [leftParts, rightParts] = [partsOf(left), partsOf(right)];
  return leftParts.length === rightParts.length && leftParts.every((part, i) => areEqual(part, rightParts[i]));
}
