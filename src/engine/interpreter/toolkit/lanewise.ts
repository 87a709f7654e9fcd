// Turns arithmetic on scalars into instructions, for scalars and for vectors and tensors of any rank.
import { FastMathOp } from '../../ir/interfaces/fast-math.ts';
import type { Operation } from '../../ir/operation.ts';
import { scalarOf } from '../../ir/types/queries.ts';
import type { Type } from '../../ir/types/types.ts';
import type { Semantics } from '../interfaces.ts';
import type { Assembler } from '../machine/assembler.ts';
import { withFastMath } from '../scalars/fast-math.ts';
import type { ScalarOp, Site } from '../scalars/scalar-op.ts';
import { spreading } from '../scalars/spreading.ts';
import {
  ALL_BITS,
  bitsOf,
  defined,
  isAggregate,
  lanesOf,
  mapLanes,
  Poison,
  Undef,
  zipLanes,
  type Datum,
  type Lane,
} from '../values/datum.ts';
import { Tensor } from '../values/tensor.ts';
import { reinterpret } from '../values/typed.ts';
import { emitCheck } from './checks.ts';

/** A property's value by its name, for code that serves several kinds of operation. */
export function propertyOf(op: Operation, name: string): unknown {
  const property = op.definition.properties.get(name);
  const attribute = property && op.attribute(name);
  return attribute ? property.read(attribute) : property?.fallback;
}

export function siteOf(op: Operation, type: Type = op.operands[0].type, resultType: Type = op.results[0].type): Site {
  return {
    type: scalarOf(type),
    resultType: scalarOf(resultType),
    operandTypes: op.operands.map((operand) => scalarOf(operand.type)),
    fastMath: FastMathOp.of(op) ?? { nnan: false, ninf: false },
    property: (name) => propertyOf(op, name),
    poison: (bits, cause) => new Poison(bits, cause, op.span),
  };
}

/** Lifts a scalar function to vectors, and to operands that may be poison or undef. */
export function onLanes(arithmetic: ScalarOp, site: Site): (...operands: Datum[]) => Datum {
  const combine = spreading(withFastMath(arithmetic(site), site), site);
  return (...operands) => zipLanes(operands, combine);
}

/** For an operation that only hands a value on: gives it back, with poison in the lanes that its flags rule out. */
export function fastMathCheck(op: Operation, type: Type): ((datum: Datum) => Datum) | undefined {
  const site = { ...siteOf(op, type, type), operandTypes: [] };
  return site.fastMath.nnan || site.fastMath.ninf ? onLanes(() => (value) => value, site) : undefined;
}

/** Emits `to = arithmetic(...from)`, with a fast path for scalars that are not poison. */
function emitLanewise(code: Assembler, arithmetic: ScalarOp, site: Site, to: number, from: readonly number[]): void {
  const compute = withFastMath(arithmetic(site), site);
  const general = onLanes(arithmetic, site);
  const [first, second, third] = from;
  if (from.length === 1) {
    code.emit((slots) => {
      const operand = slots[first];
      slots[to] = typeof operand !== 'object' ? compute(operand) : general(operand);
    });
  } else if (from.length === 2) {
    code.emit((slots) => {
      const left = slots[first];
      const right = slots[second];
      slots[to] = typeof left !== 'object' && typeof right !== 'object' ? compute(left, right) : general(left, right);
    });
  } else {
    code.emit((slots) => {
      const [a, b, c] = [slots[first], slots[second], slots[third]];
      const arePlain = typeof a !== 'object' && typeof b !== 'object' && typeof c !== 'object';
      slots[to] = arePlain ? compute(a, b, c) : general(a, b, c);
    });
  }
}

/** Applies one scalar function for each result, lane by lane. */
export function lanewise(...parts: ScalarOp[]): Semantics {
  return ({ operation: op }, code) => {
    for (const [index, result] of op.results.entries()) {
      emitLanewise(code, parts[index], siteOf(op, undefined, result.type), code.slot(result), code.slots(op.operands));
    }
  };
}

/** The same for each field of a struct result. */
export function lanewiseFields(...parts: ScalarOp[]): Semantics {
  return ({ operation: op }, code) => {
    const fields = parts.map((part) => onLanes(part, siteOf(op, undefined, op.operands[0].type)));
    code.compute(op.results[0], op.operands, (...operands) => fields.map((field) => field(...operands)));
  };
}

function isSurelyNonZero(lane: Lane): boolean {
  return lane instanceof Undef && (BigInt(lane.bits) & ~lane.unknown) !== 0n;
}

/** A poison divisor may be zero, so it is undefined behaviour, where a poison dividend only gives poison. */
export function division(arithmetic: ScalarOp): Semantics {
  return ({ operation: op }, code) => {
    const site = siteOf(op);
    const [compute, general] = [arithmetic(site), onLanes(arithmetic, site)];
    const [first, second, to] = code.slots([...op.operands, ...op.results]);
    code.emit((slots) => {
      const left = slots[first];
      const right = slots[second];
      if (typeof left !== 'object' && typeof right !== 'object') return void (slots[to] = compute(left, right));
      for (const lane of lanesOf(right)) if (!isSurelyNonZero(lane)) defined(lane, 'dividing by');
      slots[to] = general(left, right);
    });
  };
}

/** Poison in the condition spreads. In the operand that is not chosen, it does not. */
function choose(condition: Lane, whenTrue: Datum, whenFalse: Datum, isInteger: boolean): Datum {
  const chosen = bitsOf(condition) === 0 ? whenFalse : whenTrue;
  if (typeof condition !== 'object') return chosen;
  if (!(condition instanceof Undef)) return mapLanes(chosen, (lane) => condition.with(bitsOf(lane)));
  // With an undef condition, only the bits on which both operands agree are known.
  const unknownIn = (lane: Lane): bigint =>
    lane instanceof Undef ? lane.unknown : lane instanceof Poison ? ALL_BITS : 0n;
  return zipLanes([chosen, whenTrue, whenFalse], ([lane, a, b]) => {
    const differing = bitsOf(a) === bitsOf(b) ? 0n : isInteger ? BigInt(bitsOf(a)) ^ BigInt(bitsOf(b)) : ALL_BITS;
    return condition.within(bitsOf(lane), differing | unknownIn(a) | unknownIn(b));
  });
}

/** Of a condition, the value if it holds, and the value if not. */
export const select: Semantics = ({ operation: op }, code) => {
  const [condition, whenTrue, whenFalse, result] = code.slots([...op.operands, ...op.results]);
  const isInteger = scalarOf(op.results[0].type).kind === 'integer';
  code.emit((slots) => {
    const test = slots[condition];
    slots[result] =
      isAggregate(test) || test instanceof Tensor
        ? zipLanes([test, slots[whenTrue], slots[whenFalse]], ([lane, a, b]) => choose(lane, a, b, isInteger) as Lane)
        : choose(test, slots[whenTrue], slots[whenFalse], isInteger);
  });
  emitCheck(code, op.results[0], fastMathCheck(op, op.results[0].type));
};

export const bitcast: Semantics = ({ operation }, code) => {
  const [[source], [result]] = [operation.operands, operation.results];
  const { isBigEndian } = code.machine.codecs.layout.specification;
  const isPointer = source.type.kind === 'pointer' || source.type.kind === 'memref';
  code.compute(result, [source], (datum) =>
    isPointer ? datum : reinterpret(datum, source.type, result.type, isBigEndian),
  );
};
