// What holds of every structured operation.
import type { DetailedProblem, Problem } from '../../ir/definition/op-spec.ts';
import {
  hasPureBufferSemantics,
  hasPureTensorSemantics,
  verifyDestinationStyle,
} from '../../ir/interfaces/destination-style.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Signature } from '../../ir/signature.ts';
import { quotedType } from '../../ir/text/style.ts';
import { DYNAMIC } from '../../ir/types/types.ts';
import { Index, Yield } from './body-operations.ts';
import { dimensionSpan, operandSpan } from './ins-outs.ts';
import { findOverrun, findUnequalSize, operandLabel, type ShapeMismatch } from './shape-mismatch.ts';
import { elementOf, LinalgOp, loopSources, shapeOf, staticLoopRanges, type Structured } from './structured.ts';

/** `written` also wants a `?` wherever the same loop meets one. */
export type SizeAgreement = 'at-run-time' | 'written';

/** Maps and shapes follow from the signature, and a model repeats a few signatures many times. */
const wellShaped = new WeakSet<Signature>();

export function verifyStructured(operation: Operation, agreement: SizeAgreement = 'at-run-time'): Problem | undefined {
  if (!operation.regions[0].hasOneBlock) return 'expects to have 1 region with 1 block';
  if (wellShaped.has(operation.signature)) return undefined;
  const op = LinalgOp.of(operation)!;
  const problem =
    verifyOperands(op) ?? verifyDestinationStyle(operation) ?? verifyMaps(op) ?? verifySizes(op, agreement);
  if (problem === undefined) wellShaped.add(operation.signature);
  return problem;
}

function verifyOperands(op: Structured): Problem | undefined {
  const { operation } = op;
  const unranked = operation.operands.findIndex(({ type }) => 'isRanked' in type && !type.isRanked);
  if (unranked >= 0)
    return {
      message: `needs to know the rank of ${operandLabel(op, unranked)}`,
      span: operandSpan(operation, unranked),
    };
  if (operation.operandCount === 0 || hasPureTensorSemantics(operation) || hasPureBufferSemantics(operation))
    return undefined;
  return 'expected to have pure tensor or buffer semantics: it works on tensors alone, or on memrefs alone';
}

function verifyMaps(op: Structured): Problem | undefined {
  const { operation, indexingMaps, iteratorTypes } = op;
  if (indexingMaps.length !== operation.operandCount)
    return `needs an indexing map for each of its ${operation.operandCount} operands, but has ${indexingMaps.length}`;
  for (const [operand, { dimCount, symbolCount, results }] of indexingMaps.entries()) {
    const label = operandLabel(op, operand);
    if (symbolCount > 0) return `has symbols in the indexing map of ${label}, where only loop counters may stand`;
    if (dimCount !== iteratorTypes.length)
      return `has ${iteratorTypes.length} loops, but the indexing map of ${label} takes ${dimCount} counters`;
    const rank = shapeOf(operation.operand(operand).type).length;
    if (rank !== results.length)
      return {
        message: `expected ${label} to have rank ${results.length}, but it has rank ${rank}`,
        span: operandSpan(operation, operand),
      };
  }
  const unsized = loopSources(op).findIndex((source) => !source);
  if (unsized < 0) return undefined;
  return {
    message: `cannot tell how often loop d${unsized} runs`,
    notes: [{ message: 'a loop takes its size from a dimension that its counter alone indexes, in some map' }],
  };
}

function verifySizes(op: Structured, agreement: SizeAgreement): Problem | undefined {
  if (agreement === 'written') return located(op, findUnequalSize(op, shapesOf(op)));
  // As upstream, which compares no sizes while that of any loop is unknown.
  return staticLoopRanges(op).includes(DYNAMIC) ? undefined : knownMismatch(op);
}

/** The mismatch that `verifySizes` lets pass, so that a model with an open batch size is not left without help. */
export function doubtSizes(operation: Operation): DetailedProblem | undefined {
  if (!operation.operands.some(({ type }) => shapeOf(type).includes(DYNAMIC))) return undefined;
  const problem = knownMismatch(LinalgOp.of(operation)!);
  const consequence = { message: 'MLIR 22 accepts this, since another size is open, but it cannot be run' };
  return problem && { ...problem, notes: [...problem.notes!, consequence] };
}

function knownMismatch(op: Structured): DetailedProblem | undefined {
  const shapes = shapesOf(op);
  return located(op, findUnequalSize(op, shapes, (size) => size === DYNAMIC || size === 0) ?? findOverrun(op, shapes));
}

function shapesOf({ operation }: Structured): (readonly number[])[] {
  return operation.operands.map(({ type }) => shapeOf(type));
}

function located({ operation }: Structured, mismatch: ShapeMismatch | undefined): DetailedProblem | undefined {
  return (
    mismatch && {
      message: `has mismatched shapes: ${mismatch.message}`,
      span: dimensionSpan(operation, mismatch.at),
      notes: mismatch.notes,
    }
  );
}

export function verifyBody(operation: Operation): Problem | undefined {
  const op = LinalgOp.of(operation)!;
  const { body, iteratorTypes } = op;
  if (body.arguments.length !== operation.operandCount)
    return `needs a block argument for each of its ${operation.operandCount} operands, outputs included, but has ${body.arguments.length}`;
  for (const { type, index, span } of body.arguments) {
    const element = elementOf(operation.operand(index).type);
    if (type !== element)
      return {
        message: `has a block argument of type ${quotedType(type)} for ${operandLabel(op, index)}, whose elements are ${quotedType(element)}`,
        span,
      };
  }
  for (let inner = body.first; inner; inner = inner.next) {
    const loop = Index.match(inner)?.dim;
    if (loop !== undefined && loop >= iteratorTypes.length)
      return {
        message: `asks for loop ${loop}, but the operation around it has ${iteratorTypes.length} loops`,
        at: inner,
      };
  }
  return verifyYield(op);
}

function verifyYield(op: Structured): Problem | undefined {
  const { inputs, inits } = op;
  const at = op.body.last!;
  if (at.definition !== Yield) return `expects regions to end with 'linalg.yield', found '${at.name}'`;
  if (at.operandCount !== inits.length)
    return { message: `needs a value for each of the ${inits.length} outputs, but has ${at.operandCount}`, at };
  for (const [i, init] of inits.entries()) {
    const [given, wanted] = [at.operand(i).type, elementOf(init.type)];
    if (given !== wanted)
      return {
        message: `yields ${quotedType(given)} for ${operandLabel(op, inputs.length + i)}, whose elements are ${quotedType(wanted)}`,
        at,
      };
  }
  return undefined;
}
