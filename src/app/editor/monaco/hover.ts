import * as monaco from 'monaco-editor/editor';
import type { Hover } from '../../../worker/protocol.ts';
import { languageOf } from '../../store/selectors.ts';
import { store } from '../../store/store.ts';
import { hoverMarkdown } from '../hover-markdown.ts';
import { askAbout } from './ask.ts';
import { documentOf, rangeOf } from './documents.ts';
import { LANGUAGES } from './languages.ts';
import { documentsOnView } from './on-view.ts';

export function registerHover(): void {
  monaco.languages.registerHoverProvider(LANGUAGES, {
    async provideHover(model, position, cancellation) {
      const id = documentOf(model);
      const other = documentsOnView().find((shown) => languageOf(store(), shown) !== model.getLanguageId());
      const ids = id && other ? [id, other] : [];
      const hover = await askAbout(model, 'hover', { offset: model.getOffsetAt(position), ids }, cancellation);
      return hoverFor(model, hover);
    },
  });
}

export function hoverFor(
  model: monaco.editor.ITextModel,
  hover: Hover | undefined,
): monaco.languages.Hover | undefined {
  return hover && { range: rangeOf(model, hover.span), contents: hoverMarkdown(hover).map((value) => ({ value })) };
}
