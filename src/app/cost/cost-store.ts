// The counts that follow a check of every stage. Nothing of them is saved or shared.
import { create } from 'zustand';
import type {
  CheckedStage,
  Counts,
  DEFAULT_CACHE_BYTES,
  DocumentId,
  Language,
  Profile,
  Tally,
} from '../../worker/protocol.ts';
import { selectedStage } from '../store/selectors.ts';
import { useStore } from '../store/store.ts';

export type CountName = keyof Counts;

export interface CostStore {
  /** Absent until the person picks one. */
  readonly chosen: CountName | undefined;
  readonly cacheBytes: number;
  readonly showsHeat: boolean;
  /** The one whose lines and accesses are shown. */
  readonly pane: Language;
  /** For the first rows of the check. */
  readonly tallies: readonly Tally[];
  /** Of that pane. Absent while it is being counted. */
  readonly profile: (Profile & { readonly document: DocumentId }) | { readonly problem: string } | undefined;
}

export const useCost = create<CostStore>()(() => ({
  chosen: undefined,
  cacheBytes: 4096 satisfies typeof DEFAULT_CACHE_BYTES,
  showsHeat: true,
  pane: 'mlir',
  tallies: [],
  profile: undefined,
}));

/** Misses at first, unless the program leaves memory alone. */
export function countOnView({ chosen, tallies }: CostStore): CountName {
  return chosen ?? (tallies.some((tally) => 'counts' in tally && tally.counts.misses > 0) ? 'misses' : 'operations');
}

/** The stage in the pane whose lines and accesses are shown. */
export function useCountedStage(): CheckedStage['stage'] {
  const pane = useCost((state) => state.pane);
  return useStore((state) =>
    pane === 'mlir' ? selectedStage(state) : state.workspace.language === 'llvm' ? 0 : 'export',
  );
}
