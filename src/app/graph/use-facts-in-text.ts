// Writes what an analysis knows at the ends of the lines that it is about.
import * as monaco from 'monaco-editor/editor';
import { useEffect } from 'react';
import type { DocumentId, FlowGraph } from '../../worker/protocol.ts';
import { modelOf } from '../editor/monaco/documents.ts';
import type { KnownFact, KnownFacts } from './facts.ts';

/** `id` is absent while the graph is of another text than that document's. */
export function useFactsInText(
  id: DocumentId | undefined,
  graph: FlowGraph | undefined,
  facts: KnownFacts | undefined,
): void {
  useEffect(() => {
    if (!id || !graph || !facts) return undefined;
    const model = modelOf(id);
    const drawn = model.deltaDecorations(
      [],
      [...facts.values()].map((fact) => labelFor(model, lineOf(graph, fact), fact)),
    );
    return () => void model.deltaDecorations(drawn, []);
  }, [id, graph, facts]);
}

function lineOf({ blocks }: FlowGraph, { block, place }: KnownFact): number {
  const { header, lines } = blocks[block];
  return place === 'start' ? header.line : place === 'end' ? (lines.at(-1) ?? header).line : place;
}

function labelFor(
  model: monaco.editor.ITextModel,
  line: number,
  { text, tone, isNew }: KnownFact,
): monaco.editor.IModelDeltaDecoration {
  const after = {
    content: text,
    inlineClassName: `fact-label ${tone ?? ''} ${isNew ? 'new' : ''}`,
    inlineClassNameAffectsLetterSpacing: true,
    cursorStops: monaco.editor.InjectedTextCursorStops.None,
  };
  // Before a comment, since LLVM pushes a label's far to the right.
  const { lineNumber } = model.validatePosition({ lineNumber: line, column: 1 });
  const code = model
    .getLineContent(lineNumber)
    .replace(/(;|\/\/)[^"]*$/, '')
    .trimEnd();
  const range = new monaco.Range(lineNumber, code.length + 1, lineNumber, code.length + 1);
  return { range, options: { after, showIfCollapsed: true } };
}
