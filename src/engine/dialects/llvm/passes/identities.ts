// The identities by which an instruction is a value that is already there. Each result may be less poisonous, never more.
import { propertyOf } from '../../../interpreter/toolkit/lanewise.ts';
import type { Attribute } from '../../../ir/attributes/attributes.ts';
import type { OpDefinition } from '../../../ir/definition/op-definition.ts';
import { Commutes, knownConstant, Simplifiable } from '../../../ir/interfaces/evaluation.ts';
import { integerRangeOf, type IntegerRange } from '../../../ir/interfaces/integer-range.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import type { Operation } from '../../../ir/operation.ts';
import { scalarOf } from '../../../ir/types/queries.ts';
import { Value } from '../../../ir/value.ts';
import { floatFromNumber } from '../../../support/float/convert.ts';
import { bitLength, toUnsigned, unsignedMax } from '../../../support/integers.ts';
import { identityOf } from '../../../transforms/scalar/simplify.ts';
import { PoisonValue } from '../attributes.ts';
import { OverflowFlags } from '../enums.ts';
import { BinaryIntegerIntrinsics } from '../intrinsics/integers.ts';
import { hasKept } from '../kept.ts';
import * as llvm from '../operations.ts';
import { flushesDenormals, numberAttr, uniformInteger } from './evaluation.ts';
import { unsignedRange, widthOf } from './ranges.ts';

/** What `x OP y` is, where the rule applies. A number stands for itself in every lane. */
type Rule = (x: Value, y: Value, op: Operation) => Value | bigint | 'poison' | false | undefined;

const LONGEST_INSERTION_CHAIN = 64;

const same = (left: Value | undefined, right: Value): boolean =>
  left !== undefined && identityOf(left) === identityOf(right);

function is(value: Value, number: bigint): boolean {
  const known = uniformInteger(knownConstant(value));
  return known !== undefined && toUnsigned(known - number, widthOf(value)) === 0n;
}

function isFloat(value: Value, number: number): boolean {
  const [type, constant] = [scalarOf(value.type), knownConstant(value)];
  const bits =
    constant?.kind === 'float' ? constant.bits : constant?.kind === 'dense' && constant.isSplat && constant.values[0];
  return type.kind === 'float' && bits === floatFromNumber(type.format, number);
}

/** The `a` for which `value` is `a OP operand`. */
function leftOf(value: Value, definition: OpDefinition, operand: Value): Value | undefined {
  const op = value.definingOp;
  return op?.definition === definition && same(op.operand(1), operand) ? op.operand(0) : undefined;
}

/** The `a` for which `value` is `a OP operand` or `operand OP a`. */
function partnerOf(value: Value, definition: OpDefinition, operand: Value): Value | undefined {
  const op = value.definingOp;
  if (op?.definition !== definition) return undefined;
  return same(op.operand(0), operand) ? op.operand(1) : leftOf(value, definition, operand);
}

function isComplement(value: Value, of: Value): boolean {
  const mask = partnerOf(value, llvm.Xor, of);
  return mask !== undefined && is(mask, -1n);
}

const isExact = (value: Value): boolean => value.definingOp?.attribute('isExact') !== undefined;
const promises = (value: Value, flag: 'nsw' | 'nuw'): boolean =>
  value.definingOp?.definition === llvm.Shl &&
  (Number(propertyOf(value.definingOp, 'overflowFlags')) & OverflowFlags.bits[flag]) !== 0;
const unsigned = (value: Value): IntegerRange => unsignedRange(integerRangeOf(value), widthOf(value));
const isBelow = (x: Value, y: Value): boolean => unsigned(x).most < unsigned(y).least;

/** Whether the constant `mask` has every bit that `x` can have. */
function covers(mask: Value, x: Value): boolean {
  const bits = uniformInteger(knownConstant(mask));
  return bits !== undefined && (unsignedMax(bitLength(unsigned(x).most)) & ~bits) === 0n;
}

