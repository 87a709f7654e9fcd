// All that deallocation adds to the package of the bufferization dialect.
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import type { Operation } from '../../../ir/operation.ts';
import { definePass, type Pass, type PassContext } from '../../../passes/pass.ts';
import type { Pattern } from '../../../rewrite/pattern.ts';
import { convertBufferizationToMemref } from './bufferization-to-memref.ts';
import { bufferizationLowerDeallocations, lowerDeallocs } from './lower-dealloc.ts';
import { OWNERSHIP_OPTIONS, ownershipBasedBufferDeallocation } from './ownership.ts';
import { DEALLOCATION_SEMANTICS } from './semantics.ts';
import { bufferDeallocationSimplification } from './simplification.ts';
import { CLONE_FOLDER, CLONE_PATTERN, DEALLOC_PATTERNS } from './simplify.ts';

/** A pass of the catalog, with its default options but for `given`. */
function runNamed(name: string, root: Operation, context: PassContext, given: object = {}): boolean {
  const pass = context.catalog.passes.get(name)!;
  const defaults = Object.entries(pass.options ?? {}).map(([key, { fallback }]) => [key, fallback] as const);
  return pass.run(root, { ...Object.fromEntries(defaults), ...given }, context) !== false;
}

const bufferDeallocationPipeline = definePass({
  name: 'buffer-deallocation-pipeline',
  summary: 'Frees each buffer at the end of the last block that needs it. The program must not free any itself.',
  options: OWNERSHIP_OPTIONS,
  run(root, options, outer) {
    // A later step changes a function again, so none is verified ahead.
    const context = { ...outer, didFinish: (): void => {} };
    const named = (name: string, given?: object) => (): boolean => runNamed(name, root, context, given);
    const steps = [
      named('expand-realloc', { 'emit-deallocs': false }),
      named('canonicalize'),
      named(ownershipBasedBufferDeallocation.name, options),
      named('canonicalize'),
      named(bufferDeallocationSimplification.name),
      (): boolean => lowerDeallocs(root, context, true),
      named('cse'),
      named('canonicalize'),
    ];
    const { errorCount } = context.diagnostics;
    return steps.map((step) => context.diagnostics.errorCount === errorCount && step()).includes(true);
  },
});

export const DEALLOCATION_MODELS: readonly Model[] = [CLONE_FOLDER, ...DEALLOCATION_SEMANTICS];
export const DEALLOCATION_PATTERNS: readonly Pattern[] = [CLONE_PATTERN, ...DEALLOC_PATTERNS];
export const DEALLOCATION_PASSES: readonly Pass[] = [
  bufferDeallocationPipeline,
  ownershipBasedBufferDeallocation,
  bufferDeallocationSimplification,
  bufferizationLowerDeallocations,
  convertBufferizationToMemref,
];
