import type { Dialect, Registry } from '../ir/registry.ts';
import type { PassSet } from '../passes/catalog.ts';
import type { Diagnostics } from '../support/diagnostics.ts';
import type { SourceFile } from '../support/span.ts';
import type { Help } from './help.ts';

/** All that a dialect brings to the engine. driver/packages.ts lists the packages. */
export interface Package extends PassSet {
  /** As a rule one. A package may also add to another's dialect, under that dialect's name. */
  readonly dialects: readonly Dialect[];
  /** The colour of its share in the pipeline strip, in degrees of OKLCH. Without one, it is grey. */
  readonly hue?: number;
  readonly help?: Help;
  /** Makes packages of a request's `dialectFiles`. */
  readonly readDialectFiles?: SideFileReader;
  /** Makes packages of a request's `ruleFiles`. Its registry has the dialects of the request's `dialectFiles`. */
  readonly readRuleFiles?: SideFileReader;
}

/**
 * Each span that it reports or keeps has to name its file. The packages serve many requests, each with a context of
 * its own, so they must hold on to nothing of one.
 */
export type SideFileReader = (files: readonly SourceFile[], registry: Registry, diagnostics: Diagnostics) => Package[];
