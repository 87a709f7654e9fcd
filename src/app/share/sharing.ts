import { create } from 'zustand';
import { encodeLink, type Workspace } from '../../link/index.ts';
import { describeDraft } from '../drafts/draft.ts';
import { store } from '../store/store.ts';
import { tryToCopy } from '../ui/clipboard.ts';

export interface Shared {
  readonly workspace: Workspace;
  readonly title: string;
  readonly url: string;
  readonly wasCopied: boolean;
}

/** What the Share popover is showing, while it is open. */
export const useShared = create<Shared | undefined>()(() => undefined);

export async function linkTo(workspace: Workspace): Promise<string> {
  return `${location.origin}${location.pathname}#${await encodeLink(workspace)}`;
}

export async function share(): Promise<void> {
  try {
    const { draft, workspace: shown } = store();
    const { lesson } = shown;
    const workspace = (lesson?.editing && (await import('../lessons/navigation.ts')).firstStepOf(lesson)) || shown;
    const url = await linkTo(workspace);
    const title = describeDraft({ ...draft, workspace: shown });
    useShared.setState({ workspace, title, url, wasCopied: await tryToCopy(url) }, true);
  } catch (error) {
    store().notify({ tone: 'problem', message: `Cannot make a link: ${(error as Error).message}.` });
  }
}
