// The flags and operand checks that instructions share with constant expressions.
import { I1, vectorType } from '../../ir/types/builtin-types.ts';
import { scalarOf } from '../../ir/types/queries.ts';
import type { Type } from '../../ir/types/types.ts';
import { replacementFix } from '../../support/diagnostics.ts';
import type { Span } from '../../support/span.ts';
import { checkConstantLanes } from '../model/fold-constants.ts';
import { CAST_OPCODES, Flag, FLOAT_OPCODES, type CastOpcode, type Opcode } from '../model/instructions.ts';
import {
  addressType,
  haveSameLanes,
  isFloatLike,
  isIntegerLike,
  isPointerLike,
  isScalable,
  isValidCast,
  selectObjection,
  shapedLike,
  shuffleMask,
  stepInto,
} from '../model/operand-rules.ts';
import type { Value } from '../model/values.ts';
import { quotedType } from '../type-text.ts';
import { ABANDONED, type Parser } from './parser.ts';

/** Where each operand is written. */
export type SpanAt = (operand: number) => Span;

const FLAG_BITS = new Map<string, number>([...Object.entries(Flag), ['inbounds', Flag.inbounds | Flag.nusw]]);

const allowing = (flags: number, ...opcodes: Opcode[]): [Opcode, number][] => opcodes.map((opcode) => [opcode, flags]);

/** The flags that can follow an opcode directly, in any order. */
const ALLOWED_FLAGS = new Map<Opcode, number>([
  ...allowing(Flag.nuw | Flag.nsw, 'add', 'sub', 'mul', 'shl', 'trunc'),
  ...allowing(Flag.exact, 'udiv', 'sdiv', 'lshr', 'ashr'),
  ...allowing(Flag.disjoint, 'or'),
  ...allowing(Flag.nneg, 'zext', 'uitofp'),
  ...allowing(Flag.samesign, 'icmp'),
  ...allowing(Flag.inbounds | Flag.nusw | Flag.nuw, 'getelementptr'),
  ...allowing(Flag.fast, ...FLOAT_OPCODES, 'fneg', 'fcmp', 'fptrunc', 'fpext', 'phi', 'select', 'call'),
]);

/** Consumes the opcode, and returns the flags after it. */
export function parseOpcode(parser: Parser, opcode: Opcode): number {
  parser.mentions?.push({ kind: 'opcode', span: parser.span(), word: opcode });
  parser.next();
  return parseFlags(parser, ALLOWED_FLAGS.get(opcode) ?? 0);
}

export function parseFlags(parser: Parser, allowed: number): number {
  let flags = 0;
  while (allowed !== 0) {
    const bits = FLAG_BITS.get(parser.token);
    if (bits === undefined || (bits & allowed) === 0) break;
    flags |= bits;
    parser.take();
  }
  return flags;
}

export function checkSameType(parser: Parser, operands: readonly Value[], spanAt: SpanAt): void {
  const [{ type: left }, { type: right }] = operands;
  if (left !== right)
    parser.refuseType(spanAt(1), `operands must have the same type, and the first is ${quotedType(left)}`, right);
}

const FLOAT_OPERATIONS: ReadonlySet<Opcode> = new Set([...FLOAT_OPCODES, 'fneg']);

export function checkArithmetic(parser: Parser, opcode: Opcode, type: Type, spanAt: SpanAt): void {
  const takesFloats = FLOAT_OPERATIONS.has(opcode);
  if (takesFloats ? isFloatLike(type) : isIntegerLike(type)) return;
  const message = `invalid operand type for instruction: '${opcode}' takes ${takesFloats ? 'floats' : 'integers'}`;
  parser.refuseType(spanAt(0), message, type);
}

export function comparisonType(parser: Parser, opcode: 'icmp' | 'fcmp', type: Type, spanAt: SpanAt): Type {
  if (opcode === 'fcmp' && !isFloatLike(type))
    parser.refuseType(spanAt(0), 'fcmp requires floating point operands', type);
  if (opcode === 'icmp' && !isIntegerLike(type) && !isPointerLike(type))
    parser.refuseType(spanAt(0), 'icmp requires integer operands', type);
  return shapedLike(parser.context, type, I1);
}

/** `start` is where the opcode is written. */
export function checkCast(parser: Parser, opcode: CastOpcode, from: Type, to: Type, start: number): void {
  if (isValidCast(opcode, from, to)) return;
  const span = { start, end: start + opcode.length };
  const fitting = CAST_OPCODES.filter((other) => other !== 'ptrtoaddr' && isValidCast(other, from, to));
  parser.fail('invalid-cast', span, `invalid cast opcode for cast from ${quotedType(from)} to ${quotedType(to)}`, {
    fixes: fitting.map((other) => replacementFix(span, other)),
  });
}

