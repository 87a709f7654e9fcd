// The passes that apply the patterns of several lowerings in one conversion, which leaves no casts between them.
import { UnrealizedCast } from '../../../ir/unrealized-cast.ts';
import type { Catalog } from '../../../passes/catalog.ts';
import { booleanOption, listOption } from '../../../passes/options.ts';
import { definePass } from '../../../passes/pass.ts';
import { NO_SPAN } from '../../../support/span.ts';
import { layoutIndexWidth } from '../../dlti/layout-around.ts';
import { FUNC_OPTIONS, llvmPatternsOf, lowerToLlvm } from './lower-to-llvm.ts';
import type { LoweringPattern } from './pattern.ts';

function patternsByDialect(catalog: Catalog): Map<string, LoweringPattern[]> {
  const dialects = catalog.loweringOrder.passes.flatMap(
    ({ lowering }) => (lowering.llvmPatterns && lowering.dialect) || [],
  );
  return new Map(dialects.map((dialect) => [dialect, llvmPatternsOf(catalog, dialect)!]));
}

export const convertToLlvm = definePass({
  name: 'convert-to-llvm',
  className: 'ConvertToLLVMPass',
  summary: 'Lowers arith, cf, func, index, math, memref, ub and vector to the LLVM dialect in one go.',
  options: {
    'filter-dialects': listOption('The dialects to lower, where not all.'),
    dynamic: booleanOption("Whether the width of `index` comes from the module's data layout."),
  },
  lowering: { produces: ['llvm'] },
  run(root, { 'filter-dialects': chosen, dynamic }, context) {
    const available = patternsByDialect(context.catalog);
    const unknown = chosen.find((dialect) => !available.has(dialect));
    if (unknown !== undefined) {
      const message = `'--convert-to-llvm' has no patterns for '${unknown}', only for ${[...available.keys()].sort().join(', ')}`;
      context.diagnostics.error('pass-option', NO_SPAN, message);
      return false;
    }
    return lowerToLlvm(root, context, {
      patterns: (chosen.length > 0 ? chosen : [...available.keys()]).flatMap((dialect) => available.get(dialect)!),
      indexWidth: dynamic ? layoutIndexWidth(root) : undefined,
      legality: ({ definition }) => (definition === UnrealizedCast ? 'unknown' : undefined),
    });
  },
});

/** The dialects that `std` was split into. */
const FORMERLY_STANDARD = ['func', 'arith', 'cf', 'memref'];

export const convertStdToLlvm = definePass({
  name: 'convert-std-to-llvm',
  summary: 'The old name for lowering func, arith, cf and memref together. MLIR 22 no longer has it.',
  options: FUNC_OPTIONS,
  needsModule: true,
  lowering: { produces: ['llvm'] },
  run(root, options, context) {
    const available = patternsByDialect(context.catalog);
    return lowerToLlvm(root, context, {
      patterns: FORMERLY_STANDARD.flatMap((dialect) => available.get(dialect) ?? []),
      indexWidth: options['index-bitwidth'] || layoutIndexWidth(root),
      usesBarePointers: options['use-bare-ptr-memref-call-conv'],
    });
  },
});
