// Everything that the page can ask. An entry here is all that a new query needs: its types reach the client by inference.
import {
  type AnalysedGraph,
  type AnalysisName,
  dataflowGraph,
  type DataflowQuestion,
  detectLanguage,
  flowGraph,
  type GraphAnswer,
  inspectType,
  type PaneText,
  typeAt,
  type TypeQuestion,
  listPasses,
  parsePipeline,
} from '../engine/index.ts';
import type { Lesson } from '../lesson/lesson.ts';
import { costQueries } from './cost-queries.ts';
import { editorQueries } from './editor-queries.ts';
import { fragmentQueries } from './fragments.ts';
import { reviewLesson } from './lesson-review.ts';
import { render } from './render.ts';
import { ruleEditorQueries } from './rule-editor-queries.ts';
import { ruleQueries } from './rule-queries.ts';
import { runQueries } from './run-queries.ts';
import type { Session } from './session.ts';
import { stockPipelineFor } from './stock-command.ts';
import { checkTask } from './tasks.ts';
import { upgrade } from './upgrade.ts';

interface GraphQuestion extends DataflowQuestion {
  readonly pane: PaneText;
  readonly kind: 'control' | 'data';
  readonly analysis?: AnalysisName;
}

/** The analyses are no part of the first load. */
async function analyse(
  session: Session,
  { pane, analysis, name, line }: GraphQuestion,
): Promise<GraphAnswer<AnalysedGraph>> {
  // oxlint-disable-next-line no-restricted-imports
  const { analysedGraph } = await import('../engine/language/analyses/analysed-graph.ts');
  return analysedGraph(session.isolate(pane), analysis!, name, line);
}

export const queries = {
  render,
  upgrade,
  checkTask,
  reviewLesson: (_session: Session, lesson: Lesson) => reviewLesson(lesson),
  passes: (_session: Session, _input: undefined) => listPasses(),
  parsePipeline: (_session: Session, text: string) => parsePipeline(text),
  stockPipeline: stockPipelineFor,
  detectLanguage: (_session: Session, text: string) => detectLanguage(text),
  inspectType: (session: Session, question: TypeQuestion) =>
    inspectType({ ...question, pane: session.isolate(question.pane), guessed: session.guessedStructs }),
  typeAt: (session: Session, { pane, offset }: { pane: PaneText; offset: number }) =>
    typeAt(session.isolate(pane, offset), offset),
  graph: (session: Session, { pane, kind, ...question }: GraphQuestion) =>
    kind === 'data'
      ? dataflowGraph(session.isolate(pane), question)
      : flowGraph(session.isolate(pane), question.name, question.line),
  analyse,
  ...editorQueries,
  ...ruleEditorQueries,
  ...fragmentQueries,
  ...runQueries,
  ...costQueries,
  ...ruleQueries,
} satisfies Record<string, (session: Session, input: never) => unknown>;
