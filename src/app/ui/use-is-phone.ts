import { useSyncExternalStore } from 'react';

/** The style sheets use the same width. */
const phone = matchMedia('(width < 720px)');

function subscribe(onChange: () => void): () => void {
  phone.addEventListener('change', onChange);
  return () => phone.removeEventListener('change', onChange);
}

export function useIsPhone(): boolean {
  return useSyncExternalStore(subscribe, () => phone.matches);
}
