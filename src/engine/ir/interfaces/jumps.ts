// What a pass needs to know to redraw the edges between blocks.
import type { Block } from '../block.ts';
import type { Builder } from '../builder.ts';
import type { Operation } from '../operation.ts';
import type { Value } from '../value.ts';
import { OpInterface } from './op-interface.ts';

declare module '../registry.ts' {
  interface Dialect {
    /** Makes its unconditional branch. That keeps what `replaced` says of the loop which it closes. */
    createJump?(builder: Builder, target: Block, values: readonly Value[], replaced?: Operation): Operation;
  }
}

/** True of the unconditional branch. */
export const Jump = new OpInterface<true>();

/** For an operation that starts a block whose address is taken, or to which exceptions unwind. */
export const BlockMarker = new OpInterface<'address-taken' | 'landing-pad'>();

/** The edges into a marked block cannot be led through another. */
export function markerOf(block: Block): 'address-taken' | 'landing-pad' | undefined {
  for (let op = block.first; op; op = op.next) {
    const marker = BlockMarker.of(op);
    if (marker) return marker;
  }
  return undefined;
}
