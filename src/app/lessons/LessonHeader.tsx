import { ChevronDown, ChevronUp, Download, GraduationCap, PenLine, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { LessonPlace } from '../../link/index.ts';
import { download } from '../files/files.ts';
import { useStore } from '../store/store.ts';
import { IconButton } from '../ui/Button.tsx';
import { lessonAt, markdownAt } from './catalogue.ts';
import { closeLesson, editLesson } from './navigation.ts';

export function LessonHeader({ title, place }: { title: string; place: LessonPlace }): ReactNode {
  const isEmbed = useStore((state) => state.embed !== undefined);
  const [isFolded, setFolded] = useState(false);
  const markdown = markdownAt(place);
  const save = (text: string): void => {
    const stem =
      lessonAt(place)!
        .title.toLowerCase()
        .match(/[\p{L}\p{N}]+/gu)
        ?.join('-') ?? 'lesson';
    download(text, `${stem}.md`, 'text/markdown');
  };
  return (
    <div className="lesson-header">
      <GraduationCap />
      <h2>{title}</h2>
      <span className="lesson-fold" data-folded={isFolded || undefined}>
        <IconButton
          icon={isFolded ? ChevronDown : ChevronUp}
          label={isFolded ? "Show the lesson's text" : "Hide the lesson's text"}
          onClick={() => setFolded(!isFolded)}
        />
      </span>
      {!isEmbed && (
        <>
          {markdown !== undefined &&
            (place.editing ? (
              <IconButton icon={Download} label="Download the lesson" onClick={() => save(markdown)} />
            ) : (
              <IconButton
                icon={PenLine}
                label={place.id ? 'Edit a copy of the lesson' : 'Edit the lesson'}
                onClick={() => editLesson(place)}
              />
            ))}
          <IconButton icon={X} label="Close the lesson" onClick={closeLesson} />
        </>
      )}
    </div>
  );
}
