import type { Operation } from '../../ir/operation.ts';
import { I8, memRefType } from '../../ir/types/builtin-types.ts';
import { PTR } from '../../ir/types/llvm-types.ts';
import { DYNAMIC } from '../../ir/types/types.ts';
import { fromByteString } from '../../support/byte-string.ts';
import { descriptorOf, type TypedDatum } from '../entry-call.ts';
import type { Machine } from '../machine/machine.ts';
import type { Allocation } from '../memory/allocation.ts';
import { load } from '../memory/codecs.ts';
import { asDatum, described, type RankedMemRef } from '../memory/descriptors.ts';
import { loadTensor } from '../memory/tensor-buffers.ts';
import type { Datum, Lane, Scalar } from '../values/datum.ts';
import { Tensor } from '../values/tensor.ts';
import { mapScalars, scalarTypesOf } from '../values/parts.ts';
import type { Variable } from './inputs.ts';

/** Copies values out of a machine, in a form that another machine's can be compared with. */
export class Observer {
  readonly memory = new Map<string, TypedDatum | undefined>();
  readonly pointees = new Map<Scalar, string>();
  private readonly machine: Machine;
  private readonly names = new Map<Allocation | undefined, string>();
  private newObjects = 0;

  constructor(machine: Machine) {
    this.machine = machine;
  }

  share(name: string, buffer: TypedDatum): void {
    this.names.set(this.objectOf(buffer), name);
  }

  watch(name: string, buffer: TypedDatum): void {
    this.memory.set(name, this.objectOf(buffer)?.liveness === 'released' ? undefined : this.read(buffer));
  }

  /** At the source's type, since lowering makes an array of a memref. */
  watchGlobal({ name, type }: Variable, global: Operation): void {
    const { linker, memory, codecs } = this.machine;
    const address = linker.addressOf(global);
    const datum =
      type.kind === 'memref' ? asDatum(descriptorOf(address, type)) : load(memory, codecs.of(type), address);
    this.memory.set(name, this.read({ type, datum }));
  }

  read({ datum, type }: TypedDatum): TypedDatum {
    const { machine } = this;
    if (typeof datum !== 'object' && type.kind !== 'pointer') return { datum, type };
    const contents =
      type.kind === 'memref' ? loadTensor(machine, described(machine, datum, type), type.element) : datum;
    if (!scalarTypesOf(type).some(({ kind }) => kind === 'pointer')) return { type, datum: contents };
    mapScalars(contents, type, (lane, scalar) => {
      if (scalar.kind === 'pointer') this.follow(lane);
      return lane;
    });
    return { type, datum: contents };
  }

  /** An object that the call has made is known by the order in which it is met, and its bytes count too. */
  private follow(address: Lane): void {
    const { memory, linker, codecs } = this.machine;
    const object = memory.objectAt(address);
    if (!object) return;
    const symbol = linker.nameOf(object);
    if (symbol !== undefined) this.names.set(object, `@${fromByteString(symbol)}`);
    else if (!this.names.has(object) && object.liveness !== 'live') this.names.set(object, 'a dead object');
    else if (!this.names.has(object)) {
      const name = `new object ${++this.newObjects}`;
      const type = memRefType(linker.module.context, [DYNAMIC], I8);
      // An address among the bytes differs from one side to the other, and is left out.
      const byteAt = (offset: number): Datum =>
        this.holdsAddress(object, offset) ? 0 : codecs.of(I8).read(object, offset);
      this.names.set(object, name);
      this.memory.set(name, { type, datum: Tensor.generate([object.size], byteAt) });
    }
    const offset = (address as number) - object.base;
    const shift = offset === 0 ? '' : ` ${offset < 0 ? '-' : '+'} ${Math.abs(offset)}`;
    this.pointees.set(address as number, this.names.get(object)! + shift);
  }

  private holdsAddress(object: Allocation, offset: number): boolean {
    const codec = this.machine.codecs.of(PTR);
    const start = offset - (offset % codec.stride);
    if (start + codec.size > object.size) return false;
    const word = codec.read(object, start);
    const target = this.machine.memory.objectAt(word);
    return !!target && this.machine.memory.spans(target.base, word as number);
  }

  private objectOf({ datum, type }: TypedDatum): Allocation | undefined {
    const isRanked = type.kind === 'memref' && type.isRanked;
    return isRanked ? this.machine.memory.objectAt((datum as RankedMemRef)[0]) : undefined;
  }
}
