// The library's objects lie in the program's memory, where inlined code reads and writes them too.
import { I32, I8 } from '../../ir/types/builtin-types.ts';
import { PTR } from '../../ir/types/llvm-types.ts';
import type { ByteString } from '../../support/byte-string.ts';
import { NO_SPAN } from '../../support/span.ts';
import type { Machine } from '../machine/machine.ts';
import { load, store, type Codec } from '../memory/codecs.ts';
import type { Call } from '../runtime/call.ts';
import { definedNumber } from '../values/datum.ts';

/** Makes one for each run, when it is first asked for. */
export function perMachine<State>(make: (machine: Machine) => State): (machine: Machine) => State {
  const states = new WeakMap<Machine, State>();
  return (machine) => states.get(machine) ?? states.set(machine, make(machine)).get(machine)!;
}

/** Reads and writes the fields of one width. `index` counts fields of that width from the address. */
export class Fields {
  readonly size: number;
  private readonly machine: Machine;
  private readonly codec: Codec;

  constructor(machine: Machine, codec: Codec) {
    this.machine = machine;
    this.codec = codec;
    this.size = codec.size;
  }

  get(address: number, index: number = 0): number {
    const field = load(this.machine.memory, this.codec, address + index * this.size);
    return definedNumber(field, 'using an object of the C++ library that holds');
  }

  set(address: number, index: number, ...values: number[]): void {
    values.forEach((value, i) => store(this.machine.memory, this.codec, address + (index + i) * this.size, value));
  }
}

/** Pointers and sizes. */
export const wordsOf = perMachine((machine) => new Fields(machine, machine.codecs.of(PTR)));
export const intsOf = perMachine((machine) => new Fields(machine, machine.codecs.of(I32)));
export const charsOf = perMachine((machine) => new Fields(machine, machine.codecs.of(I8)));

export function pointer(call: Call, index: number): number {
  return Number(call.integer(index));
}

export function character(call: Call, index: number): ByteString {
  return String.fromCharCode(Number(call.integer(index)) & 0xff);
}

/** Zeros that last as long as the run. */
export function staticObject({ memory }: Machine, size: number): number {
  return memory.allocate(size, 'global', NO_SPAN).base;
}

/** Made once for each name. */
export function staticTable(machine: Machine, name: string, contents: () => readonly number[]): number {
  return machine.linker.remembered(name, () => {
    const [words, values] = [wordsOf(machine), contents()];
    const table = staticObject(machine, values.length * words.size);
    words.set(table, 0, ...values);
    return table;
  }) as number;
}

export function staticText(machine: Machine, text: ByteString): number {
  return machine.linker.remembered(`"${text}"`, () => {
    const address = staticObject(machine, text.length + 1);
    machine.memory.writeString(address, text);
    return address;
  }) as number;
}
