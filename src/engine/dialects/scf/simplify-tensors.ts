// Lets loops carry tensors under the types that say most about their shapes.
import type { ViewOf } from '../../ir/definition/op-definition.ts';
import { remarkOnDeparture } from '../../ir/departures.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Rewriter } from '../../ir/rewriter.ts';
import type { Type } from '../../ir/types/types.ts';
import { typesOf, type Value } from '../../ir/value.ts';
import { pattern } from '../../rewrite/pattern.ts';
import { rebuild } from '../shared/region-rewrites.ts';
import { uncast } from '../tensor/simplify/casts.ts';
import { castTo } from '../tensor/sizes.ts';
import { insertionsOf, sharedTensorsOf } from './forall.ts';
import { For, Forall, InParallel } from './operations.ts';

/** What a cast was made from, where that only forgot sizes. */
function beforeCast(value: Value): Value | undefined {
  const source = uncast(value);
  return source?.type === value.type ? undefined : source;
}

/** Gives a loop's `argument` another type. Its uses, but for those that `keeps`, get a cast to the old one. */
function retypeArgument(
  argument: Value,
  type: Type,
  rewriter: Rewriter,
  keeps?: (user: Operation, index: number) => boolean,
): void {
  const [uses, oldType] = [argument.uses(), argument.type];
  argument.retype(type);
  const cast = castTo(rewriter.atStart(argument.argumentOf!), argument, oldType);
  for (const { owner, index } of uses)
    if (!keeps?.(owner, index)) rewriter.modify(owner, () => owner.setOperand(index, cast));
}

/** For a loop whose last operands are the first values of its results. */
function restart(loop: Operation, inits: readonly Value[], rewriter: Rewriter): true {
  const operands = [...loop.operands.slice(0, -inits.length), ...inits];
  const { results } = rebuild(loop, operands, typesOf(inits), rewriter);
  rewriter.replace(
    loop,
    loop.results.map(({ type }, i) => castTo(rewriter, results[i], type)),
  );
  return true;
}

function foldCastIntoFor({ operation, inits, results, body }: ViewOf<typeof For>, rewriter: Rewriter): boolean {
  const position = inits.findIndex((init, i) => results[i].hasOneUse && beforeCast(init));
  if (position < 0) return false;
  const [source, exit] = [beforeCast(inits[position])!, body.first!.last!];
  retypeArgument(body.first!.arguments[position + 1], source.type, rewriter);
  const next = castTo(rewriter.before(exit), exit.operand(position), source.type);
  rewriter.modify(exit, () => exit.setOperand(position, next));
  return restart(operation, inits.with(position, source), rewriter);
}

function foldCastsIntoForall(loop: ViewOf<typeof Forall>, rewriter: Rewriter): boolean {
  const sources = loop.outputs.map(beforeCast);
  if (!sources.some(Boolean)) return false;
  const all = sharedTensorsOf(loop);
  const fault = 'has the n-th insertion go into the n-th shared tensor, whichever one it names';
  if (insertionsOf(loop).some((op, i) => i < all.length && op.operand(1) !== all[i]))
    remarkOnDeparture(loop.operation, 'forall-destinations', fault);
  const isDestination = (user: Operation, index: number): boolean =>
    index === 1 && user.parentOp?.definition === InParallel;
  for (const [i, shared] of [...all.entries()].reverse())
    if (sources[i]) retypeArgument(shared, sources[i].type, rewriter, isDestination);
  return restart(
    loop.operation,
    loop.outputs.map((output, i) => sources[i] ?? output),
    rewriter,
  );
}

export const CARRIED_TENSOR_PATTERNS = [
  pattern(For, 'fold-tensor-cast', foldCastIntoFor),
  pattern(Forall, 'fold-tensor-casts', foldCastsIntoForall),
];
