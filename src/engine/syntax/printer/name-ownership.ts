// A printer keeps its names in the values and blocks themselves, since looking each up in a map is slow.
import type { Operation } from '../../ir/operation.ts';

let printersAtWork = 0;

/** Runs a printer that names what is in `root`. Started by a hook of another printer, it gives that one's names back. */
export function owningNames<T>(root: Operation, print: () => T): T {
  const restore = printersAtWork > 0 ? savedNames(root) : undefined;
  printersAtWork++;
  try {
    return print();
  } finally {
    printersAtWork--;
    restore?.();
  }
}

function savedNames(root: Operation): () => void {
  const names = new Map<{ printedName: string }, string>();
  root.walk(({ results, regions }) => {
    const blocks = regions.flatMap((region) => region.blocks());
    for (const named of [...results, ...blocks, ...blocks.flatMap((block) => block.arguments)])
      names.set(named, named.printedName);
  });
  return () => names.forEach((name, named) => (named.printedName = name));
}
