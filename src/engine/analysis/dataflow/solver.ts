import type { Attribute } from '../../ir/attributes/attributes.ts';
import type { Block } from '../../ir/block.ts';
import { allSuccessorOperands, isKnownBranch } from '../../ir/branches.ts';
import { hasSsaDominance } from '../../ir/dominance.ts';
import { TakenSuccessor, UndecidedInMlir, type ConstantLookup } from '../../ir/interfaces/branch.ts';
import { Call, Callable, Interprocedural, type CallSite } from '../../ir/interfaces/call.ts';
import { LoopLike } from '../../ir/interfaces/loop-like.ts';
import { RegionBranch } from '../../ir/interfaces/region-branch.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Region } from '../../ir/region.ts';
import { visibilityOf, type SymbolTables } from '../../ir/symbols.ts';
import type { Value } from '../../ir/value.ts';
import { CallResolver } from './call-resolver.ts';

/** Nothing for a value that is still uninitialized: no executable code has yet been seen to give it one. */
export type StateLookup<State> = (value: Value) => State | undefined;

/** A lattice with a state for each value, and a transfer function. States may rise only a finite number of times. */
export interface SparseForwardAnalysis<State> {
  /** The state of a value that could be anything. */
  overdefined(value: Value): State;
  /** The least state that covers both. It must be `old` itself where that covers `incoming`. */
  join(old: State, incoming: State): State;
  /** The states of the results of an operation that has no regions and is no call. Its operands are initialized. */
  transfer(op: Operation, stateOf: StateLookup<State>, symbols: SymbolTables): readonly (State | undefined)[];
  /** Lets the solver leave out the edges that a constant rules out. */
  constantIn?(state: State): Attribute | undefined;
  /** Makes it know no more than MLIR's solver: nothing of linkage, of some branches, or of a loop's bounds. */
  readonly followsMlir?: boolean;
}

/** One visit to an operation, and what was learned from it. */
export interface Iteration<State> {
  readonly op: Operation;
  readonly raised: { readonly value: Value; readonly state: State }[];
  /** The indices of its successors whose edges became executable. */
  readonly edges: number[];
  /** Those that became executable. */
  readonly blocks: Block[];
}

/**
 * Wegman and Zadeck's method, for any lattice and through regions and calls. It starts from the hope that no code runs
 * and no value has a state, so its answers hold only once no iteration is left. The IR must be valid, and stay as it is.
 */
export class DataFlowSolver<State> {
  private readonly root: Operation;
  private readonly analysis: SparseForwardAnalysis<State>;
  private readonly calls: CallResolver;
  private readonly states = new Map<Value, State>();
  private readonly executableBlocks = new Set<Block>();
  private readonly executableEdges = new Map<Operation, Set<number>>();
  /** What a callable returns, over all of its executable returns. */
  private readonly returned = new Map<Operation, readonly (State | undefined)[] | 'anything'>();
  /** The operations that have read the state of a value, or what a callable returns. */
  private readonly dependents = new Map<Value | Operation, Set<Operation>>();
  private readonly worklist = new Set<Operation>();
  /** First in, first out: a set's iterator also comes to what is added later. */
  private readonly queue = this.worklist.values();
  private iteration: Iteration<State>;

  /** Solvers for the functions of one module should share their `symbols`. */
  constructor(root: Operation, analysis: SparseForwardAnalysis<State>, symbols?: SymbolTables) {
    this.root = root;
    this.analysis = analysis;
    this.calls = new CallResolver(root, symbols);
    this.iteration = { op: root, raised: [], edges: [], blocks: [] };
    this.worklist.add(root);
  }

  /** Visits one operation. Nothing at the fixed point. */
  step(): Iteration<State> | undefined {
    if (this.worklist.size === 0) return undefined;
    const op = this.queue.next().value!;
    this.worklist.delete(op);
    this.iteration = { op, raised: [], edges: [], blocks: [] };
    if (op === this.root) this.enterBlindly(op.regions);
    else this.visit(op);
    return this.iteration;
  }

  run(): this {
    while (this.step());
    return this;
  }

  stateOf(value: Value): State | undefined {
    return this.states.get(value);
  }

  isExecutable(block: Block): boolean {
    return this.executableBlocks.has(block);
  }

  isEdgeExecutable(terminator: Operation, successor: number): boolean {
    return this.executableEdges.get(terminator)?.has(successor) ?? false;
  }

  private visit(op: Operation): void {
    // In a graph region values can wait for one another forever.
    for (const operand of op.operands) {
      if (!this.states.has(operand) && !hasSsaDominance(operand.block!.region!)) this.markOverdefined([operand]);
    }
    const call = Call.of(op);
    if (call) this.visitCall(op, call);
    else if (op.regions.length > 0) this.visitRegions(op);
    else if (op.resultCount > 0 && op.operands.every((operand) => this.read(operand) !== undefined)) {
      const states = this.analysis.transfer(op, (value) => this.read(value), this.calls.symbols);
      for (const result of op.results) this.raise(result, states[result.index]);
    }
    if (op.successors.length > 0) this.visitBranch(op);
    else if (op === op.block!.last) this.visitExit(op, op.parentOp!);
  }

  private visitBranch(op: Operation): void {
    const isUndecided = this.analysis.followsMlir && UndecidedInMlir.of(op);
    const choice = this.decide((known) => (isUndecided ? undefined : TakenSuccessor.of(op, known)));
    if (!choice) return;
    const passed = isKnownBranch(op) ? allSuccessorOperands(op) : [];
    const edges = this.executableEdges.get(op) ?? new Set();
    this.executableEdges.set(op, edges);
    for (const index of this.edgesTaken(op, choice.answer)) {
      if (!edges.has(index)) this.iteration.edges.push(index);
      edges.add(index);
      const block = op.successors[index];
      this.markExecutable(block);
      this.forward(passed[index] ?? [], block.arguments);
    }
  }

