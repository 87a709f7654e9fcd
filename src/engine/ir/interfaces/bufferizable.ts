// What One-Shot Bufferize has to know of an operation on tensors, and what it offers to the operation's rewrite.
import type { Attribute } from '../attributes/attributes.ts';
import type { Builder } from '../builder.ts';
import type { Dominance } from '../dominance.ts';
import type { Operation } from '../operation.ts';
import type { Rewriter } from '../rewriter.ts';
import type { SymbolTables } from '../symbols.ts';
import type { MemRefType, TensorType } from '../types/types.ts';
import type { Value } from '../value.ts';
import { OpInterface } from './op-interface.ts';

export const Bufferizable = new OpInterface<Bufferization>();

export interface Bufferization {
  /** What it does to the buffer of a tensor operand. Without this, it only reads. */
  access?(operand: number, state: AnalysisState): Access;
  /** Whether it is done with each element of one operand before it touches the same element of the other. */
  isElementwise?(operand: number, other: number): boolean;
  /** For a result that has a shape but no contents yet. */
  readonly isUndefined?: boolean;
  /** For a result or an argument whose buffer must not be written to: why. */
  readOnly?(value: Value, state: AnalysisState): ReadOnly | undefined;
  /** Groups of results that may be one buffer, whatever its operands are. */
  sharedResults?(state: AnalysisState): readonly (readonly Value[])[];
  /** Without this, its regions run at most once. */
  readonly repetition?: Repetition;
  readonly insertion?: SubsetInsertion;
  /** For a loop: the tensors that its terminators hand on. */
  carried?(state: AnalysisState): readonly CarriedTensor[];
  /** Whether it has tensors that are not the types of its values, as a function's declaration has. */
  readonly hasTensorSignature?: boolean;
  /** For a result or an argument. Without an answer: the type of its destination, or else any layout. */
  bufferType?(value: Value, types: BufferTypes): TypeRule | undefined;
  /** Those inside it are bufferized already. The bufferizer stands before it. */
  bufferize(bufferizer: Bufferizer): void;
}

/** `overlooked-loop` is one that upstream takes to run once. */
export type Repetition = 'loop' | 'parallel' | 'overlooked-loop';

export interface Access {
  readonly reads?: boolean;
  readonly writes?: boolean;
  /** The values that get its buffer, or a view of it, if it is bufferized in place. */
  readonly aliases?: readonly Alias[];
  /** `in-place` fails where there is a conflict. `never-copied` leaves it to the operation around. */
  readonly constraint?: 'in-place' | 'never-copied';
  /** Where upstream overlooks that it reads. */
  readonly overlookedRead?: Oversight;
}

export interface Alias {
  readonly value: Value;
  /** `equivalent` is the very same buffer, `one-of` is that on some paths, and `unknown` may be a part of it. */
  readonly relation: 'equivalent' | 'one-of' | 'unknown';
  readonly oversight?: Oversight;
}

/** A fact that upstream's analysis lacks. Where it causes a copy, these go to `remarkOnDeparture`. */
export interface Oversight {
  readonly kind: string;
  readonly fault: string;
}

export interface ReadOnly {
  /** Completes "its buffer ...". */
  readonly reason: string;
  readonly oversight?: Oversight;
}

/** An operation that writes one tensor into a part of another. */
export interface SubsetInsertion {
  readonly source: number;
  readonly destination: number;
  /** Whether `candidate` is that part of the destination. */
  isSubset(candidate: Value): boolean;
  /** What it takes to extract that part. */
  readonly neededValues: readonly Value[];
  /** Nothing where that is not possible. */
  extract(builder: Builder): Value | undefined;
}

export interface CarriedTensor {
  readonly terminator: Operation;
  readonly operand: number;
  /** The argument whose buffer it should have. */
  readonly argument: Value | undefined;
  /** Whether it is handed on as a copy, since its buffer may be in use elsewhere. */
  readonly needsCopy: boolean;
  readonly oversight?: Oversight;
}

/** What a function does with its tensors, by the positions of its arguments and results. */
export interface FunctionSummary {
  readonly read: ReadonlySet<number>;
  readonly written: ReadonlySet<number>;
  /** The results that may share an argument's buffer. */
  readonly aliasingResults: ReadonlyMap<number, readonly number[]>;
  /** The results that are sure to have an argument's buffer. */
  readonly equivalentResults: ReadonlySet<number>;
}

