// The LLVM dialect's operations on memory. There is one thread, so the atomic ones are plain.
import * as intrinsics from '../../dialects/llvm/intrinsics/memory.ts';
import * as llvm from '../../dialects/llvm/operations.ts';
import type { ViewOf } from '../../ir/definition/op-definition.ts';
import type { Operation } from '../../ir/operation.ts';
import { bitWidth } from '../../ir/types/queries.ts';
import type { Type } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import { meaningOf, type Assembler, type Meaning, type NamedMeaning } from '../machine/assembler.ts';
import { loader, storer } from '../memory/accessors.ts';
import type { Liveness } from '../memory/allocation.ts';
import { load, store } from '../memory/codecs.ts';
import { checkAlignment } from '../memory/faults.ts';
import { copyList, nextInList, startList } from '../runtime/varargs.ts';
import * as float from '../scalars/float-ops.ts';
import * as integer from '../scalars/integer-ops.ts';
import type { ScalarOp } from '../scalars/scalar-op.ts';
import { undefinedBehaviour } from '../stops.ts';
import { Poison, bitsOf, defined, definedNumber, type Datum, type Lane } from '../values/datum.ts';
import { FALSE, TRUE, Width } from '../values/integers.ts';
import { emitAddress } from './getelementptr.ts';
import { meanings, onLanes, siteOf } from './lanewise.ts';

/** Reads a count of bytes or items, which is unsigned. */
function counter({ type }: Value): (datum: Datum) => number {
  const width = new Width(bitWidth(type));
  return (datum) => Number(width.unsigned(defined(datum, 'a size that is')));
}

/** An access that states no alignment claims that of its type. */
function alignmentOf({ machine }: Assembler, stated: number | undefined, type: Type): number {
  return stated || machine.codecs.layout.abiAlignment(type);
}

/** With both read as unsigned. */
const unsigned =
  (compute: (old: bigint, value: bigint) => bigint): ScalarOp =>
  ({ type }) => {
    const width = new Width(bitWidth(type));
    return (old, value) => width.wrap(compute(BigInt(width.unsigned(old)), BigInt(width.unsigned(value))));
  };

const ATOMIC_UPDATES: Readonly<Record<ViewOf<typeof llvm.AtomicRmw>['bin_op'], ScalarOp>> = {
  xchg: () => (_, value) => value,
  add: integer.add,
  sub: integer.subtract,
  _and: integer.and,
  nand: unsigned((old, value) => ~(old & value)),
  _or: integer.or,
  _xor: integer.xor,
  max: integer.maximum('signed'),
  min: integer.minimum('signed'),
  umax: integer.maximum('unsigned'),
  umin: integer.minimum('unsigned'),
  fadd: float.add,
  fsub: float.subtract,
  fmax: float.maximumNumber,
  fmin: float.minimumNumber,
  fmaximum: float.maximum,
  fminimum: float.minimum,
  uinc_wrap: unsigned((old, value) => (old >= value ? 0n : old + 1n)),
  udec_wrap: unsigned((old, value) => (old === 0n || old > value ? value : old - 1n)),
  usub_cond: unsigned((old, value) => (old >= value ? old - value : old)),
  usub_sat: unsigned((old, value) => (old >= value ? old - value : 0n)),
};

/** The third operand, or in the inline forms a property. */
function withLength(op: Operation, code: Assembler, run: (target: Datum, second: Datum, length: number) => void): void {
  const [, , given] = op.operands;
  const fixed = op.attribute('len');
  const lengthOf = given ? counter(given) : (): number => Number(fixed?.kind === 'integer' ? fixed.value : 0);
  code.compute(undefined, op.operands, (target, second, length) => run(target, second, lengthOf(length)));
}

function copying(mayOverlap: boolean): Meaning {
  return (op, code) =>
    withLength(op, code, (target, source, length) => {
      code.machine.memory.copy(target, source, length);
      const distance = length > 0 ? Math.abs((target as number) - (source as number)) : 0;
      if (!mayOverlap && distance > 0 && distance < length)
        throw undefinedBehaviour('the source and the target of a memcpy overlap');
    });
}

