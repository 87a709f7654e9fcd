// Operations that run one of their regions once. A result has the buffer of whichever value is yielded for it.
import type { Bufferization } from '../../../ir/interfaces/bufferizable.ts';
import type { Operation } from '../../../ir/operation.ts';
import { blockArgumentType, bufferizeBlocks } from '../../cf/bufferize.ts';

export function conditional({ operation }: { operation: Operation }): Bufferization {
  return {
    bufferType: (value, types) =>
      value.definingOp
        ? { from: yieldsOf(operation).map((op) => op.operand(value.index)) }
        : blockArgumentType(value, types),
    bufferize(bufferizer) {
      for (const region of operation.regions) bufferizeBlocks(region, bufferizer);
      bufferizer.retype(operation.results);
    },
  };
}

function yieldsOf({ regions }: Operation): Operation[] {
  return regions.flatMap((region) => region.blocks().map(({ last }) => last!)).filter((op) => op.has('returnLike'));
}
