import { type ReactNode, useEffect } from 'react';
import { useRules } from './rules-store.ts';

/** It is on view wherever there are rules, and sets them to be checked whether or not their tab is open. */
export function RulesBadge(): ReactNode {
  // Should this fail to load, the tab says so when it is opened.
  useEffect(() => void import('./watching.ts').catch(() => {}), []);
  const wrong = useRules(({ report, isBlocked }) =>
    isBlocked ? 0 : report?.rules.filter(({ check }) => check?.verdict === 'differs').length,
  );
  return wrong ? (
    <span className="badge error">
      {wrong} <span className="badge-noun">wrong</span>
    </span>
  ) : null;
}
