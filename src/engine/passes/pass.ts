import type { Analysis, AnalysisManager } from '../analysis/analysis-manager.ts';
import type { LoweringPattern } from '../dialects/llvm/conversion/pattern.ts';
import type { Operation } from '../ir/operation.ts';
import type { Pattern } from '../rewrite/pattern.ts';
import type { Diagnostics } from '../support/diagnostics.ts';
import type { Catalog } from './catalog.ts';
import type { OptionValues, PassOptions } from './options.ts';

/** What a pass knows of the pipeline that it is part of. */
export interface PassContext {
  /** A pass fails by reporting an error here. */
  readonly diagnostics: Diagnostics;
  readonly catalog: Catalog;
  readonly analyses: AnalysisManager;
  /** Those before the pass, and every switch. */
  readonly earlierFlags: readonly string[];
  /** The pipeline-wide switches that are on, such as `native-float8`. */
  readonly switches: ReadonlySet<string>;
  /** Tells of a function that the pass has changed and will not touch again, so that it can be verified at once. */
  readonly didFinish: (func: Operation) => void;
}

export interface Pass<Options extends PassOptions = PassOptions> {
  /** Without the dashes. */
  readonly name: string;
  /** One line, shown in the list of passes. */
  readonly summary: string;
  readonly options?: Options;
  /** Whether it cannot be nested under a function. */
  readonly needsModule?: boolean;
  /** The analyses that stay right through all of its changes. Any change invalidates the others. */
  readonly preserves?: readonly Analysis[];
  /** The patterns that it may apply besides `llvmPatterns`, so that a test can tell whether it has tried them all. */
  readonly patterns?: readonly Pick<Pattern, 'name' | 'root'>[];
  /** For a lowering to the LLVM dialect: its patterns, which `--convert-to-llvm` shares and extensions add to. */
  readonly llvmPatterns?: readonly LoweringPattern[];
  /** Says whether it changed anything, or gives a whole new module. */
  run(root: Operation, options: OptionValues<Options>, context: PassContext): boolean | Operation;
}

export function definePass<const Options extends PassOptions = Record<never, never>>(
  pass: Pass<Options>,
): Pass<Options> {
  return pass;
}
