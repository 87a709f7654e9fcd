// All that the pass decides, before it changes anything.
import type { Operation } from '../../../ir/operation.ts';
import { symbolNameOf } from '../../../ir/symbols.ts';
import { Func } from '../../func/operations.ts';
import { Analysis, type Callees } from './analysis.ts';
import {
  checkAssumptions,
  checkLoops,
  copiesBeforeWrites,
  copiesOfAllOperands,
  plannedCopies,
  type Copy,
} from './copies.ts';
import { analyzeFunctions, callOrderOf } from './functions.ts';
import type { OneShotOptions } from './options.ts';
import { hasTensorSemantics, type Settings } from './settings.ts';
import type { TensorOperand } from './tensor-graph.ts';

/** A function, or else the whole module. */
export interface Unit {
  readonly root: Operation;
  readonly operands: readonly TensorOperand[];
  readonly copies: readonly Copy[];
}

export interface Plan {
  /** Callees come before their callers, as far as they can. */
  readonly units: readonly Unit[];
  readonly analyses: readonly Analysis[];
  /** The functions that are recursive, or lead to one that is. */
  readonly recursive: ReadonlySet<Operation>;
}

export function planBufferization(
  module: Operation,
  options: OneShotOptions,
  settings: Settings,
  callees: Callees,
): Plan {
  const isAnalysed = (root: Operation): boolean =>
    !options['copy-before-write'] && !options['no-analysis-func-filter'].includes(symbolNameOf(root) ?? '');
  const undecided = (root: Operation): Analysis => new Analysis(root, settings, callees);
  const unitsOf = (roots: readonly Operation[], analyses: readonly Analysis[]): Unit[] => {
    for (const analysis of analyses) {
      checkAssumptions(analysis);
      checkLoops(analysis, settings);
    }
    const decided = new Map(analyses.map((analysis) => [analysis.root, analysis]));
    return roots.map((root) => {
      const analysis = decided.get(root) ?? undecided(root);
      const copies = decided.has(root) ? plannedCopies(analysis) : copiesBeforeWrites(analysis);
      return { root, operands: analysis.graph.operands, copies };
    });
  };

  if (!options['bufferize-function-boundaries']) {
    const analyses = isAnalysed(module) ? [undecided(module).decide()] : [];
    return { units: unitsOf([module], analyses), analyses, recursive: new Set() };
  }
  const order = callOrderOf(module, callees.symbols);
  const analyses = analyzeFunctions(order, (func) => settings.isAllowed(func) && isAnalysed(func), settings, callees);
  const units = unitsOf([...order.ordered, ...order.remaining], analyses);
  const outside = new Set<Operation>();
  for (const op of besideFunctions(module)) op.walk((inner) => hasTensorSemantics(inner) && outside.add(inner));
  if (outside.size > 0) {
    const analysis = undecided(module);
    const operands = analysis.graph.operands.filter(({ owner }) => outside.has(owner));
    const copies = options['copy-before-write']
      ? copiesBeforeWrites(analysis).filter(({ operand }) => outside.has(operand.owner))
      : copiesOfAllOperands(analysis, operands);
    units.push({ root: module, operands, copies });
  }
  return { units, analyses, recursive: new Set(order.remaining) };
}

export function besideFunctions(module: Operation): Operation[] {
  return module.regions[0].first!.operations().filter((op) => op.definition !== Func && !op.has('symbolTable'));
}
