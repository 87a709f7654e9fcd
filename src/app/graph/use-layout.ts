import { useEffect, useRef, useState } from 'react';
import type { Layout } from '../../worker/layout.ts';
import { type Figure, layoutRequestFor } from './figure.ts';

export interface PlacedFigure {
  readonly figure: Figure;
  /** Absent where dagre failed. */
  readonly layout: Layout | undefined;
}

/** The last figure that has been laid out. Work on one that is no longer wanted is cut short. */
export function useLayout(figure: Figure | undefined): PlacedFigure | undefined {
  const [placed, setPlaced] = useState<PlacedFigure>();
  const last = useRef<{ key: string; layout: Layout }>(undefined);
  const idle = useRef<Worker>(undefined);

  useEffect(() => {
    if (!figure) return undefined;
    const request = layoutRequestFor(figure);
    const key = JSON.stringify(request);
    // Most edits leave every box as large as it was.
    if (last.current?.key === key) return setPlaced({ figure, layout: last.current.layout });
    let busy: Worker | undefined =
      idle.current ?? new Worker(new URL('../../worker/layout-worker.ts', import.meta.url), { type: 'module' });
    idle.current = undefined;
    busy.onmessage = ({ data }: MessageEvent<Layout>) => {
      [idle.current, busy] = [busy, undefined];
      last.current = { key, layout: data };
      setPlaced({ figure, layout: data });
    };
    busy.onerror = (event) => {
      event.preventDefault();
      setPlaced({ figure, layout: undefined });
    };
    busy.postMessage(request);
    return () => busy?.terminate();
  }, [figure]);

  useEffect(
    () => () => {
      idle.current?.terminate();
      idle.current = undefined;
    },
    [],
  );
  return placed;
}
