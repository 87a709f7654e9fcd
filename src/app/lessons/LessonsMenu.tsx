import './lessons-menu.css';
import { GraduationCap } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import { Button } from '../ui/Button.tsx';
import { Menu } from '../ui/Menu.tsx';
import { OnDemand } from '../ui/OnDemand.tsx';

const LessonItems = lazy(() => import('./LessonItems.tsx'));

export function LessonsMenu(): ReactNode {
  return (
    <Menu
      className="lessons-menu"
      trigger={
        <Button icon={GraduationCap} collapses>
          Lessons
        </Button>
      }
    >
      <OnDemand what="The lessons">
        <LessonItems />
      </OnDemand>
    </Menu>
  );
}
