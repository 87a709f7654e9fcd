import { DEFAULT_LAYOUT } from '../ir/data-layout/data-layout.ts';
import { parseDataLayout } from '../ir/data-layout/parse.ts';
import { layoutOfTriple } from '../ir/data-layout/target-layouts.ts';
import type { Operation } from '../ir/operation.ts';
import type { Target } from './machine/target.ts';
import { Trap } from './stops.ts';

/** A module that names no target runs as it would under `lli` on an ordinary computer. */
const DEFAULT_TRIPLE = 'x86_64-unknown-linux-gnu';

let defaultTarget: Target | undefined;

function targetFrom(triple: string, layout: string | undefined = layoutOfTriple(triple)): Target {
  return { triple, layout: layout ? parseDataLayout(layout).layout : DEFAULT_LAYOUT };
}

/** That of the first module to state one, with the fault that keeps a run from starting, if there is one. */
export function targetOf(...modules: readonly Operation[]): { target: Target; fault?: Trap } {
  try {
    const stated = modules
      .map((module) =>
        [...module.context.registry.dialects.values()].flatMap((dialect) => dialect.statedTarget?.(module) ?? []),
      )
      .find((parts) => parts.some(({ triple, layout }) => triple || layout));
    if (!stated) return { target: (defaultTarget ??= targetFrom(DEFAULT_TRIPLE)) };
    const triple = stated.find((part) => part.triple)?.triple ?? DEFAULT_TRIPLE;
    return { target: targetFrom(triple, stated.find((part) => part.layout)?.layout) };
  } catch (fault) {
    if (!(fault instanceof Trap)) throw fault;
    return { target: { triple: DEFAULT_TRIPLE, layout: DEFAULT_LAYOUT }, fault };
  }
}
