import { booleanOption } from '../../../passes/options.ts';
import { definePass } from '../../../passes/pass.ts';
import { applyOnce } from '../../../rewrite/apply-once.ts';
import { layoutIndexWidth } from '../../dlti/layout-around.ts';
import { INDEX_BITWIDTH, lowerToLlvm } from '../../llvm/conversion/lower-to-llvm.ts';
import { USE_STATIC_METADATA } from '../patterns/views.ts';
import { ACCESS_PATTERNS } from './access.ts';
import { heapPatterns, STACK_AND_GLOBAL_PATTERNS } from './allocation.ts';
import { ATOMIC_LOWERINGS } from './atomics.ts';
import { VIEW_LOWERINGS } from './views.ts';

const PATTERNS = [...ACCESS_PATTERNS, ...STACK_AND_GLOBAL_PATTERNS, ...VIEW_LOWERINGS, ...ATOMIC_LOWERINGS];

export const finalizeMemrefToLlvm = definePass({
  name: 'finalize-memref-to-llvm',
  className: 'FinalizeMemRefToLLVMConversionPass',
  summary:
    'Turns each memref into a descriptor of pointers, sizes and strides, and its accesses into address arithmetic.',
  isFunctionLocal: true,
  options: {
    ...INDEX_BITWIDTH,
    'use-aligned-alloc': booleanOption('Whether buffers come from `aligned_alloc` instead of `malloc`.'),
    'use-generic-functions': booleanOption('Whether to allocate and free through `_mlir_memref_to_llvm_*` functions.'),
  },
  needsModule: true,
  lowering: { dialect: 'memref', produces: ['arith', 'llvm'], llvmPatterns: [...PATTERNS, ...heapPatterns({})] },
  run(root, options, context) {
    const hasFolded = applyOnce(root, USE_STATIC_METADATA);
    const hasLowered = lowerToLlvm(root, context, {
      patterns: [
        ...PATTERNS,
        ...heapPatterns({
          usesAlignedAlloc: options['use-aligned-alloc'],
          usesGenericFunctions: options['use-generic-functions'],
        }),
      ],
      indexWidth: options['index-bitwidth'] || layoutIndexWidth(root),
      legality: ({ name }) => (name === 'func.func' ? 'legal' : undefined),
    });
    return hasFolded || hasLowered;
  },
});
