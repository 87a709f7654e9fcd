// Which operands an operation takes and what type it gives, as instructions and constant expressions share it.
import type { Context } from '../../ir/context.ts';
import { I1, I32, vectorType } from '../../ir/types/builtin-types.ts';
import { pointerType } from '../../ir/types/llvm-types.ts';
import { bitWidth, scalarOf } from '../../ir/types/queries.ts';
import type { PointerType, Type } from '../../ir/types/types.ts';
import type { ConstantPool } from './constant-pool.ts';
import type { CastOpcode } from './instructions.ts';
import { isConstant, isUndefOrPoison, type Value } from './values.ts';

export function isFirstClass(type: Type): boolean {
  if (type.kind === 'struct') return type.state === 'defined';
  return type.kind !== 'void' && type.kind !== 'llvm-function';
}

export function isAggregate(type: Type): boolean {
  return type.kind === 'struct' || type.kind === 'array';
}

export function isFloat(type: Type): boolean {
  return type.kind === 'float' || type.kind === 'ppc_fp128';
}

/** The `-Like` tests also hold for vectors. */
export function isFloatLike(type: Type): boolean {
  return isFloat(scalarOf(type));
}

export function isIntegerLike(type: Type): boolean {
  return scalarOf(type).kind === 'integer';
}

export function isPointerLike(type: Type): boolean {
  return scalarOf(type).kind === 'pointer';
}

/** Zero for a scalar. */
export function lanesOf(type: Type): number {
  return type.kind === 'vector' ? type.shape[0] : 0;
}

export function isScalable(type: Type): boolean {
  return type.kind === 'vector' && type.scalable[0];
}

export function haveSameLanes(left: Type, right: Type): boolean {
  return lanesOf(left) === lanesOf(right) && isScalable(left) === isScalable(right);
}

/** `element` in the shape of `shaped`, which may be a scalar. */
export function shapedLike(context: Context, shaped: Type, element: Type): Type {
  return shaped.kind === 'vector' ? vectorType(context, shaped.shape, element, shaped.scalable) : element;
}

/** Whether a call, phi or select of this type can have fast-math flags. */
export function takesFastMath(type: Type): boolean {
  if (type.kind === 'struct') {
    const [first] = type.fields;
    return type.name === undefined && !!first && isFloatLike(first) && type.fields.every((field) => field === first);
  }
  return type.kind === 'array' ? type.element.kind !== 'struct' && takesFastMath(type.element) : isFloatLike(type);
}

/** The size of a type that needs no data layout, or zero. */
export function primitiveBits(type: Type): number {
  if (type.kind === 'x86_mmx') return 64;
  if (type.kind === 'x86_amx') return 8192;
  return bitWidth(scalarOf(type)) * (lanesOf(type) || 1);
}

export function isValidCast(opcode: CastOpcode, from: Type, to: Type): boolean {
  const [source, target] = [scalarOf(from), scalarOf(to)];
  if (opcode === 'bitcast') return isValidBitcast(from, to);
  if (!haveSameLanes(from, to)) return false;
  const growth = bitWidth(target) - bitWidth(source);
  switch (opcode) {
    case 'trunc':
      return source.kind === 'integer' && target.kind === 'integer' && growth < 0;
    case 'zext':
    case 'sext':
      return source.kind === 'integer' && target.kind === 'integer' && growth > 0;
    case 'fptrunc':
      return isFloat(source) && isFloat(target) && growth < 0;
    case 'fpext':
      return isFloat(source) && isFloat(target) && growth > 0;
    case 'uitofp':
    case 'sitofp':
      return source.kind === 'integer' && isFloat(target);
    case 'fptoui':
    case 'fptosi':
      return isFloat(source) && target.kind === 'integer';
    case 'ptrtoint':
    case 'ptrtoaddr':
      return source.kind === 'pointer' && target.kind === 'integer';
    case 'inttoptr':
      return source.kind === 'integer' && target.kind === 'pointer';
    case 'addrspacecast':
      return source.kind === 'pointer' && target.kind === 'pointer' && source.addressSpace !== target.addressSpace;
  }
}

