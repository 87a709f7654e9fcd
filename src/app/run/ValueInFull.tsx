import { Fragment, type ReactNode, useEffect, useState } from 'react';
import type { Inspection, RunValue } from '../../worker/protocol.ts';
import { GridView } from './GridView.tsx';
import type { RunJob } from './run-store.ts';
import { inspect } from './runner.ts';

/** A value with nothing left out, and the memory that it leads to. It follows the run from pause to pause. */
export function ValueInFull({ job: { state, level }, value }: { job: RunJob; value: RunValue }): ReactNode {
  const [[inspection, earlier], setInspections] = useState<(Inspection | undefined)[]>([]);
  const { name, line } = value;
  useEffect(() => {
    let isWanted = true;
    void inspect({ level, name, line }).then(
      (answer) => isWanted && answer && setInspections(([last]) => [answer, last]),
    );
    return () => void (isWanted = false);
  }, [state, level, name, line]);
  if (!inspection) return null;

  return (
    <div className="run-in-full" role="group" aria-label={`${name} in full`}>
      {inspection.grid ? (
        <GridView grid={inspection.grid} earlier={earlier?.grid} text={inspection.text} />
      ) : (
        <pre>{inspection.text}</pre>
      )}
      {inspection.objects.map(({ title, type, text }) => (
        <Fragment key={title}>
          <p className="item-detail">
            {title}
            {type && `, as ${type}`}
          </p>
          <pre>{text}</pre>
        </Fragment>
      ))}
      {inspection.isCut && <p className="item-detail">There is more than can be shown here.</p>}
    </div>
  );
}
