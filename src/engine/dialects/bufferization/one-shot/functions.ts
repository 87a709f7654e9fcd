// Carries the analysis across calls: callees come first, and their callers see a summary.
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import { isTensor, type FunctionSummary, type ResultHazards } from '../../../ir/interfaces/bufferizable.ts';
import type { Operation } from '../../../ir/operation.ts';
import { SymbolTables } from '../../../ir/symbols.ts';
import type { Type } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { groupBy } from '../../../support/group-by.ts';
import { returnsOf, statedAccess } from '../../func/bufferize.ts';
import { Call, Func } from '../../func/operations.ts';
import { Analysis, type Callees } from './analysis.ts';
import type { Settings } from './settings.ts';

type FuncView = ViewOf<typeof Func>;

export interface CallOrder {
  /** Each after the functions that it exchanges tensors with. */
  readonly ordered: readonly Operation[];
  /** Those that are recursive, or lead to one that is. */
  readonly remaining: readonly Operation[];
}

export function noCallees(): Callees {
  return { symbols: new SymbolTables(), summaries: new Map(), hazards: new Map() };
}

export function callOrderOf(module: Operation, symbols: SymbolTables): CallOrder {
  const waiting = new Map<Operation, number>();
  const edges: { caller: Operation; callee: Operation }[] = [];
  module.forEachChild((caller) => {
    if (caller.definition !== Func) return;
    const callees = new Set<Operation>();
    caller.walk((op) => {
      if (op.definition === Call && (op.operands.some(isTensor) || op.results.some(isTensor)))
        callees.add(symbols.lookup(op, Call.view(op).callee)!);
    });
    waiting.set(caller, callees.size);
    for (const callee of callees) edges.push({ caller, callee });
  });
  const callsOf = groupBy(edges, ({ callee }) => callee);
  const ready = [...waiting.keys()].filter((func) => waiting.get(func) === 0);
  const ordered: Operation[] = [];
  for (let func; (func = ready.pop());) {
    ordered.push(func);
    waiting.delete(func);
    for (const { caller } of callsOf.get(func) ?? []) {
      waiting.set(caller, waiting.get(caller)! - 1);
      if (waiting.get(caller) === 0) ready.push(caller);
    }
  }
  return { ordered, remaining: [...waiting.keys()] };
}

export function analyzeFunctions(
  { ordered, remaining }: CallOrder,
  isAnalysed: (func: Operation) => boolean,
  settings: Settings,
  callees: Callees,
): Analysis[] {
  const analyze = (func: Operation): Analysis => {
    const analysis = new Analysis(func, settings, callees).decide();
    callees.hazards.set(func, hazardsOf(Func.view(func), analysis, callees.hazards.get(func)));
    return analysis;
  };
  const analyses = ordered.filter(isAnalysed).map((func) => {
    const analysis = analyze(func);
    callees.summaries.set(func, summarize(Func.view(func), analysis));
    return analysis;
  });
  // A recursive call is taken to do the worst to its operands. What it returns shows only by and by.
  const countHazards = (): number => remaining.reduce((sum, func) => sum + sizeOf(callees.hazards.get(func)), 0);
  for (;;) {
    const known = countHazards();
    const latest = remaining.filter(isAnalysed).map(analyze);
    if (countHazards() === known) return [...analyses, ...latest];
  }
}

function summarize(func: FuncView, analysis: Analysis): FunctionSummary {
  const { inputs, results } = func.function_type;
  const parameters = func.body.first?.arguments;
  const returns = returnsOf(func);
  const [read, written, equivalentResults] = [new Set<number>(), new Set<number>(), new Set<number>()];
  const aliasingResults = new Map<number, readonly number[]>();
  for (const position of tensorPositions(inputs)) {
    const parameter = parameters?.[position];
    const stated = statedAccess(func, position);
    if (stated?.reads ?? (!parameter || analysis.isRead(parameter))) read.add(position);
    if (stated?.writes ?? (!parameter || analysis.isWritten(parameter))) written.add(position);
    const aliasing = tensorPositions(results).filter(
      (result) => !parameter || returns.some((op) => analysis.mayAlias(op.operand(result), parameter)),
    );
    aliasingResults.set(position, aliasing);
    for (const result of aliasing)
      if (parameter && returns.every((op) => analysis.areEquivalent(op.operand(result), parameter)))
        equivalentResults.add(result);
  }
  return { read, written, aliasingResults, equivalentResults };
}

function hazardsOf(func: FuncView, analysis: Analysis, earlier: ResultHazards | undefined): ResultHazards {
  const positions = tensorPositions(func.function_type.results);
  const readOnly = new Set(earlier?.readOnly);
  const shared = new Map(earlier?.shared.map((group) => [group.join(), group]));
  const isOwn = ({ value }: { value: Value }): boolean => value.argumentOf !== func.body.first;
  for (const op of returnsOf(func)) {
    for (const [set, group] of groupBy(positions, (position) => analysis.aliasSetOf(op.operand(position)))) {
      if (group.length > 1) shared.set(group.join(), group);
      if (set.readOnly.some(isOwn)) for (const position of group) readOnly.add(position);
    }
  }
  return { readOnly, shared: [...shared.values()] };
}

function sizeOf(hazards: ResultHazards | undefined): number {
  return hazards ? hazards.readOnly.size + hazards.shared.length : 0;
}

export function tensorPositions(types: readonly Type[]): number[] {
  return types.flatMap(({ kind }, position) => (kind === 'tensor' ? position : []));
}
