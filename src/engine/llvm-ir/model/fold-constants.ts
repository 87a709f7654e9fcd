// Builds constant expressions as LLVM does: folded where that needs no data layout. Operands must be valid.
import { I1, I32, I64, vectorType } from '../../ir/types/builtin-types.ts';
import { scalarOf } from '../../ir/types/queries.ts';
import type { Type } from '../../ir/types/types.ts';
import { toUnsigned } from '../../support/integers.ts';
import { checkLanes } from '../../support/limits.ts';
import type { ConstantPool } from './constant-pool.ts';
import type { CastOpcode } from './instructions.ts';
import { addressType, haveSameLanes, isScalable, lanesOf, stepInto } from './operand-rules.ts';
import { isNullValue, isUndefOrPoison, type Constant, type ConstantExpression } from './values.ts';

export function checkConstantLanes(type: Type): void {
  checkLanes(lanesOf(type));
}

/** A fixed vector made lane by lane, unless a lane cannot be made. */
function fromLanes(
  pool: ConstantPool,
  type: Type,
  laneAt: (lane: number) => Constant | undefined,
): Constant | undefined {
  checkConstantLanes(type);
  const lanes = Array.from({ length: lanesOf(type) }, (_, lane) => laneAt(lane));
  return lanes.every((lane) => lane !== undefined) ? pool.aggregate(type, lanes) : undefined;
}

/** `value` in every lane of a vector `type`. For a scalar type, `value` itself. */
export function splatConstant(pool: ConstantPool, type: Type, value: Constant): Constant {
  if (type.kind !== 'vector') return value;
  if (isNullValue(value)) return pool.zero(type);
  if (isUndefOrPoison(value)) return indeterminateLike(pool, value, type);
  if (!isScalable(type)) return fromLanes(pool, type, () => value)!;
  checkConstantLanes(type);
  const poison = pool.poison(type);
  const first = pool.expression('insertelement', type, [poison, value, pool.integer(I64, 0)]);
  return pool.expression('shufflevector', type, [first, poison], 0, {
    mask: Array.from({ length: lanesOf(type) }, () => 0),
  });
}

function indeterminateLike(pool: ConstantPool, value: Constant, type: Type): Constant {
  return value.kind === 'poison' ? pool.poison(type) : pool.undef(type);
}

function allOnes(pool: ConstantPool, type: Type): Constant | undefined {
  const lane = scalarOf(type);
  if (lane.kind === 'integer') return splatConstant(pool, type, pool.integer(lane, -1));
  if (lane.kind !== 'float') return undefined;
  return splatConstant(pool, type, pool.float(lane, toUnsigned(-1n, lane.format.width)));
}

function isAllOnes(pool: ConstantPool, value: Constant): boolean {
  const lane = pool.splatValue(value) ?? value;
  return (lane.kind === 'integer' || lane.kind === 'float') && lane === allOnes(pool, lane.type);
}

/** The one cast that does the work of `inner` and then `outer`. */
function combinedCast(inner: ConstantExpression, outer: CastOpcode, type: Type): CastOpcode | undefined {
  const source = inner.operands[0].type;
  if (inner.opcode === 'bitcast' && outer === 'bitcast') return outer;
  if (!haveSameLanes(source, inner.type) || !haveSameLanes(inner.type, type)) return undefined;
  switch (`${inner.opcode} ${outer}`) {
    case 'trunc trunc':
      return 'trunc';
    case 'ptrtoint trunc':
      return 'ptrtoint';
    case 'inttoptr bitcast':
      return 'inttoptr';
    case 'bitcast ptrtoint':
      return 'ptrtoint';
    case 'bitcast addrspacecast':
    case 'addrspacecast bitcast':
      return 'addrspacecast';
    case 'addrspacecast addrspacecast':
      return addressSpaceOf(source) === addressSpaceOf(type) ? 'bitcast' : 'addrspacecast';
    default:
      return undefined;
  }
}

function addressSpaceOf(type: Type): number | undefined {
  const lane = scalarOf(type);
  return lane.kind === 'pointer' ? lane.addressSpace : undefined;
}

