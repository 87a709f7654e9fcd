import { useEffect, useMemo } from 'react';
import type { AnalysisStep, Findings } from '../../worker/protocol.ts';
import { stageUpTo } from '../../worker/request.ts';
import { useStore } from '../store/store.ts';
import { factsAfter, type KnownFacts } from './facts.ts';

export interface StepOnView {
  readonly step: AnalysisStep;
  readonly index: number;
  readonly count: number;
  /** Otherwise the result is on view. */
  readonly isStepping: boolean;
  readonly isHidden: boolean;
  /** Without the hidden answer. */
  readonly facts: KnownFacts;
}

export function useStep(findings: Findings | undefined): StepOnView | undefined {
  const iteration = useStore((state) => state.workspace.iteration);
  const hides = useStore((state) => state.hidesResults && !state.isRevealed);
  const iterationCount = findings?.steps.length ?? 0;
  useEffect(() => {
    useStore.setState({ iterationCount });
    return () => useStore.setState({ iterationCount: 0 });
  }, [iterationCount]);

  return useMemo(() => {
    if (!findings) return undefined;
    const { steps } = findings;
    const index = stageUpTo(steps.length - 1, iteration ?? 'last');
    const isStepping = iteration !== undefined && steps.length > 1;
    const isHidden = hides && steps[index].question !== '';
    const shown = !isHidden ? index + 1 : isStepping ? index : 0;
    const facts = factsAfter(steps, shown, isStepping && !isHidden);
    return { step: steps[index], index, count: steps.length, isStepping, isHidden, facts };
  }, [findings, iteration, hides]);
}
