import { scalarOf } from '../../ir/types/queries.ts';
import type { FloatType, IntegerType } from '../../ir/types/types.ts';
import type { ConstantPool } from '../../llvm-ir/model/constant-pool.ts';
import { binaryConstant } from '../../llvm-ir/model/fold-constants.ts';
import { Flag, type BinaryOpcode } from '../../llvm-ir/model/instructions.ts';
import { isNullValue, isUndefOrPoison, type Constant } from '../../llvm-ir/model/values.ts';
import { add, divide, fmod, multiply, negate, subtract } from '../../support/float/arithmetic.ts';
import { nan } from '../../support/float/classify.ts';
import { signedMin, toUnsigned } from '../../support/integers.ts';
import { distanceBetween } from './addresses.ts';
import type { Folder } from './folder.ts';

const FLOAT_OPERATIONS = { fadd: add, fsub: subtract, fmul: multiply, fdiv: divide, frem: fmod };

type FloatOpcode = keyof typeof FLOAT_OPERATIONS;
/** Those for which LLVM has no constant expression. */
type IntegerOpcode = Exclude<BinaryOpcode, FloatOpcode | 'add' | 'sub' | 'xor'>;

export function foldBinary(
  folder: Folder,
  opcode: BinaryOpcode,
  left: Constant,
  right: Constant,
  flags: number,
): Constant | undefined {
  const { pool } = folder;
  const { type } = left;
  if (opcode === 'add' || opcode === 'sub' || opcode === 'xor') {
    const distance = opcode === 'sub' ? distanceBetween(folder, left, right) : undefined;
    return distance ?? binaryConstant(pool, opcode, left, right, flags & (Flag.nsw | Flag.nuw));
  }
  if (left.kind === 'poison' || right.kind === 'poison') return pool.poison(type);
  const lane = scalarOf(type);
  return folder.laneWise(type, [left, right], (lhs, rhs) => {
    if (lhs.kind === 'poison' || rhs.kind === 'poison') return pool.poison(lane);
    if (lane.kind === 'integer') return foldIntegers(pool, opcode as IntegerOpcode, lane, lhs, rhs);
    return lane.kind === 'float' ? foldFloats(pool, opcode as FloatOpcode, lane, lhs, rhs) : undefined;
  });
}

export function foldNegation(folder: Folder, value: Constant): Constant | undefined {
  if (isUndefOrPoison(value)) return value;
  return folder.laneWise(value.type, [value], (lane) => {
    if (isUndefOrPoison(lane)) return lane;
    if (lane.kind !== 'float' || lane.type.kind !== 'float') return undefined;
    return folder.pool.float(lane.type, negate(lane.type.format, lane.bits));
  });
}

function foldFloats(
  pool: ConstantPool,
  opcode: FloatOpcode,
  type: FloatType,
  left: Constant,
  right: Constant,
): Constant | undefined {
  if (left.kind === 'float' && right.kind === 'float') {
    return pool.float(type, FLOAT_OPERATIONS[opcode](type.format, left.bits, right.bits));
  }
  if (left.kind === 'undef' && right.kind === 'undef') return left;
  return left.kind === 'undef' || right.kind === 'undef' ? pool.float(type, nan(type.format)) : undefined;
}

/** The right operand that leaves the left as it is. */
const IDENTITIES: Partial<Record<IntegerOpcode, number>> = {
  mul: 1,
  udiv: 1,
  sdiv: 1,
  shl: 0,
  lshr: 0,
  ashr: 0,
  and: -1,
  or: 0,
};

/** The operand that decides the result by itself. */
const ABSORBERS: Partial<Record<IntegerOpcode, number>> = { mul: 0, and: 0, or: -1 };

function foldIntegers(
  pool: ConstantPool,
  opcode: IntegerOpcode,
  type: IntegerType,
  left: Constant,
  right: Constant,
): Constant | undefined {
  const is = (operand: Constant, value: number | undefined): boolean =>
    value !== undefined && operand === pool.integer(type, value);
  const absorber = ABSORBERS[opcode];
  const commutes = absorber !== undefined;
  if (is(right, IDENTITIES[opcode])) return left;
  if (commutes && is(left, IDENTITIES[opcode])) return right;
  if (is(left, absorber) || is(right, absorber)) return pool.integer(type, absorber!);

  const divides = opcode.endsWith('div') || opcode.endsWith('rem');
  if (!commutes && (right.kind === 'undef' || (divides && isNullValue(right)))) return pool.poison(type);
  if (left.kind === 'undef' || right.kind === 'undef') {
    const other = left.kind === 'undef' ? right : left;
    const canBeAnything = other.kind === 'undef' || (opcode === 'mul' && other.kind === 'integer' && other.value & 1n);
    return canBeAnything ? pool.undef(type) : pool.integer(type, absorber ?? 0);
  }
  if (left.kind !== 'integer' || right.kind !== 'integer') return undefined;
  const result = compute(opcode, type.width, left.value, right.value);
  return result === undefined ? pool.poison(type) : pool.integer(type, result);
}

/** Nothing where the result is poison. The operands are signed, and a divisor is not zero. */
function compute(opcode: IntegerOpcode, width: number, left: bigint, right: bigint): bigint | undefined {
  const [unsignedLeft, unsignedRight] = [toUnsigned(left, width), toUnsigned(right, width)];
  const overflows = left === signedMin(width) && right === -1n;
  const shiftsOut = unsignedRight >= width;
  switch (opcode) {
    case 'mul':
      return left * right;
    case 'and':
      return left & right;
    case 'or':
      return left | right;
    case 'udiv':
      return unsignedLeft / unsignedRight;
    case 'urem':
      return unsignedLeft % unsignedRight;
    case 'sdiv':
      return overflows ? undefined : left / right;
    case 'srem':
      return overflows ? undefined : left % right;
    case 'shl':
      return shiftsOut ? undefined : left << unsignedRight;
    case 'lshr':
      return shiftsOut ? undefined : unsignedLeft >> unsignedRight;
    case 'ashr':
      return shiftsOut ? undefined : left >> unsignedRight;
  }
}
