// A loop writes to the buffers that it starts with, and should hand those same buffers from one iteration to the next.
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import { constantIntegerOf } from '../../../ir/folding.ts';
import {
  isTensor,
  type Access,
  type AnalysisState,
  type Bufferization,
  type Bufferizer,
  type CarriedTensor,
  type Oversight,
} from '../../../ir/interfaces/bufferizable.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Region } from '../../../ir/region.ts';
import type { Value } from '../../../ir/value.ts';
import { Condition, type For, type While } from '../operations.ts';

const SHARED_BUFFER: Oversight = {
  kind: 'bufferize-carried-alias',
  fault: 'lets the next iteration write to this buffer, although another tensor has it too',
};

/** `runs` says that it is sure to have an iteration. */
export function forLoop({ operation, body }: { operation: Operation; body: Region }, runs: boolean): Bufferization {
  const { results } = operation;
  const carried = body.first!.arguments.slice(1);
  const firstInit = operation.operandCount - results.length;
  const terminator = body.first!.last!;
  return {
    repetition: 'loop',
    access(operand, state) {
      const position = operand - firstInit;
      const keepsBuffer = state.areEquivalent(carried[position], terminator.operand(position));
      return carriedInto(results[position], keepsBuffer, !runs || state.isRead(carried[position]));
    },
    carried: (state) =>
      carried.filter(isTensor).map((argument): CarriedTensor => {
        const operand = argument.index - 1;
        const isForeign = mayBeForeign(terminator.operand(operand), body, argument, state);
        const isRepeated =
          !isForeign &&
          isYieldedBefore(terminator, operand, state) &&
          !state.mayAlias(argument, terminator.operand(operand));
        return {
          terminator,
          operand,
          argument,
          needsCopy: isForeign || isRepeated,
          oversight: isRepeated ? SHARED_BUFFER : undefined,
        };
      }),
    bufferType: ({ definingOp, index }) =>
      definingOp
        ? { from: [carried[index]] }
        : { from: [operation.operand(firstInit + index - 1)], backEdges: [terminator.operand(index - 1)] },
    bufferize(bufferizer) {
      passBuffers(operation, carried, bufferizer);
      bufferizer.retype([...carried, ...results]);
    },
  };
}

export function whileLoop({ operation, results, before, after }: ViewOf<typeof While>): Bufferization {
  const [first, second] = [before.first!, after.first!];
  const [condition, next] = [Condition.view(first.last!), second.last!];
  const keepsBuffer = (position: number, state: AnalysisState): boolean =>
    position < Math.min(results.length, first.arguments.length) &&
    state.areEquivalent(first.arguments[position], condition.values[position]) &&
    state.areEquivalent(second.arguments[position], next.operand(position));
  const passedOn = ({ index }: Value, state: AnalysisState): CarriedTensor => ({
    terminator: condition.operation,
    operand: index + 1,
    argument: first.arguments.at(index),
    needsCopy: !keepsBuffer(index, state),
  });
  const handedBack = (target: Value, state: AnalysisState): CarriedTensor => {
    const operand = target.index;
    const argument = second.arguments.at(operand);
    const isShared =
      mayBeForeign(next.operand(operand), after, undefined, state) || isYieldedBefore(next, operand, state);
    return {
      terminator: next,
      operand,
      argument,
      needsCopy: isShared && state.isWritten(target),
      oversight: SHARED_BUFFER,
    };
  };
  return {
    repetition: 'loop',
    access: (operand, state) =>
      results.at(operand)?.type === first.arguments[operand].type
        ? carriedInto(results[operand], keepsBuffer(operand, state), true)
        : { reads: true, writes: true },
    carried: (state) => [
      ...results.filter(isTensor).map((result) => passedOn(result, state)),
      ...first.arguments.filter(isTensor).map((argument) => handedBack(argument, state)),
    ],
    bufferType: ({ argumentOf, index }) =>
      argumentOf === first
        ? { from: [operation.operand(index)], backEdges: [next.operand(index)] }
        : { from: [condition.values[index]] },
    bufferize(bufferizer) {
      passBuffers(operation, first.arguments, bufferizer);
      bufferizer.retype([...first.arguments, ...second.arguments, ...results]);
    },
  };
}

/** Makes the last operands of `op` buffers of the types that `targets` will have. */
export function passBuffers(op: Operation, targets: readonly Value[], bufferizer: Bufferizer): void {
  const first = op.operandCount - targets.length;
  targets.forEach((target, i) => op.setOperand(first + i, bufferizer.bufferFor(op.operand(first + i), target)));
}

function carriedInto(result: Value, keepsBuffer: boolean, reads: boolean): Access {
  return { reads, writes: true, aliases: [{ value: result, relation: keepsBuffer ? 'equivalent' : 'unknown' }] };
}

/** Otherwise its results may be the tensors that it starts with. */
export function isSureToRun({ lowerBound, upperBound, unsignedCmp }: ViewOf<typeof For>): boolean {
  const [start, end] = [lowerBound, upperBound].map(constantIntegerOf);
  return start !== undefined && end !== undefined && start < end && !(unsignedCmp && start < 0n);
}

/**
 * Whether the buffer may be one that was there before the iteration. With `own`, the region's other arguments count as
 * such.
 */
function mayBeForeign(value: Value, region: Region, own: Value | undefined, state: AnalysisState): boolean {
  const isForeign = (alias: Value): boolean =>
    alias.argumentOf === region.first ? !!own && alias !== own : !region.contains(alias.block!.region);
  return state.aliasesOf(value).some(isForeign);
}

function isYieldedBefore({ operands }: Operation, operand: number, state: AnalysisState): boolean {
  return operands.slice(0, operand).some((other) => isTensor(other) && state.mayAlias(other, operands[operand]));
}
