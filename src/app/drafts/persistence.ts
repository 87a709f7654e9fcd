// Browsers clear a site's storage when they see fit, Safari after seven days without a visit, unless it is persistent.
import { create } from 'zustand';

export const useIsPersistent = create<boolean>()(() => false);

let hasAsked = false;

/** Firefox puts the question to the person, so this is for when there is something to keep. */
export function askToPersist(): void {
  if (hasAsked) return;
  hasAsked = true;
  // Pages served over plain HTTP have no storage manager.
  navigator.storage?.persist().then(
    (isGranted) => useIsPersistent.setState(isGranted),
    () => useIsPersistent.setState(false),
  );
}
