import { Bufferizable, type LayoutChoice } from '../../../ir/interfaces/bufferizable.ts';
import type { Operation } from '../../../ir/operation.ts';
import { booleanOption, choiceOption, integerOption, listOption, type OptionValues } from '../../../passes/options.ts';
import { HEURISTICS, type Settings } from './settings.ts';

export const ONE_SHOT_OPTIONS = {
  'bufferize-function-boundaries': booleanOption(
    'Also turn the tensors of signatures, calls and returns into buffers.',
  ),
  'function-boundary-type-conversion': choiceOption(
    'The layout of buffers in signatures. By default arguments take any layout, and results have the one that is returned.',
    ['infer-layout-map', 'identity-layout-map', 'fully-dynamic-layout-map'],
  ),
  'unknown-type-conversion': choiceOption('The layout of the buffer of a tensor whose origin is not bufferized.', [
    'fully-dynamic-layout-map',
    'identity-layout-map',
  ]),
  'allow-return-allocs-from-loops': booleanOption('Let a loop hand on another buffer than the one that it was given.'),
  'allow-unknown-ops': booleanOption('Leave an operation that cannot be bufferized as it is, between conversions.'),
  'copy-before-write': booleanOption('Skip the analysis, and copy every tensor before it is written to.'),
  'no-analysis-func-filter': listOption('The functions in which every tensor is copied before it is written to.'),
  'dialect-filter': listOption('Bufferize only the operations of these dialects.'),
  'analysis-heuristic': choiceOption('The order in which operands get their chance to be in place.', HEURISTICS),
  'check-parallel-regions': booleanOption('Give each iteration of a parallel loop its own buffer to write to.', true),
  'buffer-alignment': integerOption('The alignment of new buffers, in bytes. 0 states none.', 64),
  'must-infer-memory-space': booleanOption('Refuse a buffer whose memory space follows from nothing.'),
  'use-encoding-for-memory-space': booleanOption("Take a tensor's encoding for the memory space of its buffer."),
  'test-analysis-only': booleanOption('Change nothing, and only mark each operand as in place or not.'),
  'print-conflicts': booleanOption('With test-analysis-only, also mark the operations that make up each conflict.'),
};

export type OneShotOptions = OptionValues<typeof ONE_SHOT_OPTIONS>;

export function contradictionIn(options: OneShotOptions): string | undefined {
  if (options['copy-before-write'] && options['test-analysis-only'])
    return "'copy-before-write' cannot be used with 'test-analysis-only'";
  if (options['print-conflicts'] && !options['test-analysis-only'])
    return "'print-conflicts' requires 'test-analysis-only'";
  if (options['no-analysis-func-filter'].length > 0 && !options['bufferize-function-boundaries'])
    return "'no-analysis-func-filter' requires 'bufferize-function-boundaries'";
  if (options['must-infer-memory-space'] && options['use-encoding-for-memory-space'])
    return "'must-infer-memory-space' cannot be used with 'use-encoding-for-memory-space'";
  return undefined;
}

export function settingsFrom(options: OneShotOptions): Settings {
  const dialects = options['dialect-filter'];
  const isAllowed = ({ definition: { dialect } }: Operation): boolean =>
    (dialect !== 'func' || options['bufferize-function-boundaries']) &&
    (dialects.length === 0 || dialects.includes(dialect));
  const layoutOf = (choice: string): LayoutChoice => (choice === 'identity-layout-map' ? 'identity' : 'fully-dynamic');
  const usualSpace = options['use-encoding-for-memory-space'] ? 'encoding' : 'default';
  return {
    isAllowed,
    modelOf: (op) => (isAllowed(op) ? Bufferizable.of(op) : undefined),
    heuristic: options['analysis-heuristic'],
    checksParallelRegions: options['check-parallel-regions'],
    allowsAllocationsFromLoops: options['allow-return-allocs-from-loops'],
    allowsUnknownOps: options['allow-unknown-ops'],
    boundaryLayout: layoutOf(options['function-boundary-type-conversion']),
    unknownLayout: layoutOf(options['unknown-type-conversion']),
    memorySpace: options['must-infer-memory-space'] ? 'inferred' : usualSpace,
    alignment: options['buffer-alignment'] || undefined,
  };
}
