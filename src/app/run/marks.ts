// Shows in the panes where a run stands, and what its values hold.
import * as monaco from 'monaco-editor/editor';
import type { DocumentId, LinesByDocument, RunFrame } from '../../worker/protocol.ts';
import { askEngine } from '../conversion/conversion.ts';
import { useEditors } from '../editor/editors.ts';
import { modelOf } from '../editor/monaco/documents.ts';
import { documentIn, languageOf, selectedStage } from '../store/selectors.ts';
import { store, useStore } from '../store/store.ts';
import { changedValues, frameOnView } from './frames.ts';
import { type Job, type RunJob, useRun } from './run-store.ts';

type Decoration = monaco.editor.IModelDeltaDecoration;

const PANES = ['llvm', 'mlir'] as const;
/** The Run tab has the rest. */
const LONGEST_VALUE = 28;
const MOST_REVEALED_LINES = 8;

const marks = new Map<DocumentId, string[]>();
let latest = 0;

export function startMarks(): void {
  useRun.subscribe(({ job }, previous) => job !== previous.job && void mark(job));
  useStore.subscribe(({ followers, workspace }, previous) => {
    if (followers !== previous.followers || workspace.stage !== previous.workspace.stage)
      void mark(useRun.getState().job);
  });
}

async function mark(job: Job | undefined): Promise<void> {
  const mine = ++latest;
  const frame = frameOnView(job);
  if (job?.kind !== 'run' || !frame || job.isStale) return clear();

  const litLines: LinesByDocument = { [job.document]: [frame.line] };
  const state = store();
  for (const to of PANES.map((pane) => documentIn(state, pane)).filter((id) => id !== job.document)) {
    litLines[to] = await askEngine('linkRunLine', {
      from: job.document,
      to,
      stage: selectedStage(state),
      stageLanguage: languageOf(state, 'stage'),
      line: frame.line,
    });
    if (mine !== latest) return;
  }

  clearDecorations();
  for (const [id, lines = []] of Object.entries(litLines) as [DocumentId, number[] | undefined][]) {
    const isRun = id === job.document;
    const decorations = lines.map((line) => lineMark(line, job.phase === 'ended', isRun));
    marks.set(id, modelOf(id).deltaDecorations([], isRun ? [...decorations, ...valueMarks(job, frame)] : decorations));
  }
  useRun.setState({ litLines });
  for (const pane of PANES) {
    const lines = litLines[documentIn(store(), pane)] ?? [];
    const last = lines.findLast((line) => line < lines[0] + MOST_REVEALED_LINES);
    if (last) useEditors.getState()[pane]?.revealLinesInCenterIfOutsideViewport(lines[0], last);
  }
}

function clear(): void {
  if (marks.size === 0) return;
  clearDecorations();
  useRun.setState({ litLines: {} });
}

function clearDecorations(): void {
  for (const [id, decorations] of marks) modelOf(id).deltaDecorations(decorations, []);
  marks.clear();
}

function lineMark(line: number, hasFailed: boolean, hasArrow: boolean): Decoration {
  const tone = hasFailed ? ' run-failed' : '';
  const glyphMarginClassName = hasArrow ? `run-arrow${tone}` : undefined;
  return {
    range: new monaco.Range(line, 1, line, 1),
    options: { isWholeLine: true, className: `run-line${tone}`, glyphMarginClassName },
  };
}

function valueMarks(job: RunJob, frame: RunFrame): Decoration[] {
  const changed = changedValues(job);
  return frame.values.map((value) => {
    const { line, column, text, isLeftover } = value;
    const after = {
      content: text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE - 1)}…` : text,
      inlineClassName: `run-value ${changed.has(value) ? 'changed' : isLeftover ? 'leftover' : ''}`,
      inlineClassNameAffectsLetterSpacing: true,
      cursorStops: monaco.editor.InjectedTextCursorStops.None,
    };
    return { range: new monaco.Range(line, column, line, column), options: { after, showIfCollapsed: true } };
  });
}
