// The playground as a guest on someone's page: `?embed`, or `?embed=read-only`.
import { decodeLink } from '../../link/index.ts';
import { EXAMPLES, openExample } from '../examples/examples.ts';
import type { Embed } from '../store/layout-slice.ts';
import { store } from '../store/store.ts';

/** In the query and not in the link's state, so that even a damaged link keeps away from the visitor's drafts. */
export const EMBED_QUERIES: Record<Embed, string> = { editable: '?embed', 'read-only': '?embed=read-only' };

export function embedInAddress(): Embed | undefined {
  const value = new URLSearchParams(location.search).get('embed');
  if (value === null) return undefined;
  return value === 'read-only' ? value : 'editable';
}

/** It adds nothing to the browser's history, which is the host page's. */
export async function startEmbed(): Promise<void> {
  await openLink();
  addEventListener('hashchange', () => void openLink());
}

async function openLink(): Promise<void> {
  if (location.hash === '') return openExample(EXAMPLES[0]);
  const link = await decodeLink(location.hash.slice(1));
  if ('workspace' in link) store().open(link.workspace, '');
  else store().notify({ tone: 'problem', message: link.error });
}
