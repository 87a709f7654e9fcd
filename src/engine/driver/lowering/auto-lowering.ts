// "Lower to LLVM": each pass is picked by looking at what the ones before it have left.
import { layoutIndexWidth } from '../../dialects/dlti/layout-around.ts';
import type { Operation } from '../../ir/operation.ts';
import { INDEX_WIDTH } from '../../ir/types/queries.ts';
import type { Catalog } from '../../passes/catalog.ts';
import { unloweredOperations } from '../../passes/lowering-order.ts';
import { firstUnreachable } from '../../passes/obstacles.ts';
import { definePass } from '../../passes/pass.ts';
import { flagOf } from '../../passes/pipeline-syntax.ts';
import { Pipeline, runPlan, type Plan } from '../../passes/pipeline.ts';

/** The steps that take a module the rest of the way, after the `earlier` ones. */
export function autoLowering(earlier: Pipeline): Plan {
  const { catalog, names } = earlier;
  const order = catalog.loweringOrder;
  let flags = earlier.flags;
  let preparations: string[] | undefined;
  let rank = -1;

  function nextFlag(module: Operation): string | undefined {
    const pending = unloweredOperations(module);
    preparations ??= preparationsFor(pending, catalog).filter((name) => !earlier.switches.has(name));
    if (preparations.length > 0) return `--${preparations.shift()}`;
    const pass = order.nextAfter(rank, pending, names);
    if (!pass) return undefined;
    rank = order.rankOf(pass.name);
    // The lowerings have to agree on it, and only some of them read the data layout.
    const width = earlier.indexWidth ?? layoutIndexWidth(module) ?? INDEX_WIDTH;
    const setsWidth = width !== INDEX_WIDTH && pass.options?.['index-bitwidth'];
    const options = [pass.lowering.optionsFor?.(pending), setsWidth && `index-bitwidth=${width}`].filter(Boolean);
    return flagOf({ name: pass.name, options: options.join(' '), anchors: [] });
  }

  return (module) => {
    const flag = nextFlag(module);
    if (flag === undefined) return undefined;
    flags = [...flags, flag];
    return new Pipeline(catalog, flags).steps().at(-1);
  };
}

export const lowerAutomatically = definePass({
  name: 'lower-to-llvm',
  summary:
    'Runs every lowering that the module needs to reach the LLVM dialect, in a working order. MLIR 22 has no such pass.',
  needsModule: true,
  run(root, _options, { catalog, earlierFlags, diagnostics, instrumentation }) {
    const plan = autoLowering(new Pipeline(catalog, earlierFlags));
    const { flags, module } = runPlan(root, plan, diagnostics, instrumentation);
    return module === root ? flags.length > 0 : (module ?? true);
  },
});

/** The switches and passes that have to come before any lowering. */
function preparationsFor(pending: readonly Operation[], { switches }: Catalog): string[] {
  const needed = [...switches.values()].filter((item) => pending.some((op) => item.whyNeededFor?.(op)));
  return [...needed.map(({ name }) => name), ...(firstUnreachable(pending) ? ['canonicalize'] : [])];
}
