import { CircleCheck, ListPlus, Play, TriangleAlert } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { flushSync } from 'react-dom';
import { inPresentFormat } from '../../lesson/parse.ts';
import { writeStep } from '../../lesson/settings.ts';
import { store } from '../store/store.ts';
import { Button } from '../ui/Button.tsx';
import { Hint } from '../ui/Hint.tsx';
import { lessonAt } from './catalogue.ts';
import { LessonHeader } from './LessonHeader.tsx';
import { replaceWork } from './navigation.ts';
import { useReview } from './use-review.ts';

export function LessonEditor({ markdown }: { markdown: string }): ReactNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const faults = useReview(markdown)?.faults;

  const goTo = (offset: number): void => {
    field.current!.setSelectionRange(offset, offset);
    field.current!.focus();
  };
  const goToLine = (line: number): void =>
    goTo(markdown.split('\n', line - 1).reduce((offset, text) => offset + text.length + 1, 0));

  const addStep = (): void => {
    const { dialects, rules } = store().workspace.sideFiles ?? {};
    const before = `${(dialects || rules ? inPresentFormat(markdown) : markdown).trimEnd()}\n\n`;
    flushSync(() => write(before + writeStep(store().workspace)));
    goTo(before.length + '## '.length);
  };

  const tryIt = (): void => {
    const { steps } = lessonAt({ markdown, step: 0 })!;
    const cursorLine = markdown.slice(0, field.current!.selectionStart).split('\n').length;
    const step = Math.max(
      0,
      steps.findLastIndex(({ line }) => line <= cursorLine),
    );
    if (steps.length > 0) replaceWork({ markdown, step }, steps[step].workspace);
  };

  return (
    <>
      <LessonHeader title="Writing a lesson" place={{ markdown, step: 0, editing: true }} />
      <textarea
        ref={field}
        className="lesson-markdown"
        aria-label="The lesson's Markdown"
        spellCheck={false}
        value={markdown}
        onChange={({ target }) => write(target.value)}
      />
      <div className="lesson-review" role="status">
        {faults?.length === 0 && (
          <p>
            <CircleCheck /> Every step and solution works. Share gives a link to step 1.
          </p>
        )}
        {faults?.map(({ line, message }, index) => (
          <button key={index} type="button" onClick={() => goToLine(line)}>
            <TriangleAlert /> Line {line}: {message}
          </button>
        ))}
      </div>
      <div className="lesson-footer">
        <Hint text="Appends the source, passes, stage and selected lines as they are now">
          <Button icon={ListPlus} variant="outlined" onClick={addStep}>
            Add the panes as a step
          </Button>
        </Hint>
        <Hint text="Opens the step that the cursor is in">
          <Button icon={Play} variant="primary" onClick={tryIt}>
            Try it
          </Button>
        </Hint>
      </div>
    </>
  );
}

function write(markdown: string): void {
  store().update({ lesson: { markdown, step: 0, editing: true } });
}
