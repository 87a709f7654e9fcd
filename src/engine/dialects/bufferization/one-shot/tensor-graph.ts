// How tensors flow through a program: what each operand does to its buffer, and where the contents come from.
import {
  isTensor,
  READS,
  type Access,
  type Alias,
  type AnalysisState,
  type Bufferization,
} from '../../../ir/interfaces/bufferizable.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Value } from '../../../ir/value.ts';
import { hasTensorSemantics, type Settings } from './settings.ts';

export interface TensorOperand {
  readonly owner: Operation;
  readonly index: number;
  readonly value: Value;
  readonly access: Access;
  readonly aliases: readonly Alias[];
}

/** An operand whose buffer a value may get. */
export interface Source {
  readonly operand: TensorOperand;
  readonly relation: Alias['relation'];
}

interface TensorNode {
  readonly uses: TensorOperand[];
  readonly sources: Source[];
  isRead: boolean | undefined;
  definitions: readonly Value[] | undefined;
}

interface OpNode {
  readonly model: Bufferization | undefined;
  readonly operands: readonly TensorOperand[];
}

const NONE: readonly never[] = [];

export class TensorGraph {
  /** Those with tensor semantics, each after the ones inside it. */
  readonly operations: Operation[] = [];
  readonly operands: TensorOperand[] = [];
  private readonly tensors = new Map<Value, TensorNode>();
  private readonly opNodes = new Map<Operation, OpNode>();

  /** Apart from the constructor, because a loop's model asks `state` about the part of the graph that is its body. */
  build(root: Operation, settings: Settings, state: AnalysisState): void {
    root.walkPostOrder((op) => hasTensorSemantics(op) && this.add(op, settings.modelOf(op), state));
    // Each answer rests on its neighbours', so in these orders no chain is followed twice.
    for (const { value } of this.operands) this.definitionsOf(value);
    for (const { value } of this.operands.toReversed()) this.isRead(value);
  }

  modelOf(op: Operation): Bufferization | undefined {
    return this.opNodes.get(op)?.model;
  }

  operandsOf(op: Operation): readonly TensorOperand[] {
    return this.opNodes.get(op)?.operands ?? NONE;
  }

  usesOf(value: Value): readonly TensorOperand[] {
    return this.nodeOf(value).uses;
  }

  sourcesOf(value: Value): readonly Source[] {
    return this.nodeOf(value).sources;
  }

  /** Whether the contents matter to the operation, or to a reader of the view that it makes. */
  needsContents({ access, aliases }: TensorOperand): boolean {
    return !!access.reads || (!access.writes && aliases.some(({ value }) => this.isRead(value)));
  }

  isRead(value: Value): boolean {
    return (this.nodeOf(value).isRead ??= this.findReader(value));
  }

  /** The values that gave `value` its contents, seen through views. None where the contents are undefined. */
  definitionsOf(value: Value): readonly Value[] {
    return (this.nodeOf(value).definitions ??= this.findDefinitions(value));
  }

  /** Follows the sources of `start` back until `stopsAt` holds or there are none, and gives the values reached. */
  endsOfChain(start: Value, stopsAt: (value: Value) => boolean): Value[] {
    const ends: Value[] = [];
    const reached = new Set([start]);
    for (const value of reached) {
      const sources = stopsAt(value) ? NONE : this.followedSources(value);
      if (sources.length === 0) ends.push(value);
      for (const { operand } of sources) reached.add(operand.value);
    }
    return ends;
  }

  /** Nothing is known of how an operation without a model makes its results. */
  followedSources(value: Value): readonly Source[] {
    return this.modelOf(ownerOf(value)) ? this.sourcesOf(value) : NONE;
  }

  /** Whether its contents are made where it is defined, and not only passed on. */
  isDefinition(value: Value): boolean {
    const op = value.definingOp;
    const model = op && this.modelOf(op);
    if (!model) return true;
    if (model.isUndefined) return false;
    const sources = this.sourcesOf(value);
    if (sources.length === 0 || sources.some(({ operand }) => operand.access.writes)) return true;
    const isInside = (inner: Value): boolean => op.contains(inner.block!.parentOp);
    const isMadeInside = ({ operand }: Source): boolean =>
      this.endsOfChain(operand.value, (inner) => !isInside(inner) || this.isDefinition(inner)).some(
        (end) => isInside(end) && this.isDefinition(end),
      );
    return op.regions.length > 0 && sources.some(isMadeInside);
  }

  private add(owner: Operation, model: Bufferization | undefined, state: AnalysisState): void {
    const operands: TensorOperand[] = [];
    owner.operands.forEach((value, index) => {
      if (!isTensor(value)) return;
      const access = model ? (model.access?.(index, state) ?? READS) : worstAccess(owner);
      const operand = { owner, index, value, access, aliases: access.aliases ?? NONE };
      operands.push(operand);
      this.operands.push(operand);
      this.nodeOf(value).uses.push(operand);
      for (const { value, relation } of operand.aliases) this.nodeOf(value).sources.push({ operand, relation });
    });
    this.operations.push(owner);
    this.opNodes.set(owner, { model, operands });
  }

  private nodeOf(value: Value): TensorNode {
    let node = this.tensors.get(value);
    if (!node) this.tensors.set(value, (node = { uses: [], sources: [], isRead: undefined, definitions: undefined }));
    return node;
  }

  private findReader(start: Value): boolean {
    const views = new Set([start]);
    for (const view of views) {
      const { uses, isRead } = this.nodeOf(view);
      if (isRead) return true;
      if (isRead === false) continue;
      for (const { access, aliases } of uses) {
        if (access.reads) return true;
        if (!access.writes) for (const { value } of aliases) views.add(value);
      }
    }
    return false;
  }

  private findDefinitions(start: Value): Value[] {
    if (this.isDefinition(start)) return [start];
    const known = (value: Value): readonly Value[] | undefined => this.nodeOf(value).definitions;
    const ends = this.endsOfChain(start, (value) => !!known(value) || this.isDefinition(value));
    return [...new Set(ends.flatMap((end) => known(end) ?? (this.isDefinition(end) ? end : [])))];
  }
}

export function ownerOf(value: Value): Operation {
  return value.definingOp ?? value.argumentOf!.parentOp!;
}

function worstAccess(op: Operation): Access {
  const values = [...op.results, ...op.regions.flatMap((region) => region.first?.arguments ?? [])];
  return {
    reads: true,
    writes: true,
    aliases: values.filter(isTensor).map((value) => ({ value, relation: 'unknown' })),
  };
}
