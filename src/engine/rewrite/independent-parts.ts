import type { Operation } from '../ir/operation.ts';

/**
 * The operations of a module, if no value links one of them to another. A driver finishes each before the next:
 * one function stays in the processor's cache, and a large module does not.
 */
export function independentParts(root: Operation): Operation[] | undefined {
  const block = root.has('symbolTable') && root.regions[0].hasOneBlock ? root.regions[0].first : undefined;
  const parts = block?.operations();
  return parts?.every((part) => part.resultCount === 0) ? parts : undefined;
}
