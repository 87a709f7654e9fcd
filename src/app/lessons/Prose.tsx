import type { ReactNode } from 'react';
import Markdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { MAX_PROSE_LENGTH } from '../../lesson/lesson.ts';

const PLUGINS = [remarkGfm];

/** A lesson can come from anyone. Its HTML stays text, it loads nothing, and its links lead only to web pages. */
const COMPONENTS: Components = {
  img: ({ alt }) => alt,
  a: ({ href = '', children }) =>
    /^https?:\/\//i.test(href) ? (
      <a href={href} target="_blank" rel="noreferrer">
        {children}
      </a>
    ) : (
      children
    ),
};

export function Prose({ markdown }: { markdown: string }): ReactNode {
  return (
    <div className="prose">
      <Markdown remarkPlugins={PLUGINS} components={COMPONENTS}>
        {markdown.slice(0, MAX_PROSE_LENGTH)}
      </Markdown>
    </div>
  );
}
