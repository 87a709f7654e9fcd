// What lies behind the pointers of a paused program. Memory has no types, so they come from what made or uses it.
import type { Type } from '../ir/types/types.ts';
import type { Value } from '../ir/value.ts';
import { NO_SPAN, type Span } from '../support/span.ts';
import type { TypedDatum } from './entry-call.ts';
import type { Grid } from './grid.ts';
import { AccessedType, AllocatedType } from './interfaces.ts';
import type { Machine } from './machine/machine.ts';
import type { Frame } from './machine/routine.ts';
import type { Allocation } from './memory/allocation.ts';
import { ranked } from './memory/descriptors.ts';
import { objectText, ValueWriter } from './value-text.ts';
import type { Datum } from './values/datum.ts';

/** A value on one line, and for a pointer the start of what it points to. */
export interface Glance {
  readonly text: string;
  /** Whether a closer look can tell more. */
  readonly hasMore: boolean;
}

export interface CloseLook {
  readonly text: string;
  /** Of a tensor or a memref. */
  readonly grid: Grid | undefined;
  /** All that can be reached from the value. The texts number them from 1, in this order. */
  readonly objects: readonly ObjectContents[];
  /** Whether it has hit the limit on items or on objects. */
  readonly isCut: boolean;
}

export interface ObjectContents {
  readonly title: string;
  /** Of its elements. Absent where nothing tells it, and the text then has its bytes. */
  readonly type: Type | undefined;
  readonly text: string;
}

const ITEMS_AT_A_GLANCE = 32;
const ITEMS_AT_A_CLOSE_LOOK = 100_000;
const MOST_OBJECTS = 100;

/** Objects from one allocation site are taken to have one type, as the nodes of a list do. */
type AllocationSite = Span | Allocation;

export class MemoryInspector {
  private readonly machine: Machine;
  private readonly elementTypes = new Map<AllocationSite, Type>();
  private readonly declared = new Set<AllocationSite>();

  /** `args` are those that the run began with. */
  constructor(machine: Machine, args: readonly TypedDatum[]) {
    this.machine = machine;
    const declare = (site: AllocationSite, type: Type | undefined): void => {
      if (!type) return;
      this.elementTypes.set(site, type);
      this.declared.add(site);
    };
    machine.linker.module.walk((op) => declare(op.span, AllocatedType.of(op)));
    for (const { datum, type } of args) {
      if (type.kind === 'memref') declare(machine.memory.objectAt(ranked(datum).allocated)!, type.element);
    }
  }

  /** Gives a type to what `malloc` and its like have returned, by how the frame uses its pointers. */
  learnFrom({ routine, slots }: Frame): void {
    for (const [value, slot] of routine.slotOf) {
      const object = value.type.kind === 'pointer' ? this.readableAt(slots[slot]) : undefined;
      if (!object || this.declared.has(allocationSiteOf(object))) continue;
      for (const type of accessedTypes(value)) {
        const [stride, known] = [this.strideOf(type), this.elementTypes.get(allocationSiteOf(object))];
        const fits = object.size % stride === 0 && ((slots[slot] as number) - object.base) % stride === 0;
        // The larger type wins, so that a struct is not taken for its first field.
        if (fits && (!known || stride > this.strideOf(known))) this.elementTypes.set(allocationSiteOf(object), type);
      }
    }
  }

  glance(datum: Datum, type: Type): Glance {
    const writer = new ValueWriter(this.machine, { mostInAll: ITEMS_AT_A_GLANCE });
    const object = type.kind === 'pointer' ? this.readableAt(datum) : undefined;
    const own = writer.value(datum, type);
    const behind = object && this.contents(writer, object, (datum as number) - object.base);
    const hasGrid = (type.kind === 'tensor' || type.kind === 'memref') && own.startsWith('[');
    return { text: behind ? `${own} → ${behind}` : own, hasMore: hasGrid || writer.isCut || writer.objects.size > 0 };
  }

  closeLook(datum: Datum, type: Type): CloseLook {
    const writer = new ValueWriter(this.machine, { mostInAll: ITEMS_AT_A_CLOSE_LOOK, isSpacious: true });
    const text = writer.value(datum, type);
    const objects: ObjectContents[] = [];
    // The map grows during the loop, as the contents of one object point to others.
    for (const [object, number] of writer.objects) {
      if (number > MOST_OBJECTS) break;
      const title = `${objectText(this.machine, object)} #${number}`;
      objects.push({ title, type: this.elementTypeOf(object), text: this.contents(writer, object, 0) ?? '' });
    }
    const isCut = writer.isCut || writer.objects.size > MOST_OBJECTS;
    return { text, grid: this.grid({ datum, type }), objects, isCut };
  }

  grid({ datum, type }: TypedDatum): Grid | undefined {
    return new ValueWriter(this.machine, { mostInList: ITEMS_AT_A_GLANCE }).grid(datum, type);
  }

  /** From `offset` to the end of the object, or of the field or row that it lies in. Nothing outside the object. */
  private contents(writer: ValueWriter, object: Allocation, offset: number): string | undefined {
    if (offset < 0 || offset >= object.size) return undefined;
    let element = this.elementTypeOf(object);
    let [start, end] = [0, object.size];
    while (element) {
      const stride = this.strideOf(element);
      const within = (offset - start) % stride;
      if (within === 0) {
        const isSole = end - start === stride;
        return isSole
          ? writer.stored(object, offset, element)
          : writer.elements(object, offset, element, (end - offset) / stride);
      }
      start = offset - within;
      if (element.kind === 'array') [element, end] = [element.element, start + stride];
      else if (element.kind === 'struct') {
        const offsets = this.machine.codecs.layout.fieldOffsets(element).map(Number);
        const field = offsets.findLastIndex((at) => at <= within);
        element = element.fields[field];
        start += offsets[field];
        end = start + this.strideOf(element);
        if (offset >= end) break;
      } else break;
    }
    return writer.bytes(object, offset);
  }

  private elementTypeOf(object: Allocation): Type | undefined {
    const type = this.elementTypes.get(allocationSiteOf(object));
    return type && object.size % this.strideOf(type) === 0 ? type : undefined;
  }

  private strideOf(type: Type): number {
    const { codecs } = this.machine;
    return Number(codecs.layout.allocSize(codecs.lowered(type)));
  }

  private readableAt(address: Datum | undefined): Allocation | undefined {
    const object = address === undefined ? undefined : this.machine.memory.objectAt(address);
    return object?.liveness === 'live' && object.size > 0 ? object : undefined;
  }
}

function allocationSiteOf(object: Allocation): AllocationSite {
  return object.createdAt === NO_SPAN ? object : object.createdAt;
}

/** What is loaded, stored or stepped over through a pointer. */
export function accessedTypes(pointer: Value): Type[] {
  return pointer.users().flatMap((user) => AccessedType.of(user, pointer) ?? []);
}
