// The operations on memory. There is one thread, so the atomic ones are plain.
import {
  AccessedType,
  AllocatedType,
  semanticsOf,
  semanticsOfEach,
  type Semantics,
} from '../../../interpreter/interfaces.ts';
import type { Assembler } from '../../../interpreter/machine/assembler.ts';
import { loader, storer } from '../../../interpreter/memory/accessors.ts';
import type { Allocation } from '../../../interpreter/memory/allocation.ts';
import { load, store } from '../../../interpreter/memory/codecs.ts';
import { checkAlignment } from '../../../interpreter/memory/faults.ts';
import { hold, knownLoader, knownStorer } from '../../../interpreter/memory/known-accessors.ts';
import { copyList, nextInList, startList } from '../../../interpreter/runtime/varargs.ts';
import * as float from '../../../interpreter/scalars/float-ops.ts';
import * as integer from '../../../interpreter/scalars/integer-ops.ts';
import type { ScalarOp } from '../../../interpreter/scalars/scalar-op.ts';
import { emitCheck } from '../../../interpreter/toolkit/checks.ts';
import { onLanes, siteOf } from '../../../interpreter/toolkit/lanewise.ts';
import { defined, definedNumber, Undef, type Datum, type Lane } from '../../../interpreter/values/datum.ts';
import { FALSE, TRUE, Width } from '../../../interpreter/values/integers.ts';
import { integerAttr } from '../../../ir/attributes/builtin-attributes.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import type { Operation } from '../../../ir/operation.ts';
import { I64, I8 } from '../../../ir/types/builtin-types.ts';
import { bitWidth } from '../../../ir/types/queries.ts';
import type { Type } from '../../../ir/types/types.ts';
import { typesOf, type Value } from '../../../ir/value.ts';
import { NO_SPAN, type Span } from '../../../support/span.ts';
import * as intrinsics from '../intrinsics/memory.ts';
import * as llvm from '../operations.ts';
import { emitElementAddress } from './getelementptr.ts';
import { argumentCheck, promiseCheck, restoredPromises, type Promises } from './promises.ts';
import { alignedPlace, stackPlaces } from './stack-places.ts';

/** Reads a count of bytes or items, which is unsigned. */
function counter({ type }: Value): (datum: Datum) => number {
  const width = new Width(bitWidth(type));
  return (datum) => Number(width.unsigned(defined(datum, 'a size that is')));
}

/** An access that states no alignment claims that of its type. */
function alignmentOf({ machine }: Assembler, stated: number | undefined, type: Type): number {
  return stated || machine.codecs.layout.abiAlignment(type);
}

/** An update that reads both values as unsigned. */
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

/** Emits a bulk access, whose length is the third operand, or in the inline forms a property. */
function withLength(op: Operation, code: Assembler, run: (target: Datum, second: Datum, length: number) => void): void {
  const [, , given] = op.operands;
  const fixed = op.attribute('len');
  const lengthOf = given ? counter(given) : (): number => Number(fixed?.kind === 'integer' ? fixed.value : 0);
  const check = argumentCheck(code.machine, op, typesOf(op.operands));
  code.compute(undefined, op.operands, (...given) => {
    const [target, second, length] = check ? check(given) : given;
    run(target, second, lengthOf(length));
  });
}

function copying(how: 'copy' | 'copyApart'): Semantics {
  return ({ operation: op }, code) =>
    withLength(op, code, (target, source, length) => code.machine.memory[how](target, source, length));
}

/** A slot that has a `lifetime.start` is dead until then. */
function awaitsLifetime(pointer: Value): boolean {
  return pointer.users().some(({ definition }) => definition === intrinsics.LifetimeStart);
}

function loadPromises({ operation, dereferenceable }: ViewOf<typeof llvm.Load>): Promises {
  const promises = new Map(restoredPromises(operation));
  if (dereferenceable) {
    const { bytes, mayBeNull } = dereferenceable.params;
    promises.set(
      `llvm.dereferenceable${mayBeNull ? '_or_null' : ''}`,
      integerAttr(operation.context, I64, BigInt(bytes)),
    );
  }
  return promises;
}

function lifetime(change: (slot: Allocation, at: Span) => void): Semantics {
  return ({ operation: op }, code) => {
    const [{ memory }, from] = [code.machine, code.slot(op.operands[0])];
    code.emit((slots) => {
      const object = memory.objectAt(slots[from]);
      if (object?.storage === 'stack' && object.liveness !== 'released' && object.base === slots[from])
        change(object, op.span);
    });
  };
}

/** The padding of an atomic struct is undef, and is compared as it lies. */
function compared(datum: Datum): Datum {
  return datum instanceof Undef ? datum.bits : defined(datum, 'comparing and exchanging');
}

