import type { Block } from '../../../ir/block.ts';
import type { Builder } from '../../../ir/builder.ts';
import { BlockMarker, Jump } from '../../../ir/interfaces/jumps.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Value } from '../../../ir/value.ts';
import * as llvm from '../operations.ts';

export function createJump(builder: Builder, target: Block, values: readonly Value[], replaced?: Operation): Operation {
  return builder.create(llvm.Br, { target, values, loop_annotation: llvm.CondBr.match(replaced)?.loop_annotation });
}

export const JUMP_MODELS: readonly Model[] = [
  Jump.attach(llvm.Br, () => true),
  BlockMarker.attach(llvm.BlockTag, () => 'address-taken'),
  BlockMarker.attach(llvm.LandingPad, () => 'landing-pad'),
];
