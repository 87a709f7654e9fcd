import { create } from 'zustand';
import { useEditors } from '../editor/editors.ts';

interface Offline {
  /** Whether the browser holds every file of the build. */
  readonly isReady: boolean;
  /** Reloads into a newer version, while one is waiting. */
  readonly update?: () => void;
}

export const useOffline = create<Offline>()(() => ({ isReady: false }));

/** Waits for the editor, so that fetching the rest does not slow a first visit. */
export function startOffline(): void {
  // Browsers give service workers only to pages on HTTPS or loopback.
  if (import.meta.env.DEV || !('serviceWorker' in navigator)) return;
  const stopWaiting = useEditors.subscribe(() => {
    stopWaiting();
    import('./service-worker.ts')
      .then(({ keepForOffline }) => keepForOffline())
      .catch((error: unknown) => console.warn('Lowerdeck will need the network.', error));
  });
}
