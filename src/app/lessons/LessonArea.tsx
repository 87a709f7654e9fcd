import './lesson-area.css';
import { lazy, type ReactNode } from 'react';
import { useStore } from '../store/store.ts';
import { OnDemand } from '../ui/OnDemand.tsx';

const LessonPanel = lazy(() => import('./LessonPanel.tsx'));

/** The room beside the panes. What goes in it loads with the first lesson. */
export function LessonArea(): ReactNode {
  const place = useStore((state) => state.workspace.lesson);
  if (!place) return null;
  return (
    <section className="lesson" aria-label="Lesson" data-editing={place.editing}>
      <OnDemand what="The lesson" resetKeys={[place]}>
        <LessonPanel place={place} />
      </OnDemand>
    </section>
  );
}
