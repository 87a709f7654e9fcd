import { quotedType } from '../../ir/text/style.ts';
import { bitWidth } from '../../ir/types/queries.ts';
import type { Type } from '../../ir/types/types.ts';
import type { ByteString } from '../../support/byte-string.ts';
import type { FloatFormat } from '../../support/float/formats.ts';
import type { Span } from '../../support/span.ts';
import type { Coroutine, Machine } from '../machine/machine.ts';
import type { CallSite } from '../machine/routine.ts';
import type { Memory } from '../memory/memory.ts';
import { undefinedBehaviour } from '../stops.ts';
import { defined, isAggregate, type Datum, type Lane, type Scalar } from '../values/datum.ts';
import { Width } from '../values/integers.ts';
import { Tensor } from '../values/tensor.ts';
import type { Argument } from './varargs.ts';

/** An integer result is cut to the width that the caller declared. */
export type RuntimeFunction = (call: Call) => Datum | void | Coroutine<Datum | void>;

export type RuntimeFunctions = Readonly<Record<string, RuntimeFunction>>;

/** A call to a function of the runtime. Its arguments are checked, since the program declared the function itself. */
export class Call {
  readonly machine: Machine;
  readonly memory: Memory;
  readonly name: string;
  readonly args: readonly Datum[];
  readonly site: CallSite;

  constructor(machine: Machine, name: string, args: readonly Datum[], site: CallSite) {
    this.machine = machine;
    this.memory = machine.memory;
    this.name = name;
    this.args = args;
    this.site = site;
  }

  get span(): Span {
    return this.site.op.span;
  }

  /** An integer or a pointer. */
  integer(index: number): Scalar {
    return defined(this.integerLane(index), `calling '${this.name}' with`);
  }

  /** An unsigned count of bytes or items. */
  size(index: number): number {
    const value = this.integer(index);
    return Number(new Width(bitWidth(this.site.argumentTypes[index]) || 64).unsigned(value));
  }

  string(index: number, most?: number): ByteString {
    return this.memory.readString(this.integer(index), most);
  }

  /** For printing, where poison only warns. */
  shownInteger(index: number): Scalar {
    return this.machine.shown(this.integerLane(index), this.span);
  }

  shownReal(index: number): { format: FloatFormat; value: Scalar } {
    const { lane, format } = this.realLane(index);
    return { format, value: this.machine.shown(lane, this.span) };
  }

  realLane(index: number): { format: FloatFormat; lane: Lane } {
    const type = this.site.argumentTypes[index];
    if (type?.kind !== 'float') throw this.mismatch(index, 'a float', type);
    return { format: type.format, lane: this.args[index] as Lane };
  }

  /** The arguments from `first` on. */
  rest(first: number): Argument[] {
    return this.args.slice(first).map((datum, i) => ({ datum, type: this.site.argumentTypes[first + i] }));
  }

  /** The same call as one of another function, which lacks `count` arguments from `first` on. */
  as(name: string, first: number, count: number): Call {
    const argumentTypes = this.site.argumentTypes.toSpliced(first, count);
    return new Call(this.machine, name, this.args.toSpliced(first, count), { ...this.site, argumentTypes });
  }

  private integerLane(index: number): Lane {
    const [type, datum] = [this.site.argumentTypes[index], this.args[index]];
    if (!type || type.kind === 'float' || isAggregate(datum) || datum instanceof Tensor)
      throw this.mismatch(index, 'an integer or a pointer', type);
    return datum;
  }

  private mismatch(index: number, wanted: string, found: Type | undefined): Error {
    const given = found ? `is given ${quotedType(found)}` : 'is given none';
    return undefinedBehaviour(`'${this.name}' reads ${wanted} as argument ${index + 1}, and ${given}`);
  }
}
