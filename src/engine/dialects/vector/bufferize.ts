// The operations that move vectors in and out of a tensor do the same with its buffer.
import type { ViewOf } from '../../ir/definition/op-definition.ts';
import { constantIntegerOf } from '../../ir/folding.ts';
import {
  Bufferizable,
  PARTIAL_WRITE,
  updatedInto,
  type Access,
  type Bufferization,
} from '../../ir/interfaces/bufferizable.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import type { Operation } from '../../ir/operation.ts';
import { hasStaticShape } from '../../ir/types/queries.ts';
import type { Value } from '../../ir/value.ts';
import { Gather, Scatter, TransferRead, TransferWrite } from './operations.ts';

function reading({ operation }: { operation: Operation }): Bufferization {
  return {
    bufferize: (bufferizer) => operation.setOperands(operation.operands.map((value) => bufferizer.bufferOf(value))),
  };
}

function writing(op: { operation: Operation; base: Value }, access: Access): Bufferization {
  return {
    access: () => access,
    bufferType: () => ({ from: [op.base] }),
    bufferize(bufferizer) {
      const { operation, base } = op;
      const buffer = bufferizer.bufferOf(base);
      const operands = operation.operands.map((value) => (value === base ? buffer : value));
      bufferizer.createGeneric(operation.definition, { operands, attributes: operation.attributes });
      bufferizer.replaceWithBuffers(operation, [buffer]);
    },
  };
}

function accessOfWrite({ value, base, indices, mask, permutation_map, result }: ViewOf<typeof TransferWrite>): Access {
  const { shape } = base.type;
  const lanes = value.type.shape;
  if (!hasStaticShape(base.type) || indices.some((index) => constantIntegerOf(index) !== 0n))
    return updatedInto(result!);
  const written = shape.map(() => 1);
  permutation_map.results.forEach((expr, i) => expr.kind === 'dim' && (written[expr.position] = lanes[i]));
  const isWhole = !mask && shape.every((size, i) => size <= written[i]);
  // Upstream compares only the leading sizes.
  const seemsWhole = shape.every((size, i) => size <= (lanes[i] ?? size));
  const overlookedRead = seemsWhole && !isWhole ? PARTIAL_WRITE : undefined;
  return { ...updatedInto(result!, !(isWhole && seemsWhole)), overlookedRead };
}

export const VECTOR_BUFFERIZATION: readonly Model[] = [
  Bufferizable.attach(TransferRead, reading),
  Bufferizable.attach(Gather, reading),
  Bufferizable.attach(TransferWrite, (op) => writing(op, accessOfWrite(op))),
  Bufferizable.attach(Scatter, (op) => writing(op, updatedInto(op.result!))),
];
