import { FastMath, FastMathAttr } from '../../dialects/arith/attributes.ts';
import { OverflowFlags } from '../../dialects/llvm/enums.ts';
import * as llvm from '../../dialects/llvm/operations.ts';
import { Fastmath } from '../../dialects/llvm/properties.ts';
import type { AnyView } from '../../ir/definition/op-spec.ts';
import type { Operation } from '../../ir/operation.ts';
import { quotedType } from '../../ir/text/style.ts';
import { CAST_OPCODES, FLOAT_OPCODES, Flag, INTEGER_OPCODES } from '../../llvm-ir/model/instructions.ts';
import type { BinaryOpcode, CastOpcode, FloatPredicate } from '../../llvm-ir/model/instructions.ts';
import { isValidCast, selectObjection, takesFastMath } from '../../llvm-ir/model/operand-rules.ts';
import { isConstant, type Value as LlvmValue } from '../../llvm-ir/model/values.ts';
import { areConstants, type Emitter } from '../emitter.ts';
import { foldBinary, foldNegation } from '../folding/arithmetic.ts';
import { foldCast } from '../folding/casts.ts';
import { foldFloatComparison, foldIntegerComparison, foldSelect } from '../folding/comparisons.ts';
import { Refusal } from '../refusal.ts';
import { fastMathFlags } from './call-sites.ts';
import { exporting, type Handler } from './handler.ts';

/** Each operation declares at most one of these. */
interface Flagged extends AnyView {
  readonly overflowFlags?: number;
  readonly fastmathFlags?: number;
  readonly isExact?: boolean;
  readonly isDisjoint?: boolean;
  readonly nonNeg?: boolean;
}

function flagsOf({ overflowFlags = 0, fastmathFlags, isExact, isDisjoint, nonNeg }: Flagged): number {
  const { nsw, nuw } = OverflowFlags.bits;
  const wrapping = (overflowFlags & nsw ? Flag.nsw : 0) | (overflowFlags & nuw ? Flag.nuw : 0);
  return (
    wrapping |
    fastMathFlags(fastmathFlags) |
    (isExact ? Flag.exact : 0) |
    (isDisjoint ? Flag.disjoint : 0) |
    (nonNeg ? Flag.nneg : 0)
  );
}

/** Folds where both operands are constants. */
export function emitBinary(
  emitter: Emitter,
  opcode: BinaryOpcode,
  left: LlvmValue,
  right: LlvmValue,
  flags: number,
): LlvmValue {
  const folded =
    emitter.folds &&
    isConstant(left) &&
    isConstant(right) &&
    foldBinary(emitter.exporter.folder, opcode, left, right, flags);
  return folded || emitter.emit(opcode, left.type, [left, right], undefined, flags);
}

function binary(opcode: BinaryOpcode): Handler {
  return [
    `llvm.${opcode}`,
    (op, emitter) => {
      const [left, right] = emitter.operandsOf(op.operation);
      return emitBinary(emitter, opcode, left, right, flagsOf(op));
    },
  ];
}

/** These casts have no property for their flags. `--convert-arith-to-llvm` leaves arith's attribute on them. */
function floatCastFlags(op: Operation): number {
  const lowered = FastMath.namesOf(FastMathAttr.match(op.attribute('fastmath')) ?? 0);
  const written = fastMathFlags(Fastmath.match(op.attribute('fastmathFlags')));
  return lowered.reduce((flags, name) => flags | Flag[name as 'nnan'], written);
}

function cast(opcode: CastOpcode): Handler {
  return [
    `llvm.${opcode}`,
    (op, emitter) => {
      const [value] = emitter.operandsOf(op.operation);
      const [{ type }] = op.operation.results;
      if (value.type === type) return value;
      if (!isValidCast(opcode, value.type, type)) {
        throw new Refusal(`LLVM IR has no '${opcode}' from ${quotedType(value.type)} to ${quotedType(type)}`);
      }
      const folded = emitter.folds && isConstant(value) && foldCast(emitter.exporter.folder, opcode, value, type);
      const flags = opcode === 'fpext' || opcode === 'fptrunc' ? floatCastFlags(op.operation) : flagsOf(op);
      return folded || emitter.emit(opcode, type, [value], undefined, flags);
    },
  ];
}

/** MLIR puts an underscore before the cases that are keywords of C++. */
export function llvmKeyword<Case extends string>(name: Case): Case extends `_${infer Keyword}` ? Keyword : Case {
  return name.replace(/^_/, '') as never;
}

export const ARITHMETIC_HANDLERS: readonly Handler[] = [
  ...[...INTEGER_OPCODES, ...FLOAT_OPCODES].map(binary),
  ...CAST_OPCODES.map(cast),
  exporting(llvm.FNeg, (op, emitter) => {
    const [value] = emitter.operandsOf(op.operation);
    const folded = emitter.folds && isConstant(value) && foldNegation(emitter.exporter.folder, value);
    return folded || emitter.emit('fneg', value.type, [value], undefined, flagsOf(op));
  }),
  exporting(llvm.ICmp, ({ operation, predicate, result: { type } }, emitter) => {
    const operands = emitter.operandsOf(operation);
    const folded =
      emitter.folds &&
      areConstants(operands) &&
      foldIntegerComparison(emitter.exporter.folder, predicate, type, operands);
    return folded || emitter.emit('icmp', type, operands, { predicate });
  }),
  exporting(llvm.FCmp, (op, emitter) => {
    const operands = emitter.operandsOf(op.operation);
    const predicate: FloatPredicate = llvmKeyword(op.predicate);
    const folded =
      emitter.folds &&
      areConstants(operands) &&
      foldFloatComparison(emitter.exporter.folder, predicate, op.result.type, operands);
    return folded || emitter.emit('fcmp', op.result.type, operands, { predicate }, flagsOf(op));
  }),
  exporting(llvm.Select, (op, emitter) => {
    const { type } = op.result;
    const objection = selectObjection(op.condition.type, type, type);
    if (objection) throw new Refusal(objection);
    const operands = emitter.operandsOf(op.operation);
    const folded =
      emitter.folds &&
      areConstants(operands) &&
      foldSelect(emitter.exporter.folder, operands[0], operands[1], operands[2]);
    return folded || emitter.emit('select', type, operands, undefined, takesFastMath(type) ? flagsOf(op) : 0);
  }),
  exporting(llvm.Freeze, ({ operation, result }, emitter) =>
    emitter.emit('freeze', result.type, emitter.operandsOf(operation), undefined),
  ),
];
