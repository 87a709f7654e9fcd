import { create } from 'zustand';
import type { ConversionRequest, RuleReport } from '../../worker/protocol.ts';
import type { State } from '../store/store.ts';

interface RulesStore {
  /** The last one stays on view while the next is made, or while an error prevents that. */
  readonly report: RuleReport | undefined;
  /** What the report is about. */
  readonly request: ConversionRequest | undefined;
  /** Whether an error keeps the rules from being applied to the workspace as it is now. */
  readonly isBlocked: boolean;
}

export const NO_REPORT: RulesStore = { report: undefined, request: undefined, isBlocked: false };

export const useRules = create<RulesStore>()(() => NO_REPORT);

export function hasRules({ workspace, run }: State): boolean {
  return /\S/.test(workspace.sideFiles?.rules ?? '') || !!run?.stages[0].counts.some(([dialect]) => dialect === 'pdl');
}
