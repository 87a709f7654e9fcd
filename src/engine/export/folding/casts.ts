import { integerType } from '../../ir/types/builtin-types.ts';
import { bitWidth, scalarOf } from '../../ir/types/queries.ts';
import type { Type } from '../../ir/types/types.ts';
import { castConstant, checkConstantLanes } from '../../llvm-ir/model/fold-constants.ts';
import type { CastOpcode } from '../../llvm-ir/model/instructions.ts';
import { haveSameLanes, isScalable, lanesOf } from '../../llvm-ir/model/operand-rules.ts';
import { isNullValue, isUndefOrPoison, type Constant } from '../../llvm-ir/model/values.ts';
import { convertFloat, floatFromInteger, floatToInteger } from '../../support/float/convert.ts';
import { toUnsigned } from '../../support/integers.ts';
import { isExpression } from './addresses.ts';
import type { Folder } from './folder.ts';

export function foldCast(folder: Folder, opcode: CastOpcode, value: Constant, type: Type): Constant | undefined {
  const { pool } = folder;
  switch (opcode) {
    case 'ptrtoint':
    case 'inttoptr':
      return undoPointerCast(folder, value, type) ?? castConstant(pool, opcode, value, type);
    case 'bitcast':
      return regroupBits(folder, value, type) ?? castConstant(pool, opcode, value, type);
    case 'trunc':
    case 'ptrtoaddr':
    case 'addrspacecast':
      return castConstant(pool, opcode, value, type);
    default:
      if (isUndefOrPoison(value)) return castConstant(pool, opcode, value, type);
      return folder.laneWise(type, [value], (lane) => convertNumber(folder, opcode, lane, scalarOf(type)));
  }
}

/** The casts for which LLVM has no constant expression. */
function convertNumber({ pool }: Folder, opcode: CastOpcode, value: Constant, type: Type): Constant | undefined {
  if (isUndefOrPoison(value) || isNullValue(value)) return castConstant(pool, opcode, value, type);
  if (value.kind === 'integer') {
    const isSigned = opcode === 'sext' || opcode === 'sitofp';
    const number = isSigned ? value.value : toUnsigned(value.value, bitWidth(value.type));
    if (type.kind === 'integer') return pool.integer(type, number);
    return type.kind === 'float' ? pool.float(type, floatFromInteger(type.format, number).bits) : undefined;
  }
  if (value.kind !== 'float' || value.type.kind !== 'float') return undefined;
  const { format } = value.type;
  if (type.kind === 'float') return pool.float(type, convertFloat(format, type.format, value.bits).bits);
  if (type.kind !== 'integer') return undefined;
  const converted = floatToInteger(format, value.bits, type.width, opcode === 'fptosi');
  return converted.isValid ? pool.integer(type, converted.value) : pool.poison(type);
}

/** From an integer to a pointer and back, or the other way round. */
function undoPointerCast(folder: Folder, value: Constant, type: Type): Constant | undefined {
  const pointer = type.kind === 'pointer' ? type : value.type;
  if (pointer.kind !== 'pointer' || !(isExpression(value, 'inttoptr') || isExpression(value, 'ptrtoint')))
    return undefined;
  const width = folder.measure((layout) => layout.pointer(pointer.addressSpace).width);
  const [source] = value.operands;
  if (width === undefined) return undefined;
  if (type === pointer) return source.type === type && bitWidth(value.type) >= width ? source : undefined;
  const address = resize(folder, source, integerType(width));
  return address && resize(folder, address, type);
}

function resize(folder: Folder, value: Constant, type: Type): Constant | undefined {
  if (value.type === type) return value;
  return foldCast(folder, bitWidth(type) < bitWidth(value.type) ? 'trunc' : 'zext', value, type);
}

/** A bitcast between different numbers of lanes, which depends on the byte order. */
function regroupBits(folder: Folder, value: Constant, type: Type): Constant | undefined {
  const { pool } = folder;
  const target = scalarOf(type);
  if (haveSameLanes(value.type, type) || isScalable(type) || isNullValue(value)) return undefined;
  const isBigEndian = folder.measure((layout) => layout.specification.isBigEndian);
  if (isBigEndian === undefined || (target.kind !== 'integer' && target.kind !== 'float')) return undefined;
  checkConstantLanes(type);

  const lanes = value.kind === 'aggregate' ? value.elements : [value];
  let digits = '';
  for (const lane of isBigEndian ? lanes : lanes.toReversed()) {
    const width = bitWidth(lane.type);
    if (lane.kind !== 'integer' && (lane.kind !== 'float' || lane.type.kind !== 'float')) return undefined;
    const bits = lane.kind === 'integer' ? toUnsigned(lane.value, width) : lane.bits;
    digits += bits.toString(2).padStart(width, '0');
  }
  const width = bitWidth(target);
  const regrouped = Array.from({ length: lanesOf(type) || 1 }, (_, lane) => {
    const bits = BigInt(`0b${digits.slice(lane * width, (lane + 1) * width)}`);
    return target.kind === 'integer' ? pool.integer(target, bits) : pool.float(target, bits);
  });
  return type === target ? regrouped[0] : pool.aggregate(type, isBigEndian ? regrouped : regrouped.reverse());
}
