// Structured operations that change nothing.
import { remarkOnDeparture } from '../../../ir/departures.ts';
import { hasPureBufferSemantics, hasPureTensorSemantics } from '../../../ir/interfaces/destination-style.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import { haveCompatibleShapes } from '../../../ir/types/queries.ts';
import type { Value } from '../../../ir/value.ts';
import { pattern, type Pattern } from '../../../rewrite/pattern.ts';
import { castTo } from '../../tensor/sizes.ts';
import { Broadcast, Copy, Generic, structuredPattern } from '../operations.ts';
import { LinalgOp, shapeOf, staticLoopRanges, type Structured } from '../structured.ts';

export const ERASE_EMPTY_LOOPS: readonly Pattern[] = structuredPattern('empty-buffer', ({ operation }, rewriter) => {
  const isEmpty = operation.operands.some(({ type }) => type.kind === 'memref' && type.shape.includes(0));
  if (!isEmpty || operation.isUsed) return false;
  rewriter.erase(operation);
  return true;
});

/** Whether no element of this init is left as it was. A diagonal leaves some, and a loop that does not run leaves all. */
export function overwritesAll(op: Structured, operand: number): boolean {
  const { results } = op.indexingMaps[operand];
  const shape = shapeOf(op.operation.operand(operand).type);
  const loops = results.map((expr) => (expr.kind === 'dim' ? expr.position : undefined));
  const isSwept = loops.every((loop, i) => shape[i] === 1 || (loop !== undefined && loops.indexOf(loop) === i));
  return isSwept && staticLoopRanges(op).every((range, loop) => range > 0 || loops.includes(loop));
}

function eraseIdentity({ operation }: { operation: Operation }, rewriter: Rewriter): boolean {
  const op = LinalgOp.of(operation)!;
  const { body, indexingMaps, inputs, inits } = op;
  if (body.first !== body.last) return false;
  const yielded = body.last!.operands;
  if (!yielded.every(({ argumentOf }) => argumentOf === body)) return false;
  if (new Set(indexingMaps.map(({ results }) => results.map(({ key }) => key).join())).size > 1) return false;

  if (hasPureBufferSemantics(operation)) {
    if (inputs.length !== 1 || inits.length !== 1 || inputs[0] !== inits[0]) return false;
    rewriter.erase(operation);
    return true;
  }
  const sources = yielded.map(({ index }) => operation.operand(index));
  const fits = ({ type }: Value, i: number): boolean =>
    type.kind === 'tensor' && haveCompatibleShapes(type, inits[i].type);
  if (!hasPureTensorSemantics(operation) || !sources.every(fits)) return false;
  if (!sources.every((source, i) => source === inits[i] || overwritesAll(op, inputs.length + i))) {
    remarkOnDeparture(operation, 'partial-copy', 'takes a copy of some elements, such as the diagonal, for one of all');
    return false;
  }
  rewriter.replace(
    operation,
    sources.map((source, i) => castTo(rewriter, source, inits[i].type)),
  );
  return true;
}

export const eraseIdentityGeneric = pattern(Generic, 'identity', eraseIdentity);
export const eraseIdentityBroadcast = pattern(Broadcast, 'identity', eraseIdentity);

export const eraseSelfCopy = pattern(Copy, 'onto-itself', ({ operation }, rewriter) => {
  const [input, init] = operation.operands;
  if (input !== init) return false;
  rewriter.replace(operation, [input]);
  return true;
});