export const MEMORY_SEMANTICS: readonly Model[] = [
  semanticsOf(llvm.Alloca, ({ operation, count, elem_type, alignment, result }, code) => {
    const { machine } = code;
    const [stride, countOf] = [Number(machine.codecs.layout.allocSize(elem_type)), counter(count)];
    const [from, to] = code.slots([count, result]);
    const [{ span }, boundary] = [operation, alignmentOf(code, alignment, elem_type)];
    const isDormant = awaitsLifetime(result);
    const holder = code.temporary();
    if (code.knownValue(count) === 1 && !machine.instrumentation)
      stackPlaces(code).set(result, { holder, offset: 0, size: stride, alignment: boundary });
    code.emit((slots) => {
      const object = machine.allocateOnStack(
        slots[from] === 1 ? stride : stride * countOf(slots[from]),
        span,
        boundary,
      );
      if (isDormant) object.become('dormant', span);
      slots[to] = object.base;
      hold(slots, holder, object);
    });
  }),
  semanticsOf(llvm.Load, (op, code) => {
    const [{ machine }, { operation, address, alignment, result }] = [code, op];
    const [to, boundary] = [code.slot(result), alignmentOf(code, alignment, result.type)];
    const general = loader(machine, result.type, code.slot(address), to, boundary);
    const place = alignedPlace(code, address, boundary);
    code.emit(place ? knownLoader(machine, result.type, place, to, general) : general);
    emitCheck(code, result, promiseCheck(machine, loadPromises(op), result.type, 'the loaded value', operation.span));
  }),
  semanticsOf(llvm.Store, ({ address, alignment, value }, code) => {
    const [from, boundary] = [code.slot(value), alignmentOf(code, alignment, value.type)];
    const general = storer(code.machine, value.type, from, code.slot(address), boundary);
    const place = alignedPlace(code, address, boundary);
    code.emit(place ? knownStorer(code.machine, value.type, from, place, general) : general);
  }),
  semanticsOf(llvm.GetElementPtr, emitElementAddress),
  semanticsOf(llvm.AtomicRmw, ({ operation, bin_op, address, alignment, value, result }, code) => {
    const { memory, codecs } = code.machine;
    const [codec, combine] = [codecs.of(value.type), onLanes(ATOMIC_UPDATES[bin_op], siteOf(operation, value.type))];
    code.compute(result, [address, value], (pointer, operand) => {
      checkAlignment(pointer, alignment ?? codec.size);
      const old = load(memory, codec, pointer);
      store(memory, codec, pointer, bin_op === 'xchg' ? operand : combine(old, operand));
      return old;
    });
  }),
  semanticsOf(llvm.CmpXchg, ({ address, alignment, expected, value, result }, code) => {
    const { memory, codecs } = code.machine;
    const codec = codecs.of(value.type);
    code.compute(result, [address, expected, value], (pointer, wanted, replacement) => {
      checkAlignment(pointer, alignment ?? codec.size);
      const old = load(memory, codec, pointer);
      const isEqual = compared(old) === compared(wanted);
      if (isEqual) store(memory, codec, pointer, replacement);
      return [old, isEqual ? TRUE : FALSE];
    });
  }),
  semanticsOf(llvm.VaArg, ({ list, result }, code) =>
    code.compute(result, [list], (at) => nextInList(code.machine, at, result.type)),
  ),
  semanticsOf(intrinsics.VaStart, ({ operation, pointer }, code) =>
    code.compute(undefined, [pointer], (list) => startList(code.machine, list, operation.span)),
  ),
  semanticsOf(intrinsics.VaCopy, ({ destination, source }, code) =>
    code.compute(undefined, [destination, source], (to, from) => copyList(code.machine, to, from)),
  ),
  // The saved "pointer" is the number of stack objects that the frame has.
  semanticsOf(intrinsics.StackSave, ({ result }, code) =>
    code.compute(result, [], () => code.machine.top.stackObjects.length),
  ),
  semanticsOf(intrinsics.StackRestore, ({ operation, pointer }, code) =>
    code.compute(undefined, [pointer], (kept) =>
      code.machine.releaseStack(Math.max(0, definedNumber(kept, 'restoring the stack to')), operation.span),
    ),
  ),
  ...semanticsOfEach([intrinsics.Memcpy, intrinsics.MemcpyInline], copying('copyApart')),
  semanticsOf(intrinsics.Memmove, copying('copy')),
  ...semanticsOfEach([intrinsics.Memset, intrinsics.MemsetInline], ({ operation }, code) =>
    withLength(operation, code, (target, byte, length) => code.machine.memory.fill(target, length, byte as Lane)),
  ),
  semanticsOf(
    intrinsics.LifetimeStart,
    lifetime((slot) => slot.forget().become('live', NO_SPAN)),
  ),
  semanticsOf(
    intrinsics.LifetimeEnd,
    lifetime((slot, at) => slot.become('dormant', at)),
  ),

  AllocatedType.attach(llvm.Alloca, ({ elem_type }) => elem_type),
  AccessedType.attach(llvm.Load, ({ result }) => result.type),
  AccessedType.attach(llvm.Store, ({ address, value }, pointer) => (address === pointer ? value.type : undefined)),
  // Steps of a byte are mere arithmetic, and say nothing of the type.
  AccessedType.attach(llvm.GetElementPtr, ({ elem_type }) => (elem_type === I8 ? undefined : elem_type)),
];
