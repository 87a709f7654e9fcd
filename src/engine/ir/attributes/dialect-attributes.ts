import type { Context } from '../context.ts';
import { Contents, uniqued, type Uniqued } from '../uniqued.ts';
import type { AttributeClass, DialectAttr } from './attributes.ts';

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
  const keyOf = (item: unknown): string => {
    if (item === undefined) return '';
    if (typeof item === 'string') return `${item.length}"${item}`;
    if (typeof item !== 'object' || item === null) return `${item as number | bigint | boolean}`;
    if ('cachedText' in item) {
      contents |= (item as Uniqued).contents;
      return `#${(item as Uniqued).id}`;
    }
    let key = '[';
    for (const part of Array.isArray(item) ? item : Object.values(item)) key += `${keyOf(part)},`;
    return `${key}]`;
  };
  return context.intern(definition.name, keyOf(params), () =>
    uniqued({ kind: 'dialect', definition, params }, contents),
  );
}
