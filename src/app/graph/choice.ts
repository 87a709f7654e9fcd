// What the Graph tab is asked to show.
import { create } from 'zustand';
import type { Language } from '../../worker/protocol.ts';
import { isOtherWork } from '../store/selectors.ts';
import { useStore } from '../store/store.ts';

export type GraphKind = 'control' | 'data';

interface Choice {
  /** The source, until another is chosen. */
  readonly pane: Language | undefined;
  readonly name: string | undefined;
  /** Of a dataflow graph that is too large to draw whole. */
  readonly part: number;
  /** A line whose function and part take the place of `name` and `part`. */
  readonly line: number | undefined;
  readonly kind: GraphKind;
  readonly showsDominators: boolean;
  readonly foldsRegions: boolean;
  /** Until it is chosen, the size of the function decides. */
  readonly showsCode: boolean | undefined;
  readonly isSideways: boolean;
}

const NO_SUBJECT = { pane: undefined, name: undefined, part: 0, line: undefined };

export const useChoice = create<Choice>()(() => ({
  ...NO_SUBJECT,
  kind: 'control',
  showsDominators: false,
  foldsRegions: false,
  showsCode: undefined,
  isSideways: false,
}));
export const choose = useChoice.setState;
useStore.subscribe((state, previous) => isOtherWork(state, previous) && choose(NO_SUBJECT));
