/** What words mean, in a sentence or two each. Backticks mark code. */
export type Glossary = ReadonlyMap<string, string>;

/** A key with spaces in it lists several words that mean the same. */
export function glossary(entries: Readonly<Record<string, string>>): Glossary {
  return new Map(Object.entries(entries).flatMap(([words, text]) => words.split(' ').map((word) => [word, text])));
}

/** The same pairs, from the other side. Of several with one value, the first. */
export function inverse(pairs: ReadonlyMap<string, string>): ReadonlyMap<string, string> {
  return new Map(Array.from(pairs, ([key, value]) => [value, key] as const).reverse());
}

/** From a list such as `addi=add muli=mul`. */
export function pairs(list: string): ReadonlyMap<string, string> {
  return new Map(list.split(/\s+/).map((pair) => pair.split('=') as [string, string]));
}
