import { Check, ChevronDown, ChevronRight, FolderOpen, PenLine } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { chooseFile } from '../files/files.ts';
import { useStore } from '../store/store.ts';
import { MenuItem } from '../ui/Menu.tsx';
import { lessonAt } from './catalogue.ts';
import { type Course, courseAtHand, COURSES } from './courses.ts';
import { editLesson, openStep } from './navigation.ts';
import { solvedLessons } from './progress.ts';
import TEMPLATE from './template.md?raw';

/** The courses, of which one at a time is unfolded. */
export default function LessonItems(): ReactNode {
  const solved = solvedLessons();
  const openId = useStore((state) => state.workspace.lesson?.id);
  const [unfolded, setUnfolded] = useState<Course | undefined>(() => courseAtHand(openId, solved));
  const list = useRef<HTMLDivElement>(null);
  // A menu opened by keyboard starts on its first item, and the first time it opens before it has any.
  useEffect(() => {
    const menu = list.current?.closest('[role=menu]');
    if (menu?.matches(':focus-visible')) menu.querySelector<HTMLElement>('[role=menuitem]')?.focus();
  }, []);
  return (
    <div ref={list}>
      {COURSES.map((course) => (
        <DropdownMenu.Group key={course.title} aria-label={course.title}>
          <CourseItem
            course={course}
            solved={course.lessons.filter((id) => solved.has(id)).length}
            isUnfolded={course === unfolded}
            setUnfolded={(isUnfolded) => setUnfolded(isUnfolded ? course : undefined)}
          />
          {course === unfolded &&
            course.lessons.map((id, index) => (
              <LessonItem key={id} id={id} number={index + 1} isSolved={solved.has(id)} isOpen={id === openId} />
            ))}
        </DropdownMenu.Group>
      ))}
      <DropdownMenu.Separator className="menu-separator" />
      <MenuItem icon={PenLine} onSelect={() => editLesson({ markdown: TEMPLATE, step: 0 })}>
        Write a lesson
      </MenuItem>
      <MenuItem icon={FolderOpen} onSelect={chooseFile}>
        Open a lesson's file
      </MenuItem>
    </div>
  );
}

interface CourseItemProps {
  course: Course;
  solved: number;
  isUnfolded: boolean;
  setUnfolded: (isUnfolded: boolean) => void;
}

function CourseItem({ course: { title, lessons }, solved, isUnfolded, setUnfolded }: CourseItemProps): ReactNode {
  const onSelect = (event: Event): void => {
    // Keeps the menu open.
    event.preventDefault();
    setUnfolded(!isUnfolded);
  };
  const onKeyDown = ({ key }: KeyboardEvent): void => {
    if (key === (isUnfolded ? 'ArrowLeft' : 'ArrowRight')) setUnfolded(!isUnfolded);
  };
  return (
    <MenuItem
      icon={isUnfolded ? ChevronDown : ChevronRight}
      textValue={title}
      aria-expanded={isUnfolded}
      onSelect={onSelect}
      onKeyDown={onKeyDown}
    >
      <span className="course-title">{title}</span>
      <span className="item-detail" data-solved={solved === lessons.length || undefined}>
        {solved > 0 ? `${solved} of ${lessons.length} solved` : `${lessons.length} lessons`}
      </span>
    </MenuItem>
  );
}

interface LessonItemProps {
  id: string;
  number: number;
  isSolved: boolean;
  isOpen: boolean;
}

function LessonItem({ id, number, isSolved, isOpen }: LessonItemProps): ReactNode {
  const place = { id, step: 0 };
  const { title, summary } = lessonAt(place)!;
  return (
    <DropdownMenu.Item
      className="menu-item lesson-item"
      textValue={title}
      aria-current={isOpen || undefined}
      onSelect={() => openStep(place)}
    >
      <span className="lesson-number">{isSolved ? <Check role="img" aria-label="Solved" /> : number}</span>
      <div>
        <div className="item-title">{title}</div>
        <div className="item-detail">{summary}</div>
      </div>
    </DropdownMenu.Item>
  );
}
