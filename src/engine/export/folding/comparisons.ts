import { I1 } from '../../ir/types/builtin-types.ts';
import { bitWidth } from '../../ir/types/queries.ts';
import type { Type } from '../../ir/types/types.ts';
import type { ConstantPool } from '../../llvm-ir/model/constant-pool.ts';
import { FLOAT_PREDICATES, type FloatPredicate, type IntegerPredicate } from '../../llvm-ir/model/instructions.ts';
import { isNullValue, type Constant } from '../../llvm-ir/model/values.ts';
import { compare, type Ordering } from '../../support/float/arithmetic.ts';
import { toUnsigned } from '../../support/integers.ts';
import type { Folder } from './folder.ts';

/** A float predicate's position in LLVM's list has one bit for each outcome that satisfies it. */
const OUTCOME_BITS: Record<Ordering, number> = { equal: 1, greater: 2, less: 4, unordered: 8 };

function holds(predicate: FloatPredicate, outcome: Ordering): boolean {
  return (FLOAT_PREDICATES.indexOf(predicate) & OUTCOME_BITS[outcome]) !== 0;
}

function truth(pool: ConstantPool, isTrue: boolean): Constant {
  return pool.integer(I1, Number(isTrue));
}

export function foldFloatComparison(
  folder: Folder,
  predicate: FloatPredicate,
  type: Type,
  operands: readonly Constant[],
): Constant | undefined {
  const { pool } = folder;
  return folder.laneWise(type, operands, (left, right) => {
    if (predicate === 'true' || predicate === 'false') return truth(pool, predicate === 'true');
    if (left.kind === 'poison' || right.kind === 'poison') return pool.poison(I1);
    if (left.kind === 'undef' || right.kind === 'undef') return truth(pool, holds(predicate, 'unordered'));
    if (left.kind !== 'float' || right.kind !== 'float' || left.type.kind !== 'float') return undefined;
    return truth(pool, holds(predicate, compare(left.type.format, left.bits, right.bits)));
  });
}

export function foldIntegerComparison(
  folder: Folder,
  predicate: IntegerPredicate,
  type: Type,
  operands: readonly Constant[],
): Constant | undefined {
  const { pool } = folder;
  const isEquality = predicate === 'eq' || predicate === 'ne';
  const relation = (isEquality ? `o${predicate}` : `o${predicate.slice(1)}`) as FloatPredicate;
  const isSigned = predicate.startsWith('s');
  return folder.laneWise(type, operands, (left, right) => {
    if (left.kind === 'poison' || right.kind === 'poison') return pool.poison(I1);
    if (left.kind === 'undef' || right.kind === 'undef') {
      return isEquality || left === right ? pool.undef(I1) : truth(pool, holds(relation, 'equal'));
    }
    const outcome = orderOf(left, right, isSigned);
    if (outcome) return truth(pool, holds(relation, outcome));
    return isEquality && areApart(left, right) ? truth(pool, predicate === 'ne') : undefined;
  });
}

function orderOf(left: Constant, right: Constant, isSigned: boolean): Ordering | undefined {
  if (left === right) return 'equal';
  if (left.kind === 'integer' && right.kind === 'integer') {
    const read = (value: bigint): bigint => (isSigned ? value : toUnsigned(value, bitWidth(left.type)));
    return read(left.value) < read(right.value) ? 'less' : 'greater';
  }
  if (isSigned) return undefined;
  if (isNeverNull(left) && isNullValue(right)) return 'greater';
  return isNeverNull(right) && isNullValue(left) ? 'less' : undefined;
}

function isNeverNull(address: Constant): boolean {
  const isObject = address.kind === 'variable' || address.kind === 'function';
  return isObject && address.linkage !== 'extern_weak' && address.type.addressSpace === 0;
}

const REPLACEABLE_LINKAGES: readonly string[] = ['weak', 'linkonce', 'common', 'extern_weak'];

/** Whether two different constants are globals that no linker may give one address. */
function areApart(...addresses: Constant[]): boolean {
  return addresses.every((address) => {
    if (address.kind !== 'variable' && address.kind !== 'function') return false;
    if (REPLACEABLE_LINKAGES.includes(address.linkage) || address.unnamedAddress === 'unnamed_addr') return false;
    // An aggregate may be empty.
    return address.valueType.kind !== 'struct' && address.valueType.kind !== 'array';
  });
}

export function foldSelect(
  folder: Folder,
  condition: Constant,
  whenTrue: Constant,
  whenFalse: Constant,
): Constant | undefined {
  const choose = (test: Constant, ifTrue: Constant, ifFalse: Constant): Constant | undefined => {
    if (test.kind === 'poison') return folder.pool.poison(ifTrue.type);
    if (test.kind === 'undef') return ifTrue.kind === 'undef' || ifTrue.kind === 'poison' ? ifTrue : ifFalse;
    if (test.kind === 'integer') return isNullValue(test) ? ifFalse : ifTrue;
    return ifTrue === ifFalse ? ifTrue : undefined;
  };
  if (condition.type.kind !== 'vector') return choose(condition, whenTrue, whenFalse);
  return folder.laneWise(whenTrue.type, [condition, whenTrue, whenFalse], choose);
}
