import { ChevronLeft, RotateCcw } from 'lucide-react';
import { type ReactNode, useLayoutEffect, useMemo } from 'react';
import { DEFINITIONS, type Lesson, type Pointer, type Step } from '../../lesson/lesson.ts';
import { hasSameSideFiles, type LessonPlace, type Workspace } from '../../link/index.ts';
import { store, useStore } from '../store/store.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { courseOf, lessonAfter } from './courses.ts';
import { closeLesson, isSameAnswer, openStep, replaceWork } from './navigation.ts';
import { Prose } from './Prose.tsx';
import { TaskCard } from './TaskCard.tsx';
import { usePointing } from './use-pointing.ts';

interface StepViewProps {
  lesson: Lesson;
  place: LessonPlace;
}

export function StepView({ lesson, place }: StepViewProps): ReactNode {
  const step = lesson.steps[place.step];
  const pointers = usePointers(step);
  usePointing('llvm', pointers);
  usePointing('mlir', pointers);
  usePointing('dialects', pointers);
  usePointing('rules', pointers);
  useFirstPane(step);
  const isUntouched = useStore(
    ({ draft, workspace }) => draft.status !== 'edited' && !(step.task && !isSameAnswer(workspace, step.workspace)),
  );

  return (
    <>
      <p className="visually-hidden" aria-live="polite">
        Step {place.step + 1} of {lesson.steps.length}: {step.title}
      </p>
      <div key={`${place.id} ${place.step}`} className="lesson-body" role="group" aria-label={step.title} tabIndex={0}>
        <div className="step-text">
          <h3>{step.title}</h3>
          {place.step === 0 && place.id === undefined && lesson.summary && (
            <p className="lesson-summary">{lesson.summary}</p>
          )}
          <Prose markdown={step.prose} />
        </div>
        {step.task && <TaskCard task={step.task} place={place} />}
        {!isUntouched && (
          <Button icon={RotateCcw} onClick={() => replaceWork(place, step.workspace)}>
            Start this step again
          </Button>
        )}
      </div>
      <StepButtons lesson={lesson} place={place} />
    </>
  );
}

/** The pane that a step talks about first is the one that a phone shows, and that a presenter covers. */
function useFirstPane({ pointers, task }: Step): void {
  const draftId = useStore((state) => state.draft.id);
  useLayoutEffect(() => {
    const { draft, workspace } = store();
    const isOwnView = task !== undefined || draft.status === 'edited' || workspace.selection !== undefined;
    const pane = workspace.diff ? 'mlir' : pointers.at(0)?.pane;
    if (pane && !isOwnView) store().showPane(pane === 'llvm' || pane === 'mlir' ? pane : workspace.language);
  }, [pointers, task, draftId]);
}

/** The step's own, while its stage is on view. For its solution, the lines that the solution changed. */
function usePointers({ pointers, task, workspace: start }: Step): readonly Pointer[] {
  const solved = task?.solution?.workspace;
  const showsSolution = useStore(
    ({ workspace }) => !!solved && hasSameTexts(workspace, solved) && !hasSameTexts(solved, start),
  );
  const isOnStage = useStore((state) => state.workspace.stage === start.stage);
  return useMemo(() => {
    if (!solved || !showsSolution) return pointers.filter(({ pane }) => isOnStage || pane !== 'mlir');
    return [
      ...changedLines(solved.language, start.text, solved.text),
      ...DEFINITIONS.flatMap((kind) => changedLines(kind, start.sideFiles?.[kind], solved.sideFiles?.[kind])),
    ];
  }, [pointers, start, solved, showsSolution, isOnStage]);
}

function hasSameTexts(a: Workspace, b: Workspace): boolean {
  return a.text === b.text && hasSameSideFiles(a, b);
}

function changedLines(pane: Pointer['pane'], before: string = '', after: string = ''): Pointer[] {
  const known = new Set(before.split('\n'));
  return after
    .split('\n')
    .flatMap((text, index) => (known.has(text) ? [] : { line: index + 1, pane, target: String(index + 1) }));
}

function StepButtons({ lesson: { steps }, place }: StepViewProps): ReactNode {
  const isEmbed = useStore((state) => state.embed !== undefined);
  const go = (step: number): void => openStep({ ...place, step });
  const isLast = place.step === steps.length - 1;
  const id = isEmbed ? undefined : lessonAfter(place.id);
  const [label, next] =
    !isLast || isEmbed
      ? ['Next', () => go(place.step + 1)]
      : id === undefined
        ? ['Finish', closeLesson]
        : [courseOf(id) === courseOf(place.id) ? 'Next lesson' : 'Next course', () => openStep({ id, step: 0 })];

  return (
    <nav className="lesson-footer" aria-label="Steps">
      <IconButton
        icon={ChevronLeft}
        label="Previous step"
        disabled={place.step === 0}
        onClick={() => go(place.step - 1)}
      />
      <ol className="step-numbers">
        {steps.map(({ title }, step) => (
          <li key={step} ref={step === place.step ? centreInList : undefined}>
            <button
              type="button"
              aria-label={`Step ${step + 1}: ${title}`}
              aria-current={step === place.step ? 'step' : undefined}
              onClick={() => go(step)}
            >
              {step + 1}
            </button>
          </li>
        ))}
      </ol>
      <Button variant="primary" disabled={isLast && isEmbed} onClick={next}>
        {label}
      </Button>
    </nav>
  );
}

/** Not by `scrollIntoView`, which would also scroll the page around an embed. */
function centreInList(item: HTMLElement | null): void {
  const list = item?.parentElement;
  list?.scrollTo({ left: item!.offsetLeft - list.offsetLeft - (list.clientWidth - item!.clientWidth) / 2 });
}
