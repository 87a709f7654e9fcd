import { type ReactNode, Suspense } from 'react';
import { ErrorBoundary } from 'react-error-boundary';

interface OnDemandProps {
  what: string;
  /** After a failure, a change in one of these brings another try. */
  resetKeys?: unknown[];
  children: ReactNode;
}

/** Holds a part that loads when it is first shown. If that fails, the rest of the page goes on. */
export function OnDemand({ what, resetKeys, children }: OnDemandProps): ReactNode {
  const failure = (
    <p className="floating-hint" role="alert">
      {what} could not be shown. Check the network and reload the page.
    </p>
  );
  return (
    <ErrorBoundary fallback={failure} resetKeys={resetKeys}>
      <Suspense fallback={<p className="floating-hint">Loading…</p>}>{children}</Suspense>
    </ErrorBoundary>
  );
}
