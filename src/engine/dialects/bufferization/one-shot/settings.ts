import { Bufferizable, isTensor, type Bufferization, type LayoutChoice } from '../../../ir/interfaces/bufferizable.ts';
import type { Operation } from '../../../ir/operation.ts';

export const HEURISTICS = ['bottom-up', 'top-down', 'bottom-up-from-terminators'] as const;

/** The options of the pass, as the analysis and the rewrite read them. */
export interface Settings {
  /** Nothing for an operation that is unknown, or that the options leave out. */
  modelOf(op: Operation): Bufferization | undefined;
  isAllowed(op: Operation): boolean;
  readonly heuristic: (typeof HEURISTICS)[number];
  readonly checksParallelRegions: boolean;
  readonly allowsAllocationsFromLoops: boolean;
  readonly allowsUnknownOps: boolean;
  readonly boundaryLayout: LayoutChoice;
  readonly unknownLayout: LayoutChoice;
  readonly memorySpace: 'default' | 'inferred' | 'encoding';
  readonly alignment: number | undefined;
  /** Overlook what upstream does, to learn whether its decisions would be others. */
  readonly sharesOversights?: boolean;
}

/** Every operation takes part, functions too. */
export const DEFAULT_SETTINGS: Settings = {
  modelOf: (op) => Bufferizable.of(op),
  isAllowed: () => true,
  heuristic: 'bottom-up',
  checksParallelRegions: true,
  allowsAllocationsFromLoops: false,
  allowsUnknownOps: false,
  boundaryLayout: 'fully-dynamic',
  unknownLayout: 'fully-dynamic',
  memorySpace: 'default',
  alignment: 64,
};

export function hasTensorSemantics(op: Operation): boolean {
  if (op.operands.some(isTensor) || op.results.some(isTensor)) return true;
  if (op.regions.some((region) => region.blocks().some((block) => block.arguments.some(isTensor)))) return true;
  return op.has('function') && !!Bufferizable.of(op)?.hasTensorSignature;
}
