// Copy and Download, which say so when a pane's text no longer belongs to the source.
import type { Language } from '../../worker/protocol.ts';
import { download, fileNameFor } from '../files/files.ts';
import { SIDE_FILES, sideFileIn } from '../side-files/side-files.ts';
import { documentIn, languageIn, paneName, textOf } from '../store/selectors.ts';
import { store } from '../store/store.ts';
import { copy } from '../ui/clipboard.ts';
import { roleOf } from './pane-state.ts';

export function copyPane(pane: Language): void {
  const taken = take(pane);
  if (taken) void copy(taken.text, taken.what);
}

export function downloadPane(pane: Language): void {
  const taken = take(pane);
  if (!taken) return;
  download(taken.text, taken.fileName);
  if (taken.isStale) store().notify({ tone: 'done', message: `Downloaded ${taken.what}.` });
}

function take(pane: Language): { text: string; what: string; fileName: string; isStale: boolean } | undefined {
  const state = store();
  const side = sideFileIn(state, pane);
  if (side)
    return {
      text: side.text,
      what: `the ${side.kind}`,
      fileName: SIDE_FILES[side.kind].fileName(state),
      isStale: false,
    };
  const [name, role] = [paneName(state, pane), roleOf(state, pane)];
  if (role === 'missing') {
    state.notify({ tone: 'done', message: `There is no ${name} yet.` });
    return undefined;
  }
  const isStale = role === 'stale';
  const what = isStale ? `the ${name} from before the errors. It is out of date` : `the ${name}`;
  return {
    text: textOf(state, documentIn(state, pane)),
    what,
    fileName: fileNameFor(languageIn(state, pane)),
    isStale,
  };
}
