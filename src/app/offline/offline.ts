// Keeps the whole build in the browser. A newer one waits until the person asks for it, or every tab has closed.
import { Workbox } from 'workbox-window';
import { store } from '../store/store.ts';

/** Each open page holds a share of it, which is how one can tell that it is alone. */
const OPEN_PAGES = `lowerdeck ${new URL('.', location.href).pathname}`;

export async function keepForOffline(): Promise<void> {
  void navigator.locks.request(OPEN_PAGES, { mode: 'shared' }, () => new Promise(() => {}));
  const workbox = new Workbox('sw.js');
  if (!store().embed) {
    workbox.addEventListener('activated', ({ isUpdate, isExternal }) => {
      if (!isUpdate && !isExternal) store().notify({ tone: 'done', message: 'Lowerdeck now works offline.' });
    });
    workbox.addEventListener('waiting', () => offerUpdate(workbox, 'A new version of Lowerdeck is ready.'));
  }
  await workbox.register();
}

function offerUpdate(workbox: Workbox, message: string): void {
  if (store().isPresenting) return;
  store().notify({ tone: 'done', message, action: { label: 'Reload', run: () => void update(workbox) } });
}

/** The new version drops the old one's files, which another open page may still need. */
async function update(workbox: Workbox): Promise<void> {
  const { held = [] } = await navigator.locks.query();
  if (held.filter(({ name }) => name === OPEN_PAGES).length > 1)
    return offerUpdate(workbox, 'To update, first close the other tabs that show Lowerdeck.');
  workbox.addEventListener('controlling', () => location.reload());
  workbox.messageSkipWaiting();
}
