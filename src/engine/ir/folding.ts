import type { Attribute } from './attributes/attributes.ts';
import type { Operation } from './operation.ts';
import { Value } from './value.ts';

/** The attribute that a value is known to equal, because a constant operation defines it. */
export function constantOf(value: Value): Attribute | undefined {
  const op = value.definingOp;
  if (!op?.has('constant')) return undefined;
  return op.definition.spec.fold?.(op.definition.view(op)) as Attribute | undefined;
}

/** As `IntegerAttr` holds it: signed, so `true` is -1. */
export function constantIntegerOf(value: Value): bigint | undefined {
  const constant = constantOf(value);
  return constant?.kind === 'integer' ? constant.value : undefined;
}

/** One replacement for each result; `in-place` where the operation has changed itself; nothing where it stays. */
export function foldOperation(op: Operation): readonly (Value | Attribute)[] | 'in-place' | undefined {
  const folded = op.definition.spec.fold?.(op.definition.view(op));
  if (folded === undefined || folded === 'in-place' || folded === op.soleResult) {
    const wasReordered = op.has('commutative') && moveConstantsLast(op);
    return wasReordered || folded !== undefined ? 'in-place' : undefined;
  }
  return folded instanceof Value || 'kind' in folded ? [folded] : folded;
}

/** So that a folder has to look for a constant on one side only. */
function moveConstantsLast(op: Operation): boolean {
  const isConstant = (operand: Value): boolean => constantOf(operand) !== undefined;
  const { operands } = op;
  const firstConstant = operands.findIndex(isConstant);
  if (firstConstant < 0 || operands.slice(firstConstant + 1).every(isConstant)) return false;
  const sorted = [...operands.filter((operand) => !isConstant(operand)), ...operands.filter(isConstant)];
  sorted.forEach((operand, index) => op.setOperand(index, operand));
  return true;
}
