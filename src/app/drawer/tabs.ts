import { type ComponentType, lazy } from 'react';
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
  { id: 'types', title: 'Types', Content: lazy(() => import('../types/TypesTab.tsx')), needsRoom: true },
  { id: 'graph', title: 'Graph', Content: lazy(() => import('../graph/GraphTab.tsx')), needsRoom: true },
  { id: 'run', title: 'Run', Badge: RunBadge, Content: lazy(() => import('../run/RunTab.tsx')), needsRoom: true },
];
