import type { ReactNode } from 'react';
import { isLive, useRun } from './run-store.ts';

export function RunBadge(): ReactNode {
  const phase = useRun(({ job }) => (isLive(job) ? job?.phase : undefined));
  if (!phase) return null;
  return phase === 'running' ? (
    <span className="badge accent">running</span>
  ) : (
    <span className="badge warning">paused</span>
  );
}
