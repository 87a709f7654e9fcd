import './graph.css';
import { Code, MoveRight, Network } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useMemo } from 'react';
import { create } from 'zustand';
import type { FlowGraph, GraphAnswer, Language } from '../../worker/protocol.ts';
import { usePaneText } from '../drawer/pane-text.ts';
import { Subject } from '../drawer/Subject.tsx';
import { useLatestAnswer } from '../drawer/use-latest-answer.ts';
import { useCursor } from '../drawer/use-cursor.ts';
import { Cover } from '../present/Cover.tsx';
import { coveredPane } from '../present/presenting.ts';
import { isLive, useRun } from '../run/run-store.ts';
import { Transport } from '../run/Transport.tsx';
import { documentIn } from '../store/selectors.ts';
import { useStore } from '../store/store.ts';
import { Button } from '../ui/Button.tsx';
import { counted } from '../ui/counted.ts';
import { Drawing } from './Drawing.tsx';
import { figureOf } from './figure.ts';
import { useLayout } from './use-layout.ts';

interface Choice {
  /** The source, until another is chosen. */
  readonly pane: Language | undefined;
  readonly name: string | undefined;
  /** A line whose function takes the place of `name`. */
  readonly line: number | undefined;
  readonly showsDominators: boolean;
  /** Until it is chosen, the size of the function decides. */
  readonly showsCode: boolean | undefined;
  readonly isSideways: boolean;
}

const MOST_BLOCKS_WITH_CODE = 40;
/** Over more, dagre can take minutes or run out of stack. */
const MOST_BLOCKS = 1000;

const NO_SUBJECT = { pane: undefined, name: undefined, line: undefined };
const useChoice = create<Choice>()(() => ({
  ...NO_SUBJECT,
  showsDominators: false,
  showsCode: undefined,
  isSideways: false,
}));
const choose = useChoice.setState;
useStore.subscribe(({ draft }, previous) => draft.id !== previous.draft.id && choose(NO_SUBJECT));

export default function GraphTab(): ReactNode {
  const { name, line, showsDominators, isSideways, ...choice } = useChoice();
  const language = useStore((state) => choice.pane ?? state.workspace.language);
  const document = useStore((state) => documentIn(state, language));
  const pane = usePaneText(language);
  const answer = useLatestAnswer(
    'flowGraph',
    useMemo(() => ({ pane, name, line }), [pane, name, line]),
  );
  const litLine = useRun((run) => run.litLines[document]?.[0]);
  const isCovered = useStore((state) => coveredPane(state) === language);
  const isRunning = useRun(({ job }) => job?.kind === 'run' && isLive(job));

  const drawn =
    answer?.language === language ? answer.functions.find((item) => item.name === answer.graph?.name) : undefined;
  useCursor((cursor) => {
    if (cursor.pane !== language || !holds(drawn, cursor.line))
      choose({ pane: cursor.pane, name: drawn?.name, line: cursor.line });
  });
  const followRun = useEffectEvent((lit: number) => holds(drawn, lit) || choose({ line: lit }));
  useEffect(() => {
    if (litLine !== undefined) followRun(litLine);
  }, [litLine]);
  // Lines shift with every edit and every stage, and a name does not.
  useEffect(() => {
    if (answer && useChoice.getState().line !== undefined) choose({ name: answer.graph?.name, line: undefined });
  }, [answer]);

  const graph = answer?.graph;
  const showsCode = choice.showsCode ?? (graph?.blocks.length ?? 0) <= MOST_BLOCKS_WITH_CODE;
  const figure = useMemo(
    () =>
      graph && graph.blocks.length <= MOST_BLOCKS
        ? figureOf(graph, { showsDominators, showsCode, isSideways })
        : undefined,
    [graph, showsDominators, showsCode, isSideways],
  );
  const placed = useLayout(figure);
  const isLaidOut = placed !== undefined && placed.figure === figure;
  if (!answer) return null;

  return (
    <div className="bench flow">
      <div className="bench-side">
        <Subject
          pane={language}
          functions={answer.functions}
          name={graph?.name}
          onPane={(chosen) => choose({ pane: chosen, name: graph?.name, line: undefined })}
          onName={(chosen) => choose({ name: chosen, line: undefined })}
        />
        <div className="flow-options">
          <Button icon={Code} aria-pressed={showsCode} onClick={() => choose({ showsCode: !showsCode })}>
            Code
          </Button>
          <Button
            icon={Network}
            aria-pressed={showsDominators}
            onClick={() => choose({ showsDominators: !showsDominators })}
          >
            Dominator tree
          </Button>
          <Button icon={MoveRight} aria-pressed={isSideways} onClick={() => choose({ isSideways: !isSideways })}>
            Sideways
          </Button>
        </div>
        {graph && <Legend graph={graph} showsDominators={showsDominators} />}
      </div>
      <div className="flow-canvas" aria-busy={figure && !isLaidOut}>
        {figure && placed?.layout && (
          <Drawing
            figure={placed.figure}
            layout={placed.layout}
            language={answer.language}
            litLine={holds(drawn, litLine) ? litLine : undefined}
          />
        )}
        {!(isLaidOut && placed.layout) && <p className="bench-note">{whyNoDrawing(graph, isLaidOut)}</p>}
        {isRunning && <Transport />}
        {isCovered && <Cover name="graph" />}
      </div>
    </div>
  );
}

function holds(body: GraphAnswer['functions'][number] | undefined, line: number | undefined): boolean {
  return body !== undefined && line !== undefined && body.firstLine <= line && line <= body.lastLine;
}

function whyNoDrawing(graph: FlowGraph | undefined, hasFailed: boolean): string {
  if (!graph) return 'This pane has no function with a body.';
  const blocks = counted(graph.blocks.length, 'block');
  if (graph.blocks.length > MOST_BLOCKS)
    return `This function has ${blocks}, and at most ${MOST_BLOCKS.toLocaleString()} are drawn.`;
  return hasFailed ? 'The graph could not be laid out.' : `Laying out ${blocks}…`;
}

function Legend({
  graph: { blocks, edges },
  showsDominators,
}: {
  graph: FlowGraph;
  showsDominators: boolean;
}): ReactNode {
  const backEdges = edges.filter(({ isBack }) => isBack).length;
  const unreachable = blocks.filter(({ isReachable }) => !isReachable).length;
  return (
    <ul className="flow-legend item-detail" aria-label="Legend">
      <li data-mark="block">{counted(blocks.length, 'block')}</li>
      {unreachable > 0 && <li data-mark="unreachable">{unreachable} unreachable</li>}
      {showsDominators ? (
        <li data-mark="edge">Every path to the block at the tip goes through the one at the tail.</li>
      ) : (
        <>
          <li data-mark="edge">{counted(edges.length, 'edge')}</li>
          {backEdges > 0 && <li data-mark="back">{counted(backEdges, 'back edge')}</li>}
        </>
      )}
    </ul>
  );
}
