// The LLVM dialect's operations on memory. There is one thread, so the atomic ones are plain.
import * as intrinsics from '../../dialects/llvm/intrinsics/memory.ts';
import * as llvm from '../../dialects/llvm/operations.ts';
import type { ViewOf } from '../../ir/definition/op-definition.ts';
import type { Operation } from '../../ir/operation.ts';
import { bitWidth, scalarOf } from '../../ir/types/queries.ts';
import type { Type } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import { meaningOf, type Assembler, type Meaning, type NamedMeaning } from '../machine/assembler.ts';
import type { Liveness } from '../memory/allocation.ts';
import { load, store } from '../memory/codecs.ts';
import { copyList, nextInList, startList } from '../runtime/varargs.ts';
import * as float from '../scalars/float-ops.ts';
import * as integer from '../scalars/integer-ops.ts';
import type { ScalarOp } from '../scalars/scalar-op.ts';
import { undefinedBehaviour } from '../stops.ts';
import { Poison, bitsOf, defined, definedNumber, type Datum, type Lane, type Scalar } from '../values/datum.ts';
import { FALSE, TRUE, Width } from '../values/integers.ts';
import { meanings, onLanes, siteOf } from './lanewise.ts';
import { loader, storer } from '../memory/accessors.ts';

/** Reads a count of bytes or items, which is unsigned. */
function counter({ type }: Value): (datum: Datum) => number {
  const width = new Width(bitWidth(type));
  return (datum) => Number(width.unsigned(defined(datum, 'a size that is')));
}

/** A pointer plus an index times a stride, for each index that is not a constant. */
function emitAddress(op: ViewOf<typeof llvm.GetElementPtr>, code: Assembler): void {
  const { codecs } = code.machine;
  const base = scalarOf(op.base.type);
  const width = new Width(codecs.layout.pointer(base.kind === 'pointer' ? base.addressSpace : 0).width);
  const { least, most } = width;
  const terms: { index: Value; stride: number }[] = [];
  let offset = 0n;
  let type: Type | undefined;
  for (const index of llvm.indicesOf(op)) {
    if (type?.kind === 'struct') {
      offset += codecs.layout.fieldOffsets(type)[index as number];
      type = type.fields[index as number];
      continue;
    }
    type = type && 'element' in type ? type.element : op.elem_type;
    const stride = codecs.layout.allocSize(type);
    const known = typeof index === 'number' ? index : code.knownValue(index);
    if (typeof known === 'number') offset += BigInt(known) * stride;
    else terms.push({ index: index as Value, stride: Number(stride) });
  }

  const result = code.slot(op.result);
  const emitStep = (from: number, by: number, stride: number, extra: Scalar): void => {
    const general = onLanes((address, index) =>
      width.wrap(BigInt(address) + BigInt(index) * BigInt(stride) + BigInt(extra)),
    );
    const displacement = typeof extra === 'number' ? extra : NaN;
    code.emit((slots) => {
      const address = slots[from];
      const index = slots[by];
      if (typeof address === 'number' && typeof index === 'number') {
        const distance = index * stride + displacement;
        const moved = address + distance;
        if (moved >= least && moved <= most && Math.abs(distance) <= most / 2) return void (slots[result] = moved);
      }
      slots[result] = general(address, index);
    });
  };
  const start = code.slot(op.base);
  if (terms.length === 0) emitStep(start, start, 0, width.wrap(offset));
  for (const [i, { index, stride }] of terms.entries()) {
    emitStep(i === 0 ? start : result, code.slot(index), stride, i === 0 ? width.wrap(offset) : 0);
  }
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
  meaningOf(llvm.Alloca, ({ operation, count, elem_type, result }, code) => {
    const { machine } = code;
    const [stride, countOf] = [Number(machine.codecs.layout.allocSize(elem_type)), counter(count)];
    const [from, to] = code.slots([count, result]);
    const { span } = operation;
    code.emit((slots) => {
      slots[to] = machine.allocateOnStack(slots[from] === 1 ? stride : stride * countOf(slots[from]), span).base;
    });
  }),
  meaningOf(llvm.Load, ({ address, result }, code) =>
    code.emit(loader(code.machine, result.type, code.slot(address), code.slot(result))),
  ),
  meaningOf(llvm.Store, ({ address, value }, code) =>
    code.emit(storer(code.machine, value.type, code.slot(value), code.slot(address))),
  ),
  meaningOf(llvm.GetElementPtr, emitAddress),
  meaningOf(llvm.AtomicRmw, ({ operation, bin_op, address, value, result }, code) => {
    const { memory, codecs } = code.machine;
    const [codec, combine] = [codecs.of(value.type), onLanes(ATOMIC_UPDATES[bin_op](siteOf(operation, value.type)))];
    code.compute(result, [address, value], (pointer, operand) => {
      const old = load(memory, codec, pointer);
      store(memory, codec, pointer, combine(old, operand));
      return old;
    });
  }),
  meaningOf(llvm.CmpXchg, ({ address, expected, value, result }, code) => {
    const { memory, codecs } = code.machine;
    const codec = codecs.of(value.type);
    code.compute(result, [address, expected, value], (pointer, wanted, replacement) => {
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
