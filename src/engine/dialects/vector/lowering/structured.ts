// Loops and conditionals whose bodies are written by a function, and which carry at most one value.
import { Builder } from '../../../ir/builder.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Region } from '../../../ir/region.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import { INDEX } from '../../../ir/types/builtin-types.ts';
import type { Type, VectorType } from '../../../ir/types/types.ts';
import { typesOf, type Value } from '../../../ir/value.ts';
import { createConstant } from '../../arith/constant.ts';
import { MulI } from '../../arith/operations.ts';
import * as scf from '../../scf/operations.ts';
import { VScale } from '../operations.ts';

export type Carried = Value | undefined;

function listOf(carried: Carried): Value[] {
  return carried ? [carried] : [];
}

function fill(builder: Builder, region: Region, types: readonly Type[], body: (...values: Value[]) => Carried): void {
  builder.aside(() => {
    const yielded = body(...builder.createBlock(region, types).arguments);
    builder.create(scf.Yield, { values: listOf(yielded) });
  });
}

/** Counts through the first dimension of `type`. */
export function forEachRow(
  builder: Builder,
  { shape, scalable }: VectorType,
  start: () => Carried,
  body: (row: Value, carried: Carried) => Carried,
): Carried {
  const [lowerBound, length] = [0, shape[0]].map((bound) => createConstant(builder, INDEX, bound));
  const upperBound = scalable[0] ? builder.value(MulI, { lhs: length, rhs: builder.value(VScale, {}) }) : length;
  const [step, inits] = [createConstant(builder, INDEX, 1), listOf(start())];
  const loop = builder.create(scf.For, { lowerBound, upperBound, step, inits }, typesOf(inits));
  fill(builder, loop.regions[0], [INDEX, ...typesOf(inits)], body);
  return loop.results[0];
}

/** Without a condition, just `whenTrue`. Otherwise `carried` stays as it is, and `whenFalse` is done. */
export function guarded(
  builder: Builder,
  condition: Value | undefined,
  carried: Carried,
  whenTrue: () => Carried,
  whenFalse?: () => void,
): Carried {
  if (!condition) return whenTrue();
  const choice = builder.create(scf.If, { condition }, typesOf(listOf(carried)));
  fill(builder, choice.regions[0], [], whenTrue);
  fill(builder, choice.regions[1], [], () => (whenFalse?.(), carried));
  return choice.results[0];
}

/**
 * Replaces `op` with what `build` makes. As upstream, the driver sees what is inside new regions only in its next
 * iteration, which decides the order of the constants.
 */
export function replaceWithNest(rewriter: Rewriter, op: Operation, build: (builder: Builder) => Carried): true {
  const [builder, { previous }] = [new Builder(op.context).before(op), op];
  builder.origin = op;
  const result = build(builder);
  for (let made = previous?.next ?? op.block!.first!; made !== op; made = made.next!) rewriter.modify(made, () => {});
  if (result) rewriter.replace(op, [result]);
  else rewriter.erase(op);
  return true;
}
