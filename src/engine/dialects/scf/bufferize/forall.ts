// Each iteration writes its slice straight into the buffers of the shared tensors, so the loop needs no results.
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import { updatedInto, type Bufferization } from '../../../ir/interfaces/bufferizable.ts';
import { knownNumber } from '../../shared/mixed-values.ts';
import { createForall, forallBounds, type Forall, type ForallBounds } from '../forall.ts';

export function forall(loop: ViewOf<typeof Forall>): Bufferization {
  const { operation, results } = loop;
  const bounds = forallBounds(loop);
  const rank = bounds.steps.length;
  const body = loop.body.first!;
  return {
    repetition: mayRepeat(bounds) ? 'parallel' : undefined,
    access: (operand) => updatedInto(results[operand - (operation.operandCount - results.length)]),
    bufferType: ({ definingOp, index }) => ({ from: [loop.outputs[definingOp ? index : index - rank]] }),
    bufferize(bufferizer) {
      const buffers = loop.outputs.map((output) => bufferizer.bufferOf(output));
      const replacement = createForall(bufferizer, forallBounds(loop), [], loop.mapping);
      for (const [name, value] of operation.attributes)
        if (!replacement.attributes.has(name)) replacement.setAttribute(name, value);
      const target = replacement.regions[0].first!;
      bufferizer.atStart(body);
      buffers.forEach((buffer, i) => bufferizer.replaceWithBuffer(body.arguments[rank + i], buffer));
      bufferizer.erase(body.last!);
      bufferizer.inlineBlock(body, [...target.arguments, ...body.arguments.slice(rank)], target, target.last);
      bufferizer.replaceWithBuffers(operation, buffers);
    },
  };
}

function mayRepeat({ lowerBounds, upperBounds, steps }: ForallBounds): boolean {
  return steps.some((step, i) => {
    const [start, end, stride] = [lowerBounds[i], upperBounds[i], step].map(knownNumber);
    return start === undefined || end === undefined || stride === undefined || start + stride < end;
  });
}
