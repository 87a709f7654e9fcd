// The operations that work lane by lane. A row is one piece of arithmetic, under its name in each dialect.
import * as llvm from '../../dialects/llvm/operations.ts';
import { constantOf } from '../../ir/folding.ts';
import { scalarOf } from '../../ir/types/queries.ts';
import type { Type } from '../../ir/types/types.ts';
import type { Meaning, NamedMeaning } from '../machine/assembler.ts';
import { isX86 } from '../machine/target.ts';
import * as float from '../scalars/float-ops.ts';
import * as integer from '../scalars/integer-ops.ts';
import type { ScalarOp } from '../scalars/scalar-op.ts';
import {
  ALL_BITS,
  Poison,
  Undef,
  bitsOf,
  isAggregate,
  mapLanes,
  zipLanes,
  type Datum,
  type Lane,
  type Scalar,
} from '../values/datum.ts';
import { constantDatum, filled, reinterpret, scalarFromBits, zeroOf } from '../values/typed.ts';
import { division, fastMathCheck, lanewise, lanewiseFields, lanewiseMeanings, meanings } from './lanewise.ts';
import { emitCheck, restoredPromises } from './promises.ts';

const { EXACT } = integer;
const { LIBM } = float;

const INTEGERS = lanewiseMeanings({
  'llvm.add arith.addi index.add': integer.add,
  'llvm.sub arith.subi index.sub': integer.subtract,
  'llvm.mul arith.muli index.mul': integer.multiply,
  'llvm.neg arith.negi': integer.negate,
  'llvm.and arith.andi index.and': integer.and,
  'llvm.or arith.ori index.or': integer.or,
  'llvm.xor arith.xori index.xor': integer.xor,
  'llvm.shl arith.shli index.shl': integer.shiftLeft,
  'llvm.ashr arith.shrsi index.shrs': integer.shiftRight('signed'),
  'llvm.lshr arith.shrui index.shru': integer.shiftRight('unsigned'),
  'arith.cmpi index.cmp': integer.compare,
  'llvm.intr.smin arith.minsi index.mins': integer.minimum('signed'),
  'llvm.intr.umin arith.minui index.minu': integer.minimum('unsigned'),
  'llvm.intr.smax arith.maxsi index.maxs': integer.maximum('signed'),
  'llvm.intr.umax arith.maxui index.maxu': integer.maximum('unsigned'),
  'llvm.sext arith.extsi arith.index_cast index.casts': integer.resize('signed'),
  'llvm.zext llvm.trunc arith.extui arith.trunci arith.index_castui index.castu': integer.resize('unsigned'),
  'llvm.ptrtoint llvm.ptrtoaddr llvm.inttoptr llvm.addrspacecast': integer.resize('unsigned'),
  'llvm.intr.ptrmask': integer.and,
  'llvm.intr.scmp': integer.threeWay('signed'),
  'llvm.intr.ucmp': integer.threeWay('unsigned'),
  'llvm.intr.abs math.absi': integer.absolute,
  'llvm.intr.ctlz math.ctlz': integer.leadingZeros,
  'llvm.intr.cttz math.cttz': integer.trailingZeros,
  'llvm.intr.ctpop math.ctpop': integer.ones,
  'llvm.intr.bitreverse': integer.reverseBits,
  'llvm.intr.bswap': integer.reverseBytes,
  'llvm.intr.fshl': integer.funnelShift('left'),
  'llvm.intr.fshr': integer.funnelShift('right'),
  'llvm.intr.sadd.sat': integer.saturating('signed', EXACT.add),
  'llvm.intr.uadd.sat': integer.saturating('unsigned', EXACT.add),
  'llvm.intr.ssub.sat': integer.saturating('signed', EXACT.sub),
  'llvm.intr.usub.sat': integer.saturating('unsigned', EXACT.sub),
  'llvm.intr.sshl.sat': integer.saturatingShift('signed'),
  'llvm.intr.ushl.sat': integer.saturatingShift('unsigned'),
  'math.ipowi': integer.power,
});

const DIVISIONS = meanings({
  'llvm.sdiv arith.divsi index.divs': division(integer.divide('signed')),
  'llvm.udiv arith.divui index.divu': division(integer.divide('unsigned')),
  'llvm.srem arith.remsi index.rems': division(integer.remainder('signed')),
  'llvm.urem arith.remui index.remu': division(integer.remainder('unsigned')),
  'arith.floordivsi index.floordivs': division(integer.divideDown),
  'arith.ceildivsi index.ceildivs': division(integer.divideUp('signed')),
  'arith.ceildivui index.ceildivu': division(integer.divideUp('unsigned')),
});

