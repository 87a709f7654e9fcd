// The pass: it analyses every operand, inserts the copies that are needed, and then puts buffers in place of tensors.
import { Bufferizable } from '../../../ir/interfaces/bufferizable.ts';
import type { Operation } from '../../../ir/operation.ts';
import { symbolNameOf } from '../../../ir/symbols.ts';
import { definePass } from '../../../passes/pass.ts';
import { removeBufferizationAttributes } from '../../func/bufferize.ts';
import { Func } from '../../func/operations.ts';
import { Analysis } from './analysis.ts';
import { annotateConflicts, annotateDecisions } from './annotations.ts';
import { OneShotBufferizer } from './bufferizer.ts';
import { ConstantGlobals } from './constant-globals.ts';
import {
  checkAssumptions,
  checkLoops,
  copiesBeforeWrites,
  copiesOfAllOperands,
  insertCopies,
  plannedCopies,
  type Copy,
} from './copies.ts';
import { reportingFailure } from './failure.ts';
import { analyzeFunctions, callOrderOf, noCallees } from './functions.ts';
import { contradictionIn, ONE_SHOT_OPTIONS, settingsFrom, type OneShotOptions } from './options.ts';
import { functionsUsedIn, inferResultTypes } from './result-types.ts';
import { hasTensorSemantics, type Settings } from './settings.ts';

export const oneShotBufferize = definePass({
  name: 'one-shot-bufferize',
  className: 'OneShotBufferizePass',
  summary:
    'Gives each tensor a buffer. An operation works in place unless that would overwrite what is still to be read.',
  options: ONE_SHOT_OPTIONS,
  needsModule: true,
  lowering: {
    dialect: 'tensor',
    produces: ['linalg', 'memref', 'affine', 'arith'],
    claims: (op) => Bufferizable.isImplementedBy(op) && hasTensorSemantics(op),
    optionNeededFor: (op) => (op.definition.dialect === 'func' ? 'bufferize-function-boundaries' : undefined),
    optionsFor(pending) {
      const carriesTensors = (op: Operation): boolean =>
        op.regions.length > 0 && hasTensorSemantics(op) && !!Bufferizable.of(op)?.carried;
      return `bufferize-function-boundaries${pending.some(carriesTensors) ? ' allow-return-allocs-from-loops' : ''}`;
    },
  },
  run(module, options, { diagnostics }) {
    const { revision } = module.context;
    const contradiction = contradictionIn(options);
    if (contradiction) diagnostics.error('pass-option', module.span, `invalid option: ${contradiction}`);
    else reportingFailure(diagnostics, () => new OneShotRun(module, options).run());
    return module.context.revision !== revision;
  },
});

class OneShotRun {
  private readonly module: Operation;
  private readonly options: OneShotOptions;
  private readonly settings: Settings;
  private readonly callees = noCallees();
  private readonly globals: ConstantGlobals;

  constructor(module: Operation, options: OneShotOptions) {
    this.module = module;
    this.options = options;
    this.settings = settingsFrom(options);
    this.globals = new ConstantGlobals(this.callees.symbols, this.settings.alignment);
  }

  run(): void {
    if (this.options['bufferize-function-boundaries']) return this.runOnFunctions();
    const { module, options } = this;
    const analyses = options['copy-before-write'] ? [] : [this.newAnalysis(module).decide()];
    if (this.check(analyses)) this.bufferize(module, analyses.at(0));
  }

  private runOnFunctions(): void {
    const { module, options, settings, callees } = this;
    const order = callOrderOf(module, callees.symbols);
    const isAnalysed = (func: Operation): boolean =>
      settings.isAllowed(func) &&
      !options['copy-before-write'] &&
      !options['no-analysis-func-filter'].includes(symbolNameOf(func)!);
    const analyses = analyzeFunctions(order, isAnalysed, settings, callees);
    if (!this.check(analyses)) return;

    const analysisOf = new Map(analyses.map((analysis) => [analysis.root, analysis]));
    this.copyOutsideFunctions();
    const used = functionsUsedIn(module, callees.symbols);
    const recursive = new Set(order.remaining);
    /** Those whose calls are bufferized before they are. */
    const calledEarly = new Set<Operation | undefined>();
    for (const func of [...order.ordered, ...order.remaining]) {
      const { results } = Func.view(func).function_type;
      this.bufferize(func, analysisOf.get(func));
      if (recursive.has(func)) for (const callee of functionsUsedIn(func, callees.symbols)) calledEarly.add(callee);
      if (options['function-boundary-type-conversion'] === 'infer-layout-map')
        inferResultTypes(func, (position) => !(results[position].kind === 'tensor' ? calledEarly : used).has(func));
      removeBufferizationAttributes(Func.view(func));
    }
    for (const op of besideFunctions(module)) this.newBufferizer().bufferizeAllIn(op);
  }

  private copyOutsideFunctions(): void {
    const outside = new Set<Operation>();
    for (const op of besideFunctions(this.module)) op.walk((inner) => hasTensorSemantics(inner) && outside.add(inner));
    if (outside.size > 0) this.insert(copiesOfAllOperands(this.newAnalysis(this.module), (op) => outside.has(op)));
  }

  /** Says whether the pass goes on. */
  private check(analyses: readonly Analysis[]): boolean {
    for (const analysis of analyses) {
      checkAssumptions(analysis);
      checkLoops(analysis, this.settings);
    }
    if (!this.options['test-analysis-only']) return true;
    analyses.forEach(annotateDecisions);
    if (this.options['print-conflicts']) annotateConflicts(analyses);
    return false;
  }

  private bufferize(root: Operation, analysis: Analysis | undefined): void {
    this.insert(analysis ? plannedCopies(analysis) : copiesBeforeWrites(this.newAnalysis(root)));
    this.newBufferizer().bufferizeAllIn(root);
  }

  private insert(copies: readonly Copy[]): void {
    insertCopies(copies, this.newBufferizer());
  }

  private newAnalysis(root: Operation): Analysis {
    return new Analysis(root, this.settings, this.callees);
  }

  private newBufferizer(): OneShotBufferizer {
    return new OneShotBufferizer(this.module.context, this.settings, this.callees.symbols, this.globals);
  }
}

function besideFunctions(module: Operation): Operation[] {
  return module.regions[0].first!.operations().filter((op) => op.definition !== Func && !op.has('symbolTable'));
}
