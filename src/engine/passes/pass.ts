import type { Analysis, AnalysisManager } from '../analysis/analysis-manager.ts';
import type { Operation } from '../ir/operation.ts';
import type { Pattern } from '../rewrite/pattern.ts';
import type { Diagnostics } from '../support/diagnostics.ts';
import type { BufferDecision } from './buffer-decisions.ts';
import type { Catalog } from './catalog.ts';
import type { OptionValues, PassOptions } from './options.ts';
import type { ScriptWatcher } from './script-watcher.ts';

/** A moment at which a pass is about to run on `root`, or has run. A pass that `failed` may have left invalid IR. */
export interface PassEvent {
  readonly moment: 'before' | 'changed' | 'unchanged' | 'failed';
  readonly pass: Pass;
  readonly root: Operation;
}

/** Watches a pipeline, and changes nothing. */
export type PassInstrumentation = (event: PassEvent) => void;

/** What a pass knows of the pipeline that it is part of. */
export interface PassContext {
  /** A pass fails by reporting an error here. */
  readonly diagnostics: Diagnostics;
  readonly catalog: Catalog;
  readonly analyses: AnalysisManager;
  /** For a pass that runs a pipeline of its own. */
  readonly instrumentation: PassInstrumentation | undefined;
  /** For a pass that runs a script. */
  readonly scriptWatcher?: ScriptWatcher;
  /** Those before the pass, and every switch. */
  readonly earlierFlags: readonly string[];
  /** The pipeline-wide switches that are on, such as `native-float8`. */
  readonly switches: ReadonlySet<string>;
  /** Tells of a function that the pass has changed and will not touch again, so that it can be verified at once. */
  readonly didFinish: (func: Operation) => void;
}

/** A pass's place on the way to the LLVM dialect. The automatic lowering and the advice derive from these. */
export interface Lowering {
  /** The dialect whose operations it lowers. Without one, it is never picked: other passes do its work between them. */
  readonly dialect?: string;
  /** The dialects of the operations that it makes. */
  readonly produces: readonly string[];
  /** For a pass that is needed only for some of the dialect's operations. The others go to the pass without this. */
  isNeededFor?(op: Operation): boolean;
  /** For operations of any dialect that have to go through it first, as those on tensors have. The earliest pass wins. */
  claims?(op: Operation): boolean;
  /** It would do its work again, so the automatic lowering leaves it out of a pipeline that has had it. */
  readonly runsOnce?: boolean;
  /** The option without which it leaves the operation as it is. */
  optionNeededFor?(op: Operation): string | undefined;
  /** The options that the automatic lowering gives it, for a module with these operations left. */
  optionsFor?(pending: readonly Operation[]): string | undefined;
}

export interface Pass<Options extends PassOptions = PassOptions> {
  /** Without the dashes. */
  readonly name: string;
  /** What upstream's dumps and timings call it, where that is not its name in camel case. */
  readonly className?: string;
  /** One line, shown in the list of passes. */
  readonly summary: string;
  readonly options?: Options;
  /** Whether it cannot be nested under a function. */
  readonly needsModule?: boolean;
  /**
   * Whether what it does to a function depends on no other function's body, and at most adds declarations beside it.
   * Then the playground runs it again only on the functions that were edited.
   */
  readonly isFunctionLocal?: boolean;
  /** The analyses that stay right through all of its changes. Any change invalidates the others. */
  readonly preserves?: readonly Analysis[];
  /** The patterns that it may apply, so that a test can tell whether it has tried them all. */
  readonly patterns?: readonly Pick<Pattern, 'name' | 'root'>[];
  readonly lowering?: Lowering;
  /** For a pass that bufferizes: what `run` would decide. It changes nothing, and may throw a `BufferizationFailure`. */
  decideBuffers?(root: Operation, options: OptionValues<Options>): readonly BufferDecision[];
  /** Says whether it changed anything, or gives a whole new module. */
  run(root: Operation, options: OptionValues<Options>, context: PassContext): boolean | Operation;
}

export function definePass<const Options extends PassOptions = Record<never, never>>(
  pass: Pass<Options>,
): Pass<Options> {
  return pass;
}
