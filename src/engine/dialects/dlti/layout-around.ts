// The data layout that holds at an operation.
import type { Attribute } from '../../ir/attributes/attributes.ts';
import type { DataLayout } from '../../ir/data-layout/data-layout.ts';
import { parseDataLayout } from '../../ir/data-layout/parse.ts';
import type { Operation } from '../../ir/operation.ts';
import { nearestSymbolTable } from '../../ir/symbols.ts';
import { INDEX } from '../../ir/types/builtin-types.ts';
import { DataLayoutSpec } from './attributes.ts';
import { layoutText } from './to-layout-string.ts';

const parsed = new WeakMap<Attribute, DataLayout>();
const UNSTATED = parseDataLayout(layoutText([])).layout;

/** Of a `dlti.dl_spec`, or of a string in LLVM's syntax. */
function layoutIn(attribute: Attribute): DataLayout {
  if (!parsed.has(attribute)) {
    const text = attribute.kind === 'string' ? attribute.value : layoutText(DataLayoutSpec.match(attribute)!);
    parsed.set(attribute, parseDataLayout(text).layout);
  }
  return parsed.get(attribute)!;
}

function nearestSpec(root: Operation): Attribute | undefined {
  for (let op: Operation | undefined = root; op; op = op.parentOp) {
    const spec = op.attribute(DataLayoutSpec.name);
    if (DataLayoutSpec.is(spec)) return spec;
  }
  return undefined;
}

/** As upstream's passes see it, which read only `dlti.dl_spec`. */
export function layoutAround(op: Operation): DataLayout {
  const spec = nearestSpec(op);
  return spec ? layoutIn(spec) : UNSTATED;
}

/** Like `layoutAround`, but `llvm.data_layout` comes first, as in the export. */
export function targetLayoutAround(op: Operation): DataLayout {
  const stated = nearestSymbolTable(op)?.attribute('llvm.data_layout');
  return stated?.kind === 'string' ? layoutIn(stated) : layoutAround(op);
}

/** What the data layout gives `index`. Upstream asks only in the lowerings of func and memref. */
export function layoutIndexWidth(root: Operation): number | undefined {
  const width = DataLayoutSpec.match(nearestSpec(root))?.find(({ key }) => key === INDEX)?.value;
  return width?.kind === 'integer' ? Number(width.value) : undefined;
}