const WITH_TWO_RESULTS = meanings({
  'llvm.intr.sadd.with.overflow': lanewiseFields(integer.add, integer.overflows('signed', EXACT.add)),
  'llvm.intr.uadd.with.overflow': lanewiseFields(integer.add, integer.overflows('unsigned', EXACT.add)),
  'llvm.intr.ssub.with.overflow': lanewiseFields(integer.subtract, integer.overflows('signed', EXACT.sub)),
  'llvm.intr.usub.with.overflow': lanewiseFields(integer.subtract, integer.overflows('unsigned', EXACT.sub)),
  'llvm.intr.smul.with.overflow': lanewiseFields(integer.multiply, integer.overflows('signed', EXACT.mul)),
  'llvm.intr.umul.with.overflow': lanewiseFields(integer.multiply, integer.overflows('unsigned', EXACT.mul)),
  'llvm.intr.sincos': lanewiseFields(LIBM.sin, LIBM.cos),
  'arith.addui_extended': lanewise(integer.add, integer.overflows('unsigned', EXACT.add)),
  'arith.mulsi_extended': lanewise(integer.multiply, integer.highHalfOfProduct('signed')),
  'arith.mului_extended': lanewise(integer.multiply, integer.highHalfOfProduct('unsigned')),
  'math.sincos': lanewise(LIBM.sin, LIBM.cos),
});

const clamp: ScalarOp = (site) => {
  const [least, most] = [float.minimum(site), float.maximum(site)];
  return (value, low, high) => most(least(value, high) as Scalar, low);
};

const FLOATS = lanewiseMeanings({
  'llvm.fadd arith.addf': float.add,
  'llvm.fsub arith.subf': float.subtract,
  'llvm.fmul arith.mulf': float.multiply,
  'llvm.fdiv arith.divf': float.divide,
  'llvm.frem arith.remf': float.remainder,
  'llvm.fneg arith.negf': float.negate,
  'llvm.fcmp arith.cmpf': float.compare,
  'llvm.intr.minimum arith.minimumf': float.minimum,
  'llvm.intr.maximum arith.maximumf': float.maximum,
  'llvm.intr.minnum arith.minnumf': float.minimumNumber,
  'llvm.intr.maxnum arith.maxnumf': float.maximumNumber,
  'vector.fma': LIBM.fma,
  'llvm.fpext llvm.fptrunc arith.extf arith.truncf': float.convert,
  'llvm.intr.experimental.constrained.fpext llvm.intr.experimental.constrained.fptrunc': float.convert,
  'llvm.sitofp arith.sitofp': float.fromInteger('signed'),
  'llvm.uitofp arith.uitofp': float.fromInteger('unsigned'),
  'llvm.fptosi arith.fptosi': float.toInteger('signed', 'poison'),
  'llvm.fptoui arith.fptoui': float.toInteger('unsigned', 'poison'),
  'llvm.intr.powi math.fpowi': float.integerPower,
  'llvm.intr.is.fpclass': float.isInClassMask,
  'math.absf': LIBM.fabs,
  'math.powf': LIBM.pow,
  'math.clampf': clamp,
  'math.isnan': float.isOfClass('nan'),
  'math.isinf': float.isOfClass('infinity'),
  'math.isnormal': float.isOfClass('normal'),
  'math.isfinite': float.isOfClass('zero', 'subnormal', 'normal'),
  // Both dialects name most of libm as C does. A name that one of them lacks is never looked up.
  ...Object.fromEntries(Object.entries(LIBM).map(([name, op]) => [`llvm.intr.${name} math.${name}`, op])),
});

/** The intrinsics that have no operation of their own, by their names without the types. */
export const CALLED_INTRINSICS: ReadonlyMap<string, Meaning> = new Map(
  lanewiseMeanings({
    'llvm.fptosi.sat': float.toInteger('signed', 'saturate'),
    'llvm.fptoui.sat': float.toInteger('unsigned', 'saturate'),
    'llvm.minimumnum': float.minimumNumber,
    'llvm.maximumnum': float.maximumNumber,
  }),
);

