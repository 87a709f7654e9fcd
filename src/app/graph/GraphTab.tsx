import './graph.css';
import { Code, FoldVertical, MoveRight, Network } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useMemo } from 'react';
import type { AnalysedGraph, DataflowGraph, FlowGraph, GraphAnswer } from '../../worker/protocol.ts';
import { MOST_DRAWN_BLOCKS } from '../../worker/request.ts';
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
import { type Segment, Segmented } from '../ui/Segmented.tsx';
import { AnalysisChoice, Stepper } from './Analysis.tsx';
import { choose, type GraphKind, useChoice } from './choice.ts';
import { DataflowLegend, PartPicker } from './DataflowLegend.tsx';
import { Drawing } from './Drawing.tsx';
import { dataflowFigureOf, figureOf } from './figure.ts';
import { useFactsInText } from './use-facts-in-text.ts';
import { useLayout } from './use-layout.ts';
import { useStep } from './use-step.ts';

const MOST_BLOCKS_WITH_CODE = 40;

const KINDS: readonly Segment<GraphKind>[] = [
  { value: 'control', label: 'Control flow', hint: 'Blocks, and the branches between them' },
  { value: 'data', label: 'Dataflow', hint: 'Operations, and the values between them' },
];

export default function GraphTab(): ReactNode {
  const { name, part, line, kind, foldsRegions, showsDominators, isSideways, ...choice } = useChoice();
  const language = useStore((state) => choice.pane ?? state.workspace.language);
  const document = useStore((state) => documentIn(state, language));
  const pane = usePaneText(language);
  const analysis = useStore((state) => (kind === 'control' ? state.workspace.analysis : undefined));
  const answer = useLatestAnswer(
    analysis ? 'analyse' : 'graph',
    useMemo(
      () => ({ pane, kind, analysis, name, part, line, foldsRegions }),
      [pane, kind, analysis, name, part, line, foldsRegions],
    ),
  );
  const litLine = useRun((run) => run.litLines[document]?.[0]);
  const isCovered = useStore((state) => coveredPane(state) === language);
  const isRunning = useRun(({ job }) => job?.kind === 'run' && isLive(job));

  const graph = answer?.graph;
  const [flow, dataflow] = graph && 'nodes' in graph ? [undefined, graph] : [graph, undefined];
  const findings = (flow as Partial<AnalysedGraph> | undefined)?.findings;
  const progress = useStep(findings);
  useFactsInText(answer?.language === pane.language ? document : undefined, flow, progress?.facts);
  const body =
    answer?.language === pane.language ? answer.functions.find((item) => item.name === graph?.name) : undefined;
  const drawn = body && dataflow ? partOf(body, dataflow) : body;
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
    if (!answer || useChoice.getState().line === undefined) return;
    const shown = answer.graph;
    choose({ name: shown?.name, part: shown && 'part' in shown ? shown.part : 0, line: undefined });
  }, [answer]);

  const showsCode = choice.showsCode ?? (flow?.blocks.length ?? 0) <= MOST_BLOCKS_WITH_CODE;
  // The frames of loops and the tree of post-dominators would give the answer away.
  const hidesShape = Boolean(progress?.isHidden && (findings?.loops ?? findings?.postDominators));
  const figure = useMemo(() => {
    const look = { showsDominators: showsDominators && !hidesShape, showsCode, isSideways };
    if (dataflow) return dataflow.nodes.length > 0 ? dataflowFigureOf(dataflow, look) : undefined;
    return flow && flow.blocks.length <= MOST_DRAWN_BLOCKS
      ? figureOf(flow, look, hidesShape ? { steps: findings!.steps } : findings)
      : undefined;
  }, [flow, findings, dataflow, showsDominators, showsCode, isSideways, hidesShape]);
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
          onName={(chosen) => choose({ name: chosen, part: 0, line: undefined })}
        />
        <Segmented label="Graph" segments={KINDS} value={kind} onChange={(chosen) => choose({ kind: chosen })} />
        {kind === 'control' && <AnalysisChoice />}
        <div className="flow-options">
          <Button icon={Code} aria-pressed={showsCode} onClick={() => choose({ showsCode: !showsCode })}>
            Code
          </Button>
          {kind === 'control' && (
            <Button
              icon={Network}
              aria-pressed={showsDominators}
              onClick={() => choose({ showsDominators: !showsDominators })}
            >
              {analysis === 'post-dominators' ? 'Post-dominator tree' : 'Dominator tree'}
            </Button>
          )}
          {kind === 'data' && pane.language === 'mlir' && (
            <Button
              icon={FoldVertical}
              aria-pressed={foldsRegions}
              onClick={() => choose({ foldsRegions: !foldsRegions, part: 0 })}
            >
              Fold regions
            </Button>
          )}
          <Button icon={MoveRight} aria-pressed={isSideways} onClick={() => choose({ isSideways: !isSideways })}>
            Sideways
          </Button>
        </div>
        {flow && <Legend graph={flow} showsDominators={showsDominators} isReversed={analysis === 'post-dominators'} />}
        {dataflow && <DataflowLegend graph={dataflow} />}
      </div>
      <div className="flow-main">
        {progress && <Stepper {...progress} />}
        <div className="flow-canvas" aria-busy={figure && !isLaidOut}>
          {figure && placed?.layout && (
            <Drawing
              figure={placed.figure}
              layout={placed.layout}
              progress={isLaidOut ? progress : undefined}
              pane={language}
              language={answer.language}
              litLine={holds(drawn, litLine) ? litLine : undefined}
            />
          )}
          {!(isLaidOut && placed.layout) && <p className="bench-note">{whyNoDrawing(graph, isLaidOut)}</p>}
          {dataflow && <PartPicker graph={dataflow} />}
          {isRunning && <Transport />}
          {isCovered && <Cover name="graph" />}
        </div>
      </div>
    </div>
  );
}

