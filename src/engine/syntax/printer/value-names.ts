// What both ways of naming share.
import type { Operation } from '../../ir/operation.ts';
import { commaList } from '../../ir/text/names.ts';

/** Makes a name fit to follow a sigil. */
export function sanitizedName(name: string): string {
  const safe = name.replace(/[^\w$.-]/g, (found) =>
    found === ' ' ? '_' : found.charCodeAt(0).toString(16).toUpperCase(),
  );
  return /^\d/.test(safe) ? `_${safe}` : safe;
}

/** A result with a hint starts a group, as the first one does. The others are numbered within theirs: `%r#1`. */
export function assignResultNames(
  op: Operation,
  hints: readonly (string | undefined)[] | undefined,
  fresh: (hint: string | undefined) => string,
): void {
  const { results } = op;
  for (let start = 0, end = 1; start < results.length; start = end++) {
    while (end < results.length && hints?.[end] === undefined) end++;
    const name = fresh(hints?.[start]);
    if (end - start === 1) results[start].printedName = name;
    else for (let i = start; i < end; i++) results[i].printedName = `${name}#${i - start}`;
  }
}

/** What stands before the equals sign: `%a, %r:2`. */
export function resultGroupsText(op: Operation): string {
  if (op.soleResult) return op.soleResult.printedName;
  const counts = new Map<string, number>();
  for (const { printedName } of op.results) {
    const [name] = printedName.split('#');
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return commaList([...counts], ([name, count]) => (count === 1 ? name : `${name}:${count}`));
}