/** What the buffers that a function returns are, besides those of its arguments. */
export interface ResultHazards {
  readonly readOnly: ReadonlySet<number>;
  readonly shared: readonly (readonly number[])[];
}

/** What the analysis has found so far. */
export interface AnalysisState {
  readonly symbols: SymbolTables;
  /** Whether an operation reads it, or a view of it. */
  isRead(value: Value): boolean;
  /** Whether its buffer is written to in place, under any name. */
  isWritten(value: Value): boolean;
  areEquivalent(value: Value, other: Value): boolean;
  mayAlias(value: Value, other: Value): boolean;
  aliasesOf(value: Value): readonly Value[];
  /** Nothing for a function that is recursive, or leads to one. */
  summaryOf(func: Operation): FunctionSummary | undefined;
  hazardsOf(func: Operation): ResultHazards | undefined;
}

export type LayoutChoice = 'identity' | 'fully-dynamic';

export interface BufferTypes {
  readonly dominance: Dominance;
  readonly symbols: SymbolTables;
  /** The layout in function signatures. */
  readonly boundaryLayout: LayoutChoice;
  /** `user` is to blame where the options allow for no default. */
  defaultMemorySpace(tensor: TensorType, user: Operation): Attribute | undefined;
  withLayout(tensor: TensorType, layout: LayoutChoice, memorySpace: Attribute | undefined): MemRefType;
}

/** How the type of a buffer follows from those of others. */
export interface TypeRule {
  readonly from: readonly Value[];
  /** Values that flow back into it, so that their types follow from its own. */
  readonly backEdges?: readonly Value[];
  /** Without this, it is the one type that they all have, or else has a fully dynamic layout. */
  derive?(types: readonly MemRefType[]): MemRefType;
}

export interface Bufferizer extends Rewriter {
  readonly types: BufferTypes;
  /** A value that is no tensor stands for itself. */
  bufferOf(value: Value): Value;
  bufferTypeOf(value: Value): MemRefType;
  /** The buffer of `tensor` under `type`, by way of a copy where a cast might fail. */
  bufferAs(tensor: Value, type: MemRefType): Value;
  /** The buffer of `tensor`, cast to the type of `target`'s. */
  bufferFor(tensor: Value, target: Value): Value;
  /** A tensor of the same shape that gets a new buffer, with the identity layout. */
  allocateLike(tensor: Value, contents: 'copied' | 'undefined'): Value;
  allocate(type: MemRefType, dynamicSizes: readonly Value[]): Value;
  /** A global with these elements, which constants that are alike share. */
  bufferOfConstant(elements: Attribute, type: MemRefType): Value;
  replaceWithBuffers(op: Operation, buffers: readonly Value[]): void;
  /** Gives results and block arguments the types of their buffers. Their users go on seeing tensors. */
  retype(values: readonly Value[]): void;
  /** Makes the users of `tensor` see what `buffer` holds, by a conversion at the insertion point. */
  replaceWithBuffer(tensor: Value, buffer: Value): void;
}

/** The rule for a type that follows from no other. */
export function fixedType(type: MemRefType): TypeRule {
  return { from: [], derive: () => type };
}

/** Of a result that gets a new buffer. */
export function allocatedType(tensor: Value, types: BufferTypes): MemRefType {
  const { type } = tensor as Tensor;
  return types.withLayout(type, 'identity', types.defaultMemorySpace(type, tensor.definingOp!));
}

/** Ends the pass, with an error at `op`. */
export class BufferizationFailure extends Error {
  readonly op: Operation;
  readonly advice: string | undefined;

  constructor(op: Operation, message: string, advice?: string) {
    super(message);
    this.op = op;
    this.advice = advice;
  }
}

export type Tensor = Value & { readonly type: TensorType };

export function isTensor(value: Value): value is Tensor {
  return value.type.kind === 'tensor';
}

export const READS: Access = { reads: true };
export const PARTIAL_WRITE: Oversight = {
  kind: 'bufferize-partial-write',
  fault: 'takes this for a write of the whole tensor, and loses the elements that it leaves as they are',
};
/** Only its shape is of interest. */
export const NO_ACCESS: Access = {};

/** Of an operand whose buffer becomes that of `value`, untouched. */
export function viewedAs(value: Value, relation: Alias['relation'] = 'equivalent'): Access {
  return { aliases: [{ value, relation }] };
}

/** Of a destination, whose buffer is written to and becomes that of `result`. */
export function updatedInto(result: Value, reads: boolean = true): Access {
  return { ...viewedAs(result), reads, writes: true };
}
