// A constant `getelementptr` becomes a number of bytes from its innermost base.
import { isSized, type DataLayout } from '../../ir/data-layout/data-layout.ts';
import { I8, integerType } from '../../ir/types/builtin-types.ts';
import type { PointerType, Type } from '../../ir/types/types.ts';
import { addressConstant, castConstant } from '../../llvm-ir/model/fold-constants.ts';
import { Flag } from '../../llvm-ir/model/instructions.ts';
import { isGlobal, type Constant, type ConstantExpression } from '../../llvm-ir/model/values.ts';
import { fitsSigned, toSigned, toUnsigned } from '../../support/integers.ts';
import type { Folder } from './folder.ts';

interface Displacement {
  readonly base: Constant;
  readonly offset: bigint;
  /** What all the steps from the base promise. */
  readonly flags: number;
}

export function isExpression(constant: Constant, opcode: string): constant is ConstantExpression {
  return constant.kind === 'expression' && constant.opcode === opcode;
}

function indexedOffset(layout: DataLayout, { sourceType, operands }: ConstantExpression): bigint | undefined {
  let type = sourceType!;
  if (!isSized(type) || layout.isScalable(type)) return undefined;
  let offset = 0n;
  for (const [position, index] of operands.slice(1).entries()) {
    if (index.kind !== 'integer') return undefined;
    if (position > 0 && type.kind === 'struct') {
      offset += layout.fieldOffsets(type)[Number(index.value)];
      type = type.fields[Number(index.value)];
      continue;
    }
    if (position > 0 && 'element' in type) type = type.element;
    offset += index.value * layout.allocSize(type);
  }
  return offset;
}

function displacementOf(folder: Folder, address: Constant): Displacement {
  let displacement: Displacement = { base: address, offset: 0n, flags: Flag.inbounds | Flag.nusw | Flag.nuw };
  for (let step = address; isExpression(step, 'getelementptr') && !step.inRange; step = step.operands[0]) {
    const expression = step;
    const offset = folder.measure((layout) => indexedOffset(layout, expression));
    if (offset === undefined) break;
    displacement = {
      base: step.operands[0],
      offset: displacement.offset + offset,
      flags: displacement.flags & step.flags,
    };
  }
  return displacement;
}

export function foldAddress(
  folder: Folder,
  sourceType: Type,
  operands: readonly Constant[],
  flags: number,
): Constant | undefined {
  const { pool } = folder;
  if (isSized(sourceType) && folder.measure((layout) => layout.isScalable(sourceType))) return undefined;
  const address = addressConstant(pool, sourceType, operands, flags);
  const { type } = address;
  if (type.kind !== 'pointer' || type.pointee) return address;
  const displacement = displacementOf(folder, address);
  const width = folder.measure((layout) => layout.pointer(type.addressSpace).indexWidth);
  if (displacement.base === address || width === undefined) return address;

  const absolute = absoluteAddress(folder, type, displacement);
  if (absolute) return absolute;
  const offset = pool.integer(integerType(width), displacement.offset);
  return addressConstant(pool, I8, [displacement.base, offset], inferFlags(folder, displacement, width));
}

/** Where the base is a mere number, so is the address. */
function absoluteAddress(folder: Folder, type: PointerType, { base, offset }: Displacement): Constant | undefined {
  const number = isExpression(base, 'inttoptr') ? base.operands[0] : undefined;
  if (base.kind !== 'null' && number?.kind !== 'integer') return undefined;
  const width = folder.measure((layout) => {
    const { width, indexWidth } = layout.pointer(type.addressSpace);
    return width === indexWidth && !layout.specification.nonIntegralAddressSpaces.has(type.addressSpace)
      ? width
      : undefined;
  });
  if (width === undefined) return undefined;
  const start =
    number?.kind === 'integer' && number.type.kind === 'integer' ? toUnsigned(number.value, number.type.width) : 0n;
  return castConstant(folder.pool, 'inttoptr', folder.pool.integer(integerType(width), start + offset), type);
}

function inferFlags(folder: Folder, { base, offset, flags }: Displacement, width: number): number {
  if (!fitsSigned(offset, width) && !(flags & Flag.inbounds)) flags &= ~Flag.nusw;
  const bytes = toSigned(offset, width);
  if (bytes < 0n) return flags;
  if (base.kind === 'variable' && base.linkage !== 'extern_weak' && isSized(base.valueType)) {
    const size = folder.measure((layout) => layout.storeSize(base.valueType));
    if (size && bytes <= size) flags |= Flag.inbounds | Flag.nusw;
  }
  return flags & Flag.nusw ? flags | Flag.nuw : flags;
}

/** The difference of two `ptrtoint`s into one global. */
export function distanceBetween(folder: Folder, left: Constant, right: Constant): Constant | undefined {
  if (!isExpression(left, 'ptrtoint') || !isExpression(right, 'ptrtoint') || left.type.kind !== 'integer')
    return undefined;
  const [end, start] = [left, right].map(({ operands }) => displacementOf(folder, operands[0]));
  if (end.base !== start.base || !isGlobal(end.base)) return undefined;
  return folder.pool.integer(left.type, end.offset - start.offset);
}
