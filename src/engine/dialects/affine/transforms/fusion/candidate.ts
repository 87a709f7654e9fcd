// Two nests that may be fused, and a way to do it.
import type { Operation } from '../../../../ir/operation.ts';
import type { Rewriter } from '../../../../ir/rewriter.ts';
import type { Access } from '../../analysis/accesses.ts';
import type { Dependences } from '../../analysis/dependences.ts';
import { For } from '../../operations.ts';
import type { AffineLoop } from '../loops.ts';

export interface Candidate {
  readonly earlier: AffineLoop;
  readonly later: AffineLoop;
  /** An affine access of the earlier nest. */
  readonly link: Access;
  /** The later nest's affine loads from the same buffer. There is at least one. */
  readonly loads: readonly Access[];
  readonly analysis: Dependences;
}

export interface Plan {
  /** How many loops of the later nest come to lie around the work of the earlier. */
  readonly depth: number;
  /** Erases the earlier nest, or moves it into the later. */
  apply(rewriter: Rewriter): void;
}

/** The loops of the later nest that are around all the loads, with nothing else between them. */
export function loopsAroundLoads({ later, loads }: Candidate): AffineLoop[] {
  const around: Operation[] = [];
  for (let op = loads[0].op; op !== later.operation; op = op.parentOp!) around.unshift(op.parentOp!);
  const end = around.findIndex((loop) => loop.definition !== For || !loads.every(({ op }) => loop.contains(op)));
  return around.slice(0, end < 0 ? undefined : end).map((loop) => For.view(loop));
}