function foldBitcast(pool: ConstantPool, value: Constant, type: Type): Constant | undefined {
  if (isAllOnes(pool, value)) return allOnes(pool, type);
  if (value.kind !== 'integer' && value.kind !== 'float') return undefined;
  if (type.kind === 'vector') {
    return castConstant(pool, 'bitcast', pool.aggregate(vectorType(pool.context, [1], value.type), [value]), type);
  }
  if (value.kind === 'integer' && type.kind === 'float')
    return pool.float(type, toUnsigned(value.value, type.format.width));
  if (value.kind === 'float' && value.type.kind === 'float' && type.kind === 'integer')
    return pool.integer(type, value.bits);
  return undefined;
}

function foldCast(pool: ConstantPool, opcode: CastOpcode, value: Constant, type: Type): Constant | undefined {
  if (value.type === type) return value;
  if (value.kind === 'undef' && ['zext', 'sext', 'uitofp', 'sitofp'].includes(opcode)) return pool.zero(type);
  if (isUndefOrPoison(value)) return indeterminateLike(pool, value, type);
  if (isNullValue(value) && opcode !== 'addrspacecast' && type.kind !== 'x86_amx') return pool.zero(type);
  if (value.kind === 'expression') {
    const combined = combinedCast(value, opcode, type);
    if (combined) return castConstant(pool, combined, value.operands[0], type);
  }
  if (value.kind === 'aggregate' && haveSameLanes(value.type, type)) {
    return fromLanes(pool, type, (lane) => castConstant(pool, opcode, value.elements[lane], scalarOf(type)));
  }
  if (value.kind === 'integer' && type.kind === 'integer' && value.type.kind === 'integer') {
    return pool.integer(type, opcode === 'zext' ? toUnsigned(value.value, value.type.width) : value.value);
  }
  return opcode === 'bitcast' ? foldBitcast(pool, value, type) : undefined;
}

export function castConstant(pool: ConstantPool, opcode: CastOpcode, value: Constant, type: Type): Constant {
  return foldCast(pool, opcode, value, type) ?? pool.expression(opcode, type, [value]);
}

export type FoldedOpcode = 'add' | 'sub' | 'xor';

const ARITHMETIC: Record<FoldedOpcode, (left: bigint, right: bigint) => bigint> = {
  add: (left, right) => left + right,
  sub: (left, right) => left - right,
  xor: (left, right) => left ^ right,
};

function foldLanes(pool: ConstantPool, opcode: FoldedOpcode, left: Constant, right: Constant): Constant | undefined {
  const [leftSplat, rightSplat] = [pool.splatValue(left), pool.splatValue(right)];
  if (leftSplat && rightSplat)
    return splatConstant(pool, left.type, binaryConstant(pool, opcode, leftSplat, rightSplat));
  if (isScalable(left.type)) return undefined;
  return fromLanes(pool, left.type, (lane) => {
    const laneOf = (vector: Constant): Constant => extractElementConstant(pool, vector, pool.integer(I32, lane));
    return binaryConstant(pool, opcode, laneOf(left), laneOf(right));
  });
}

function foldBinary(pool: ConstantPool, opcode: FoldedOpcode, left: Constant, right: Constant): Constant | undefined {
  const { type } = left;
  const commutes = opcode !== 'sub';
  if (commutes && isNullValue(left)) return right;
  if (isNullValue(right)) return left;
  if (left.kind === 'poison' || right.kind === 'poison') return pool.poison(type);
  if (lanesOf(type) === 0 || isScalable(type)) {
    if (opcode === 'xor' && left.kind === 'undef' && right.kind === 'undef') return pool.zero(type);
    if (left.kind === 'undef' || right.kind === 'undef') return pool.undef(type);
  }
  if (left.kind === 'integer' && type.kind === 'integer') {
    if (right.kind === 'integer') return pool.integer(type, ARITHMETIC[opcode](left.value, right.value));
    if (commutes) return binaryConstant(pool, opcode, right, left);
  }
  const lanes = type.kind === 'vector' ? foldLanes(pool, opcode, left, right) : undefined;
  if (lanes) return lanes;
  if (commutes && left.kind === 'expression' && left.opcode === opcode) {
    const tail = binaryConstant(pool, opcode, left.operands[1], right);
    if (tail.kind !== 'expression' || tail.opcode !== opcode)
      return binaryConstant(pool, opcode, left.operands[0], tail);
  }
  return type === I1 && opcode !== 'xor' ? binaryConstant(pool, 'xor', left, right) : undefined;
}

