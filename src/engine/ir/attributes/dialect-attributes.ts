import { hashText, mix } from '../../support/hash.ts';
import type { Context } from '../context.ts';
import { isUniqued } from '../parameters.ts';
import { Contents, newId } from '../uniqued.ts';
import type { AttributeClass, DialectAttr } from './attributes.ts';

/** ../parameters.ts says what `params` may hold. */
export function dialectAttr<Params>(
  context: Context,
  definition: AttributeClass<Params>,
  params: Params,
): DialectAttr<Params> {
  const digest: Digest = { contents: definition.alias ? Contents.Alias : Contents.Nothing };
  const hash = mix(definition.name.length, hashOf(params, digest));
  const { contents } = digest;
  return context.internByHash<DialectAttr<Params>>(
    hash,
    (other) => other.kind === 'dialect' && other.definition.name === definition.name && areEqual(other.params, params),
    () => ({ id: newId(), contents, cachedText: undefined, kind: 'dialect', definition, params }),
  );
}

/** Collects the `Contents` of the parameters while they are hashed, which saves a second walk. */
interface Digest {
  contents: number;
}

function hashOf(item: unknown, digest: Digest): number {
  if (item === undefined) return 0;
  if (typeof item === 'string') return hashText(item);
  if (typeof item !== 'object' || item === null) return hashOfScalar(item as number | bigint | boolean);
  let hash = 1;
  if (Array.isArray(item)) for (const part of item) hash = mix(hash, hashOf(part, digest));
  else if (isUniqued(item)) {
    digest.contents |= item.contents;
    return item.id;
  } else for (const name in item) hash = mix(hash, hashOf(item[name as keyof object], digest));
  return hash;
}

function hashOfScalar(item: number | bigint | boolean): number {
  const number = Number(item);
  return (number | 0) === number ? number : hashText(`${item}`);
}

function areEqual(left: unknown, right: unknown): boolean {
  if (left === right) return true;
  if (typeof left !== 'object' || typeof right !== 'object' || left === null || right === null) return false;
  if (Array.isArray(left))
    return Array.isArray(right) && left.length === right.length && left.every((part, i) => areEqual(part, right[i]));
  if (isUniqued(left) || isUniqued(right)) return false;
  for (const name in left) if (!areEqual(left[name as keyof object], right[name as keyof object])) return false;
  for (const name in right) if (right[name as keyof object] !== undefined && !(name in left)) return false;
  return true;
}
