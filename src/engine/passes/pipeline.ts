// The pass manager: from flags to steps that run a pass and verify what it made.
import { AnalysisManager } from '../analysis/analysis-manager.ts';
import type { Context } from '../ir/context.ts';
import type { Operation } from '../ir/operation.ts';
import { Verification } from '../ir/verifier/verifier.ts';
import { Diagnostics, type Details } from '../support/diagnostics.ts';
import { NO_SPAN } from '../support/span.ts';
import type { Catalog } from './catalog.ts';
import { llvmPassName } from './llvm-pipeline-syntax.ts';
import { subjectOfLowering } from './missing-lowerings.ts';
import { obstacleIn } from './obstacles.ts';
import type { OptionValues, PassOptions } from './options.ts';
import type { Pass, PassContext, PassInstrumentation } from './pass.ts';
import { PipelineSyntaxError, type PassRequest } from './pipeline-reader.ts';
import { flagOf, parseFlag, splitOptions } from './pipeline-syntax.ts';
import type { ScriptWatcher } from './script-watcher.ts';
import { explainUnknown } from './unknown-pass.ts';

export interface StepResult {
  readonly module: Operation;
  readonly changed: boolean;
}

export interface Step {
  readonly flag: string;
  /** Its place among the flags. Absent where the engine put it in. */
  readonly entry: number | undefined;
  /** Changes the module or makes another, and verifies it. Nothing where it fails, which is then reported. */
  run(
    module: Operation,
    diagnostics: Diagnostics,
    instrumentation?: PassInstrumentation,
    scriptWatcher?: ScriptWatcher,
  ): StepResult | undefined;
}

/** Gives the steps one by one. It is shown the module as the steps so far have left it. */
export type Plan = (module: Operation) => Step | undefined;

/** The flags that ran, and the module that they made unless one of them failed. */
export function runPlan(
  source: Operation,
  plan: Plan,
  diagnostics: Diagnostics,
  instrumentation?: PassInstrumentation,
): { flags: string[]; module: Operation | undefined } {
  const flags: string[] = [];
  let module: Operation | undefined = source;
  for (let step; module && (step = plan(module));) {
    flags.push(step.flag);
    module = step.run(module, diagnostics, instrumentation)?.module;
  }
  return { flags, module };
}

/** A flag, or one pass of a `--pass-pipeline` flag. */
interface Item {
  readonly flag: string;
  readonly entry: number;
  readonly request: PassRequest | PipelineSyntaxError;
}

export class Pipeline {
  readonly catalog: Catalog;
  readonly items: readonly Item[];
  readonly switches: ReadonlySet<string>;

  constructor(catalog: Catalog, flags: readonly string[]) {
    this.catalog = catalog;
    this.items = flags.flatMap(itemsOf);
    this.switches = new Set(this.names.filter((name) => catalog.switches.has(name)));
  }

  /** Of the passes and switches, in order. */
  get names(): string[] {
    return this.items.map(({ request }) => request.name);
  }

  /** One flag a pass. */
  get flags(): string[] {
    return this.items.map(({ flag }) => flag);
  }

  /** The first `index-bitwidth` that a pass is given. */
  get indexWidth(): number | undefined {
    return Number(/\bindex-bitwidth=(\d+)/.exec(this.flags.join(' '))?.[1]) || undefined;
  }

  /** A flag that is wrong becomes a step that fails, so that the stages before it are kept. */
  steps(): Step[] {
    return this.items.map(({ flag, entry }, position) => ({
      flag,
      entry,
      run: (module, diagnostics, ...watchers) => this.run(position, module, diagnostics, ...watchers),
    }));
  }

