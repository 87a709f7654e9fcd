// What analyses and passes can know of structured operations.
import { SpeculationHazard } from '../../ir/interfaces/hazards.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import { ReifyResultShapes } from '../../ir/interfaces/reify-shapes.ts';
import { DYNAMIC } from '../../ir/types/types.ts';
import { createResultSizes } from './loop-ranges.ts';
import { STRUCTURED_OPS } from './operations.ts';
import { LinalgOp, shapeOf, type Structured } from './structured.ts';

/** Each loop takes its size from one dimension. Any further dimension has to fit, which an open size may not. */
function mayMismatch({ operation, iteratorTypes }: Structured): boolean {
  const sizes = operation.operands.flatMap(({ type }) => shapeOf(type));
  return sizes.includes(DYNAMIC) && sizes.length > iteratorTypes.length;
}

export const LINALG_INTERFACES: readonly Model[] = STRUCTURED_OPS.flatMap((definition) => [
  ReifyResultShapes.attach(definition, ({ operation }, builder) => createResultSizes(builder, LinalgOp.of(operation)!)),
  SpeculationHazard.attach(definition, ({ operation }) =>
    mayMismatch(LinalgOp.of(operation)!) ? 'the sizes of its operands disagree' : undefined,
  ),
]);
