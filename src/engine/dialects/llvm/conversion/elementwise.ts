// Lowering operations that work lane by lane. LLVM's vectors have one dimension, so the rest are unrolled into rows.
import type { Builder } from '../../../ir/builder.ts';
import type { OpDefinition } from '../../../ir/definition/op-definition.ts';
import type { AnyView } from '../../../ir/definition/op-spec.ts';
import type { Operation } from '../../../ir/operation.ts';
import { scalarOf } from '../../../ir/types/queries.ts';
import type { Type } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { positionsIn } from '../../vector/positions.ts';
import * as llvm from '../operations.ts';
import { LlvmWriter } from './llvm-writer.ts';
import { lowering, type LoweringPattern, type LoweringRewriter } from './pattern.ts';

/** Every position in nested arrays, in row-major order, and the type that is found there. */
function rowsOf(type: Type): { row: Type; positions: number[][] } {
  const shape: number[] = [];
  for (; type.kind === 'array'; type = type.element) shape.push(Number(type.length));
  return { row: type, positions: positionsIn(shape) };
}

/** Builds a value of `type`, a converted one, from the matching rows of the operands. */
export function rowByRow(
  builder: Builder,
  type: Type,
  operands: readonly Value[],
  buildRow: (row: Type, operands: readonly Value[]) => Value,
): Value {
  if (operands[0]?.type.kind !== 'array') return buildRow(type, operands);
  const { row, positions } = rowsOf(type);
  const operandRows = operands.map((operand) => rowsOf(operand.type).row);
  let whole = builder.value(llvm.Poison, {}, type);
  for (const position of positions) {
    const parts = operands.map((container, i) =>
      builder.value(llvm.ExtractValue, { container, position }, operandRows[i]),
    );
    whole = builder.value(llvm.InsertValue, { container: whole, value: buildRow(row, parts), position });
  }
  return whole;
}

/** Whether one of its floats becomes an integer, which can be moved about but not computed with. */
export function hasFloatKeptAsBits({ operands, results }: Operation, { types }: LoweringRewriter): boolean {
  const isKeptAsBits = ({ type }: Value): boolean =>
    scalarOf(type).kind === 'float' && types.convert(scalarOf(type))?.kind !== 'float';
  return operands.some(isKeptAsBits) || results.some(isKeptAsBits);
}

export interface Conditions<View> {
  /** It only passes bits on, so any float type will do. */
  readonly movesBits?: boolean;
  when?(op: View, rewriter: LoweringRewriter): boolean;
}

/** Lowers an operation with one result. `formula` writes one row, whose type is the writer's. */
export function elementwise<View extends AnyView>(
  root: OpDefinition<View>,
  formula: (write: LlvmWriter, operands: readonly Value[], op: View) => Value,
  conditions: Conditions<View> = {},
): LoweringPattern {
  return lowering(root, (op, { allOperands: operands }, rewriter) => {
    const { operation } = op;
    const type = rewriter.types.convert(operation.results[0].type);
    if (!type || conditions.when?.(op, rewriter) === false) return false;
    if (!conditions.movesBits && hasFloatKeptAsBits(operation, rewriter)) return false;
    const result = rowByRow(rewriter, type, operands, (row, parts) =>
      formula(new LlvmWriter(rewriter, row), parts, op),
    );
    rewriter.replace(operation, [result]);
    return true;
  });
}

/** Lowers to one operation with the same operands and attributes. */
export function oneToOne<View extends AnyView>(
  root: OpDefinition<View>,
  target: OpDefinition,
  conditions?: Conditions<View>,
): LoweringPattern {
  return elementwise(root, (write, operands, { operation }) => write.like(operation, target, operands), conditions);
}
