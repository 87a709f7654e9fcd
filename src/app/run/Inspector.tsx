import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { counted } from '../ui/counted.ts';
import { changedValues, frameOnView } from './frames.ts';
import type { RunJob } from './run-store.ts';
import { showFrame } from './runner.ts';
import { ValueInFull } from './ValueInFull.tsx';

const MOST_VALUES = 300;

/** The calls in progress, and the values of one of them. */
export function Inspector({ job }: { job: RunJob }): ReactNode {
  const { stack, depth } = job.state!;
  const frame = frameOnView(job)!;
  const changed = changedValues(job);
  const [opened, setOpened] = useState<string>();
  // Of a huge function, those nearest above the current line.
  const above = frame.values.findLastIndex(({ line }) => line <= frame.line);
  const first = Math.max(0, above + 1 - MOST_VALUES);
  return (
    <>
      <section className="run-values" aria-label="Values" tabIndex={0}>
        <h3>Values</h3>
        <table>
          <tbody>
            {frame.values.slice(first, first + MOST_VALUES).map((value) => {
              const key = `${frame.name} ${value.name} ${value.line}:${value.column}`;
              const isOpen = value.hasMore && key === opened;
              return (
                <tr
                  key={key}
                  data-leftover={value.isLeftover || undefined}
                  data-changed={changed.has(value) || undefined}
                  ref={changed.has(value) && opened === undefined ? scrollTo : undefined}
                >
                  <th scope="row">
                    {value.hasMore ? (
                      <button
                        type="button"
                        title="Show in full"
                        aria-expanded={isOpen}
                        onClick={() => setOpened(isOpen ? undefined : key)}
                      >
                        <ChevronRight />
                        {value.name}
                      </button>
                    ) : (
                      value.name
                    )}
                  </th>
                  <td>{isOpen ? <ValueInFull job={job} value={value} /> : value.text}</td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </section>
      <section className="run-stack">
        <h3>Call stack</h3>
        <ol className="bench-list" aria-label="Call stack">
          {stack.map(({ name, line }, level) => (
            <li key={level}>
              <button type="button" aria-current={level === job.level} onClick={() => showFrame(level)}>
                <code>@{name}</code> <span className="item-detail">line {line}</span>
              </button>
            </li>
          ))}
        </ol>
        {depth > stack.length && <p className="item-detail">and {counted(depth - stack.length, 'more call')}</p>}
      </section>
    </>
  );
}

/** Only the list moves. On a phone, scrolling the whole tab would take the buttons from under the finger. */
function scrollTo(row: HTMLElement | null): void {
  const list = row?.closest('section');
  if (!row || !list) return;
  const { top, bottom } = row.getBoundingClientRect();
  const view = list.getBoundingClientRect();
  if (top < view.top || bottom > view.bottom) list.scrollBy(0, top - view.top - view.height / 2);
}
