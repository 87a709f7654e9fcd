import type { Attribute } from './attributes/attributes.ts';
import type { OpDefinition } from './definition/op-definition.ts';
import type { AnyView } from './definition/op-spec.ts';
import { OpInterface, type Model } from './interfaces/op-interface.ts';
import type { Operation } from './operation.ts';
import { Value } from './value.ts';

/** One replacement for each result, or `in-place` where the operation has changed itself. */
export type Folded = Value | Attribute | readonly (Value | Attribute)[] | 'in-place' | undefined;

export const Foldable = new OpInterface<Folded>();

/** `fold` may not create operations. `constantOf` tells it which operands are constants. */
export function folder<View extends AnyView>(definition: OpDefinition<View>, fold: (op: View) => Folded): Model {
  return Foldable.attach(definition, fold);
}

export function folderName(definition: OpDefinition): string {
  return `${definition.name}/fold`;
}

/** The attribute that a value is known to equal, because a constant operation defines it. */
export function constantOf(value: Value): Attribute | undefined {
  const op = value.definingOp;
  if (!op?.has('constant')) return undefined;
  return op.definition.spec.constantValue?.(op.definition.view(op));
}

/** As `IntegerAttr` holds it: signed, so `true` is -1. */
export function constantIntegerOf(value: Value): bigint | undefined {
  const constant = constantOf(value);
  return constant?.kind === 'integer' ? constant.value : undefined;
}

/** One replacement for each result; `in-place` where the operation has changed itself; nothing where it stays. */
export function foldOperation(op: Operation): readonly (Value | Attribute)[] | 'in-place' | undefined {
  const folded = Foldable.of(op);
  if (folded !== undefined) op.context.onRewrite?.(folderName(op.definition));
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
