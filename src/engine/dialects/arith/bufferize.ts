// Constant tensors become globals. Arithmetic on tensors has no model: --convert-elementwise-to-linalg comes first.
import {
  allocatedType,
  Bufferizable,
  BufferizationFailure,
  viewedAs,
  type ReadOnly,
} from '../../ir/interfaces/bufferizable.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import { I1 } from '../../ir/types/builtin-types.ts';
import { Constant } from './constant.ts';
import { Select } from './operations.ts';

const CONSTANT: ReadOnly = { reason: 'is that of a constant' };

export const ARITH_BUFFERIZATION: readonly Model[] = [
  Bufferizable.attach(Constant, ({ operation, value, result }) => ({
    readOnly: () => CONSTANT,
    bufferize(bufferizer) {
      const type = allocatedType(result, bufferizer.types);
      bufferizer.replaceWithBuffers(operation, [bufferizer.bufferOfConstant(value, type)]);
    },
  })),
  Bufferizable.attach(Select, (op) => ({
    access: () => viewedAs(op.result, 'one-of'),
    bufferType: () => ({ from: op.operation.operands.slice(1) }),
    bufferize(bufferizer) {
      const { operation, condition, result } = op;
      if (condition.type !== I1) {
        const advice = "'--convert-elementwise-to-linalg' has to run first";
        throw new BufferizationFailure(operation, 'only i1 condition values are supported', advice);
      }
      operation.setOperands(operation.operands.map((value) => bufferizer.bufferFor(value, result)));
      bufferizer.retype([result]);
    },
  })),
];
