// Whether a value can be poison, as far as the few operations before it show.
import type { Attribute } from '../attributes/attributes.ts';
import { constantOf } from '../folding.ts';
import type { Value } from '../value.ts';
import { LoopLike } from './loop-like.ts';
import { OpInterface } from './op-interface.ts';

/**
 * `passes`: the result is poison if and only if an operand is. `stops`: it never is.
 * Without an answer, the operation may make poison of its own.
 */
export const PoisonFlow = new OpInterface<'passes' | 'stops'>();

const MOST_VALUES = 64;

/** `given` are scalars that are known not to be poison, such as a condition that has been branched on. */
export function mayBePoison(value: Value, given: readonly Value[] = []): boolean {
  const sound = new Set(given);
  for (const { definingOp } of sound) {
    if (sound.size > MOST_VALUES) break;
    if (definingOp && PoisonFlow.of(definingOp) === 'passes')
      for (const operand of definingOp.operands) sound.add(operand);
  }

  const suspects = new Set([value]);
  for (const suspect of suspects) {
    if (sound.has(suspect) || isInductionVariable(suspect) || isNumber(constantOf(suspect))) continue;
    const flow = suspect.definingOp && PoisonFlow.of(suspect.definingOp);
    if (!flow || suspects.size > MOST_VALUES) return true;
    if (flow === 'passes') for (const operand of suspect.definingOp!.operands) suspects.add(operand);
  }
  return false;
}

function isNumber(constant: Attribute | undefined): boolean {
  return constant?.kind === 'integer' || constant?.kind === 'float' || constant?.kind === 'dense';
}

function isInductionVariable(value: Value): boolean {
  const owner = value.argumentOf?.parentOp;
  return (owner && LoopLike.of(owner)?.inductionVariables.includes(value)) ?? false;
}
