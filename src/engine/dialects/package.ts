import type { Dialect } from '../ir/registry.ts';
import type { PassSet } from '../passes/catalog.ts';
import type { Help } from './help.ts';

/** All that a dialect brings to the engine. driver/packages.ts lists the packages. */
export interface Package extends PassSet {
  /** As a rule one. A package may also add to another's dialect, under that dialect's name. */
  readonly dialects: readonly Dialect[];
  /** The colour of its share in the pipeline strip, in degrees of OKLCH. Without one, it is grey. */
  readonly hue?: number;
  readonly help?: Help;
}