  private run(
    position: number,
    module: Operation,
    diagnostics: Diagnostics,
    instrumentation?: PassInstrumentation,
    scriptWatcher?: ScriptWatcher,
  ): StepResult | undefined {
    const { catalog, switches } = this;
    const { request } = this.items[position];
    if (request instanceof PipelineSyntaxError) {
      diagnostics.error('pipeline-syntax', NO_SPAN, request.message);
      return undefined;
    }
    if (switches.has(request.name)) {
      return optionsFor({ name: request.name }, request.options, diagnostics) && { module, changed: false };
    }
    const pass = catalog.passes.get(request.name);
    if (!pass) return this.skipOrRefuse(position, request, module, diagnostics);
    const options = optionsFor(pass, request.options, diagnostics);
    if (!options || !this.checkNesting(position, pass, request, module, diagnostics)) return undefined;

    const { errorCount } = diagnostics;
    const verification = new Verification('all');
    const analyses = AnalysisManager.of(module);
    const context: PassContext = {
      diagnostics,
      catalog,
      analyses,
      instrumentation,
      scriptWatcher,
      earlierFlags: this.flags.filter((_, index) => index < position || switches.has(this.items[index].request.name)),
      switches,
      didFinish: (func) => verification.ahead(func),
    };
    const outcomes = rootsOf(module, request.anchors, pass).map((root) => {
      instrumentation?.({ moment: 'before', pass, root });
      const outcome = runWithRemarks(root.context, diagnostics, () =>
        analyses.preserving(pass.preserves ?? [], () => pass.run(root, options, context)),
      );
      if (typeof outcome !== 'boolean') module = root = outcome;
      return { root, changed: outcome !== false };
    });
    const changed = outcomes.some((outcome) => outcome.changed);
    if (changed && diagnostics.errorCount === errorCount) this.verifyAfter(position, module, verification, diagnostics);
    const hasFailed = diagnostics.errorCount !== errorCount;
    for (const { root, changed } of outcomes)
      instrumentation?.({ moment: hasFailed ? 'failed' : changed ? 'changed' : 'unchanged', pass, root });
    return hasFailed ? undefined : { module, changed };
  }

  /** Of a pass that the catalog lacks. Tutorials name lowerings for dialects that their examples do not all use. */
  private skipOrRefuse(
    position: number,
    request: PassRequest,
    module: Operation,
    diagnostics: Diagnostics,
  ): StepResult | undefined {
    const subject = subjectOfLowering(request.name);
    const first = subject?.firstIn(module);
    if (subject && !first) {
      const message = `'--${request.name}' is not supported yet, and is skipped: the module has no ${subject.title}`;
      diagnostics.remark('skipped-pass', NO_SPAN, message);
      return { module, changed: false };
    }
    this.reportUnknown(position, request, diagnostics, first);
    return undefined;
  }

  private verifyAfter(position: number, module: Operation, verification: Verification, diagnostics: Diagnostics): void {
    const found = new Diagnostics();
    if (verification.finish(module, found)) return;
    const { name } = this.items[position].request;
    const obstacle = obstacleIn(module, name, this.catalog.loweringOrder);
    if (obstacle) {
      const { op, message, cure } = obstacle;
      const later = this.names.indexOf(cure, position);
      const flags = later < 0 ? this.flags : this.flags.toSpliced(later, 1);
      const fix = { title: `Run --${cure} first`, edits: [], pipeline: flags.toSpliced(position, 0, `--${cure}`) };
      return diagnostics.error('misplaced-pass', op.span, message, { fixes: [fix] });
    }
    for (const { code, span, message, notes } of found.list().filter(({ severity }) => severity === 'error')) {
      diagnostics.error(code, span, message, { notes: [...notes, { message: `this is how '--${name}' left it` }] });
    }
  }

