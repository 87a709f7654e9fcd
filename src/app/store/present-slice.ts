// Present mode. It is how this screen is set up, so no link or draft holds it.
import { readPreference, writePreference } from './preferences.ts';
import type { Slice } from './store.ts';

export const TYPE_SIZES = { smallest: 14, usual: 18, largest: 40, step: 2 };

export interface PresentSlice {
  readonly isPresenting: boolean;
  /** Of code, in pixels, while presenting. */
  readonly typeSize: number;
  /** Whether each new result starts out covered. */
  readonly hidesResults: boolean;
  readonly isRevealed: boolean;
  /** Of the analysis on view, or 0. While there is one, its answers are what is hidden. */
  readonly iterationCount: number;
  resizeType(steps: number): void;
}

export const presentSlice: Slice<PresentSlice> = (set, get) => ({
  isPresenting: false,
  typeSize: withinLimits(Number(readPreference('type-size')) || TYPE_SIZES.usual),
  hidesResults: false,
  isRevealed: false,
  iterationCount: 0,

  resizeType(steps) {
    const typeSize = withinLimits(get().typeSize + steps * TYPE_SIZES.step);
    set({ typeSize });
    writePreference('type-size', typeSize === TYPE_SIZES.usual ? undefined : String(typeSize));
  },
});

function withinLimits(size: number): number {
  return Math.min(Math.max(size, TYPE_SIZES.smallest), TYPE_SIZES.largest);
}
