// Definitions, references and the outline.
import * as monaco from 'monaco-editor/editor';
import type { NameKind, OutlineItem, Span } from '../../../worker/protocol.ts';
import { askAbout } from './ask.ts';
import { rangeOf } from './documents.ts';
import { LANGUAGES } from './languages.ts';

type Model = monaco.editor.ITextModel;

const { DocumentHighlightKind, SymbolKind } = monaco.languages;
const SYMBOL_KINDS: Partial<Record<NameKind, monaco.languages.SymbolKind>> = {
  function: SymbolKind.Function,
  type: SymbolKind.Struct,
  block: SymbolKind.Key,
};

export function registerNavigation(): void {
  monaco.languages.registerDefinitionProvider(LANGUAGES, {
    provideDefinition: async (model, position, cancellation) =>
      (await locate(model, position, cancellation)).slice(0, 1),
  });
  monaco.languages.registerReferenceProvider(LANGUAGES, {
    provideReferences: async (model, position, { includeDeclaration }, cancellation) =>
      (await locate(model, position, cancellation)).slice(includeDeclaration ? 0 : 1),
  });
  monaco.languages.registerDocumentHighlightProvider(LANGUAGES, {
    provideDocumentHighlights: async (model, position, cancellation) =>
      (await locate(model, position, cancellation)).map(({ range }, index) => ({
        range,
        kind: index === 0 ? DocumentHighlightKind.Write : DocumentHighlightKind.Read,
      })),
  });
  monaco.languages.registerDocumentSymbolProvider(LANGUAGES, {
    provideDocumentSymbols: async (model, cancellation) =>
      (await askAbout(model, 'outline', {}, cancellation))?.map((item) => symbolFor(model, item)),
  });
}

/** The definition, and then the uses. */
async function locate(
  model: Model,
  position: monaco.Position,
  cancellation: monaco.CancellationToken,
): Promise<monaco.languages.Location[]> {
  const found = await askAbout(model, 'references', { offset: model.getOffsetAt(position) }, cancellation);
  const spans: Span[] = found ? [found.definition, ...found.uses] : [];
  return spans.map((span) => ({ uri: model.uri, range: rangeOf(model, span) }));
}

function symbolFor(
  model: Model,
  { kind, name, detail, span, extent, children }: OutlineItem,
): monaco.languages.DocumentSymbol {
  return {
    name,
    detail,
    kind: SYMBOL_KINDS[kind] ?? SymbolKind.Variable,
    tags: [],
    range: rangeOf(model, extent),
    selectionRange: rangeOf(model, span),
    children: children.map((child) => symbolFor(model, child)),
  };
}
