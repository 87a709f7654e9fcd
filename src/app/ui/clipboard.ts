import { store } from '../store/store.ts';

/** Says whether it worked. Browsers refuse the clipboard to pages served over plain HTTP, and in some frames. */
export async function tryToCopy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export async function copy(text: string, what: string): Promise<void> {
  if (await tryToCopy(text)) store().notify({ tone: 'done', message: `Copied ${what}.` });
  else store().notify({ tone: 'problem', message: 'The browser refused the clipboard. Select the text and copy it.' });
}
