import { Diff } from 'lucide-react';
import type { KeyboardEvent, ReactNode } from 'react';
import type { Language, View } from '../../worker/protocol.ts';
import { stepStage } from '../pipeline/actions.ts';
import { languageIn, selectedStage } from '../store/selectors.ts';
import { store, useStore } from '../store/store.ts';
import { Button } from '../ui/Button.tsx';
import { Hint } from '../ui/Hint.tsx';
import { type Segment, Segmented } from '../ui/Segmented.tsx';

const VIEWS: readonly Segment<View>[] = [
  {
    value: 'readable',
    label: 'Readable',
    hint: "Results in either language keep the source's names, and long attributes become aliases",
  },
  { value: 'exact', label: 'Exact', hint: 'Results are byte for byte what the MLIR tools print' },
];

export function ViewChoice(): ReactNode {
  const view = useStore((state) => state.workspace.view);
  return <Segmented label="View" segments={VIEWS} value={view} onChange={(view) => store().update({ view })} />;
}

const STAGE_LANGUAGES: readonly Segment<Language>[] = [
  { value: 'llvm', label: 'As LLVM IR', hint: 'Show this stage as LLVM IR' },
  { value: 'mlir', label: 'As MLIR', hint: 'Show this stage in the LLVM dialect of MLIR' },
];

export function StageLanguageChoice(): ReactNode {
  const isOffered = useStore((state) => state.run?.offersLlvm);
  const language = useStore((state) => languageIn(state, 'mlir'));
  if (!isOffered) return null;
  const choose = (stageAs: Language): void => store().update({ stageAs });
  return <Segmented label="Language of the stage" segments={STAGE_LANGUAGES} value={language} onChange={choose} />;
}

/** The arrow keys go on stepping after a click on Diff. They stop at the first pass, since stage 0 has no such button. */
function stepThroughDiffs({ key, altKey }: KeyboardEvent): void {
  if (altKey) return;
  if (key === 'ArrowRight') stepStage(1);
  if (key === 'ArrowLeft' && selectedStage(store()) > 1) stepStage(-1);
}

export function DiffToggle(): ReactNode {
  const diff = useStore((state) => state.workspace.diff);
  const hasStageBefore = useStore((state) => selectedStage(state) > 0);
  if (!hasStageBefore) return null;
  return (
    <Hint text="Show what this pass changed">
      <Button
        icon={Diff}
        collapses
        aria-pressed={diff}
        onClick={() => store().update({ diff: !diff })}
        onKeyDown={stepThroughDiffs}
      >
        Diff
      </Button>
    </Hint>
  );
}
