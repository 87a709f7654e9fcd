// Which pass of a pipeline made an operation. Nothing records that, so the pipeline is run once more and watched.
import type { Operation } from '../../ir/operation.ts';
import { unloweredOperations } from '../../passes/lowering-order.ts';
import type { Plan } from '../../passes/pipeline.ts';
import { Diagnostics } from '../../support/diagnostics.ts';

/** The position in the pipeline of the pass that made an unlowered operation, or -1 where it is the source's own. */
export type MakerOf = (op: Operation) => number;

/** Tells an operation in a copy of its module too. */
export function placeOf({ name, span }: Operation): string {
  return `${name} ${span.start}`;
}

/** It runs the passes on `source` itself, which must not be used afterwards. */
export function traceMakers(source: Operation, plan: Plan): MakerOf {
  let module: Operation | undefined = source;
  let makers = new Map<string, number>();
  for (let position = -1; module;) {
    const earlier = makers;
    makers = new Map(unloweredOperations(module).map((op) => [placeOf(op), earlier.get(placeOf(op)) ?? position]));
    const step = plan(module);
    if (step?.entry !== undefined) position++;
    module = step?.run(module, new Diagnostics())?.module;
  }
  return (op) => makers.get(placeOf(op)) ?? -1;
}
