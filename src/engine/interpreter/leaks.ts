// The buffers that a program has allocated and not freed by the time it returns.
import { ownEffects } from '../ir/effects.ts';
import type { Operation } from '../ir/operation.ts';
import type { Diagnostic } from '../support/diagnostics.ts';
import { groupBy } from '../support/group-by.ts';
import type { Span } from '../support/span.ts';
import type { TypedDatum } from './entry-call.ts';
import type { Machine } from './machine/machine.ts';
import { described } from './memory/descriptors.ts';

/** Those that one place in the text has left. */
export interface Leak {
  readonly span: Span;
  readonly count: number;
  /** Of all of them together. */
  readonly bytes: number;
}

/** A call of `malloc` is not among them: C programs leave memory to the system as a matter of course. */
function placesOfBufferAllocations(module: Operation): Set<Span> {
  const places = new Set<Span>();
  module.walk((op) => {
    const givesBuffer = op.soleResult?.type.kind === 'memref';
    if (givesBuffer && ownEffects(op)?.some(({ kind }) => kind === 'allocate')) places.add(op.span);
  });
  return places;
}

/** In the order of the text. What the entry function has `returned` is its caller's to free. */
export function findLeaks(machine: Machine, returned: readonly TypedDatum[]): Leak[] {
  const live = machine.memory.liveHeapObjects();
  if (live.size === 0) return [];
  for (const { datum, type } of returned) {
    if (type.kind !== 'memref') continue;
    live.delete(machine.memory.objectAt(described(machine, datum, type).allocated)!);
  }
  const places = placesOfBufferAllocations(machine.linker.module);
  return [...groupBy([...live], ({ createdAt }) => createdAt)]
    .filter(([span]) => places.has(span))
    .map(([span, objects]) => ({
      span,
      count: objects.length,
      bytes: objects.reduce((sum, { size }) => sum + size, 0),
    }))
    .sort((a, b) => a.span.start - b.span.start);
}

export function remarkOnLeak({ span, count, bytes }: Leak): Diagnostic {
  const size = `${bytes} ${bytes === 1 ? 'byte' : 'bytes'}`;
  const message =
    count === 1
      ? `this buffer of ${size} was never freed`
      : `${count} buffers from here, ${size} in all, were never freed`;
  return { severity: 'remark', code: 'leak', span, message, notes: [], fixes: [] };
}
