// Operations that are told where to put their outcome: into a buffer, or into a new tensor that starts as a given one.
import type { Problem } from '../definition/op-spec.ts';
import type { Operation } from '../operation.ts';
import { quotedType } from '../text/style.ts';
import type { Value } from '../value.ts';
import { OpInterface } from './op-interface.ts';

/** The inits are neighbours among the operands. Each one that is a tensor is tied to a result, in order. */
export interface Destinations {
  readonly inits: readonly Value[];
  /** The operand index of the first. */
  readonly firstInit: number;
}

export const DestinationStyle = new OpInterface<Destinations>();

export function initsOf(op: Operation): readonly Value[] {
  return DestinationStyle.of(op)?.inits ?? [];
}

/** All operands but the inits. */
export function inputsOf(op: Operation): readonly Value[] {
  const destinations = DestinationStyle.of(op);
  return destinations ? op.operands.toSpliced(destinations.firstInit, destinations.inits.length) : op.operands;
}

export function isInit(op: Operation, operandIndex: number): boolean {
  const destinations = DestinationStyle.of(op);
  return destinations?.inits[operandIndex - destinations.firstInit] !== undefined;
}

/** The result that starts as this operand. Nothing for an input or a buffer. */
export function tiedResult(op: Operation, operandIndex: number): Value | undefined {
  const destinations = DestinationStyle.of(op);
  return destinations && op.results[operandIndex - destinations.firstInit];
}

/** The init that this value starts as, where it is the result of such an operation. */
export function tiedInit({ definingOp, index }: Value): Value | undefined {
  return definingOp && initsOf(definingOp)[index];
}

export function hasPureBufferSemantics({ operands }: Operation): boolean {
  return operands.some(({ type }) => type.kind === 'memref') && !operands.some(({ type }) => type.kind === 'tensor');
}

export function hasPureTensorSemantics({ operands }: Operation): boolean {
  return operands.some(({ type }) => type.kind === 'tensor') && !operands.some(({ type }) => type.kind === 'memref');
}

export function verifyDestinationStyle(op: Operation): Problem | undefined {
  const inits = initsOf(op);
  const misfit = inits.find(({ type }) => type.kind !== 'tensor' && type.kind !== 'memref');
  if (misfit) return `writes into a tensor or a memref, not into ${quotedType(misfit.type)}`;
  const tensors = inits.filter(({ type }) => type.kind === 'tensor');
  if (tensors.length !== op.resultCount) {
    return {
      message: `expected the number of tensor results (${op.resultCount}) to be equal to the number of output tensors (${tensors.length})`,
      notes: [
        { message: 'a tensor never changes, so each output tensor gives a result; a memref is written in place' },
      ],
    };
  }
  const result = op.results.find(({ type, index }) => type !== tensors[index].type);
  return (
    result &&
    `has a result of type ${quotedType(result.type)}, but the output that it starts as is ${quotedType(tensors[result.index].type)}`
  );
}
