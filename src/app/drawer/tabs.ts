import type { ComponentType } from 'react';
import { ProblemCounts, Problems } from '../problems/Problems.tsx';

export interface DrawerTab {
  /** Goes into links, so it must not change. */
  readonly id: string;
  readonly title: string;
  /** Shown beside the title, whether or not the tab is open. */
  readonly Badge?: ComponentType;
  /** Mounted only while the tab is open. */
  readonly Content: ComponentType;
}

export const DRAWER_TABS: readonly DrawerTab[] = [
  { id: 'problems', title: 'Problems', Badge: ProblemCounts, Content: Problems },
];
