// The colour of each cell at one frame of a playback: strong where it was just accessed, and faint once it has been.
import type { AccessKind, Profile } from '../../worker/protocol.ts';

/** Middle tones, which show on light and on dark. */
export const COLOURS: Record<AccessKind, readonly number[]> = {
  load: [59, 130, 246],
  store: [16, 163, 127],
  miss: [245, 110, 20],
};

const KINDS = Object.keys(COLOURS) as AccessKind[];
const VISITED = [128, 140, 160, 56];
const OPAQUE = 255;
const FAINTEST_TRAIL = 70;
/** How long an access takes to fade, as a share of the run and in frames at least. */
const TRAIL_SHARE = 1 / 64;
const SHORTEST_TRAIL = 3;

/** Red, green, blue and alpha for each cell. */
export function pixelsAt({ frames, buffers }: Pick<Profile, 'frames' | 'buffers'>, frame: number): Uint8ClampedArray {
  const cellCount = buffers.reduce((count, { rows, columns }) => count + rows * columns, 0);
  const pixels = new Uint8ClampedArray(4 * cellCount);
  const trail = Math.max(SHORTEST_TRAIL, frames.length * TRAIL_SHARE);
  // From the newest frame back, so that each cell is painted once.
  for (let age = 0; age <= frame; age++) {
    const alpha = FAINTEST_TRAIL + (OPAQUE - FAINTEST_TRAIL) * (1 - age / trail) ** 2;
    for (const kind of KINDS) {
      const colour = age < trail ? [...COLOURS[kind], alpha] : VISITED;
      for (const cell of frames[frame - age][kind]) if (pixels[4 * cell + 3] === 0) pixels.set(colour, 4 * cell);
    }
  }
  return pixels;
}
