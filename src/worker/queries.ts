// Everything that the page can ask. An entry here is all that a new query needs: its types reach the client by inference.
import {
  inspectType,
  listPasses,
  parsePipeline,
  typeAt,
  type AnalysedGraph,
  type GraphAnswer,
  type PaneText,
  type TypeQuestion,
} from '../engine/index.ts';
import type { Lesson } from '../lesson/lesson.ts';
import { costQueries } from './cost-queries.ts';
import { editorQueries } from './editor-queries.ts';
import { importQueries, type GraphQuestion } from './import-only.ts';
import { reviewLesson } from './lesson-review.ts';
import { ruleEditorQueries } from './rule-editor-queries.ts';
import { ruleQueries } from './rule-queries.ts';
import { runQueries } from './run-queries.ts';
import type { Session } from './session.ts';
import { stockPipelineFor } from './stock-command.ts';
import { checkTask } from './tasks.ts';
import { upgrade } from './upgrade.ts';

async function analyse(
  session: Session,
  { pane, analysis, name, line }: GraphQuestion,
): Promise<GraphAnswer<AnalysedGraph>> {
  // oxlint-disable-next-line no-restricted-imports
  const { analysedGraph } = await import('../engine/language/analyses/analysed-graph.ts');
  return analysedGraph(session.isolate(pane), analysis!, name, line);
}

export const queries = {
  ...importQueries,
  upgrade,
  checkTask,
  reviewLesson: (_session: Session, lesson: Lesson) => reviewLesson(lesson),
  passes: (_session: Session, _input: undefined) => listPasses(),
  parsePipeline: (_session: Session, text: string) => parsePipeline(text),
  stockPipeline: stockPipelineFor,
  inspectType: (session: Session, question: TypeQuestion) =>
    inspectType({ ...question, pane: session.isolate(question.pane), guessed: session.guessedStructs }),
  typeAt: (session: Session, { pane, offset }: { pane: PaneText; offset: number }) =>
    typeAt(session.isolate(pane, offset), offset),
  analyse,
  ...editorQueries,
  ...ruleEditorQueries,
  ...runQueries,
  ...costQueries,
  ...ruleQueries,
} satisfies Record<string, (session: Session, input: never) => unknown>;