/** Poison in the condition spreads. In the operand that is not chosen, it does not. */
function choose(condition: Lane, whenTrue: Datum, whenFalse: Datum, isInteger: boolean): Datum {
  const chosen = bitsOf(condition) === 0 ? whenFalse : whenTrue;
  if (typeof condition !== 'object') return chosen;
  if (!(condition instanceof Undef)) return mapLanes(chosen, (lane) => condition.with(bitsOf(lane)));
  // It may be either, so only what both agree on is known.
  const unknownIn = (lane: Lane): bigint =>
    lane instanceof Undef ? lane.unknown : lane instanceof Poison ? ALL_BITS : 0n;
  return zipLanes([chosen, whenTrue, whenFalse], ([lane, a, b]) => {
    const differing = bitsOf(a) === bitsOf(b) ? 0n : isInteger ? BigInt(bitsOf(a)) ^ BigInt(bitsOf(b)) : ALL_BITS;
    return condition.within(bitsOf(lane), differing | unknownIn(a) | unknownIn(b));
  });
}

const select: Meaning = (op, code) => {
  const [condition, whenTrue, whenFalse, result] = code.slots([...op.operands, ...op.results]);
  const isInteger = scalarOf(op.results[0].type).kind === 'integer';
  code.emit((slots) => {
    const test = slots[condition];
    slots[result] = isAggregate(test)
      ? zipLanes([test, slots[whenTrue], slots[whenFalse]], ([lane, a, b]) => choose(lane, a, b, isInteger) as Lane)
      : choose(test, slots[whenTrue], slots[whenFalse], isInteger);
  });
  emitCheck(code, op.results[0], fastMathCheck(op, op.results[0].type));
};

/** LLVM may round once or twice. It rounds once, unless the function is compiled for an x86 without the instruction. */
const multiplyAdd: Meaning = (op, code) => {
  const func = op.parentOp && llvm.Func.match(op.parentOp);
  const lacksFma = isX86(code.machine.target) && func?.target_cpu && !func.target_features?.includes('+fma');
  lanewise(lacksFma ? float.multiplyAdd : LIBM.fma)(op, code);
};

const bitcast: Meaning = ({ operands: [source], results: [result] }, code) => {
  const { isBigEndian } = code.machine.codecs.layout.specification;
  const isPointer = source.type.kind === 'pointer' || source.type.kind === 'memref';
  code.compute(result, [source], (datum) =>
    isPointer ? datum : reinterpret(datum, source.type, result.type, isBigEndian),
  );
};

function scaling(withScale: (scaleType: Type) => ScalarOp): Meaning {
  return (op, code) => lanewise(withScale(scalarOf(op.operands[1].type)))(op, code);
}

const OTHERS = meanings({
  'arith.scaling_extf': scaling(float.scaledBy(float.multiply, 'resultType')),
  'arith.scaling_truncf': scaling(float.scaledBy(float.divide, 'type')),
  'llvm.intr.fmuladd': multiplyAdd,
  'llvm.icmp': (op, code) =>
    lanewise(restoredPromises(op).has('llvm.samesign') ? integer.compareSameSign : integer.compare)(op, code),
  'llvm.select arith.select': select,
  'llvm.bitcast arith.bitcast vector.bitcast': bitcast,
  'llvm.freeze': (op, code) => code.compute(op.results[0], op.operands, (datum) => mapLanes(datum, bitsOf)),
  'llvm.mlir.constant arith.constant index.constant index.bool.constant': ({ results: [result] }, code) =>
    code.constant(result, constantDatum(constantOf(result)!, result.type)),
  'index.sizeof': (op, code) => code.constant(op.results[0], 64),
  'llvm.mlir.undef'({ results: [result], parentOp, span }, code) {
    // In a global it is mostly padding, which an executable holds as zeros.
    if (parentOp?.definition === llvm.Global) return code.constant(result, zeroOf(result.type));
    const undef = new Undef(0, ALL_BITS, 'it is the constant undef', span);
    code.constant(
      result,
      filled(result.type, (scalar) => undef.with(scalarFromBits(scalar, 0n))),
    );
  },
  'llvm.mlir.zero llvm.mlir.none': ({ results: [result] }, code) => code.constant(result, zeroOf(result.type)),
  'llvm.mlir.poison ub.poison'({ results: [result], span }, code) {
    const type = code.machine.codecs.lowered(result.type);
    code.constant(
      result,
      filled(type, (scalar) => new Poison(scalarFromBits(scalar, 0n), 'it is the constant poison', span)),
    );
  },
});

export const ARITHMETIC: readonly NamedMeaning[] = [
  ...INTEGERS,
  ...DIVISIONS,
  ...WITH_TWO_RESULTS,
  ...FLOATS,
  ...OTHERS,
];
