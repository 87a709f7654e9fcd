// Decides for each tensor operand whether its operation may work on the tensor's own buffer.
import {
  BufferizationFailure,
  type AnalysisState,
  type FunctionSummary,
  type Oversight,
  type ReadOnly,
  type ResultHazards,
} from '../../../ir/interfaces/bufferizable.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { SymbolTables } from '../../../ir/symbols.ts';
import type { Value } from '../../../ir/value.ts';
import { AliasSet, type ReadOnlyTensor, type SharedWrite } from './alias-set.ts';
import { analysisOrder } from './analysis-order.ts';
import { ConflictFinder, type Conflict } from './conflicts.ts';
import { ProgramOrder } from './program-order.ts';
import type { Settings } from './settings.ts';
import { ownerOf, TensorGraph, type TensorOperand } from './tensor-graph.ts';

/** Why an operand cannot be bufferized in place. */
export type Obstacle = { readonly oversight: Oversight | undefined } & (
  | Conflict
  | { readonly kind: 'read-only'; readonly write: TensorOperand; readonly tensors: readonly ReadOnlyTensor[] }
  | ({ readonly kind: 'parallel' } & SharedWrite)
);

/** What is known of the functions of a module. It grows as they are analysed, callees first. */
export interface Callees {
  readonly symbols: SymbolTables;
  readonly summaries: Map<Operation, FunctionSummary>;
  readonly hazards: Map<Operation, ResultHazards>;
}

const SHARED_RESULTS: Oversight = {
  kind: 'bufferize-shared-results',
  fault: 'takes the results of a call for separate buffers, even where the function returns one tensor twice',
};
const ARGUMENT: ReadOnly = {
  reason: "is the caller's, and may be written to only with the option 'bufferize-function-boundaries'",
};
const NOT_BUFFERIZED: ReadOnly = { reason: 'comes from an operation that is not bufferized, and may be in use there' };

export class Analysis implements AnalysisState {
  readonly root: Operation;
  readonly graph = new TensorGraph();
  readonly symbols: SymbolTables;
  /** The operands that are out of place, in the order of the decisions. */
  readonly obstacles = new Map<TensorOperand, Obstacle>();
  private readonly settings: Settings;
  private readonly callees: Callees;
  private readonly order: ProgramOrder;
  private readonly conflicts: ConflictFinder;
  private readonly aliasSets = new Map<Value, AliasSet>();
  /** From a tensor to the first that is sure to have the same buffer. */
  private readonly equivalents = new Map<Value, Value>();

  constructor(root: Operation, settings: Settings, callees: Callees) {
    this.root = root;
    this.settings = settings;
    this.callees = callees;
    this.symbols = callees.symbols;
    this.order = new ProgramOrder(root, settings);
    this.conflicts = new ConflictFinder(this.graph, this.order);
    this.graph.build(root, settings, this);
  }

  /** Settles every operand. Until then, no tensor aliases another. */
  decide(): this {
    const { graph } = this;
    if (!this.settings.sharesOversights) for (const op of graph.operations) this.joinSharedResults(op);
    for (const operand of graph.operands) if (this.mustBeInPlace(operand)) this.force(operand);
    for (const op of analysisOrder(graph, this.settings.heuristic)) {
      for (const operand of graph.operandsOf(op)) {
        if (this.mustBeInPlace(operand)) continue;
        const obstacle = this.tryInPlace(operand);
        if (obstacle) this.obstacles.set(operand, obstacle);
      }
    }
    for (const op of graph.operations) this.findEquivalents(op);
    return this;
  }

  /** The operands that are out of place here, and that upstream wrongly keeps in place. */
  departures(): Set<TensorOperand> {
    if (![...this.obstacles.values()].some(({ oversight }) => oversight)) return new Set();
    const upstream = new Analysis(this.root, { ...this.settings, sharesOversights: true }, this.callees).decide();
    const isInPlaceThere = (position: number): boolean => !upstream.obstacles.has(upstream.graph.operands[position]);
    return new Set(this.graph.operands.filter((operand, i) => this.obstacles.has(operand) && isInPlaceThere(i)));
  }

  isRead(value: Value): boolean {
    return this.graph.isRead(value);
  }

  isWritten(value: Value): boolean {
    return this.aliasSetOf(value).firstWrite !== undefined;
  }

  areEquivalent(value: Value, other: Value): boolean {
    return this.leaderOf(value) === this.leaderOf(other);
  }

  mayAlias(value: Value, other: Value): boolean {
    return this.aliasSetOf(value) === this.aliasSetOf(other);
  }

  aliasesOf(value: Value): readonly Value[] {
    return this.aliasSetOf(value).members;
  }

  summaryOf(func: Operation): FunctionSummary | undefined {
    return this.callees.summaries.get(func);
  }

  hazardsOf(func: Operation): ResultHazards | undefined {
    return this.callees.hazards.get(func);
  }

  aliasSetOf(value: Value): AliasSet {
    let set = this.aliasSets.get(value);
    if (!set) this.aliasSets.set(value, (set = this.setOfOne(value)));
    return set;
  }

  private heeds({ oversight }: { readonly oversight?: Oversight }): boolean {
    return !oversight || !this.settings.sharesOversights;
  }

