import { Check, FolderOpen, PenLine } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import { type ReactNode, useEffect, useRef } from 'react';
import { chooseFile } from '../files/files.ts';
import { MenuItem } from '../ui/Menu.tsx';
import { BUILT_IN, lessonAt } from './catalogue.ts';
import { editLesson, openStep } from './navigation.ts';
import { solvedLessons } from './progress.ts';
import TEMPLATE from './template.md?raw';

export default function LessonItems(): ReactNode {
  const solved = solvedLessons();
  const first = useRef<HTMLDivElement>(null);
  // A menu opened by keyboard starts on its first item, and the first time it opens before it has any.
  useEffect(() => {
    if (first.current?.closest('[role=menu]')?.matches(':focus-visible')) first.current.focus();
  }, []);
  return (
    <>
      <DropdownMenu.Group className="lesson-items">
        {[...BUILT_IN.keys()].map((id, index) => {
          const place = { id, step: 0 };
          const { title, summary } = lessonAt(place)!;
          return (
            <DropdownMenu.Item
              key={id}
              ref={index === 0 ? first : undefined}
              className="menu-item"
              textValue={title}
              onSelect={() => openStep(place)}
            >
              <span className="lesson-number">
                {solved.has(id) ? <Check role="img" aria-label="Solved" /> : index + 1}
              </span>
              <div>
                <div className="item-title">{title}</div>
                <div className="item-detail">{summary}</div>
              </div>
            </DropdownMenu.Item>
          );
        })}
      </DropdownMenu.Group>
      <DropdownMenu.Separator className="menu-separator" />
      <DropdownMenu.Group className="lesson-items">
        <MenuItem icon={PenLine} onSelect={() => editLesson({ markdown: TEMPLATE, step: 0 })}>
          Write a lesson
        </MenuItem>
        <MenuItem icon={FolderOpen} onSelect={chooseFile}>
          Open a lesson's file
        </MenuItem>
      </DropdownMenu.Group>
    </>
  );
}
