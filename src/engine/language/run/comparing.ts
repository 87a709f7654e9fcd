// All that compares on many inputs, or counts. The app loads this file on demand, as it does the list of packages.
export { compare, CompareJob } from '../../driver/compare.ts';
export { count } from '../../driver/count.ts';
export { PaneCost } from './pane-cost.ts';
export { countIfAlike, StageCosts } from './stage-cost.ts';
export { StageComparison } from './stage-comparison.ts';
