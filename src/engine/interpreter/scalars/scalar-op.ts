import type { FastMathAssumptions } from '../../ir/interfaces/fast-math.ts';
import type { Type } from '../../ir/types/types.ts';
import type { Lane, Poison, Scalar } from '../values/datum.ts';

/** What an operation on scalars is specialised to, once, before it runs. */
export interface Site {
  /** The scalar type of the first operand, and that of the result. */
  readonly type: Type;
  readonly resultType: Type;
  /** The scalar types of the operands. One that is left out has `type`. */
  readonly operandTypes: readonly Type[];
  readonly fastMath: FastMathAssumptions;
  /** A property of the operation, as its view gives it. */
  property(name: string): unknown;
  poison(bits: Scalar, cause: string): Poison;
}

/** Its operands are never poison, which the caller propagates. It may return poison, or throw a `Trap`. */
export type ScalarFunction = (...operands: Scalar[]) => Lane;

/** One piece of arithmetic, for every dialect that has it. */
export type ScalarOp = (site: Site) => ScalarFunction;