  private edgesTaken({ successors }: Operation, taken: number | undefined): Iterable<number> {
    if (taken === undefined) return successors.keys();
    if (!this.analysis.followsMlir) return [taken];
    // MLIR cannot tell two edges between the same blocks apart.
    return [...successors.keys()].filter((index) => successors[index] === successors[taken]);
  }

  private visitRegions(op: Operation): void {
    if (RegionBranch.isImplementedBy(op)) return this.visitRegionBranch(op, op);
    this.markOverdefined(op.results);
    const countsAsPublic = this.analysis.followsMlir && visibilityOf(op) === 'public';
    if (!Callable.isImplementedBy(op) || countsAsPublic || this.calls.hasUnknownCallers(op))
      this.enterBlindly(op.regions);
  }

  private visitRegionBranch(op: Operation, from: Operation): void {
    const ignoresBounds = this.analysis.followsMlir && LoopLike.of(op)?.inductionVariables.length;
    const choice = this.decide((known) => RegionBranch.of(op, from, ignoresBounds ? () => undefined : known));
    if (!choice) return;
    if (!choice.answer) {
      this.enterBlindly(op.regions);
      this.markOverdefined(op.results);
      // It may even be a return from the function around.
      const callable = op.enclosing((parent) => Callable.isImplementedBy(parent));
      return callable && this.setReturned(callable, 'anything');
    }
    for (const { region, operands, inputs } of choice.answer) {
      if (region) this.markExecutable(region.first!);
      this.forward(operands, inputs);
      const forwarded = new Set(inputs);
      this.markOverdefined((region ? region.first!.arguments : op.results).filter((value) => !forwarded.has(value)));
    }
  }

  private visitExit(op: Operation, parent: Operation): void {
    if (parent !== this.root && RegionBranch.isImplementedBy(parent)) return this.visitRegionBranch(parent, op);
    if (!Callable.isImplementedBy(parent)) return;
    const old = this.returned.get(parent) ?? [];
    if (old === 'anything') return;
    if (op.has('returnLike')) {
      const states = op.operands.map((operand, index) => this.joined(old[index], this.read(operand)));
      if (states.some((state, index) => state !== old[index])) this.setReturned(parent, states);
    } else if (op.has('unregistered') || op.operandCount > 0) this.setReturned(parent, 'anything');
  }

  private visitCall(op: Operation, call: CallSite): void {
    const callee = this.calls.calleeOf(op, call);
    const entry = callee && Callable.of(callee)?.first;
    if (!callee || !entry) return this.markOverdefined(op.results);
    const boundary = Interprocedural.of(callee);
    this.markExecutable(entry);
    this.markOverdefined(boundary?.copiedArguments ?? []);
    this.forward(call.arguments, entry.arguments);

    this.dependOn(callee);
    const returned = this.returned.get(callee) ?? [];
    if (!boundary?.isExact || returned === 'anything') return this.markOverdefined(op.results);
    for (const result of op.results) this.raise(result, returned[result.index]);
  }

  /** Asks where control goes. Nothing while that depends on an uninitialized value, which may yet be a constant. */
  private decide<Answer>(ask: (known: ConstantLookup) => Answer): { answer: Answer } | undefined {
    let isWaiting = false;
    const answer = ask((value) => {
      const state = this.read(value);
      isWaiting ||= state === undefined;
      return state === undefined ? undefined : this.analysis.constantIn?.(state);
    });
    return isWaiting ? undefined : { answer };
  }

  /** For regions that may be entered with any arguments. */
  private enterBlindly(regions: readonly Region[]): void {
    for (const { first: entry } of regions) {
      if (!entry) continue;
      this.markExecutable(entry);
      this.markOverdefined(entry.arguments);
    }
  }

  private markExecutable(block: Block): void {
    if (this.executableBlocks.has(block)) return;
    this.executableBlocks.add(block);
    this.iteration.blocks.push(block);
    for (let op = block.first; op; op = op.next) this.worklist.add(op);
  }

  /** An input that has no operand could be anything. */
  private forward(operands: readonly Value[], inputs: readonly Value[]): void {
    inputs.forEach((input, index) =>
      this.raise(input, index < operands.length ? this.read(operands[index]) : this.analysis.overdefined(input)),
    );
  }

  private markOverdefined(values: readonly Value[]): void {
    this.forward([], values);
  }

  private raise(value: Value, incoming: State | undefined): void {
    const old = this.states.get(value);
    const state = this.joined(old, incoming);
    if (state === undefined || state === old) return;
    this.states.set(value, state);
    this.iteration.raised.push({ value, state });
    this.revisitDependents(value);
  }

  private joined(old: State | undefined, incoming: State | undefined): State | undefined {
    if (old === undefined) return incoming;
    return incoming === undefined ? old : this.analysis.join(old, incoming);
  }

  private setReturned(callable: Operation, states: readonly (State | undefined)[] | 'anything'): void {
    if (this.returned.get(callable) === states) return;
    this.returned.set(callable, states);
    this.revisitDependents(callable);
  }

  /** The operation being visited is visited again when the state changes. What comes from around the root is unknown. */
  private read(value: Value): State | undefined {
    if (!this.states.has(value) && !this.root.contains(value.block?.parentOp)) this.markOverdefined([value]);
    this.dependOn(value);
    return this.states.get(value);
  }

  private dependOn(source: Value | Operation): void {
    this.dependents.set(source, (this.dependents.get(source) ?? new Set<Operation>()).add(this.iteration.op));
  }

  private revisitDependents(source: Value | Operation): void {
    for (const op of this.dependents.get(source) ?? []) this.worklist.add(op);
  }
}
