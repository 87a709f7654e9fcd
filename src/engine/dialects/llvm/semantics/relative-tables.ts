// `llvm.load.relative`, with which Clang reads a table of 32-bit distances from the table to other globals.
// Objects lie too far apart here for 32 bits, so an entry's lost high bits are taken from the table's initializer.
import type { Semantics } from '../../../interpreter/interfaces.ts';
import type { Machine } from '../../../interpreter/machine/machine.ts';
import { load } from '../../../interpreter/memory/codecs.ts';
import { defined, definedNumber, type Datum, type Scalar } from '../../../interpreter/values/datum.ts';
import { Width } from '../../../interpreter/values/integers.ts';
import type { Operation } from '../../../ir/operation.ts';
import { I32 } from '../../../ir/types/builtin-types.ts';
import type { Type } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import * as llvm from '../operations.ts';

const ENTRY_WIDTH = new Width(32);

function offsetOfPart({ codecs: { layout } }: Machine, type: Type, position: readonly number[]): number {
  let offset = 0n;
  for (const index of position) {
    if (type.kind === 'struct') {
      offset += layout.fieldOffsets(type)[index];
      type = type.fields[index];
    } else if (type.kind === 'array') {
      offset += BigInt(index) * layout.allocSize(type.element);
      type = type.element;
    }
  }
  return Number(offset);
}

/** By offset, each entry that is a truncated difference, as it was before the truncation. */
function fullDistances(machine: Machine, table: Operation): Map<number, Datum> {
  const distances = new Map<number, Datum>();
  const initializer = llvm.Global.match(table)?.initializer;
  if (!initializer?.first) return distances;
  const valueOf = machine.linker.valuesIn(initializer);
  const parts: [part: Value, offset: number][] = [[initializer.first.last!.operands[0], 0]];
  for (let next; (next = parts.pop());) {
    const [{ definingOp, type }, offset] = next;
    const insertion = llvm.InsertValue.match(definingOp);
    const wide = definingOp?.definition === llvm.Trunc ? definingOp.operands[0] : undefined;
    // The container comes off the list first, so that a later insertion overrides an earlier one.
    if (insertion)
      parts.push(
        [insertion.value, offset + offsetOfPart(machine, type, insertion.position)],
        [insertion.container, offset],
      );
    else if (type === I32 && wide?.definingOp?.definition === llvm.Sub) distances.set(offset, valueOf(wide));
  }
  return distances;
}

export const loadRelative: Semantics = ({ operation: { operands, results } }, code) => {
  const { machine } = code;
  const { memory, codecs, linker } = machine;
  const [codec, pointerWidth] = [codecs.of(I32), new Width(codecs.layout.pointer().width)];
  const tables = new Map<Operation, Map<number, Datum>>();

  const widened = (entry: Scalar, address: number): Scalar => {
    const object = memory.objectAt(address)!;
    const table = linker.ownerOf(object);
    if (!table) return entry;
    if (!tables.has(table)) tables.set(table, fullDistances(machine, table));
    const full = tables.get(table)!.get(address - object.base);
    // The program may have overwritten the entry.
    return typeof full === 'number' && ENTRY_WIDTH.wrap(full) === entry ? full : entry;
  };

  code.compute(results[0], operands, (pointer, offset) => {
    const base = definedNumber(pointer, 'accessing memory through');
    const address = base + definedNumber(offset, 'indexing with');
    const entry = defined(load(memory, codec, address), 'a relative pointer that is');
    return pointerWidth.wrap(base + Number(widened(entry, address)));
  });
};
