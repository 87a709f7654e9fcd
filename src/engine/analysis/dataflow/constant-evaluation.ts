// The constants that LLVM's sccp finds: those that operations evaluate to, whether or not their folders know.
import { Evaluable, freedomOf, Simplifiable, type Freedom } from '../../ir/interfaces/evaluation.ts';
import { Value } from '../../ir/value.ts';
import { CONSTANT_LATTICE, type ConstantState, type KnownConstant } from './constant-propagation.ts';
import type { SparseForwardAnalysis } from './solver.ts';

interface EvaluatedConstant extends KnownConstant {
  readonly freedom: Freedom | undefined;
}

/** Poison may become any constant, undef included, and undef any but poison. */
function rankOf(state: ConstantState): number {
  const freedom = state !== 'overdefined' && 'freedom' in state ? state.freedom : undefined;
  return freedom === 'poison' ? 0 : freedom === 'undef' ? 1 : 2;
}

/** For operations that cannot be evaluated, it is `CONSTANT_LATTICE`. */
export const EVALUATION_LATTICE: SparseForwardAnalysis<ConstantState> = {
  ...CONSTANT_LATTICE,
  join(old, incoming) {
    const [oldRank, incomingRank] = [rankOf(old), rankOf(incoming)];
    if (oldRank === incomingRank) return CONSTANT_LATTICE.join(old, incoming);
    return oldRank > incomingRank ? old : incoming;
  },
  transfer(op, stateOf, symbols) {
    if (!Evaluable.isImplementedBy(op) && !Simplifiable.isImplementedBy(op))
      return CONSTANT_LATTICE.transfer(op, stateOf, symbols);
    const constant =
      Evaluable.of(op, (operand) => CONSTANT_LATTICE.constantIn!(stateOf(operand)!)) ?? Simplifiable.of(op, symbols);
    if (!constant || constant instanceof Value) return ['overdefined'];
    const state: EvaluatedConstant = { constant, dialect: op.definition.dialect, freedom: freedomOf(constant, op) };
    return [state];
  },
};
