// Where the person is looking. No link or draft holds any of it.
import type { SelectedLines } from '../../link/index.ts';
import type { Language, TextRange } from '../../worker/protocol.ts';
import { readPreference, writePreference } from './preferences.ts';
import type { Slice } from './store.ts';

/** A place that a pane should show as soon as its editor can: a range to go to, or lines to select. */
export type Reveal = { readonly pane: Language } & ({ readonly range: TextRange } | { readonly lines: SelectedLines });

export type Embed = 'editable' | 'read-only';

export interface LayoutSlice {
  /** Set once, before anything opens, where the page is inside another. */
  readonly embed: Embed | undefined;
  /** The pane on view where there is room for only one. */
  readonly pane: Language;
  readonly revealing: Reveal | undefined;
  /** What the side file on view should select and give the keyboard, as soon as its editor can. */
  readonly revealingInSideFile: TextRange | undefined;
  readonly listsShortcuts: boolean;
  /** Whether every line is coloured like those that it corresponds to. The browser remembers it. */
  readonly showsBands: boolean;
  toggleBands(): void;
  showPane(pane: Language): void;
  /** Selects a range of the source, and puts the keyboard there. */
  revealInSource(range: TextRange): void;
}

export const layoutSlice: Slice<LayoutSlice> = (set, get) => ({
  embed: undefined,
  pane: 'llvm',
  revealing: undefined,
  revealingInSideFile: undefined,
  listsShortcuts: false,
  showsBands: readPreference('bands') === 'on',

  toggleBands() {
    set({ showsBands: !get().showsBands });
    writePreference('bands', get().showsBands ? 'on' : undefined);
  },

  showPane: (pane) => set({ pane }),

  revealInSource(range) {
    const pane = get().workspace.language;
    if (pane === 'mlir') get().update({ stage: 0 });
    set({ pane, revealing: { pane, range } });
  },
});
