// What kind of screen the page is on. The style sheets use the same queries.
import { useSyncExternalStore } from 'react';

export const useIsPhone = mediaHook('(width < 720px)');
export const useIsPhoneOnItsSide = mediaHook('(width < 1100px) and (height < 500px) and (orientation: landscape)');
export const useHasLargeTargets = mediaHook('(pointer: coarse), (width < 720px)');
export const usePrefersReducedMotion = mediaHook('(prefers-reduced-motion: reduce)');

function mediaHook(query: string): () => boolean {
  const media = matchMedia(query);
  const subscribe = (onChange: () => void): (() => void) => {
    media.addEventListener('change', onChange);
    return () => media.removeEventListener('change', onChange);
  };
  return function useMedia() {
    return useSyncExternalStore(subscribe, () => media.matches);
  };
}