function lifetime(liveness: Liveness): Meaning {
  return (op, code) =>
    code.compute(undefined, op.operands, (address) => {
      const object = code.machine.memory.objectAt(address);
      if (object?.storage !== 'stack' || object.liveness === 'released' || object.base !== address) return;
      if (liveness === 'live') object.renew(object.size, 'stack', object.createdAt);
      else object.become(liveness, op.span);
    });
}

export const LLVM_MEMORY: readonly NamedMeaning[] = [
  meaningOf(llvm.Alloca, ({ operation, count, elem_type, alignment, result }, code) => {
    const { machine } = code;
    const [stride, countOf] = [Number(machine.codecs.layout.allocSize(elem_type)), counter(count)];
    const [from, to] = code.slots([count, result]);
    const [{ span }, boundary] = [operation, alignmentOf(code, alignment, elem_type)];
    code.emit((slots) => {
      slots[to] = machine.allocateOnStack(
        slots[from] === 1 ? stride : stride * countOf(slots[from]),
        span,
        boundary,
      ).base;
    });
  }),
  meaningOf(llvm.Load, ({ address, alignment, result }, code) =>
    code.emit(
      loader(
        code.machine,
        result.type,
        code.slot(address),
        code.slot(result),
        alignmentOf(code, alignment, result.type),
      ),
    ),
  ),
  meaningOf(llvm.Store, ({ address, alignment, value }, code) =>
    code.emit(
      storer(code.machine, value.type, code.slot(value), code.slot(address), alignmentOf(code, alignment, value.type)),
    ),
  ),
  meaningOf(llvm.GetElementPtr, emitAddress),
  meaningOf(llvm.AtomicRmw, ({ operation, bin_op, address, alignment, value, result }, code) => {
    const { memory, codecs } = code.machine;
    const [codec, combine] = [codecs.of(value.type), onLanes(ATOMIC_UPDATES[bin_op], siteOf(operation, value.type))];
    code.compute(result, [address, value], (pointer, operand) => {
      checkAlignment(pointer, alignment ?? codec.size);
      const old = load(memory, codec, pointer);
      store(memory, codec, pointer, combine(old, operand));
      return old;
    });
  }),
  meaningOf(llvm.CmpXchg, ({ address, alignment, expected, value, result }, code) => {
    const { memory, codecs } = code.machine;
    const codec = codecs.of(value.type);
    code.compute(result, [address, expected, value], (pointer, wanted, replacement) => {
      checkAlignment(pointer, alignment ?? codec.size);
      const old = load(memory, codec, pointer);
      const isEqual = defined(old, 'comparing and exchanging') === defined(wanted, 'comparing and exchanging');
      if (isEqual) store(memory, codec, pointer, replacement);
      return [old, isEqual ? TRUE : FALSE];
    });
  }),
  meaningOf(llvm.VaArg, ({ list, result }, code) =>
    code.compute(result, [list], (at) => nextInList(code.machine, at, result.type)),
  ),
  meaningOf(intrinsics.VaStart, ({ operation, pointer }, code) =>
    code.compute(undefined, [pointer], (list) => startList(code.machine, list, operation.span)),
  ),
  meaningOf(intrinsics.VaCopy, ({ destination, source }, code) =>
    code.compute(undefined, [destination, source], (to, from) => copyList(code.machine, to, from)),
  ),
  // What is saved is the number of the frame's objects.
  meaningOf(intrinsics.StackSave, ({ result }, code) =>
    code.compute(result, [], () => code.machine.top.stackObjects.length),
  ),
  meaningOf(intrinsics.StackRestore, ({ operation, pointer }, code) =>
    code.compute(undefined, [pointer], (kept) =>
      code.machine.releaseStack(Math.max(0, definedNumber(kept, 'restoring the stack to')), operation.span),
    ),
  ),
  ...meanings({
    'llvm.intr.memcpy llvm.intr.memcpy.inline': copying(false),
    'llvm.intr.memmove': copying(true),
    'llvm.intr.memset llvm.intr.memset.inline': (op, code) =>
      withLength(op, code, (target, byte, length) => {
        code.machine.memory
          .overwrite(target, length, byte instanceof Poison ? byte : undefined)
          .fill(Number(bitsOf(byte as Lane)));
      }),
    'llvm.intr.lifetime.start': lifetime('live'),
    'llvm.intr.lifetime.end': lifetime('dormant'),
  }),
];
