import type { ReactNode } from 'react';
import type { Grid, RunState } from '../../worker/protocol.ts';
import { GridView } from './GridView.tsx';

interface Props {
  readonly ending: NonNullable<RunState['ending']>;
  readonly grids: RunState['grids'];
}

/** What a run has returned, and what it has left in its arguments. */
export function Ending({ ending: { results, buffers, exitCode }, grids }: Props): ReactNode {
  const hasExited = results.length === 0 && exitCode !== 0;
  return (
    <dl className="run-ending">
      {grids?.results.some(Boolean) ? (
        results.map((text, index) => (
          <Row
            key={index}
            title={results.length > 1 ? `Result ${index + 1}` : 'Result'}
            text={text}
            grid={grids.results[index]}
          />
        ))
      ) : (
        <Row
          title={hasExited ? 'Exit code' : 'Result'}
          text={hasExited ? `${exitCode}` : results.join(', ') || 'none'}
        />
      )}
      {buffers.map(
        (text, index) =>
          text !== undefined && (
            <Row key={index} title={`Argument ${index + 1} now`} text={text} grid={grids?.buffers[index]} />
          ),
      )}
    </dl>
  );
}

function Row({ title, text, grid }: { title: string; text: string; grid?: Grid }): ReactNode {
  return (
    <>
      <dt>{title}</dt>
      <dd>{grid ? <GridView grid={grid} text={text} /> : text}</dd>
    </>
  );
}
