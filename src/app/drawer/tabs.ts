import { type ComponentType, lazy } from 'react';
import { ProblemCounts, Problems } from '../problems/Problems.tsx';
import { RulesBadge } from '../rules/RulesBadge.tsx';
import { hasRules } from '../rules/rules-store.ts';
import { RunBadge } from '../run/RunBadge.tsx';
import type { State } from '../store/store.ts';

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
  /** For a tab that is not always there. */
  readonly isShown?: (state: State) => boolean;
}

const DRAWER_TABS: readonly DrawerTab[] = [
  { id: 'problems', title: 'Problems', Badge: ProblemCounts, Content: Problems },
  { id: 'types', title: 'Types', Content: lazy(() => import('../types/TypesTab.tsx')), needsRoom: true },
  { id: 'graph', title: 'Graph', Content: lazy(() => import('../graph/GraphTab.tsx')), needsRoom: true },
  { id: 'run', title: 'Run', Badge: RunBadge, Content: lazy(() => import('../run/RunTab.tsx')), needsRoom: true },
  {
    id: 'rules',
    title: 'Rewrites',
    Badge: RulesBadge,
    Content: lazy(() => import('../rules/RulesTab.tsx')),
    needsRoom: true,
    isShown: hasRules,
  },
];

export function shownTabs(state: State): DrawerTab[] {
  return DRAWER_TABS.filter(({ isShown }) => isShown?.(state) ?? true);
}
