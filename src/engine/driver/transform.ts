import { runPlan } from '../passes/pipeline.ts';
import { firstProposalUse, remarkOnProposals } from '../proposals/remark.ts';
import { Diagnostics, type Diagnostic } from '../support/diagnostics.ts';
import { warnOfMissingGenericForms } from '../syntax/opaque-form.ts';
import { fileLocator } from '../syntax/printer/file-locations.ts';
import { printModule } from '../syntax/printer/print-module.ts';
import { hasDebugInfo } from './conversion.ts';
import { Environment, type EnvironmentRequest } from './environment.ts';
import { onCompleted } from './fragments/complete-fragment.ts';
import { guarded } from './guard.ts';
import { planOf } from './pipeline.ts';
import type { Language, VersionChoice, View } from './request.ts';
import { readSource } from './source.ts';
import { writeLlvm } from './target.ts';
import { watchPasses, type PassMoment } from './watch-passes.ts';

export interface TransformOptions extends EnvironmentRequest {
  readonly from: Language;
  readonly to: Language;
  /** `auto` by default. */
  readonly version?: VersionChoice;
  /** `exact` by default. */
  readonly view?: View;
  /** Flags as `mlir-opt` takes them, or `auto` for those that lower to the LLVM dialect. None by default. */
  readonly pipeline?: readonly string[] | 'auto';
  readonly allowUnregistered?: boolean;
  /** Completes a fragment first. What that assumes comes as remarks. */
  readonly complete?: boolean;
  readonly printGeneric?: boolean;
  /** Spells out what would have an alias. */
  readonly printLocalScope?: boolean;
  /** The Readable view prints locations anyway where the module has debug info. */
  readonly printLocations?: boolean;
  /** What locations call the text. `<stdin>` by default. */
  readonly fileName?: string;
  /** Called before and after each pass. */
  readonly onPass?: (moment: PassMoment) => void;
}

export interface TransformResult {
  /** Absent where there are errors. */
  readonly output: string | undefined;
  readonly diagnostics: readonly Diagnostic[];
}

/** From one text to another, as `mlir-opt` and `mlir-translate` go. It never throws. */
export function transform(text: string, options: TransformOptions): TransformResult {
  if (options.complete) return onCompleted(text, options, (whole) => transform(whole, { ...options, complete: false }));
  const diagnostics = new Diagnostics();
  const output = guarded(diagnostics, () => outputOf(text, options, diagnostics));
  return { output: diagnostics.hasErrors ? undefined : output, diagnostics: diagnostics.list() };
}

function outputOf(text: string, options: TransformOptions, diagnostics: Diagnostics): string | undefined {
  const { from, version = 'auto', pipeline: flags = [], allowUnregistered = false, fileName = '<stdin>' } = options;
  const environment = new Environment(options);
  if (!environment.checkSideFiles(diagnostics)) return undefined;
  const request = { environment, text, language: from, version, allowUnregistered };
  const source = readSource(request, diagnostics).module;
  if (!source) return undefined;
  const written = firstProposalUse(text, source, environment.catalog);
  const isReadable = options.view === 'readable';
  const style = { isReadable, isGeneric: options.printGeneric, isLocal: options.printLocalScope };
  const instrumentation = options.onPass && watchPasses(options.onPass, style);
  const { module, flags: pipeline } = runPlan(source, planOf(environment, flags), diagnostics, instrumentation);
  remarkOnProposals(text, written, module, pipeline, environment.catalog, diagnostics);
  if (!module) return undefined;
  const inFile = fileLocator(module.context, fileName, text);
  if (options.to === 'llvm') {
    const history = { flags: pipeline, source: () => readSource(request, new Diagnostics()).module! };
    const follows = isReadable && from === 'llvm' ? text : undefined;
    return writeLlvm(
      environment,
      module,
      { history, keepsNames: isReadable, follows, withRanges: false, locate: inFile },
      diagnostics,
    )?.text;
  }
  if (options.printGeneric) warnOfMissingGenericForms(module, diagnostics);
  const printsLocations = options.printLocations || (isReadable && hasDebugInfo(module));
  const locate = printsLocations ? inFile : undefined;
  return printModule(module, { ...style, locate }).text;
}
