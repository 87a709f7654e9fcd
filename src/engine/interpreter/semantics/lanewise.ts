// Turns arithmetic on scalars into instructions, for scalars and for vectors and tensors of any rank.
import { FastMath as ArithFastMath } from '../../dialects/arith/attributes.ts';
import { keptText } from '../../dialects/llvm/kept.ts';
import { FastmathFlags } from '../../dialects/llvm/properties.ts';
import type { Operation } from '../../ir/operation.ts';
import { scalarOf } from '../../ir/types/queries.ts';
import type { Type } from '../../ir/types/types.ts';
import type { Assembler, Meaning, NamedMeaning } from '../machine/assembler.ts';
import { withFastMath } from '../scalars/fast-math.ts';
import type { FastMath, ScalarOp, Site } from '../scalars/scalar-op.ts';
import { spreading } from '../scalars/spreading.ts';
import { Poison, Undef, defined, lanesOf, zipLanes, type Datum, type Lane } from '../values/datum.ts';

/** For operations of several dialects at once, which share the names of their properties but no view. */
export function propertyOf(op: Operation, name: string): unknown {
  const property = op.definition.properties.get(name);
  const attribute = property && op.attribute(name);
  return attribute ? property.read(attribute) : property?.fallback;
}

export function fastMathOf(op: Operation): FastMath {
  // On a cast, the LLVM dialect has no place for them.
  const kept = keptText(op, 'fastmath');
  if (kept) return { nnan: /nnan|fast/.test(kept), ninf: /ninf|fast/.test(kept) };
  const inArith = propertyOf(op, 'fastmath');
  const { bits } = inArith === undefined ? FastmathFlags : ArithFastMath;
  const flags = Number(inArith ?? propertyOf(op, 'fastmathFlags') ?? 0);
  return { nnan: (flags & bits.nnan) !== 0, ninf: (flags & bits.ninf) !== 0 };
}

export function siteOf(op: Operation, type: Type = op.operands[0].type, resultType: Type = op.results[0].type): Site {
  return {
    type: scalarOf(type),
    resultType: scalarOf(resultType),
    operandTypes: op.operands.map((operand) => scalarOf(operand.type)),
    fastMath: fastMathOf(op),
    property: (name) => propertyOf(op, name),
    poison: (bits, cause) => new Poison(bits, cause, op.span),
  };
}

/** Works on any operands, and spreads their poison. */
export function onLanes(arithmetic: ScalarOp, site: Site): (...operands: Datum[]) => Datum {
  const combine = spreading(withFastMath(arithmetic(site), site), site);
  return (...operands) => zipLanes(operands, combine);
}

/** For an operation that only hands a value on: gives it back, with poison in the lanes that its flags rule out. */
export function fastMathCheck(op: Operation, type: Type): ((datum: Datum) => Datum) | undefined {
  const site = { ...siteOf(op, type, type), operandTypes: [] };
  return site.fastMath.nnan || site.fastMath.ninf ? onLanes(() => (value) => value, site) : undefined;
}

/** Emits `to = arithmetic(...from)`, with a short way for scalars that are not poison. */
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

/** One piece of arithmetic for each result. */
export function lanewise(...parts: ScalarOp[]): Meaning {
  return (op, code) => {
    for (const [index, result] of op.results.entries()) {
      emitLanewise(code, parts[index], siteOf(op, undefined, result.type), code.slot(result), code.slots(op.operands));
    }
  };
}

/** One piece of arithmetic for each field of a struct result. */
export function lanewiseFields(...parts: ScalarOp[]): Meaning {
  return (op, code) => {
    const fields = parts.map((part) => onLanes(part, siteOf(op, undefined, op.operands[0].type)));
    code.compute(op.results[0], op.operands, (...operands) => fields.map((field) => field(...operands)));
  };
}

function isSurelyNonZero(lane: Lane): boolean {
  return lane instanceof Undef && (BigInt(lane.bits) & ~lane.unknown) !== 0n;
}

/** A poison divisor may be zero, so it does not merely spread. */
export function division(arithmetic: ScalarOp): Meaning {
  return (op, code) => {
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

/** From a table whose keys are lists of operation names. */
export function meanings(table: Readonly<Record<string, Meaning>>): NamedMeaning[] {
  return Object.entries(table).flatMap(([names, meaning]) =>
    names.split(' ').map((name): NamedMeaning => [name, meaning]),
  );
}

export function lanewiseMeanings(table: Readonly<Record<string, ScalarOp>>): NamedMeaning[] {
  return meanings(Object.fromEntries(Object.entries(table).map(([names, op]) => [names, lanewise(op)])));
}
