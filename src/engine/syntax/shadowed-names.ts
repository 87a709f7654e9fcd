// Upstream holds a few properties as plain C++ values. An attribute of the same name in a dictionary is another thing.
import type { Attribute } from '../ir/attributes/attributes.ts';
import type { OpDefinition } from '../ir/definition/op-definition.ts';
import type { ByteString } from '../support/byte-string.ts';

const MARK = '\0';

/** The key for the dictionary entry `name`. It is marked where a native property has that name, to keep both. */
export function dictionaryKey({ properties }: OpDefinition, name: ByteString): ByteString {
  return properties.get(name)?.isNative ? name + MARK : name;
}

export function writtenEntry(
  definition: OpDefinition,
  entry: readonly [ByteString, Attribute],
): readonly [ByteString, Attribute] {
  const [key, value] = entry;
  return key.endsWith(MARK) && dictionaryKey(definition, key.slice(0, -1)) === key ? [key.slice(0, -1), value] : entry;
}
