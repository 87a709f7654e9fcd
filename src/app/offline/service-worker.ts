// Keeps the whole build in the browser. A newer one waits until the person asks for it, or every tab has closed.
import { Workbox } from 'workbox-window';
import { store } from '../store/store.ts';
import { useOffline } from './offline.ts';

/** Each open page holds a share of it, which is how one can tell that it is alone. */
const OPEN_PAGES = `lowerdeck ${new URL('.', location.href).pathname}`;

export async function keepForOffline(): Promise<void> {
  await joinOpenPages();
  const workbox = new Workbox('sw.js');
  workbox.addEventListener('waiting', () => useOffline.setState({ update: () => void update(workbox) }));
  workbox.addEventListener('activated', () => useOffline.setState({ isReady: true }));
  const registration = await workbox.register();
  if (registration?.active) useOffline.setState({ isReady: true });
}

/** Fails in a frame on another site, where the browser keeps storage from third parties. */
function joinOpenPages(): Promise<void> {
  return new Promise((resolve, reject) => {
    const holdForEver = (): Promise<never> => new Promise(() => resolve());
    navigator.locks.request(OPEN_PAGES, { mode: 'shared' }, holdForEver).catch(reject);
  });
}

/** The new version drops the old one's files, which another open page may still need. */
async function update(workbox: Workbox): Promise<void> {
  const { held = [] } = await navigator.locks.query();
  if (held.filter(({ name }) => name === OPEN_PAGES).length > 1)
    return store().notify({ tone: 'problem', message: 'To update, first close the other tabs that show Lowerdeck.' });
  workbox.addEventListener('controlling', () => location.reload());
  workbox.messageSkipWaiting();
}