function eitherWay(...rules: Rule[]): Rule[] {
  return rules.map((rule) => (x, y, op) => {
    const answer = rule(x, y, op);
    return answer === undefined || answer === false ? rule(y, x, op) : answer;
  });
}

const QUOTIENT: Rule[] = [(x, y) => is(y, 1n) && x, (x) => is(x, 0n) && 0n, (x, y) => !is(y, 0n) && same(x, y) && 1n];
const REMAINDER: Rule[] = [
  (x, y) => (is(y, 1n) || is(x, 0n) || same(x, y)) && 0n,
  (x, y, op) => leftOf(x, op.definition, y) && x,
];
const SHIFT: Rule[] = [(x, y) => (is(y, 0n) || is(x, 0n)) && x, (x, y) => unsigned(y).least >= widthOf(x) && 'poison'];
const EXTREME: Rule[] = eitherWay((x, y, op) => (same(x, y) || partnerOf(x, op.definition, y)) && x);

const RULES = new Map<OpDefinition, readonly Rule[]>([
  [
    llvm.Add,
    eitherWay(
      (x, y) => is(y, 0n) && x,
      (x, y) => leftOf(x, llvm.Sub, y),
      (x, y) => isComplement(x, y) && -1n,
    ),
  ],
  [
    llvm.Sub,
    [
      (x, y) => is(y, 0n) && x,
      (x, y) => same(x, y) && 0n,
      (x, y) => partnerOf(x, llvm.Add, y),
      (x, y) => same(llvm.Sub.match(y.definingOp)?.lhs, x) && y.definingOp!.operand(1),
    ],
  ],
  [
    llvm.Mul,
    eitherWay(
      (x, y) => is(y, 1n) && x,
      (x, y) => isExact(x) && (leftOf(x, llvm.SDiv, y) ?? leftOf(x, llvm.UDiv, y)),
    ),
  ],
  [llvm.SDiv, QUOTIENT],
  [llvm.UDiv, [...QUOTIENT, (x, y) => isBelow(x, y) && 0n]],
  [llvm.SRem, [...REMAINDER, (_, y) => is(y, -1n) && 0n]],
  [llvm.URem, [...REMAINDER, (x, y) => isBelow(x, y) && x]],
  [llvm.Shl, [...SHIFT, (x, y) => isExact(x) && (leftOf(x, llvm.LShr, y) ?? leftOf(x, llvm.AShr, y))]],
  [
    llvm.LShr,
    [
      ...SHIFT,
      (x, y) => promises(x, 'nuw') && leftOf(x, llvm.Shl, y),
      (x, y) => bitLength(unsigned(x).most) <= unsigned(y).least && 0n,
    ],
  ],
  [llvm.AShr, [...SHIFT, (x) => is(x, -1n) && x, (x, y) => promises(x, 'nsw') && leftOf(x, llvm.Shl, y)]],
  [
    llvm.And,
    eitherWay(
      (x, y) => (same(x, y) || covers(y, x) || partnerOf(x, llvm.And, y) || partnerOf(y, llvm.Or, x)) && x,
      (x, y) => isComplement(x, y) && 0n,
    ),
  ],
  [
    llvm.Or,
    eitherWay(
      (x, y) => (same(x, y) || is(y, 0n) || partnerOf(x, llvm.Or, y) || partnerOf(y, llvm.And, x)) && x,
      (x, y) => covers(y, x) && y,
      (x, y) => isComplement(x, y) && -1n,
    ),
  ],
  [
    llvm.Xor,
    eitherWay(
      (x, y) => is(y, 0n) && x,
      (x, y) => same(x, y) && 0n,
      (x, y) => partnerOf(x, llvm.Xor, y),
    ),
  ],
  ...(['smin', 'smax', 'umin', 'umax'] as const).map((name) => [BinaryIntegerIntrinsics[name], EXTREME] as const),
  // Adding plain zero would turn -0 into 0.
  [llvm.FAdd, eitherWay((x, y) => isFloat(y, -0) && x)],
  [llvm.FSub, [(x, y) => isFloat(y, 0) && x]],
  [llvm.FMul, eitherWay((x, y) => isFloat(y, 1) && x)],
  [llvm.FDiv, [(x, y) => isFloat(y, 1) && x]],
]);

