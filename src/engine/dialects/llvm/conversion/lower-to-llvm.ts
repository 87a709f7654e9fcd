// What the passes that lower to the LLVM dialect share.
import { layoutText } from '../../../export/data-layout.ts';
import type { DataLayout } from '../../../ir/data-layout/data-layout.ts';
import { parseDataLayout } from '../../../ir/data-layout/parse.ts';
import type { Operation } from '../../../ir/operation.ts';
import { nearestSymbolTable } from '../../../ir/symbols.ts';
import { INDEX } from '../../../ir/types/builtin-types.ts';
import { INDEX_WIDTH } from '../../../ir/types/queries.ts';
import type { PipelineSwitch } from '../../../passes/catalog.ts';
import { integerOption } from '../../../passes/options.ts';
import type { PassContext } from '../../../passes/pass.ts';
import { applyConversion, type Legality } from '../../../rewrite/conversion/conversion-driver.ts';
import { UnrealizedCast } from '../../builtin/operations.ts';
import { DataLayoutSpec, type LayoutEntry } from '../../dlti/attributes.ts';
import type { LoweringPattern } from './pattern.ts';
import { LlvmTypeConverter } from './type-converter.ts';

const WIDEST_INDEX = 2 ** 23;

export const INDEX_BITWIDTH = {
  'index-bitwidth': integerOption('The width that `index` becomes, or 0 for the default.', 0, 0, WIDEST_INDEX),
};

export const NATIVE_FLOAT8: PipelineSwitch = {
  name: 'native-float8',
  summary: 'Makes the lowerings keep f8E4M3FN and f8E5M2 as they are, instead of turning them into i8.',
};

export interface LoweringOptions {
  /** As a rule `catalog.llvmPatternsOf(name)`, which includes those that extensions add. */
  readonly patterns: readonly LoweringPattern[];
  /** 64 where it is absent or 0. */
  readonly indexWidth?: number;
  readonly usesBarePointers?: boolean;
  /** For the operations on which the pass differs from the rule that the LLVM dialect is legal and the rest unknown. */
  legality?(op: Operation): Legality | undefined;
}

/** Says whether it changed anything. */
export function lowerToLlvm(root: Operation, context: PassContext, options: LoweringOptions): boolean {
  const types = new LlvmTypeConverter(root.context, {
    indexWidth: options.indexWidth || INDEX_WIDTH,
    usesBarePointers: options.usesBarePointers,
    keepsFloat8: context.switches.has(NATIVE_FLOAT8.name),
  });
  const legality = (op: Operation): Legality =>
    options.legality?.(op) ??
    (op.definition.dialect === 'llvm' || op.definition === UnrealizedCast ? 'legal' : 'unknown');
  return applyConversion(root, { patterns: options.patterns, types, legality }, context);
}

/** Those of the nearest `dlti.dl_spec`. */
function layoutEntriesAround(root: Operation): readonly LayoutEntry[] {
  for (let op: Operation | undefined = root; op; op = op.parentOp) {
    const entries = DataLayoutSpec.match(op.attribute(DataLayoutSpec.name));
    if (entries) return entries;
  }
  return [];
}

export function layoutAround(op: Operation): DataLayout {
  return parseDataLayout(layoutText(layoutEntriesAround(op))).layout;
}

/** What the data layout gives `index`. Upstream asks only in the lowerings of func and memref. */
export function layoutIndexWidth(root: Operation): number | undefined {
  const width = layoutEntriesAround(root).find(({ key }) => key === INDEX)?.value;
  return width?.kind === 'integer' ? Number(width.value) : undefined;
}

/** Like `layoutAround`, but `llvm.data_layout` comes first, as in the export. */
export function targetLayoutAround(op: Operation): DataLayout {
  const stated = nearestSymbolTable(op)?.attribute('llvm.data_layout');
  return stated?.kind === 'string' ? parseDataLayout(stated.value).layout : layoutAround(op);
}