type Lines = GraphAnswer['functions'][number];

function partOf(body: Lines, { part, parts }: DataflowGraph): Lines {
  const firstLine = part > 0 ? parts[part] : body.firstLine;
  return { ...body, firstLine, lastLine: part + 1 < parts.length ? parts[part + 1] - 1 : body.lastLine };
}

function holds(body: Lines | undefined, line: number | undefined): boolean {
  return body !== undefined && line !== undefined && body.firstLine <= line && line <= body.lastLine;
}

function whyNoDrawing(graph: FlowGraph | DataflowGraph | undefined, hasFailed: boolean): string {
  if (!graph) return 'This pane has no function with a body.';
  if (hasFailed) return 'The graph could not be laid out.';
  if ('nodes' in graph)
    return graph.nodes.length > 0 ? `Laying out ${counted(graph.nodes.length, 'node')}…` : 'This function is empty.';
  const blocks = counted(graph.blocks.length, 'block');
  if (graph.blocks.length > MOST_DRAWN_BLOCKS)
    return `This function has ${blocks}, and at most ${MOST_DRAWN_BLOCKS.toLocaleString()} are drawn.`;
  return `Laying out ${blocks}…`;
}

function Legend({
  graph: { blocks, edges },
  showsDominators,
  isReversed,
}: {
  graph: FlowGraph;
  showsDominators: boolean;
  isReversed: boolean;
}): ReactNode {
  const backEdges = edges.filter(({ isBack }) => isBack).length;
  const unreachable = blocks.filter(({ isReachable }) => !isReachable).length;
  return (
    <ul className="flow-legend item-detail" aria-label="Legend">
      <li data-mark="block">{counted(blocks.length, 'block')}</li>
      {unreachable > 0 && <li data-mark="unreachable">{unreachable} unreachable</li>}
      {showsDominators ? (
        <li data-mark="edge">
          Every path {isReversed ? 'from' : 'to'} the block at the tip goes through the one at the tail.
        </li>
      ) : (
        <>
          <li data-mark="edge">{counted(edges.length, 'edge')}</li>
          {backEdges > 0 && <li data-mark="back">{counted(backEdges, 'back edge')}</li>}
        </>
      )}
    </ul>
  );
}