const ruleName = ({ name }: OpDefinition, index: number): string => `${name}/identity-${index}`;

/** So that a test can tell whether it has tried them all. */
export const IDENTITY_NAMES = [...RULES].flatMap(([definition, rules]) =>
  rules.map((_, index) => ruleName(definition, index)),
);

function applyRules(op: Operation, rules: readonly Rule[]): Value | Attribute | undefined {
  const [x, y] = op.operands;
  for (const [index, rule] of flushesDenormals(op) ? [] : rules.entries()) {
    const answer = rule(x, y, op);
    if (answer === undefined || answer === false) continue;
    op.context.onRewrite?.(ruleName(op.definition, index));
    if (answer instanceof Value) return answer;
    return answer === 'poison' ? PoisonValue.create(op.context, undefined) : numberAttr(op.context, x.type, [answer]);
  }
  return undefined;
}

/** For a cast that gives back what one of the `inverses` was given. */
function undoing(definition: OpDefinition, ...inverses: OpDefinition[]): Model {
  return Simplifiable.attach(definition, ({ operation }) => {
    const [[value], [{ type }]] = [operation.operands, operation.results];
    if (definition === llvm.Bitcast && value.type === type && !hasKept(operation)) return value;
    const inner = value.definingOp;
    return inner && inverses.includes(inner.definition) && inner.operand(0).type === type
      ? inner.operand(0)
      : undefined;
  });
}

export const IDENTITY_MODELS: readonly Model[] = [
  ...[...RULES].map(([definition, rules]) =>
    Simplifiable.attach(definition, ({ operation }) => applyRules(operation, rules)),
  ),
  ...[llvm.And, llvm.Or, llvm.Xor, llvm.FAdd, llvm.FMul].map((definition: OpDefinition) =>
    Commutes.attach(definition, () => true),
  ),
  Commutes.attach(llvm.ICmp, ({ predicate }) => predicate === 'eq' || predicate === 'ne'),
  undoing(llvm.Trunc, llvm.ZExt, llvm.SExt),
  undoing(llvm.Bitcast, llvm.Bitcast),
  undoing(llvm.FNeg, llvm.FNeg),
  Simplifiable.attach(llvm.Freeze, ({ value }) => (value.definingOp?.definition === llvm.Freeze ? value : undefined)),
  Simplifiable.attach(llvm.Select, ({ condition, trueValue, falseValue }) => {
    if (is(condition, 1n) || same(trueValue, falseValue) || PoisonValue.is(knownConstant(falseValue))) return trueValue;
    if (is(condition, 0n) || PoisonValue.is(knownConstant(trueValue))) return falseValue;
    if (condition.type !== trueValue.type) return undefined;
    const isCondition =
      (is(trueValue, 1n) || trueValue === condition) && (is(falseValue, 0n) || falseValue === condition);
    return isCondition ? condition : undefined;
  }),
  Simplifiable.attach(llvm.GetElementPtr, (op) => {
    const staysPut = llvm.indicesOf(op).every((index) => (typeof index === 'number' ? index === 0 : is(index, 0n)));
    return staysPut && op.base.type === op.result.type && !hasKept(op.operation) ? op.base : undefined;
  }),
  Simplifiable.attach(llvm.ExtractValue, ({ container, position }) => {
    let insert = llvm.InsertValue.match(container.definingOp);
    for (let steps = 0; insert && steps < LONGEST_INSERTION_CHAIN; steps++) {
      const overlaps = insert.position.every((index, depth) => index === (position[depth] ?? index));
      if (overlaps) return insert.position.length === position.length ? insert.value : undefined;
      insert = llvm.InsertValue.match(insert.container.definingOp);
    }
    return undefined;
  }),
];