export function checkSelect(parser: Parser, [condition, first, second]: readonly Value[], spanAt: SpanAt): void {
  const objection = selectObjection(condition.type, first.type, second.type);
  if (objection)
    parser.fail(
      'type-mismatch',
      spanAt(first.type !== second.type ? 2 : first.type.kind === 'token' ? 1 : 0),
      objection,
    );
}

/** Of `extractelement` and `insertelement`. */
export function checkLaneAccess(parser: Parser, opcode: Opcode, operands: readonly Value[], spanAt: SpanAt): void {
  const refuse = (operand: number, wanted: string): never =>
    parser.refuseType(spanAt(operand), `invalid ${opcode} operands: expected ${wanted}`, operands[operand].type);
  const [{ type }, { type: second }] = operands;
  const last = operands.length - 1;
  if (type.kind !== 'vector') refuse(0, 'a vector');
  if (last === 2 && second !== scalarOf(type)) refuse(1, `an element of type ${quotedType(scalarOf(type))}`);
  if (operands[last].type.kind !== 'integer') refuse(last, 'an integer index');
}

export function checkShuffle(
  parser: Parser,
  operands: readonly Value[],
  spanAt: SpanAt,
): { type: Type; mask: number[] } {
  const [{ type }, second, written] = operands;
  const problem = 'invalid shufflevector operands';
  if (type.kind !== 'vector' || type !== second.type) {
    parser.refuseType(spanAt(1), `${problem}: expected two vectors of the same type`, second.type);
  }
  checkConstantLanes(written.type);
  const mask = shuffleMask(type, written);
  if (!mask)
    parser.fail('invalid-operand', spanAt(2), `${problem}: the mask must be a constant vector of i32 lane numbers`);
  return { type: vectorType(parser.context, [mask.length], type.element, type.scalable), mask };
}

/** With typed pointers, checks that the operand points to the type that the instruction names. */
export function checkPointee(parser: Parser, pointer: Type, wanted: Type, spanAt: SpanAt, operand: number): void {
  if (!parser.keepsPointees) return;
  const lane = scalarOf(pointer);
  if (lane.kind !== 'pointer' || !lane.pointee || lane.pointee === wanted) return;
  const types = `${quotedType(wanted)} vs ${quotedType(lane.pointee)}`;
  parser.fail(
    'type-mismatch',
    spanAt(operand),
    `explicit pointee type doesn't match operand's pointee type (${types})`,
  );
}

export function refuseUnsized(parser: Parser, type: Type, span: Span, message: string): never {
  const isUndefined = (): boolean => type.kind === 'struct' && type.state === 'pending';
  if (!isUndefined()) parser.fail('invalid-type', span, `${message}: ${quotedType(type)} has no size`);
  // A struct that is never defined gets an error of its own.
  parser.symbols.finishers.push(() => {
    if (!isUndefined()) parser.report('invalid-type', span, `${message}: ${quotedType(type)} is defined only later`);
  });
  parser.taint();
  throw ABANDONED;
}

/** Checks a `getelementptr`, and returns its type. */
export function checkAddress(parser: Parser, sourceType: Type, operands: readonly Value[], spanAt: SpanAt): Type {
  let shape = operands[0].type;
  if (!isPointerLike(shape)) parser.refuseType(spanAt(0), 'base of getelementptr must be a pointer', shape);
  checkPointee(parser, shape, sourceType, spanAt, 0);
  if (operands.length > 1 && !parser.module.layout.isSized(sourceType)) {
    refuseUnsized(parser, sourceType, spanAt(0), 'base element of getelementptr must be sized');
  }
  if (sourceType.kind === 'struct' && sourceType.fields.length > 0 && isScalable(sourceType.fields[0])) {
    parser.fail(
      'invalid-operand',
      spanAt(0),
      'getelementptr cannot target structure that contains scalable vector type',
    );
  }
  let element = sourceType;
  for (let position = 1; position < operands.length; position++) {
    const index = operands[position];
    if (!isIntegerLike(index.type))
      parser.refuseType(spanAt(position), 'getelementptr index must be an integer', index.type);
    if (index.type.kind === 'vector') {
      if (shape.kind === 'vector' && !haveSameLanes(shape, index.type)) {
        parser.refuseType(spanAt(position), 'getelementptr vector index has a wrong number of elements', index.type);
      }
      shape = index.type;
    }
    if (position > 1)
      element = stepInto(parser.constants, element, index) ?? refuseIndex(parser, element, spanAt(position));
  }
  return addressType(parser.context, operands, element);
}

function refuseIndex(parser: Parser, container: Type, span: Span): never {
  const message =
    container.kind === 'struct'
      ? `a field of ${quotedType(container)} is chosen by an i32 constant below ${container.fields.length}`
      : `the indices before it lead to ${quotedType(container)}, which has no members`;
  parser.fail('invalid-operand', span, 'invalid getelementptr indices', { notes: [{ message }] });
}
