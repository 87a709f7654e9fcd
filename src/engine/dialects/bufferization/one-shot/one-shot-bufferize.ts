// The pass: it analyses every operand, inserts the copies that are needed, and then puts buffers in place of tensors.
import { Bufferizable } from '../../../ir/interfaces/bufferizable.ts';
import type { Operation } from '../../../ir/operation.ts';
import { definePass } from '../../../passes/pass.ts';
import { removeBufferizationAttributes } from '../../func/bufferize.ts';
import { Func } from '../../func/operations.ts';
import { annotateConflicts, annotateDecisions } from './annotations.ts';
import { OneShotBufferizer } from './bufferizer.ts';
import { ConstantGlobals } from './constant-globals.ts';
import { insertCopies } from './copies.ts';
import { explainUnit } from './explanations.ts';
import { reportingFailure } from './failure.ts';
import { noCallees } from './functions.ts';
import { contradictionIn, ONE_SHOT_OPTIONS, settingsFrom, type OneShotOptions } from './options.ts';
import { besideFunctions, planBufferization } from './plan.ts';
import { functionsUsedIn, inferResultTypes } from './result-types.ts';
import { hasTensorSemantics } from './settings.ts';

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
      // Signatures read better with plain layouts, at the price of a copy where a slice is passed.
      const layout = 'function-boundary-type-conversion=identity-layout-map';
      return `bufferize-function-boundaries ${layout}${pending.some(carriesTensors) ? ' allow-return-allocs-from-loops' : ''}`;
    },
  },
  decideBuffers(module, options) {
    const settings = settingsFrom(options);
    return planBufferization(module, options, settings, noCallees()).units.flatMap((unit) =>
      explainUnit(unit, settings),
    );
  },
  run(module, options, { diagnostics }) {
    const { revision } = module.context;
    const contradiction = contradictionIn(options);
    if (contradiction) diagnostics.error('pass-option', module.span, `invalid option: ${contradiction}`);
    else reportingFailure(diagnostics, () => bufferizeModule(module, options));
    return module.context.revision !== revision;
  },
});

function bufferizeModule(module: Operation, options: OneShotOptions): void {
  const [settings, callees] = [settingsFrom(options), noCallees()];
  const { symbols } = callees;
  const { units, analyses, recursive } = planBufferization(module, options, settings, callees);
  if (options['test-analysis-only']) {
    analyses.forEach(annotateDecisions);
    if (options['print-conflicts']) annotateConflicts(analyses);
    return;
  }

  const globals = new ConstantGlobals(symbols, settings.alignment);
  const newBufferizer = (): OneShotBufferizer => new OneShotBufferizer(module.context, settings, symbols, globals);
  const used = functionsUsedIn(module, symbols);
  /** The functions whose calls are bufferized before they are. */
  const calledEarly = new Set<Operation | undefined>();
  for (const { root, copies } of units) {
    insertCopies(copies, newBufferizer());
    const func = Func.match(root);
    if (!func) {
      const roots = options['bufferize-function-boundaries'] ? besideFunctions(module) : [module];
      for (const op of roots) newBufferizer().bufferizeAllIn(op);
      continue;
    }
    const { results } = func.function_type;
    newBufferizer().bufferizeAllIn(root);
    if (recursive.has(root)) for (const callee of functionsUsedIn(root, symbols)) calledEarly.add(callee);
    if (options['function-boundary-type-conversion'] === 'infer-layout-map')
      inferResultTypes(root, (position) => !(results[position].kind === 'tensor' ? calledEarly : used).has(root));
    removeBufferizationAttributes(func);
  }
}