  private checkNesting(
    position: number,
    pass: Pass,
    request: PassRequest,
    module: Operation,
    diagnostics: Diagnostics,
  ): boolean {
    const { operations } = module.context.registry;
    const open = request.anchors.find((anchor) => operations.get(anchor)?.traits.isolatedFromAbove === false);
    const innermost = request.anchors.at(-1) ?? 'any';
    const isTooDeep = pass.needsModule && innermost !== 'any' && innermost !== module.name;
    if (open === undefined && !isTooDeep) return true;
    const message =
      open === undefined
        ? `'--${pass.name}' runs on 'builtin.module', and cannot be nested under '${innermost}'`
        : `passes cannot be nested under '${open}', which is not isolated from above`;
    const details = this.fixAt(position, 'Run it on the whole module', { ...request, anchors: [] });
    diagnostics.error('pass-nesting', NO_SPAN, message, details);
    return false;
  }

  private reportUnknown(position: number, request: PassRequest, diagnostics: Diagnostics, neededFor?: Operation): void {
    const { code, message, replacement } = explainUnknown(request.name, this.catalog);
    const details =
      replacement === undefined
        ? this.fixAt(position, `Remove --${request.name}`)
        : this.fixAt(position, `Change to --${replacement}`, { ...request, name: replacement });
    const notes = neededFor ? [{ message: `it would lower this '${neededFor.name}'`, span: neededFor.span }] : [];
    diagnostics.error(code, NO_SPAN, message, { ...details, notes });
  }

  /** The fix that puts `replacement`, or nothing, in an item's place. */
  private fixAt(position: number, title: string, replacement?: PassRequest): Details {
    const pipeline = replacement ? this.flags.with(position, flagOf(replacement)) : this.flags.toSpliced(position, 1);
    return { fixes: [{ title, edits: [], pipeline }] };
  }
}

function runWithRemarks<T>(context: Context, diagnostics: Diagnostics, run: () => T): T {
  const outer = context.diagnostics;
  context.diagnostics = diagnostics;
  try {
    return run();
  } finally {
    context.diagnostics = outer;
  }
}

function itemsOf(flag: string, entry: number): Item[] {
  try {
    return parseFlag(flag).map((request) => ({ flag: flagOf(request), entry, request }));
  } catch (error) {
    if (error instanceof PipelineSyntaxError) return [{ flag, entry, request: error }];
    throw error;
  }
}

export function optionsFor(
  { name, options = {} }: Pick<Pass, 'name' | 'options'>,
  text: string,
  diagnostics: Diagnostics,
): OptionValues<PassOptions> | undefined {
  const declared = new Map(Object.entries(options));
  const values = new Map([...declared].map(([key, { fallback }]) => [key, fallback]));
  for (const [spelled, given] of splitOptions(text)) {
    // LLVM switches a parameter off with `no-`.
    const isNegated =
      llvmPassName(name) && given === undefined && declared.has(spelled.slice(3)) && spelled.startsWith('no-');
    const [key, written] = isNegated ? [spelled.slice(3), 'false'] : [spelled, given];
    const option = declared.get(key);
    if (!option) {
      const known = declared.size === 0 ? 'it takes none' : `it takes ${[...declared.keys()].join(', ')}`;
      diagnostics.error('pass-option', NO_SPAN, `no such option '${key}' for '--${name}': ${known}`);
      return undefined;
    }
    const value = option.parse(written);
    if (value === undefined) {
      const found = written ? `, not '${written}'` : '';
      diagnostics.error('pass-option', NO_SPAN, `option '${key}' of '--${name}' takes ${option.wanted}${found}`);
      return undefined;
    }
    values.set(key, value);
  }
  return Object.fromEntries(values);
}

/** The operations that a nested pass runs on. Each anchor goes one level down. */
function rootsOf(module: Operation, anchors: readonly string[], pass: Pass): Operation[] {
  let roots = [module];
  for (const anchor of anchors) {
    const parents = roots;
    roots = [];
    for (const parent of parents) {
      parent.forEachChild((child) => {
        if (child.has('isolatedFromAbove') && (anchor === 'any' || child.name === anchor)) roots.push(child);
      });
    }
  }
  return pass.needsModule ? roots.filter((root) => root.name === module.name) : roots;
}