export function binaryConstant(
  pool: ConstantPool,
  opcode: FoldedOpcode,
  left: Constant,
  right: Constant,
  flags = 0,
): Constant {
  return foldBinary(pool, opcode, left, right) ?? pool.expression(opcode, left.type, [left, right], flags);
}

/** A `getelementptr`. `operands` is the base and then the indices. */
export function addressConstant(
  pool: ConstantPool,
  sourceType: Type,
  operands: readonly Constant[],
  flags = 0,
  inRange?: readonly [bigint, bigint],
): Constant {
  const [base, ...indices] = operands;
  const containers = [sourceType];
  for (const index of indices.slice(1)) containers.push(stepInto(pool, containers.at(-1)!, index)!);
  const type = addressType(pool.context, operands, containers.at(-1)!);
  if (isUndefOrPoison(base)) return indeterminateLike(pool, base, type);
  const staysPut = !inRange && indices.every((index) => isNullValue(index) || isUndefOrPoison(index));
  if (staysPut && scalarOf(type) === scalarOf(base.type))
    return type === base.type ? base : splatConstant(pool, type, base);

  // Field numbers are held as scalars, and all other indices in the shape of the result.
  const shaped = indices.map((index, position) => {
    if (position > 0 && containers[position - 1].kind === 'struct') return pool.splatValue(index) ?? index;
    if (type.kind !== 'vector' || index.type.kind === 'vector') return index;
    return splatConstant(pool, vectorType(pool.context, type.shape, index.type, type.scalable), index);
  });
  return pool.expression('getelementptr', type, [base, ...shaped], flags, { sourceType, inRange });
}

/** The lane that a constant index names, or -1 where it is out of range. */
function laneNumber(vector: Type, index: Constant): number | undefined {
  if (index.kind !== 'integer' || index.type.kind !== 'integer') return undefined;
  const lane = toUnsigned(index.value, index.type.width);
  if (lane < lanesOf(vector)) return Number(lane);
  return isScalable(vector) ? undefined : -1;
}

export function extractElementConstant(pool: ConstantPool, vector: Constant, index: Constant): Constant {
  const type = scalarOf(vector.type);
  if (vector.kind === 'poison' || isUndefOrPoison(index)) return pool.poison(type);
  if (vector.kind === 'undef') return pool.undef(type);
  const lane = laneNumber(vector.type, index);
  if (lane === -1) return pool.poison(type);
  if (lane !== undefined && vector.kind === 'expression' && vector.opcode === 'getelementptr') {
    const operands = vector.operands.map((operand) =>
      operand.type.kind === 'vector' ? extractElementConstant(pool, operand, index) : operand,
    );
    return addressConstant(pool, vector.sourceType!, operands, vector.flags, vector.inRange);
  }
  const element = lane === undefined ? undefined : (pool.element(vector, lane) ?? pool.splatValue(vector));
  return element ?? pool.expression('extractelement', type, [vector, index]);
}

export function insertElementConstant(
  pool: ConstantPool,
  vector: Constant,
  element: Constant,
  index: Constant,
): Constant {
  const { type } = vector;
  if (isUndefOrPoison(index)) return pool.poison(type);
  if (vector.kind === 'zeroinitializer' && isNullValue(element)) return vector;
  const target = isScalable(type) ? undefined : laneNumber(type, index);
  if (target === undefined) return pool.expression('insertelement', type, [vector, element, index]);
  if (target === -1) return pool.poison(type);
  return fromLanes(pool, type, (lane) =>
    lane === target ? element : extractElementConstant(pool, vector, pool.integer(I32, lane)),
  )!;
}

export function shuffleConstant(
  pool: ConstantPool,
  first: Constant,
  second: Constant,
  mask: readonly number[],
): Constant {
  const type = vectorType(pool.context, [mask.length], scalarOf(first.type), [isScalable(first.type)]);
  const count = lanesOf(first.type);
  const pick = (lane: number): Constant =>
    lane < 0
      ? pool.undef(type.element)
      : extractElementConstant(pool, lane < count ? first : second, pool.integer(I32, lane % count));
  if (mask.every((lane) => lane < 0)) return pool.poison(type);
  if (!isScalable(type)) return fromLanes(pool, type, (lane) => pick(mask[lane]))!;
  if (isNullValue(pick(0)) || isUndefOrPoison(pick(0))) return splatConstant(pool, type, pick(0));
  return pool.expression('shufflevector', type, [first, second], 0, { mask });
}
