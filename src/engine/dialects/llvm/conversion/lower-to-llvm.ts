// What the passes that lower to the LLVM dialect share.
import type { Operation } from '../../../ir/operation.ts';
import { INDEX_WIDTH } from '../../../ir/types/queries.ts';
import type { Type } from '../../../ir/types/types.ts';
import { UnrealizedCast } from '../../../ir/unrealized-cast.ts';
import type { Catalog } from '../../../passes/catalog.ts';
import { booleanOption, integerOption } from '../../../passes/options.ts';
import type { PassContext } from '../../../passes/pass.ts';
import { applyConversion, type Legality } from '../../../rewrite/conversion/conversion-driver.ts';
import type { LoweringPattern } from './pattern.ts';
import { LlvmTypeConverter } from './type-converter.ts';

declare module '../../../passes/pass.ts' {
  interface Lowering {
    /** For a lowering to the LLVM dialect: its patterns, which `--convert-to-llvm` shares. */
    readonly llvmPatterns?: readonly LoweringPattern[];
  }
}

declare module '../../../passes/catalog.ts' {
  interface PassSet {
    /** Patterns for the operations that it adds to another package's dialect. That dialect's lowering applies them. */
    readonly llvmPatterns?: readonly LoweringPattern[];
  }

  interface PipelineSwitch {
    /** While it is on, the lowerings leave these types as they are. */
    isLegalType?(type: Type): boolean;
    /** Why the operation cannot be lowered without it. The automatic lowering then turns it on, and the advice says so. */
    whyNeededFor?(op: Operation): string | undefined;
  }
}

/** Those of the dialect's own lowering, and those that other packages add. Nothing where it has no such lowering. */
export function llvmPatternsOf({ loweringOrder, sets }: Catalog, dialect: string): LoweringPattern[] | undefined {
  const own = loweringOrder.passes.find(({ lowering }) => lowering.dialect === dialect && lowering.llvmPatterns);
  const added = sets.flatMap(({ llvmPatterns = [] }) => llvmPatterns.filter(({ root }) => root.dialect === dialect));
  return own && [...own.lowering.llvmPatterns!, ...added];
}

const WIDEST_INDEX = 2 ** 23;

export const INDEX_BITWIDTH = {
  'index-bitwidth': integerOption('The width that `index` becomes, or 0 for the default.', 0, 0, WIDEST_INDEX),
};

export const FUNC_OPTIONS = {
  ...INDEX_BITWIDTH,
  'use-bare-ptr-memref-call-conv': booleanOption('Whether a memref of static shape is passed as one pointer.'),
};

export interface LoweringOptions {
  /** As a rule what `llvmPatternsOf` gives. */
  readonly patterns: readonly LoweringPattern[];
  /** 64 where it is absent or 0. */
  readonly indexWidth?: number;
  readonly usesBarePointers?: boolean;
  /** For the operations on which the pass differs from the rule that the LLVM dialect is legal and the rest unknown. */
  legality?(op: Operation): Legality | undefined;
}

/** Says whether it changed anything. */
export function lowerToLlvm(root: Operation, context: PassContext, options: LoweringOptions): boolean {
  const switches = [...context.switches].map((name) => context.catalog.switches.get(name));
  const types = new LlvmTypeConverter(root.context, {
    indexWidth: options.indexWidth || INDEX_WIDTH,
    usesBarePointers: options.usesBarePointers,
    isLegal: (type) => switches.some((item) => item?.isLegalType?.(type)),
  });
  const legality = (op: Operation): Legality =>
    options.legality?.(op) ??
    (op.definition.dialect === 'llvm' || op.definition === UnrealizedCast ? 'legal' : 'unknown');
  return applyConversion(root, { patterns: options.patterns, types, legality }, context);
}
