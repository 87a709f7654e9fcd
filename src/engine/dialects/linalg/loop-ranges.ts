// The sizes of a structured operation's loops and results, as numbers where the types have them and as values where not.
import type { Builder } from '../../ir/builder.ts';
import { DYNAMIC } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import { Dim } from '../memref/operations.ts';
import { asValue, type Mixed } from '../shared/mixed-values.ts';
import { createDim } from '../tensor/sizes.ts';
import { loopSources, shapeOf, type Structured } from './structured.ts';

/** Of a tensor or a memref. */
export function createSize(builder: Builder, source: Value, dimension: number): Mixed {
  const size = shapeOf(source.type)[dimension];
  if (size !== DYNAMIC) return size;
  if (source.type.kind === 'tensor') return createDim(builder, source, dimension);
  return builder.foldedValue(Dim, { source, index: asValue(builder, dimension) });
}

/** How often each loop runs. Unknown sizes are asked for in the order of the operands, as upstream does. */
export function createLoopRanges(builder: Builder, op: Structured): Mixed[] {
  const sizes: Mixed[] = [];
  const sources = [...loopSources(op).entries()];
  sources.sort(([, a], [, b]) => a.operand - b.operand || a.dimension - b.dimension);
  for (const [loop, { operand, dimension }] of sources)
    sizes[loop] = createSize(builder, op.operation.operand(operand), dimension);
  return sizes;
}

/** Those of the inits, but taken from an input wherever a loop ties the two, so that the init need not exist yet. */
export function createResultSizes(builder: Builder, op: Structured): Mixed[][] {
  const sources = loopSources(op);
  return op.operation.results.map(({ type, index }) =>
    op.indexingMaps[op.inputs.length + index].results.map((expr, dimension) => {
      const source = expr.kind === 'dim' && shapeOf(type)[dimension] === DYNAMIC ? sources[expr.position] : undefined;
      if (!source || source.operand >= op.inputs.length) return createSize(builder, op.inits[index], dimension);
      return asValue(builder, createSize(builder, op.inputs[source.operand], source.dimension));
    }),
  );
}
