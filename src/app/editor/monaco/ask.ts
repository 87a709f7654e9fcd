import type * as monaco from 'monaco-editor/editor';
import type { PaneText, QueryInput, QueryName, QueryOutput } from '../../../worker/protocol.ts';
import { askEngine } from '../../conversion/conversion.ts';
import { languageOfSideFile } from '../../side-files/side-files.ts';
import { documentTextOf } from '../../store/selectors.ts';
import { store, useStore } from '../../store/store.ts';
import { documentOf, sideFileOf } from './documents.ts';

type TextQuery = { [Name in QueryName]: QueryInput<Name> extends { pane: PaneText } ? Name : never }[QueryName];

const turns = new Map<QueryName, Promise<unknown>>();

/**
 * Puts a question about a model's text. Questions of one kind take turns, because the client would drop one pane's
 * for the other's. Each waits for the conversion, which says what version the text is in and must not be held up.
 */
export function askAbout<Name extends TextQuery>(
  model: monaco.editor.ITextModel,
  name: Name,
  input: Omit<QueryInput<Name>, 'pane'>,
  cancellation: monaco.CancellationToken,
): Promise<QueryOutput<Name> | undefined> {
  const version = model.getVersionId();
  const answer = (turns.get(name) ?? Promise.resolve()).then(converted).then(() => {
    const pane = paneTextIn(model);
    // Completion goes on filtering its answer while the word grows, so for it a changed text is no reason to give up.
    if (!pane || cancellation.isCancellationRequested || (name !== 'complete' && model.getVersionId() !== version))
      return;
    return askEngine(name, { ...input, pane } as QueryInput<Name>);
  });
  turns.set(name, answer);
  return answer;
}

function paneTextIn(model: monaco.editor.ITextModel): PaneText | undefined {
  const [id, kind] = [documentOf(model), sideFileOf(model)];
  if (id) return documentTextOf(store(), id);
  const language = kind && languageOfSideFile(store(), kind);
  if (!kind || !language || language === 'pdll') return undefined;
  return { text: store().workspace.sideFiles?.[kind] ?? '', language, version: 22 };
}

function converted(): Promise<void> {
  return new Promise((resolve) => {
    if (!store().converting) return resolve();
    const stop = useStore.subscribe(({ converting }) => {
      if (converting) return;
      stop();
      resolve();
    });
  });
}
