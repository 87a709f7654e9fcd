import { CircleX, Diff, EyeOff, ListPlus } from 'lucide-react';
import { type KeyboardEvent, memo, type ReactNode, useEffect, useRef } from 'react';
import { flushSync } from 'react-dom';
import type { DumpStep, Stage } from '../../worker/protocol.ts';
import { scrollToPiece } from '../editor/choose-piece.ts';
import { useEditors } from '../editor/editors.ts';
import { store, useStore } from '../store/store.ts';
import { Button } from '../ui/Button.tsx';
import { counted } from '../ui/counted.ts';
import { Hint } from '../ui/Hint.tsx';
import { describeChange, describeCounts, DialectBar, useDialects } from './DialectCounts.tsx';
import { chooseStep, chosenStep, listedSteps, stepDump, useDumpLook } from './dump.ts';
import { scrollToSelected } from './scroll-to-selected.ts';

/** A log can hold many thousands. The strip has three pages of them, with the chosen one in the middle. */
const PAGE = 150;
const DISTANCES: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };
const OUTCOMES: Record<DumpStep['outcome'], string> = {
  first: 'nothing earlier to compare with',
  changed: '',
  unchanged: 'changed nothing',
  failed: 'failed',
};

/** The passes of a pasted log. `needsOwnPasses` is set while the strip of Lowerdeck's passes cannot be put away. */
export function DumpStrip({
  steps,
  needsOwnPasses,
}: {
  steps: readonly DumpStep[];
  needsOwnPasses: boolean;
}): ReactNode {
  const { hidesUnchanged, showsOwnPasses } = useDumpLook();
  const chosen = useStore(chosenStep);
  const diff = useStore((state) => state.workspace.diff);
  const list = useRef<HTMLOListElement>(null);
  const listed = listedSteps(steps, chosen, hidesUnchanged);
  const first = Math.max(0, Math.floor(listed.indexOf(chosen) / PAGE) - 1) * PAGE;
  const shown = listed.slice(first, first + 3 * PAGE);
  const unchanged = steps.filter(({ outcome }) => outcome === 'unchanged').length;

  useEffect(() => scrollToSelected(list.current!), [chosen, hidesUnchanged]);

  // A link or a reload opens the log at the chosen dump, unless it has selected lines to show.
  const editor = useEditors((editors) => editors[store().workspace.language]);
  useEffect(() => {
    const { piece, selection } = store().workspace;
    if (piece > 0 && !selection && !editor?.hasTextFocus()) scrollToPiece(piece);
  }, [editor]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const distance = DISTANCES[event.key];
    if (distance === undefined || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    flushSync(() => stepDump(distance));
    list.current!.querySelector<HTMLElement>('[aria-current]')?.focus({ preventScroll: true });
  };

  return (
    <section className="pipeline dump" aria-label="Pass dump" onKeyDown={onKeyDown}>
      <ol ref={list} className="stages" aria-label="Dumped passes">
        {first > 0 && <More count={first} word="earlier" step={listed[first - 1]} />}
        {shown.map((at) => (
          <DumpChip key={at} step={steps[at]} isChosen={at === chosen} at={at} />
        ))}
        {first + shown.length < listed.length && (
          <More count={listed.length - first - shown.length} word="later" step={listed[first + shown.length]} />
        )}
      </ol>
      <div className="pipeline-controls">
        <Hint text="Compare each dump with the last one of the same function or module">
          <Button icon={Diff} collapses aria-pressed={diff} onClick={() => store().update({ diff: !diff })}>
            Diff
          </Button>
        </Hint>
        <Hint text={`${unchanged} of ${counted(steps.length, 'dump')} changed nothing`}>
          <Button
            icon={EyeOff}
            collapses
            aria-pressed={hidesUnchanged}
            onClick={() => useDumpLook.setState({ hidesUnchanged: !hidesUnchanged })}
          >
            Hide unchanged
          </Button>
        </Hint>
        {!needsOwnPasses && (
          <Hint text="Run Lowerdeck's passes on the chosen dump">
            <Button
              icon={ListPlus}
              collapses
              aria-pressed={showsOwnPasses}
              onClick={() => useDumpLook.setState({ showsOwnPasses: !showsOwnPasses })}
            >
              Go on from here
            </Button>
          </Hint>
        )}
      </div>
    </section>
  );
}

function More({ count, word, step }: { count: number; word: string; step: number }): ReactNode {
  return (
    <li>
      <Button onClick={() => chooseStep(step)}>
        {count.toLocaleString()} {word}
      </Button>
    </li>
  );
}

interface DumpChipProps {
  step: DumpStep;
  at: number;
  isChosen: boolean;
}

const DumpChip = memo(function DumpChip({ step, at, isChosen }: DumpChipProps): ReactNode {
  const { name, subject, outcome, counts, countsBefore } = step;
  const dialects = useDialects();
  const isMlir = useStore((state) => state.workspace.language === 'mlir');
  const title = subject ? `${name} on ${subject}` : name;
  const description = [title, OUTCOMES[outcome], describeCounts(counts, dialects)].filter(Boolean).join(', ');
  return (
    <li className="chip" data-outcome={outcome}>
      <button
        type="button"
        className="chip-stage"
        tabIndex={isChosen ? 0 : -1}
        aria-current={isChosen ? 'step' : undefined}
        aria-label={description}
        title={description}
        onClick={() => chooseStep(at)}
      >
        <span className="chip-name">
          {outcome === 'failed' && <CircleX />}
          <span className="chip-pass">{name}</span>
          {subject && <span className="chip-options">{subject}</span>}
          <span className="chip-count">
            {total(counts)}
            {countsBefore && describeChange(total(counts) - total(countsBefore))}
          </span>
        </span>
        {isMlir && <DialectBar counts={counts} />}
      </button>
    </li>
  );
});

function total(counts: Stage['counts']): number {
  return counts.reduce((sum, [, count]) => sum + count, 0);
}
