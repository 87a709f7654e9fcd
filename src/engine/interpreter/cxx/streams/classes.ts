// The stream classes as wholes: their layouts, vtables and constructors, and `std::cout` and its kin.
import type { Machine } from '../../machine/machine.ts';
import type { Call, RuntimeFunction, RuntimeFunctions } from '../../runtime/call.ts';
import { functionAddress } from '../exceptions.ts';
import { stringAt } from '../strings.ts';
import { pointer, staticObject, staticTable, wordsOf } from '../words.ts';
import {
  bufferVtable,
  newConsoleBuffer,
  OPEN_MODE,
  STRING_BUFFER_WORDS,
  stringAccessors,
  StringBuffer,
} from './buffers.ts';
import { Ios, IOS_SIZE } from './ios.ts';

const WORD = 8;

/** For each part of an object: the offsets to its `std::ios` and to the whole, a type, and two destructors. */
const VTABLE_WORDS = 5;
const ADDRESS_POINT = 3;

interface StreamClass {
  readonly name: string;
  /** The offsets of the parts that have vtable pointers. `std::ios` is the last. */
  readonly parts: readonly number[];
  /** The offset of its `std::stringbuf`. */
  readonly buffer?: number;
  /** What it adds to the mode that it is opened in. */
  readonly mode: number;
  /** The table that constructors and destructors take their vtable pointers from, as indices of parts. */
  readonly vtt: readonly number[];
}

const OSTREAM: StreamClass = { name: 'ostream', parts: [0, 8], mode: OPEN_MODE.out, vtt: [0, 1] };
const ISTREAM: StreamClass = { name: 'istream', parts: [0, 16], mode: OPEN_MODE.in, vtt: [0, 1] };
const IOSTREAM: StreamClass = { name: 'iostream', parts: [0, 16, 24], mode: 0, vtt: [0, 0, 2, 1, 2, 2, 1] };

function withString(base: StreamClass, name: string): StreamClass {
  const buffer = base.parts.at(-1)!;
  const parts = base.parts.with(-1, buffer + STRING_BUFFER_WORDS * WORD);
  const vtt = [
    0,
    ...base.vtt,
    ...parts
      .map((_, i) => i)
      .slice(1)
      .reverse(),
  ];
  return { name, parts, buffer, mode: base.mode, vtt };
}

const CLASSES: readonly StreamClass[] = [
  OSTREAM,
  ISTREAM,
  IOSTREAM,
  withString(OSTREAM, 'ostringstream'),
  withString(ISTREAM, 'istringstream'),
  withString(IOSTREAM, 'stringstream'),
];

function destroy(call: Call, { buffer }: StreamClass, stream: number): void {
  if (buffer) new StringBuffer(call, stream + buffer).string.dispose();
}

function vtableOf(machine: Machine, type: StreamClass): number {
  const { name, parts } = type;
  const destructor = (offset: number, deletes: boolean): number =>
    functionAddress(machine, `${deletes ? 'delete ' : '~'}${name} from ${offset}`, (call) => {
      const stream = pointer(call, 0) - offset;
      destroy(call, type, stream);
      if (deletes) call.memory.free(stream, call.span);
    });
  return staticTable(machine, `vtable of ${name}`, () =>
    parts.flatMap((offset) => [
      parts.at(-1)! - offset,
      0 - offset,
      0,
      destructor(offset, false),
      destructor(offset, true),
    ]),
  );
}

function vtablePointer(machine: Machine, type: StreamClass, part: number): number {
  return vtableOf(machine, type) + (part * VTABLE_WORDS + ADDRESS_POINT) * WORD;
}

function construct(machine: Machine, type: StreamClass, stream: number, buffer: number): void {
  const ios = type.parts.at(-1)!;
  machine.memory.fill(stream, type.buffer ?? ios, 0);
  type.parts.forEach((offset, part) => wordsOf(machine).set(stream + offset, 0, vtablePointer(machine, type, part)));
  new Ios(machine, stream + ios).initialize(buffer);
}

function membersOf(type: StreamClass): RuntimeFunctions {
  const { name, buffer } = type;
  const [qualified, constructor] = [`std::${name}`, `std::${name}::${name}`];
  const destructor: RuntimeFunctions = { [`${qualified}::~${name}`]: (call) => destroy(call, type, pointer(call, 0)) };
  if (!buffer) {
    const over: RuntimeFunction = (call) => construct(call.machine, type, pointer(call, 0), pointer(call, 1));
    return { ...destructor, [`${constructor}(std::streambuf*)`]: over };
  }
  const open = (call: Call, text: string, mode: number): void => {
    const stream = pointer(call, 0);
    construct(call.machine, type, stream, stream + buffer);
    new StringBuffer(call, stream + buffer).construct(text, mode | type.mode);
  };
  const fromString: RuntimeFunction = (call) => open(call, stringAt(call, 1).text(), call.size(2));
  return {
    ...destructor,
    ...stringAccessors(qualified, buffer),
    [`${constructor}()`]: (call) => open(call, '', type.mode || OPEN_MODE.in | OPEN_MODE.out),
    [`${constructor}(std::_Ios_Openmode)`]: (call) => open(call, '', call.size(1)),
    [`${constructor}(std::string const&, std::_Ios_Openmode)`]: fromString,
    [`${constructor}(std::string&&, std::_Ios_Openmode)`]: fromString,
    [`${qualified}::rdbuf`]: (call) => pointer(call, 0) + buffer,
  };
}

export const STREAM_CLASSES: RuntimeFunctions = Object.fromEntries(
  CLASSES.flatMap((type) => Object.entries(membersOf(type))),
);

const STANDARD_STREAMS = new Map([
  ['std::cin', 'stdin'],
  ['std::cout', 'stdout'],
  ['std::cerr', 'stderr'],
  ['std::clog', 'stderr'],
] as const);

/** A standard stream, or a table of a stream class, by its demangled name. */
export function streamObject(machine: Machine, name: string): number | undefined {
  for (const [standard, stream] of STANDARD_STREAMS) {
    if (name !== standard) continue;
    const type = stream === 'stdin' ? ISTREAM : OSTREAM;
    const address = staticObject(machine, type.parts.at(-1)! + IOS_SIZE);
    construct(machine, type, address, newConsoleBuffer(machine, stream));
    return address;
  }
  const [, table, owner] = /^(vtable|VTT) for std::(\w+)$/.exec(name) ?? [];
  if (owner === 'streambuf' || owner === 'stringbuf') return bufferVtable(machine, owner);
  // An object has this one only while it is being made or destroyed.
  if (owner === 'ios') return staticTable(machine, name, () => [0, 0, 0, 0]);
  const type = CLASSES.find((known) => known.name === owner);
  if (!type || table === 'vtable') return type && vtableOf(machine, type);
  return staticTable(machine, name, () => type.vtt.map((part) => vtablePointer(machine, type, part)));
}
