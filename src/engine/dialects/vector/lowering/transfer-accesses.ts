// A transfer of one row becomes a load or a store, with a mask for the lanes that lie past the end.
import { arrayAttr, boolAttr } from '../../../ir/attributes/builtin-attributes.ts';
import { setOperandGroup } from '../../../ir/definition/assemble.ts';
import { remarkOnDeparture } from '../../../ir/departures.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import { I1, vectorType } from '../../../ir/types/builtin-types.ts';
import type { VectorType } from '../../../ir/types/types.ts';
import { pattern, type Pattern } from '../../../rewrite/pattern.ts';
import * as arith from '../../arith/operations.ts';
import { broadcast, replaced } from '../builders.ts';
import * as vector from '../operations.ts';
import { BROADCAST, dimensionsOf, isMinorWithBroadcasts, type Transfer } from '../transfer.ts';
import { sizeAlong } from './transfer-rows.ts';

function maskOutOfBounds(op: Transfer, { shape, scalable }: VectorType, rewriter: Rewriter): boolean {
  const { operation, context, base, indices } = op;
  const [along] = dimensionsOf(op.permutation_map);
  if (shape.length !== 1 || op.in_bounds[0] !== false || along === BROADCAST) return false;
  if (along !== indices.length - 1)
    remarkOnDeparture(
      operation,
      'bounds-of-column',
      'takes the bound from the last dimension, and so reads past the end of a column that is shorter than a row',
    );
  const count = rewriter.value(arith.SubI, { lhs: sizeAlong(rewriter, base, along), rhs: indices[along] });
  const inside = rewriter.value(vector.CreateMask, { counts: [count] }, vectorType(context, shape, I1, scalable));
  const mask = op.mask ? rewriter.value(arith.AndI, { lhs: inside, rhs: op.mask }) : inside;
  rewriter.modify(operation, () => {
    setOperandGroup(operation, operation.definition.slots.get('mask')!, mask);
    operation.setAttribute('in_bounds', arrayAttr(context, [boolAttr(true)]));
  });
  return true;
}

/** Whether one access of this type does all that the transfer does. */
function isOneAccess(
  { base: { type }, indices, permutation_map, in_bounds, mask }: Transfer,
  accessed: VectorType,
): boolean {
  if (type.kind !== 'memref' || !vector.hasUnitStride(type) || in_bounds.includes(false)) return false;
  if (accessed.shape.length > 1 || (mask && accessed.shape.length === 0)) return false;
  return (
    isMinorWithBroadcasts(indices.length, dimensionsOf(permutation_map)) &&
    (type.element === accessed || type.element === accessed.element)
  );
}

const readAsLoad = pattern(vector.TransferRead, 'as-load', (op, rewriter) => {
  const {
    operation,
    context,
    base,
    indices,
    mask,
    padding,
    result: { type },
  } = op;
  const isRepeated = dimensionsOf(op.permutation_map).includes(BROADCAST);
  const accessed = isRepeated
    ? vectorType(
        context,
        type.shape.map(() => 1),
        type.element,
      )
    : type;
  if (!isOneAccess(op, accessed)) return false;
  const loaded = mask
    ? rewriter.value(vector.MaskedLoad, { base, indices, mask, passThrough: broadcast(rewriter, padding, accessed) })
    : rewriter.value(vector.Load, { base, indices }, accessed);
  return replaced(rewriter, operation, isRepeated ? broadcast(rewriter, loaded, type) : loaded);
});

const writeAsStore = pattern(vector.TransferWrite, 'as-store', (op, rewriter) => {
  const { operation, base, indices, mask, value } = op;
  if (!isOneAccess(op, value.type)) return false;
  if (mask) rewriter.create(vector.MaskedStore, { base, indices, mask, value });
  else rewriter.create(vector.Store, { base, indices, value });
  return replaced(rewriter, operation);
});

export const LOADS_AND_STORES: readonly Pattern[] = [readAsLoad, writeAsStore];

export const TRANSFER_ACCESS_PATTERNS: readonly Pattern[] = [
  ...LOADS_AND_STORES,
  pattern(vector.TransferRead, 'mask-out-of-bounds', (op, rewriter) => maskOutOfBounds(op, op.result.type, rewriter)),
  pattern(vector.TransferWrite, 'mask-out-of-bounds', (op, rewriter) => maskOutOfBounds(op, op.value.type, rewriter)),
];
