import { type ComponentType, createElement, lazy } from 'react';
import { ProblemCounts, Problems } from '../problems/Problems.tsx';
import { RunBadge } from '../run/RunBadge.tsx';

export interface DrawerTab {
  /** Goes into links, so it must not change. */
  readonly id: string;
  readonly title: string;
  /** Shown beside the title, whether or not the tab is open. */
  readonly Badge?: ComponentType;
  /** Mounted only while the tab is open. */
  readonly Content: ComponentType;
  /** Whether the drawer grows when it opens. */
  readonly needsRoom?: boolean;
}

export const DRAWER_TABS: readonly DrawerTab[] = [
  { id: 'problems', title: 'Problems', Badge: ProblemCounts, Content: Problems },
  { id: 'types', title: 'Types', ...onDemand(() => import('../types/TypesTab.tsx')) },
  { id: 'graph', title: 'Graph', ...onDemand(() => import('../graph/GraphTab.tsx')) },
  { id: 'run', title: 'Run', Badge: RunBadge, ...onDemand(() => import('../run/RunTab.tsx')) },
];

function onDemand(load: () => Promise<{ default: ComponentType }>): Pick<DrawerTab, 'Content' | 'needsRoom'> {
  const Missing: ComponentType = () =>
    createElement('p', { className: 'bench-note' }, 'This tab could not be loaded. Reload the page to try again.');
  return { Content: lazy(() => load().catch(() => ({ default: Missing }))), needsRoom: true };
}
