// The choice of an analysis, and the way through its steps.
import { ChevronLeft, ChevronRight, ChevronsRight, Eye, EyeOff, Footprints } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AnalysisName } from '../../worker/protocol.ts';
import { reveal, stepAnalysis, toggleHiding } from '../present/presenting.ts';
import { store, useStore } from '../store/store.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import type { StepOnView } from './use-step.ts';

const TITLES: Record<AnalysisName, string> = {
  'post-dominators': 'Post-dominators',
  frontiers: 'Dominance frontiers',
  loops: 'Loop nests',
  liveness: 'Live values',
  constants: 'Constants',
  phis: 'Phi placement',
};

export function AnalysisChoice(): ReactNode {
  const analysis = useStore((state) => state.workspace.analysis);
  const choose = (name: string): void =>
    store().update({ analysis: (name || undefined) as AnalysisName | undefined, iteration: undefined });
  return (
    <select
      className="field"
      aria-label="Analysis"
      value={analysis ?? ''}
      onChange={(event) => choose(event.target.value)}
    >
      <option value="">No analysis</option>
      {Object.entries(TITLES).map(([name, title]) => (
        <option key={name} value={name}>
          {title}
        </option>
      ))}
    </select>
  );
}

export function Stepper({ step, index, count, isStepping, isHidden }: StepOnView): ReactNode {
  const hidesResults = useStore((state) => state.hidesResults);
  const isPresenting = useStore((state) => state.isPresenting);
  const isAtEnd = index === count - 1;
  return (
    <div className="flow-stepper" role="group" aria-label="Steps of the analysis">
      <p role="status" tabIndex={0}>
        <strong>{step.question}</strong> {!isHidden && step.answer}
      </p>
      <div className="flow-step-buttons">
        {isHidden && (
          <Button icon={Eye} variant="outlined" onClick={reveal}>
            Reveal
          </Button>
        )}
        {isStepping && (
          <>
            <IconButton
              icon={ChevronLeft}
              label="Previous iteration"
              aria-disabled={index === 0}
              onClick={() => stepAnalysis(-1)}
            />
            <span>
              {index + 1} of {count}
            </span>
            <IconButton
              icon={ChevronRight}
              label="Next iteration"
              aria-disabled={isAtEnd && !isHidden}
              onClick={() => stepAnalysis(1)}
            />
            <IconButton
              icon={ChevronsRight}
              label="Skip to the result"
              onClick={() => store().update({ iteration: undefined })}
            />
          </>
        )}
        {!isStepping && count > 1 && (
          <Button icon={Footprints} collapses onClick={() => store().update({ iteration: 0 })}>
            Step through
          </Button>
        )}
        {!isPresenting && step.question && (
          <IconButton icon={EyeOff} label="Hide the answer" aria-pressed={hidesResults} onClick={toggleHiding} />
        )}
      </div>
    </div>
  );
}
