// A structured operation on tensors becomes the same operation on buffers, and its results are its outputs.
import { isIdentity } from '../../ir/affine/maps.ts';
import type { ViewOf } from '../../ir/definition/op-definition.ts';
import {
  Bufferizable,
  BufferizationFailure,
  PARTIAL_WRITE,
  READS,
  updatedInto,
  type Access,
  type Bufferization,
} from '../../ir/interfaces/bufferizable.ts';
import { hasPureTensorSemantics, tiedResult } from '../../ir/interfaces/destination-style.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import { cloneOnto, takeBody } from './builders.ts';
import { STRUCTURED_OPS } from './operations.ts';
import { Softmax } from './softmax.ts';
import { LinalgOp, payloadUses, projectedLoops, shapeOf, type Structured } from './structured.ts';

function accessOf(op: Structured, operand: number): Access {
  const [reads, result] = [payloadUses(op, operand), tiedResult(op.operation, operand)];
  if (!result) return { reads };
  return reads || coversOutput(op, operand)
    ? updatedInto(result, reads)
    : { ...updatedInto(result), overlookedRead: PARTIAL_WRITE };
}

/** Through a map such as that of a diagonal, some elements keep their values. */
function coversOutput({ operation, indexingMaps }: Structured, operand: number): boolean {
  const shape = shapeOf(operation.operand(operand).type);
  const map = indexingMaps[operand];
  return !!projectedLoops({ ...map, results: map.results.filter((_, dimension) => shape[dimension] !== 1) });
}

function structured(op: Structured): Bufferization {
  return {
    repetition: 'overlooked-loop',
    access: (operand) => accessOf(op, operand),
    isElementwise: (...operands) =>
      op.iteratorTypes.every((type) => type === 'parallel') &&
      operands.every((operand) => isIdentity(op.indexingMaps[operand])),
    bufferize(bufferizer) {
      const { operation } = op;
      if (!hasPureTensorSemantics(operation))
        throw new BufferizationFailure(
          operation,
          'does not have pure tensor semantics',
          'it mixes tensors and memrefs',
        );
      const [inputs, inits] = [op.inputs, op.inits].map((values) => values.map((value) => bufferizer.bufferOf(value)));
      cloneOnto(bufferizer, op, { inputs, inits }, takeBody(op));
      bufferizer.replaceWithBuffers(operation, inits);
    },
  };
}

function softmax(op: ViewOf<typeof Softmax>): Bufferization {
  return {
    access: (operand) => (operand === 0 ? READS : updatedInto(op.results[0], false)),
    bufferize(bufferizer) {
      const [input, output] = [op.input, op.output].map((value) => bufferizer.bufferOf(value));
      bufferizer.create(Softmax, { input, output, dimension: op.dimension }, []);
      bufferizer.replaceWithBuffers(op.operation, [output]);
    },
  };
}

export const LINALG_BUFFERIZATION: readonly Model[] = [
  ...STRUCTURED_OPS.map((definition) =>
    Bufferizable.attach(definition, ({ operation }) => structured(LinalgOp.of(operation)!)),
  ),
  Bufferizable.attach(Softmax, softmax),
];
