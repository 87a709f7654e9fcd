import { useEffect } from 'react';
import { create } from 'zustand';
import type { Fault } from '../../lesson/lesson.ts';
import { parseLesson } from '../../lesson/parse.ts';
import { askEngine } from '../conversion/conversion.ts';

interface Review {
  readonly markdown: string;
  readonly faults: readonly Fault[];
}

const REVIEW_DELAY_MS = 400;

/** One for the editor and for Share, since the engine answers only the one that asked last. */
const useLatest = create<Review | undefined>()(() => undefined);

/** Has the lesson reviewed. Until that is done, this is the review of an earlier text. */
export function useReview(markdown: string): Review | undefined {
  useEffect(() => {
    const review = async (): Promise<void> => {
      if (useLatest.getState()?.markdown === markdown) return;
      const faults = await askEngine('reviewLesson', parseLesson(markdown));
      if (faults) useLatest.setState({ markdown, faults }, true);
    };
    const timer = setTimeout(() => void review(), REVIEW_DELAY_MS);
    return () => clearTimeout(timer);
  }, [markdown]);
  return useLatest();
}
