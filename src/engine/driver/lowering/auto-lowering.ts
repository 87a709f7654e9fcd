// "Lower to LLVM": each pass is picked by looking at what the ones before it have left.
import { layoutIndexWidth } from '../../dialects/dlti/layout-around.ts';
import { isNativeFloat8 } from '../../dialects/llvm/constraints.ts';
import { NATIVE_FLOAT8 } from '../../dialects/llvm/conversion/lower-to-llvm.ts';
import type { Operation } from '../../ir/operation.ts';
import { INDEX_WIDTH, scalarOf } from '../../ir/types/queries.ts';
import type { Value } from '../../ir/value.ts';
import { unloweredOperations } from '../../passes/lowering-order.ts';
import { firstUnreachable } from '../../passes/obstacles.ts';
import { definePass } from '../../passes/pass.ts';
import { flagOf } from '../../passes/pipeline-syntax.ts';
import { Pipeline, runPlan, type Plan } from '../../passes/pipeline.ts';

/** These only move bits about, which `i8` does as well. */
const NO_ARITHMETIC = new Set(['arith.constant', 'arith.bitcast', 'arith.select']);

/** The steps that take a module the rest of the way, after the `earlier` ones. */
export function autoLowering(earlier: Pipeline): Plan {
  const { catalog } = earlier;
  const order = catalog.loweringOrder;
  let flags = earlier.flags;
  let preparations: string[] | undefined;
  let rank = -1;

  function nextFlag(module: Operation): string | undefined {
    const pending = unloweredOperations(module);
    preparations ??= preparationsFor(pending).filter((name) => !earlier.switches.has(name));
    if (preparations.length > 0) return `--${preparations.shift()}`;
    const needed = new Set(pending.map((op) => order.passFor(op)));
    const pass = order.passes.slice(rank + 1).find(({ name }) => needed.has(name));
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
  run(root, _options, { catalog, earlierFlags, diagnostics }) {
    const { flags, module } = runPlan(root, autoLowering(new Pipeline(catalog, earlierFlags)), diagnostics);
    return module === root ? flags.length > 0 : (module ?? true);
  },
});

function preparationsFor(pending: readonly Operation[]): string[] {
  return [
    ...(pending.some(isFloat8Arithmetic) ? [NATIVE_FLOAT8.name] : []),
    ...(firstUnreachable(pending) ? ['canonicalize'] : []),
  ];
}

export function isFloat8Arithmetic(op: Operation): boolean {
  const { dialect } = op.definition;
  if ((dialect !== 'arith' && dialect !== 'math') || NO_ARITHMETIC.has(op.name)) return false;
  const isFloat8 = ({ type }: Value): boolean => isNativeFloat8(scalarOf(type));
  return op.operands.some(isFloat8) || op.results.some(isFloat8);
}
