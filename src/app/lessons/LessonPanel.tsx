import './lesson.css';
import type { ReactNode } from 'react';
import type { LessonPlace } from '../../link/index.ts';
import { lessonAt } from './catalogue.ts';
import { LessonEditor } from './LessonEditor.tsx';
import { LessonHeader } from './LessonHeader.tsx';
import { StepView } from './StepView.tsx';

const UNKNOWN = 'This copy of Lowerdeck does not have the lesson that the link names.';

export default function LessonPanel({ place }: { place: LessonPlace }): ReactNode {
  if (place.editing) return <LessonEditor markdown={place.markdown ?? ''} />;
  const lesson = lessonAt(place);
  // A built-in lesson may have lost steps since the link was made.
  const step = Math.min(place.step, (lesson?.steps.length ?? 0) - 1);
  return (
    <>
      <LessonHeader title={lesson?.title ?? 'Lesson'} place={place} />
      {lesson && step >= 0 ? (
        <StepView lesson={lesson} place={{ ...place, step }} />
      ) : (
        <p className="lesson-body">{lesson?.faults[0].message ?? UNKNOWN}</p>
      )}
    </>
  );
}
