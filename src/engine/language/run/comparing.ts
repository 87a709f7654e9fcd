// All that compares on many inputs. The app loads this file on demand, as it does the list of packages.
export { compare, CompareJob } from '../../driver/compare.ts';
export { StageComparison } from './stage-comparison.ts';
