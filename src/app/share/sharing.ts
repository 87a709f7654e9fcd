import { create } from 'zustand';
import { encodeFile, encodeLink, FILE_EXTENSION, type Workspace } from '../../link/index.ts';
import { titleToShare } from '../drafts/describe.ts';
import { download, fileStem } from '../files/files.ts';
import { store } from '../store/store.ts';
import { tryToCopy } from '../ui/clipboard.ts';

export interface Shared {
  readonly workspace: Workspace;
  readonly title: string;
  readonly url: string;
  readonly wasCopied: boolean;
}

/** Work that only a file can carry. */
export interface Unlinkable {
  readonly workspace: Workspace;
  readonly whyNoLink: string;
}

/** What the Share popover is showing, while it is open. */
export const useShared = create<Shared | Unlinkable | undefined>()(() => undefined);

export async function linkTo(workspace: Workspace): Promise<{ readonly url: string } | Unlinkable> {
  try {
    return { url: `${location.origin}${location.pathname}#${await encodeLink(workspace)}` };
  } catch (error) {
    return { workspace, whyNoLink: `Cannot make a link: ${(error as Error).message}.` };
  }
}

export async function share(): Promise<void> {
  try {
    const { draft, workspace: shown } = store();
    const { lesson } = shown;
    const workspace = (lesson?.editing && (await import('../lessons/navigation.ts')).firstStepOf(lesson)) || shown;
    const link = await linkTo(workspace);
    if ('whyNoLink' in link) return useShared.setState(link, true);
    const title = titleToShare({ ...draft, workspace: shown });
    useShared.setState({ workspace, title, url: link.url, wasCopied: await tryToCopy(link.url) }, true);
  } catch (error) {
    store().notify({ tone: 'problem', message: `Cannot make a link: ${(error as Error).message}.` });
  }
}

export function saveAsFile(workspace: Workspace): void {
  download(encodeFile(workspace), fileStem() + FILE_EXTENSION, 'application/json');
}
