import { keptText } from '../dialects/llvm/kept.ts';
import { DEFAULT_LAYOUT, type DataLayout } from '../ir/data-layout/data-layout.ts';
import { parseDataLayout } from '../ir/data-layout/parse.ts';
import { layoutOfTriple } from '../ir/data-layout/target-layouts.ts';
import type { Operation } from '../ir/operation.ts';

/** A module that names no target runs as it would under `lli` on an ordinary computer. */
const DEFAULT_TRIPLE = 'x86_64-unknown-linux-gnu';

export function targetOf(module: Operation): { triple: string; layout: DataLayout } {
  const text = (name: string): string | undefined => {
    const attribute = module.attribute(name);
    return attribute?.kind === 'string' ? attribute.value : undefined;
  };
  const triple = text('llvm.target_triple') || DEFAULT_TRIPLE;
  const layout = text('llvm.data_layout') || keptText(module, 'data_layout') || layoutOfTriple(triple);
  return { triple, layout: layout ? parseDataLayout(layout).layout : DEFAULT_LAYOUT };
}
