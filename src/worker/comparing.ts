// In the app's build this takes the place of the engine's file of the same name (see vite.config.ts). The worker loads
// the real one with the rest of the packages, for which every question that compares or counts has to wait.
/* oxlint-disable no-restricted-imports */
import type * as Comparing from '../engine/language/run/comparing.ts';

export let compare: typeof Comparing.compare;
export let CompareJob: typeof Comparing.CompareJob;
export let count: typeof Comparing.count;
export let countIfAlike: typeof Comparing.countIfAlike;
export let PaneCost: typeof Comparing.PaneCost;
export let StageCosts: typeof Comparing.StageCosts;
export let StageComparison: typeof Comparing.StageComparison;

export async function loadComparing(): Promise<void> {
  ({ compare, CompareJob, count, countIfAlike, PaneCost, StageCosts, StageComparison } =
    await import('../engine/language/run/comparing.ts'));
}
