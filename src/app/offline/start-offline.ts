import { useEditors } from '../editor/editors.ts';

/** Waits for the editor, so that fetching the rest does not slow a first visit. */
export function startOffline(): void {
  // Browsers give service workers only to pages on HTTPS or loopback.
  if (import.meta.env.DEV || !('serviceWorker' in navigator)) return;
  const stopWaiting = useEditors.subscribe(() => {
    stopWaiting();
    import('./offline.ts')
      .then(({ keepForOffline }) => keepForOffline())
      .catch((error: unknown) => console.warn('Lowerdeck will need the network.', error));
  });
}
