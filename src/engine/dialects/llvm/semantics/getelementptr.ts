// `llvm.getelementptr`, as one step for each index. Its flags hold for every step, not only for the final address.
import type { Assembler } from '../../../interpreter/machine/assembler.ts';
import { bytesText } from '../../../interpreter/memory/faults.ts';
import type { Memory } from '../../../interpreter/memory/memory.ts';
import type { ScalarOp } from '../../../interpreter/scalars/scalar-op.ts';
import { onLanes, siteOf } from '../../../interpreter/toolkit/lanewise.ts';
import type { Scalar } from '../../../interpreter/values/datum.ts';
import { Width } from '../../../interpreter/values/integers.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import { bitWidth, scalarOf } from '../../../ir/types/queries.ts';
import type { Type } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { fitsSigned, fitsUnsigned, toUnsigned } from '../../../support/integers.ts';
import { GepFlags } from '../enums.ts';
import * as llvm from '../operations.ts';
import { stackPlaces } from './stack-places.ts';

type Address = ViewOf<typeof llvm.GetElementPtr>;

interface Step {
  readonly index: Value | number;
  readonly stride: bigint;
}

function stepsOf(op: Address, code: Assembler): Step[] {
  const { layout } = code.machine.codecs;
  const steps: Step[] = [];
  let type: Type | undefined;
  for (const index of llvm.indicesOf(op)) {
    if (type?.kind === 'struct') {
      steps.push({ index: 1, stride: layout.fieldOffsets(type)[index as number] });
      type = type.fields[index as number];
    } else {
      type = type && 'element' in type ? type.element : op.elem_type;
      steps.push({ index, stride: layout.allocSize(type) });
    }
  }
  const moving = steps.filter(({ index, stride }) =>
    typeof index !== 'number'
      ? code.knownValue(index) !== 0 || index.type.kind === 'vector'
      : index !== 0 && stride !== 0n,
  );
  return moving.length > 0 ? moving : [{ index: 0, stride: 0n }];
}

/** Why a move breaks the promise of `inbounds`, if it does. The end of an object counts, and so does a dead object. */
function boundsBreach(memory: Memory, address: Scalar, distance: bigint): string | undefined {
  const object = memory.objectAt(address);
  if (!object) return `${address === 0 ? 'a null pointer' : 'a pointer to no object'} is moved`;
  const start = BigInt(address) - BigInt(object.base);
  const outside = [start, start + distance].find((offset) => offset < 0 || offset > object.size);
  return outside === undefined
    ? undefined
    : `offset ${outside} is out of bounds of an object of ${bytesText(object.size)}`;
}

function exactStep({ noWrapFlags }: Address, memory: Memory, width: Width, { index, stride }: Step): ScalarOp {
  const { bits } = width;
  const indexBits = typeof index === 'number' ? bits : Math.max(bits, bitWidth(scalarOf(index.type)));
  const has = (flag: keyof typeof GepFlags.bits): boolean => (noWrapFlags & GepFlags.bits[flag]) !== 0;
  return (site) => (address, count) => {
    const [start, distance] = [toUnsigned(BigInt(address), bits), BigInt(count) * stride];
    const moved = width.wrap(start + distance);
    const outside = has('inbounds_flag') && distance !== 0n && boundsBreach(memory, address, distance);
    if (outside) return site.poison(moved, `${outside}, which 'inbounds' rules out`);
    if (has('nusw') && !(fitsSigned(distance, bits) && fitsUnsigned(start + distance, bits)))
      return site.poison(moved, `an offset of ${distance} wraps the address around, which 'nusw' rules out`);
    if (has('nuw') && !fitsUnsigned(start + toUnsigned(BigInt(count), indexBits) * stride, bits))
      return site.poison(
        moved,
        `an offset of ${distance}, as unsigned, wraps the address around, which 'nuw' rules out`,
      );
    return moved;
  };
}

/** How far it moves, where that is known and surely stays inside a stack slot, so that no flag needs a check. */
function safeDistance({ base, result }: Address, steps: readonly Step[], code: Assembler): number | undefined {
  const places = stackPlaces(code);
  const place = places.get(base);
  if (!place || result.type !== base.type) return undefined;
  let { offset } = place;
  for (const { index, stride } of steps) {
    const count = typeof index === 'number' ? index : code.knownValue(index);
    if (typeof count !== 'number' || count < 0) return undefined;
    offset += count * Number(stride);
  }
  if (offset > place.size) return undefined;
  places.set(result, { ...place, offset });
  return offset - place.offset;
}

export function emitElementAddress(op: Address, code: Assembler): void {
  const { memory, codecs } = code.machine;
  const base = scalarOf(op.base.type);
  const width = new Width(codecs.layout.pointer(base.kind === 'pointer' ? base.addressSpace : 0).width);
  const { most } = width;
  const isInBounds = (op.noWrapFlags & GepFlags.bits.inbounds_flag) !== 0;
  const leastDistance = op.noWrapFlags & GepFlags.bits.nuw ? 0 : -most;
  const to = code.slot(op.result);
  const [start, steps] = [code.slot(op.base), stepsOf(op, code)];
  const safe = safeDistance(op, steps, code);
  if (safe !== undefined) return code.emit((slots) => void (slots[to] = (slots[start] as number) + safe));
  for (const [position, step] of steps.entries()) {
    const from = position === 0 ? start : to;
    const by = typeof step.index === 'number' ? code.temporary(step.index) : code.slot(step.index);
    const stride = Number(step.stride);
    const general = onLanes(exactStep(op, memory, width, step), siteOf(op.operation));
    code.emit((slots) => {
      const address = slots[from];
      const index = slots[by];
      if (typeof address === 'number' && typeof index === 'number') {
        const distance = index * stride;
        const moved = address + distance;
        const isPlain = isInBounds ? memory.spans(address, moved) : address >= 0 && moved >= 0 && moved <= most;
        if (isPlain && distance >= leastDistance) return void (slots[to] = moved);
      }
      slots[to] = general(address, index);
    });
  }
}