  private setOfOne(value: Value): AliasSet {
    const { graph } = this;
    const set = new AliasSet();
    set.members.push(value);
    const owner = ownerOf(value);
    const model = graph.modelOf(owner);
    const readOnly = model ? model.readOnly?.(value, this) : owner.has('function') ? ARGUMENT : NOT_BUFFERIZED;
    if (readOnly && this.heeds(readOnly)) set.readOnly.push({ ...readOnly, value });
    const reads = graph.usesOf(value).filter((use) => graph.needsContents(use));
    set.isRead = reads.length > 0;
    if (graph.definitionsOf(value).length > 0)
      for (const read of reads) set.reads.add(this.conflicts.exposureOf(read), read);
    return set;
  }

  /** A copy needs to know the rank. */
  private mustBeInPlace({ owner, value: { type }, access }: TensorOperand): boolean {
    const isUnranked = type.kind === 'tensor' && !type.isRanked;
    return access.constraint === 'in-place' || (isUnranked && !!this.graph.modelOf(owner));
  }

  private force(operand: TensorOperand): void {
    const obstacle = this.tryInPlace(operand);
    if (!obstacle) return;
    const why = obstacle.kind === 'read-only' ? 'would write to read-only buffer' : 'cannot avoid RaW conflict';
    throw new BufferizationFailure(
      operand.owner,
      `not bufferizable under the given constraints: ${why}`,
      operand.access.constraint
        ? `its operand #${operand.index} must not be replaced by a copy`
        : `a tensor of unknown rank cannot be copied. If a function only reads one, say so with {bufferization.access = "read"} after its type`,
    );
  }

  /** Joins the operand's buffer with those of its aliases, unless something stands against that. */
  private tryInPlace(operand: TensorOperand): Obstacle | undefined {
    const sets = new Set([this.aliasSetOf(operand.value)]);
    for (const alias of operand.aliases) if (this.heeds(alias)) sets.add(this.aliasSetOf(alias.value));
    if (operand.access.writes) sets.add(this.setOfWrite(operand));
    if (sets.size === 1) return undefined;
    const parts = [...sets];
    const obstacle = readOnlyAmong(parts) ?? raceAmong(parts) ?? this.conflictAmong(parts);
    const oversight = [...parts, ...operand.aliases].find((part) => part.oversight)?.oversight;
    if (obstacle) return { ...obstacle, oversight: obstacle.oversight ?? oversight };
    this.join(parts).oversight = oversight;
    return undefined;
  }

  private setOfWrite(write: TensorOperand): AliasSet {
    const set = new AliasSet();
    set.firstWrite = write;
    set.writes.add(this.order.extentOf(write.owner), write);
    const loop = this.settings.checksParallelRegions && this.conflicts.loopSharing(write);
    if (loop) set.sharedWrite = { write, loop };
    return set;
  }

  /** Each set is free of conflicts, so only pairs from two sets count. The smaller side is looked up in the larger. */
  private conflictAmong(sets: readonly AliasSet[]): Conflict | undefined {
    const { conflicts } = this;
    for (const { writes } of sets.toReversed()) {
      for (const { reads, writes: own } of writes.size > 0 ? sets : []) {
        if (own === writes) continue;
        const conflict = reads.findOverlap(writes, (read, write) => {
          const found = conflicts.between(read, write);
          return found && this.heeds(found) ? found : undefined;
        });
        if (conflict) return conflict;
      }
    }
    return undefined;
  }

  private join(sets: readonly AliasSet[]): AliasSet {
    const largest = sets.reduce((best, set) => (set.size > best.size ? set : best));
    for (const set of sets) {
      if (set === largest) continue;
      largest.absorb(set);
      for (const member of set.members) this.aliasSets.set(member, largest);
    }
    return largest;
  }

  private joinSharedResults(op: Operation): void {
    for (const results of this.graph.modelOf(op)?.sharedResults?.(this) ?? [])
      this.join([...new Set(results.map((result) => this.aliasSetOf(result)))]).oversight = SHARED_RESULTS;
  }

  private findEquivalents(op: Operation): void {
    const { graph } = this;
    const model = graph.modelOf(op);
    for (const result of model ? op.results : []) {
      const sources = graph.sourcesOf(result).map(({ operand, relation }) => {
        if (this.obstacles.has(operand)) return { value: operand.value, relation: 'unknown' };
        // What a loop gives back depends on its body, which is settled only now.
        const settled = model!.carried && model!.access!(operand.index, this).aliases![0].relation;
        return { value: operand.value, relation: settled ?? relation };
      });
      const areAllOne = sources.every(
        ({ value, relation }) => relation === 'one-of' && this.areEquivalent(value, sources[0].value),
      );
      const same = areAllOne ? sources.at(0) : sources.find(({ relation }) => relation === 'equivalent');
      if (same) this.equivalents.set(result, this.leaderOf(same.value));
    }
  }

  private leaderOf(value: Value): Value {
    return this.equivalents.get(value) ?? value;
  }
}

function readOnlyAmong(sets: readonly AliasSet[]): Obstacle | undefined {
  const write = sets.findLast(({ firstWrite }) => firstWrite)?.firstWrite;
  const tensors = write ? sets.flatMap(({ readOnly }) => readOnly) : [];
  if (!write || tensors.length === 0) return undefined;
  const isOverlooked = tensors.every(({ oversight }) => oversight);
  return { kind: 'read-only', write, tensors, oversight: isOverlooked ? tensors[0].oversight : undefined };
}

/** Iterations may share a buffer that nothing reads. */
function raceAmong(sets: readonly AliasSet[]): Obstacle | undefined {
  const shared = sets.find(({ sharedWrite }) => sharedWrite)?.sharedWrite;
  return shared && sets.some(({ isRead }) => isRead)
    ? { kind: 'parallel', ...shared, oversight: undefined }
    : undefined;
}
