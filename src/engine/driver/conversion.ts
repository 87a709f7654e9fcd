import { cloneOperation } from '../ir/clone.ts';
import type { Operation } from '../ir/operation.ts';
import type { ChangeReason } from '../ir/reasons.ts';
import { firstProposalUse, remarkOnProposals } from '../proposals/remark.ts';
import { type Diagnostic, Diagnostics } from '../support/diagnostics.ts';
import { NO_SPAN, type PrintedText, type Span } from '../support/span.ts';
import { fileLocator } from '../syntax/printer/file-locations.ts';
import type { Locator } from '../syntax/printer/op-printer.ts';
import { printModule } from '../syntax/printer/print-module.ts';
import { dialectColours } from './dialect-colours.ts';
import { Environment } from './environment.ts';
import { guarded } from './guard.ts';
import { separateOrigins, withMergedOrigins } from './origins.ts';
import { planOf } from './pipeline.ts';
import type { ConversionRequest, ConversionSummary, DialectColour } from './request.ts';
import { readSource, type Source } from './source.ts';
import { Stages } from './stages.ts';
import { writeLlvm } from './target.ts';

/** A text, read and taken through its pipeline, with every stage at hand. It is what the playground shows. */
export class Conversion {
  readonly request: ConversionRequest;
  readonly environment: Environment;
  /** Absent where the source has errors. */
  readonly stages: Stages | undefined;
  /** Whether a text printed so far gives a line of the source as a location, which any line added above it changes. */
  citesSourceLines = false;
  private readonly diagnostics = new Diagnostics();
  private readonly dialects: readonly DialectColour[];
  private readonly source: Source | undefined;
  private readonly usesProposal: boolean;
  private readonly foreignDialects: readonly string[];
  private readonly pipeline: readonly string[];
  private readonly exported: PrintedText | undefined;
  private readonly unexportable = new Set<number>();

  constructor(request: ConversionRequest) {
    const { diagnostics } = this;
    this.request = request;
    const environment = (this.environment = new Environment(request));
    this.dialects = dialectColours(environment);
    this.source = guarded(diagnostics, () =>
      readSource({ ...request, environment, allowUnregistered: true }, diagnostics),
    );
    const module = environment.checkSideFiles(diagnostics) ? this.source?.module : undefined;
    const foreign = module && request.language === 'mlir' ? foreignDialectsOf(module) : [];
    // Without rules, lowering the rest would not reach LLVM IR, and would only make the module harder to read.
    const forForeign = request.ruleFiles?.length ? ['--apply-rules', '--lower-to-llvm'] : [];
    const pipeline = request.pipeline === 'auto' && foreign.length > 0 ? forForeign : request.pipeline;
    this.stages = module && guarded(diagnostics, () => new Stages(module, planOf(environment, pipeline), diagnostics));
    const picked = this.stages?.steps.filter(({ entry }) => entry !== undefined) ?? [];
    this.pipeline = pipeline === 'auto' ? picked.map(({ flag }) => flag) : pipeline;
    const last = this.stages && !this.stages.failed ? this.module(this.stages.list.length - 1) : undefined;
    const proposal = module && guarded(diagnostics, () => firstProposalUse(request.text, module, environment.catalog));
    this.usesProposal = proposal !== undefined;
    if (module)
      guarded(diagnostics, () =>
        remarkOnProposals(request.text, proposal, last, this.pipeline, environment.catalog, diagnostics),
      );
    this.foreignDialects = last && foreign.length > 0 ? foreignDialectsOf(last) : foreign;
    if (request.language !== 'mlir' || !last || this.foreignDialects.length > 0) return;
    if (last !== module) separateOrigins(last);
    this.exported = this.export(last, diagnostics);
  }

  private export(module: Operation, diagnostics: Diagnostics): PrintedText | undefined {
    const { text, language, view } = this.request;
    const keepsNames = view === 'readable';
    const options = {
      history: { flags: this.pipeline, source: () => cloneOperation(this.source!.module!) },
      keepsNames,
      follows: keepsNames && language === 'llvm' ? text : undefined,
      withRanges: true,
      locate: this.locatorFor(module),
    };
    const exported = guarded(diagnostics, () => writeLlvm(this.environment, module, options, diagnostics));
    return exported && withMergedOrigins(exported, module.context);
  }

