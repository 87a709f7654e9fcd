import { useEffect, useState } from 'react';
import { usePrefersReducedMotion } from '../ui/screen.ts';

interface Position {
  /** How far through the run it is, from 0 to 1. So it keeps its meaning from one stage to another. */
  readonly share: number;
  readonly isPlaying: boolean;
}

export interface Playhead extends Position {
  move(position: Position): void;
}

const SECONDS_FOR_ALL = 24;
const LEAST_FRAMES_PER_SECOND = 5;
const MILLISECONDS_PER_STEP = { usual: 40, reduced: 600 };
/** Where a playback that does not start by itself stands, so that there is something to see. */
const STILL_SHARE = 0.4;

/** It waits while there are no frames. */
export function usePlayhead(frameCount: number): Playhead {
  const isReduced = usePrefersReducedMotion();
  const [position, move] = useState<Position>({ share: isReduced ? STILL_SHARE : 0, isPlaying: !isReduced });
  const isMoving = position.isPlaying && frameCount > 0;
  useEffect(() => {
    if (!isMoving) return undefined;
    const interval = MILLISECONDS_PER_STEP[isReduced ? 'reduced' : 'usual'];
    const step = interval / 1000 / Math.min(SECONDS_FOR_ALL, frameCount / LEAST_FRAMES_PER_SECOND);
    const timer = setInterval(
      () =>
        move((now) =>
          now.isPlaying ? { share: Math.min(1, now.share + step), isPlaying: now.share + step < 1 } : now,
        ),
      interval,
    );
    return () => clearInterval(timer);
  }, [isMoving, isReduced, frameCount]);
  return { ...position, move };
}
