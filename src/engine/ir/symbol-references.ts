import type { Attribute, SymbolRefAttr } from './attributes/attributes.ts';

/** At any depth, also among the parameters of a dialect's attribute. What is in `seen` is passed over. */
export function referencesIn(attributes: Iterable<Attribute>, seen: Set<object>): SymbolRefAttr[] {
  const references: SymbolRefAttr[] = [];
  const pending: unknown[] = [...attributes];
  while (pending.length > 0) {
    const item = pending.pop();
    if (typeof item !== 'object' || item === null || seen.has(item)) continue;
    seen.add(item);
    if (!('contents' in item)) {
      for (const part of Object.values(item)) pending.push(part);
      continue;
    }
    const attribute = item as Attribute;
    if (attribute.kind === 'symbol') references.push(attribute);
    else if (attribute.kind === 'array') pending.push(attribute.elements);
    else if (attribute.kind === 'dictionary') pending.push([...attribute.entries.values()]);
    else if (attribute.kind === 'distinct') pending.push(attribute.referenced);
    else if (attribute.kind === 'dialect') pending.push(attribute.params);
  }
  return references;
}
