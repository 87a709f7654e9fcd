import type { Builder } from '../../ir/builder.ts';
import { INDEX } from '../../ir/types/builtin-types.ts';
import { typesOf, type Value } from '../../ir/value.ts';
import { checkRank } from '../../support/limits.ts';
import { For, Yield } from './operations.ts';

/** One entry for each loop, outermost first. */
export type LoopBounds = Readonly<Record<'lowerBounds' | 'upperBounds' | 'steps', readonly Value[]>>;

/** A nest of `scf.for` that carries `inits`. `body` writes one iteration, and gives the values for the next. */
export function createLoopNest(
  builder: Builder,
  { lowerBounds, upperBounds, steps }: LoopBounds,
  inits: readonly Value[],
  body: (counters: readonly Value[], carried: readonly Value[]) => readonly Value[],
): readonly Value[] {
  checkRank(steps.length, builder.origin.span);
  const nest = (counters: readonly Value[], values: readonly Value[]): readonly Value[] => {
    const depth = counters.length;
    if (depth === steps.length) return body(counters, values);
    const bounds = { lowerBound: lowerBounds[depth], upperBound: upperBounds[depth], step: steps[depth] };
    const loop = builder.create(For, { ...bounds, inits: values }, typesOf(values));
    builder.aside(() => {
      const [counter, ...carried] = builder.createBlock(loop.regions[0], [INDEX, ...typesOf(values)]).arguments;
      builder.create(Yield, { values: nest([...counters, counter], carried) });
    });
    return loop.results;
  };
  return nest([], inits);
}
