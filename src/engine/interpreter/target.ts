import { layoutOf } from '../export/module-settings.ts';
import { Refusal } from '../export/refusal.ts';
import { DEFAULT_LAYOUT } from '../ir/data-layout/data-layout.ts';
import { parseDataLayout } from '../ir/data-layout/parse.ts';
import { layoutOfTriple } from '../ir/data-layout/target-layouts.ts';
import type { Operation } from '../ir/operation.ts';
import type { Target } from './machine/target.ts';
import { Trap } from './stops.ts';

/** A module that names no target runs as it would under `lli` on an ordinary computer. */
const DEFAULT_TRIPLE = 'x86_64-unknown-linux-gnu';

/** Its layout is the one that an export would state. Where that cannot be said, a run cannot start either. */
export function targetOf(module: Operation): { target: Target; fault?: Trap } {
  const stated = module.attribute('llvm.target_triple');
  const triple = (stated?.kind === 'string' && stated.value) || DEFAULT_TRIPLE;
  try {
    const text = layoutOf(module) || layoutOfTriple(triple);
    return { target: { triple, layout: text ? parseDataLayout(text).layout : DEFAULT_LAYOUT } };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { target: { triple, layout: DEFAULT_LAYOUT }, fault: new Trap('unsupported', error.message) };
  }
}