function isValidBitcast(from: Type, to: Type): boolean {
  if (!isFirstClass(from) || !isFirstClass(to) || isAggregate(from) || isAggregate(to)) return false;
  const [source, target] = [scalarOf(from), scalarOf(to)];
  if (isScalable(from) !== isScalable(to)) return false;
  if (source.kind !== 'pointer' && target.kind !== 'pointer') return primitiveBits(from) === primitiveBits(to);
  if (source.kind !== 'pointer' || target.kind !== 'pointer') return false;
  return source.addressSpace === target.addressSpace && (lanesOf(from) || 1) === (lanesOf(to) || 1);
}

/** The type that one index of a `getelementptr` steps into, if it can. */
export function stepInto(pool: ConstantPool, type: Type, index: Value): Type | undefined {
  if (type.kind === 'array' || type.kind === 'vector') return type.element;
  if (type.kind !== 'struct' || scalarOf(index.type) !== I32 || isScalable(index.type)) return undefined;
  const field = index.type.kind === 'vector' && isConstant(index) ? pool.splatValue(index) : index;
  return field?.kind === 'integer' && field.value >= 0n ? type.fields.at(Number(field.value)) : undefined;
}

/** The type of a `getelementptr` whose indices lead to `element`. `operands` starts with the base. */
export function addressType(context: Context, operands: readonly Value[], element: Type): Type {
  const base = scalarOf(operands[0].type) as PointerType;
  const address = base.pointee ? pointerType(context, base.addressSpace, element) : base;
  for (const { type } of operands) if (type.kind === 'vector') return shapedLike(context, type, address);
  return address;
}

/** What `extractvalue` gives for these indices, if they are in range. */
export function memberType(aggregate: Type, indices: readonly number[]): Type | undefined {
  let type: Type | undefined = aggregate;
  for (const index of indices) {
    if (type?.kind === 'array') type = index < type.length ? type.element : undefined;
    else type = type?.kind === 'struct' ? type.fields.at(index) : undefined;
  }
  return type;
}

/** Why these cannot be the operands of a `select`. */
export function selectObjection(condition: Type, whenTrue: Type, whenFalse: Type): string | undefined {
  if (whenTrue !== whenFalse) return 'both values to select must have same type';
  if (whenTrue.kind === 'token') return 'select values cannot have token type';
  if (condition.kind !== 'vector') return condition === I1 ? undefined : 'select condition must be i1 or <n x i1>';
  if (condition.element !== I1) return 'vector select condition element type must be i1';
  if (whenTrue.kind !== 'vector') return 'selected values for vector select must be vectors';
  if (haveSameLanes(condition, whenTrue)) return undefined;
  return 'vector select requires selected vectors to have the same vector length as select condition';
}

/** The lanes that a `shufflevector` of two `source`s picks, with -1 for poison. Nothing if `mask` is not a valid one. */
export function shuffleMask(source: Type, mask: Value): number[] | undefined {
  if (source.kind !== 'vector' || mask.type.kind !== 'vector' || mask.type.element !== I32) return undefined;
  if (isScalable(source) !== isScalable(mask.type)) return undefined;
  if (isUndefOrPoison(mask) || mask.kind === 'zeroinitializer') {
    return Array.from({ length: lanesOf(mask.type) }, () => (isUndefOrPoison(mask) ? -1 : 0));
  }
  if (mask.kind !== 'aggregate') return undefined;
  const lanes: number[] = [];
  for (const lane of mask.elements) {
    if (isUndefOrPoison(lane)) lanes.push(-1);
    else if (lane.kind === 'integer' && lane.value >= 0n && lane.value < 2 * lanesOf(source))
      lanes.push(Number(lane.value));
    else return undefined;
  }
  return lanes;
}
