// Gives each draft an entry in the browser's history, so that Back, Forward and a reload return to it.
import { decodeLink, type Workspace } from '../../link/index.ts';
import { EXAMPLES, openExample } from '../examples/examples.ts';
import { store, useStore } from '../store/store.ts';
import { worthRestoring } from '../store/workspace-slice.ts';
import { SHARED_LINK } from './draft.ts';
import { shelf } from './shelf.ts';

/** Set while a draft is opened for the entry that the browser is already on. */
let arriving = false;

export async function startHistory(): Promise<void> {
  shelf.dropOldExamples();
  await arrive();
  addEventListener('popstate', () => void arrive());
  useStore.subscribe(({ draft }, previous) => {
    if (arriving) return;
    if (draft.id !== draftOfEntry()) history.pushState({ draftId: draft.id }, '', addressWithoutLink());
    // Once the text is edited, the link in the address bar is no longer a link to it.
    else if (draft.status !== previous.draft.status) replaceHistoryEntry(draft.id);
  });
}

export function replaceHistoryEntry(draftId: string): void {
  history.replaceState({ draftId }, '', addressWithoutLink());
}

function draftOfEntry(): string | undefined {
  return (history.state as { draftId?: string } | null)?.draftId;
}

function addressWithoutLink(): string {
  return location.pathname + location.search;
}

/** Shows the entry's own draft, or else its link, or else what is open, the latest draft or the first example. */
async function arrive(): Promise<void> {
  const draftId = draftOfEntry();
  const own = draftId === undefined ? undefined : shelf.get(draftId);
  const fragment = location.hash.slice(1);
  arriving = true;
  const link = own || fragment === '' ? undefined : await decodeLink(fragment);

  if (link && 'workspace' in link) {
    // In a new tab, the link takes the place of what the tab would have opened.
    if (store().draft.id === '') resumeLatest();
    openLink(link.workspace);
  } else {
    if (link) store().notify({ tone: 'problem', message: link.error });
    if (own) store().resume(own);
    else if (store().draft.id === '' && !resumeLatest()) openExample(EXAMPLES[0]);
  }
  // A link that only this browser cannot read stays in the address bar, from where it can be taken to another.
  const dropsLink = link && 'error' in link && !link.needsNewerBrowser;
  history.replaceState({ draftId: store().draft.id }, '', dropsLink ? addressWithoutLink() : undefined);
  arriving = false;
}

/** A link that is followed again and again stays one draft. */
function openLink(workspace: Workspace): void {
  const { draft } = store();
  // The open draft may have edits that the shelf has yet to hear of.
  const known = shelf.holding(workspace).map((stored) => (stored.id === draft.id ? draft : stored));
  const earlier = known.find(({ status, title }) => status === 'opened' && title === SHARED_LINK);
  if (!earlier) return store().open(workspace, SHARED_LINK);
  const current = worthRestoring(draft);
  const replaced = current === earlier.id ? earlier.replaced : current;
  store().resume({ ...earlier, workspace, replaced, replacedPart: undefined });
}

function resumeLatest(): boolean {
  const latest = shelf.list().at(0);
  if (latest) store().resume(latest);
  return latest !== undefined;
}
