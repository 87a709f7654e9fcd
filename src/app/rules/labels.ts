// Writes on each rule's line how often it fired, and underlines a wrong one with its counterexample.
import './rules.css';
import '../editor/monaco/setup.ts';
import * as monaco from 'monaco-editor/editor';
import type { RuleRow } from '../../worker/protocol.ts';
import { modelOf } from '../editor/monaco/documents.ts';
import { useRules } from './rules-store.ts';
import { firingOf } from './wording.ts';

type Model = monaco.editor.ITextModel;

const drawn = new Map<Model, string[]>();

export function startLabels(): void {
  useRules.subscribe(({ report, request, isBlocked }) => {
    const rules = report && !isBlocked ? report.rules : [];
    for (const id of ['rules', 'mlir'] as const) {
      const own = rules.filter(({ place }) => (place.file ?? request!.language) === id);
      draw(modelOf(id), own);
    }
  });
}

function draw(model: Model, rules: readonly RuleRow[]): void {
  const labels = rules.map((rule) => labelFor(model, rule));
  drawn.set(model, model.deltaDecorations(drawn.get(model) ?? [], labels));
  const markers = rules.flatMap(({ name, place, check }) => {
    if (check?.verdict !== 'differs') return [];
    const message = [`the rule ${name} ${check.summary}`, ...check.remarks].join('\n');
    return { ...codeOn(model, place.line), severity: monaco.MarkerSeverity.Warning, message };
  });
  monaco.editor.setModelMarkers(model, 'rules', markers);
}

function codeOn(model: Model, line: number): monaco.IRange {
  const { lineNumber, column: endColumn } = model.validatePosition({
    lineNumber: line,
    column: Number.MAX_SAFE_INTEGER,
  });
  const startColumn = model.getLineFirstNonWhitespaceColumn(lineNumber);
  return { startLineNumber: lineNumber, startColumn, endLineNumber: lineNumber, endColumn };
}

function labelFor(model: Model, rule: RuleRow): monaco.editor.IModelDeltaDecoration {
  const isWrong = rule.check?.verdict === 'differs';
  const after = {
    // Monaco cuts a long label into pieces, and each would get a margin.
    content: `  ${isWrong ? rule.check.summary : firingOf(rule)}`,
    inlineClassName: isWrong ? 'rule-label wrong' : 'rule-label',
    inlineClassNameAffectsLetterSpacing: true,
    cursorStops: monaco.editor.InjectedTextCursorStops.None,
  };
  return {
    range: monaco.Range.collapseToEnd(codeOn(model, rule.place.line)),
    options: { after, showIfCollapsed: true },
  };
}
