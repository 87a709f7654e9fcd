import { allSuccessorOperands } from '../branches.ts';
import type { Problem } from '../definition/op-spec.ts';
import type { Operation } from '../operation.ts';
import { symbolNameOf, visibilityOf } from '../symbols.ts';
import { quotedType } from '../text/style.ts';
import { haveCompatibleShapes, isShaped, scalarOf } from '../types/queries.ts';
import type { Type } from '../types/types.ts';
import { holdsInvalid } from '../uniqued.ts';
import { typesOf, type Value } from '../value.ts';

export function checkPlacement(op: Operation): Problem | undefined {
  const { traits, spec } = op.definition;
  if (traits.terminator && op.next && !op.next.has('broken')) return 'must be the last operation in the parent block';
  if (spec.parents && !spec.parents.includes(op.parentOp?.name ?? '') && !isInOwnOpaque(op)) {
    return `expects parent op ${spec.parents.length > 1 ? 'to be one of ' : ''}'${spec.parents.join(', ')}'`;
  }
  return traits.symbol ? checkSymbol(op) : undefined;
}

/** As an `affine.yield` in an `affine.parallel`, which its list of parents lacks since we do. */
function isInOwnOpaque({ parentOp, definition }: Operation): boolean {
  return !!parentOp?.has('opaque') && parentOp.definition.dialect === definition.dialect;
}

export function checkTypeTraits(op: Operation): Problem | undefined {
  const { traits } = op.definition;
  if (traits.sameOperandsAndResultType) {
    const { type } = op.results[0] ?? op.operands[0];
    if (!allCompatible(op.operands, type) || !allCompatible(op.results, type)) {
      return 'requires the same type for all operands and results';
    }
  }
  if (traits.sameTypeOperands && op.operands.some((operand) => operand.type !== op.operands[0].type)) {
    return 'requires all operands to have the same type';
  }
  return traits.elementwise ? checkElementwise(op) : undefined;
}

/** Tensors need only be able to turn out equal at run time. */
function allCompatible(values: readonly Value[], wanted: Type): boolean {
  return values.every(
    ({ type }) =>
      type === wanted ||
      (type.kind === 'tensor' &&
        wanted.kind === 'tensor' &&
        scalarOf(type) === scalarOf(wanted) &&
        type.encoding === wanted.encoding &&
        haveCompatibleShapes(type, wanted)),
  );
}

function hasLanes({ type }: Value): boolean {
  return isShaped(type) && type.kind !== 'memref';
}

function checkElementwise(op: Operation): Problem | undefined {
  const operandsHaveLanes = op.operands.some(hasLanes);
  if (!operandsHaveLanes) {
    return op.results.some(hasLanes)
      ? 'if a result is non-scalar, then at least one operand must be non-scalar'
      : undefined;
  }
  if (!op.results.every(hasLanes)) return 'if an operand is non-scalar, then all results must be non-scalar';
  const [first, ...rest] = typesOf([...op.operands.filter(hasLanes), ...op.results]);
  if (rest.every((type) => type.kind === first.kind && haveCompatibleShapes(type, first))) return undefined;
  return 'all non-scalar operands/results must have the same shape and base type';
}

function checkSymbol(op: Operation): Problem | undefined {
  if (symbolNameOf(op) === undefined) return undefined;
  const visibility = visibilityOf(op);
  if (!['public', 'private', 'nested'].includes(visibility)) {
    return `visibility expected to be one of ["public", "private", "nested"], but got "${visibility}"`;
  }
  const parent = op.parentOp;
  if (!parent || parent.has('symbolTable') || parent.has('unregistered')) return undefined;
  return "symbol's parent must have the SymbolTable trait";
}

export function checkBranch(op: Operation): Problem | undefined {
  const passed = allSuccessorOperands(op);
  for (let index = 0; index < op.successors.length; index++) {
    const target = op.successors[index];
    // A block that is not in a region was never defined, which the parser has reported.
    if (!target.region) continue;
    const operands = passed[index] ?? [];
    if (operands.length + target.arguments.length === 0) continue;
    const notes = [{ message: 'the block is defined here', span: target.span }];
    if (operands.length !== target.arguments.length) {
      const message = `branch has ${operands.length} operands for successor #${index}, but target block has ${target.arguments.length}`;
      return { message, notes };
    }
    const wrong = target.arguments.find(({ type, index: at }) => type !== operands[at].type && !holdsInvalid(type));
    if (wrong) {
      const types = `${quotedType(operands[wrong.index].type)} is passed for ${quotedType(wrong.type)}`;
      return { message: `type mismatch for bb argument #${wrong.index} of successor #${index}: ${types}`, notes };
    }
  }
  return undefined;
}