  private locatorFor({ context }: Operation): Locator {
    const locate = fileLocator(context, '<stdin>', this.request.text);
    return (origin) => {
      this.citesSourceLines ||= !origin.loc && origin.span !== NO_SPAN;
      return locate(origin);
    };
  }

  /** Printing a stage can run into a limit, which shows here afterwards. */
  get summary(): ConversionSummary {
    return {
      version: this.source?.version ?? 22,
      versionReason: this.source?.versionReason ?? 'The text could not be read.',
      usesProposal: this.usesProposal,
      diagnostics: this.diagnostics.list(),
      pipeline: this.pipeline,
      stages: this.stages?.list ?? [],
      dialects: this.dialects,
      foreignDialects: this.foreignDialects,
      failedStep: this.stages?.failed?.entry,
    };
  }

  /** Those of the diagnostics that come from reading the text, where that can be told. */
  get parsed(): readonly Diagnostic[] | undefined {
    return this.source?.parsed;
  }

  /** Where a span of the request's text stands in the text on view. They differ for a dump that was completed. */
  originOf(span: Span): Span {
    return span;
  }

  /** Why the pass that led to a stage made its changes. Each is about something in the stage before. */
  reasons(stage: number): readonly ChangeReason[] {
    return this.stages?.reasons[stage] ?? [];
  }

  /** The module at a stage, to be read and not changed. */
  module(stage: number): Operation | undefined {
    return guarded(this.diagnostics, () => this.stages?.moduleAt(stage));
  }

  /** A stage in the request's view, with locations where the module has debug info. */
  mlir(stage: number): PrintedText | undefined {
    const module = this.module(stage);
    return module && this.print(module);
  }

  print(module: Operation): PrintedText | undefined {
    const { view } = this.request;
    const locate = hasDebugInfo(module) ? this.locatorFor(module) : undefined;
    return guarded(this.diagnostics, () =>
      withMergedOrigins(
        printModule(module, { isReadable: view === 'readable', withRanges: true, locate }),
        module.context,
      ),
    );
  }

  /** A stage as LLVM IR. Where it cannot be exported, a warning says why. */
  llvmAt(stage: number): PrintedText | undefined {
    const module = this.unexportable.has(stage) ? undefined : this.module(stage);
    if (!module) return undefined;
    const found = new Diagnostics();
    const exported = this.export(module, found);
    if (exported) return exported;
    this.unexportable.add(stage);
    const error = found.list().find(({ severity }) => severity === 'error');
    if (error)
      this.diagnostics.warning(error.code, error.span, `stage ${stage} is not valid as LLVM IR: ${error.message}`);
    return undefined;
  }

  /** The export of the last stage, where the source is MLIR and has no errors. */
  llvm(): PrintedText | undefined {
    return this.exported;
  }
}

/** Never throws: whatever goes wrong is among the summary's diagnostics. */
export function convert(request: ConversionRequest): Conversion {
  return new Conversion(request);
}

/** In the order in which they first appear. A script is run and not lowered, and tells itself of a step that it lacks. */
function foreignDialectsOf(module: Operation): string[] {
  const dialects = new Set<string>();
  const known = module.context.registry.dialects;
  module.walk((op) => {
    const { dialect, traits } = op.definition;
    const isForeign = traits.unregistered || known.get(dialect)?.lacksLowering;
    if (isForeign && !op.enclosing((outer) => outer.has('script'))) dialects.add(dialect);
  });
  return [...dialects];
}

/** Debug info hangs on locations: a function's is fused with its subprogram. */
export function hasDebugInfo(module: Operation): boolean {
  let isFound = false;
  module.forEachChild(({ loc }) => (isFound ||= loc?.form === 'fused' && loc.metadata !== undefined));
  return isFound;
}
