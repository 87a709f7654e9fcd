// `std::ios`, the virtual base of every stream: its format, its state and its buffer.
import type { ByteString } from '../../../support/byte-string.ts';
import type { Machine } from '../../machine/machine.ts';
import type { Call, RuntimeFunction, RuntimeFunctions } from '../../runtime/call.ts';
import { callAt } from '../exceptions.ts';
import { standardException } from '../standard-exceptions.ts';
import { character, charsOf, intsOf, perMachine, pointer, staticObject, wordsOf } from '../words.ts';
import { bufferAt, type StreamBuffer } from './buffers.ts';

// prettier-ignore
const FLAG = {
  boolalpha: 0x1, dec: 0x2, fixed: 0x4, hex: 0x8, internal: 0x10, left: 0x20, oct: 0x40, right: 0x80, scientific: 0x100,
  showbase: 0x200, showpoint: 0x400, showpos: 0x800, skipws: 0x1000, uppercase: 0x4000,
};

const BASE_FIELD = FLAG.dec | FLAG.hex | FLAG.oct;
export const STATE = { good: 0, bad: 1, eof: 2, fail: 4 };
export const IOS_SIZE = 264;

/** The offset of each field that inlined code uses, and what reads fields of its width. */
const FIELDS = {
  precision: [8, wordsOf],
  width: [16, wordsOf],
  flags: [24, intsOf],
  exceptions: [28, intsOf],
  state: [32, intsOf],
  tie: [216, wordsOf],
  fill: [224, charsOf],
  hasFill: [225, charsOf],
  buffer: [232, wordsOf],
  ctype: [240, wordsOf],
} as const;

type Field = keyof typeof FIELDS;

/** Where a stream's vtable says how far off its `std::ios` is. */
const BASE_OFFSET = -3;

const CTYPE = { size: 576, isWidenReady: 56, widened: 57, narrowed: 313 };

/** `std::endl` and `fill` pass characters through the tables of this facet, in which each stands for itself. */
const ctypeOf = perMachine((machine) => {
  const facet = staticObject(machine, CTYPE.size);
  const identity = Array.from({ length: 256 }, (_, byte) => byte);
  charsOf(machine).set(facet, CTYPE.isWidenReady, 1);
  for (const table of [CTYPE.widened, CTYPE.narrowed]) machine.memory.overwrite(facet + table, 256).set(identity);
  return facet;
});

export class Ios {
  readonly address: number;
  private readonly machine: Machine;

  constructor(machine: Machine, address: number) {
    this.machine = machine;
    this.address = address;
  }

  static ofStream(machine: Machine, stream: number): Ios {
    const words = wordsOf(machine);
    return new Ios(machine, stream + words.get(words.get(stream), BASE_OFFSET));
  }

  get(field: Field): number {
    const [offset, fieldsOf] = FIELDS[field];
    return fieldsOf(this.machine).get(this.address + offset);
  }

  /** Gives what it was. */
  exchange(field: Field, value: number): number {
    const old = this.get(field);
    this.set({ [field]: value });
    return old;
  }

  set(values: Partial<Record<Field, number>>): void {
    for (const [field, value] of Object.entries(values)) {
      const [offset, fieldsOf] = FIELDS[field as Field];
      fieldsOf(this.machine).set(this.address + offset, 0, value);
    }
  }

  has(flag: keyof typeof FLAG): boolean {
    return (this.get('flags') & FLAG[flag]) !== 0;
  }

  get fill(): ByteString {
    return String.fromCharCode(this.get('fill') & 0xff);
  }

  /** Nothing where the flags name none. */
  get radix(): number | undefined {
    const base = this.get('flags') & BASE_FIELD;
    return base === 0 ? undefined : base === FLAG.hex ? 16 : base === FLAG.oct ? 8 : 10;
  }

  initialize(buffer: number): void {
    this.set({ precision: 6, width: 0, flags: FLAG.skipws | FLAG.dec, fill: ' '.charCodeAt(0), hasFill: 1, tie: 0 });
    this.set({ buffer, state: buffer ? STATE.good : STATE.bad, exceptions: 0, ctype: ctypeOf(this.machine) });
  }

  buffer(call: Call): StreamBuffer {
    return bufferAt(call, this.get('buffer'));
  }

  /** It throws for the states that the program has asked it to. */
  clear(call: Call, state: number): void {
    this.set({ state: this.get('buffer') ? state : state | STATE.bad });
    if (this.get('state') & this.get('exceptions'))
      throw standardException(call, 'ios_base::failure', 'basic_ios::clear: iostream error');
  }

  addState(call: Call, state: number): void {
    if (state !== STATE.good) this.clear(call, this.get('state') | state);
  }
}

const self = (call: Call): Ios => new Ios(call.machine, pointer(call, 0));
const isIn = (call: Call, states: number): boolean => (self(call).get('state') & states) !== 0;
const hasFailed = (call: Call): boolean => isIn(call, STATE.fail | STATE.bad);

function copyFormat(call: Call): number {
  const [target, source] = [self(call), new Ios(call.machine, pointer(call, 1))];
  for (const field of ['precision', 'width', 'flags', 'exceptions', 'tie', 'fill'] as const)
    target.set({ [field]: source.get(field) });
  return target.address;
}

const MEMBERS: RuntimeFunctions = {
  init: (call) => self(call).initialize(pointer(call, 1)),
  'ios(std::streambuf*)': (call) => self(call).initialize(pointer(call, 1)),
  'ios()': (call) => self(call).initialize(0),
  '~ios': () => {},
  rdstate: (call) => self(call).get('state'),
  good: (call) => Number(self(call).get('state') === STATE.good),
  eof: (call) => Number(isIn(call, STATE.eof)),
  bad: (call) => Number(isIn(call, STATE.bad)),
  fail: (call) => Number(hasFailed(call)),
  'operator!': (call) => Number(hasFailed(call)),
  'operator bool': (call) => Number(!hasFailed(call)),
  'operator void*': (call) => (hasFailed(call) ? 0 : pointer(call, 0)),
  clear: (call) => self(call).clear(call, call.size(1)),
  setstate: (call) => self(call).addState(call, call.size(1)),
  'exceptions()': (call) => self(call).get('exceptions'),
  exceptions(call) {
    self(call).set({ exceptions: call.size(1) });
    self(call).clear(call, self(call).get('state'));
  },
  'tie()': (call) => self(call).get('tie'),
  tie: (call) => self(call).exchange('tie', pointer(call, 1)),
  'rdbuf()': (call) => self(call).get('buffer'),
  rdbuf(call) {
    const old = self(call).exchange('buffer', pointer(call, 1));
    self(call).clear(call, STATE.good);
    return old;
  },
  'fill()': (call) => self(call).get('fill'),
  fill: (call) => self(call).exchange('fill', character(call, 1).charCodeAt(0)),
  widen: (call) => call.integer(1),
  narrow: (call) => call.integer(1),
  copyfmt: copyFormat,
};

/** What each of <iomanip>'s objects does to a stream, given the one number that it holds. */
const MANIPULATORS: Readonly<Record<string, (ios: Ios, value: number) => void>> = {
  _Setw: (ios, width) => ios.set({ width }),
  _Setprecision: (ios, precision) => ios.set({ precision }),
  '_Setfill<char>': (ios, fill) => ios.set({ fill }),
  _Setiosflags: (ios, flags) => ios.set({ flags: ios.get('flags') | flags }),
  _Resetiosflags: (ios, flags) => ios.set({ flags: ios.get('flags') & ~flags }),
  _Setbase: (ios, radix) =>
    ios.set({ flags: (ios.get('flags') & ~BASE_FIELD) | ({ 8: FLAG.oct, 10: FLAG.dec, 16: FLAG.hex }[radix] ?? 0) }),
};

/** The overloads of `<<` or `>>` that pass no characters. */
export function manipulating(stream: string, operator: string): RuntimeFunctions {
  const iosOf = (call: Call): Ios => Ios.ofStream(call.machine, pointer(call, 0));
  const calling = (type: string, target: (call: Call) => number): RuntimeFunctions => ({
    *[`${stream}::${operator}(${type}& (*)(${type}&))`](call: Call) {
      yield callAt(call.machine, call.integer(1), [target(call)]);
      return call.integer(0);
    },
  });
  const setting = Object.entries(MANIPULATORS).map(([type, apply]): [string, RuntimeFunction] => [
    `std::${operator}(${stream}&, std::${type})`,
    (call) => {
      apply(iosOf(call), Number(call.integer(1)));
      return call.integer(0);
    },
  ]);
  return {
    ...Object.fromEntries(setting),
    ...calling(stream, (call) => pointer(call, 0)),
    ...calling('std::ios', (call) => iosOf(call).address),
    ...calling('std::ios_base', (call) => iosOf(call).address),
  };
}

export const isSentryReady: RuntimeFunction = (call) => charsOf(call.machine).get(pointer(call, 0));

/** There is one locale, C's, so such an object holds nothing. */
const makeLocale: RuntimeFunction = (call) => wordsOf(call.machine).set(pointer(call, 0), 0, 0);

export const IOS: RuntimeFunctions = {
  ...Object.fromEntries(Object.entries(MEMBERS).map(([name, run]) => [`std::ios::${name}`, run])),
  'std::ios_base::ios_base': (call) =>
    call.memory.fill(pointer(call, 0) + FIELDS.precision[0], FIELDS.tie[0] - FIELDS.precision[0], 0),
  'std::ios_base::~ios_base': () => {},
  'std::ios_base::Init::Init': () => {},
  'std::ios_base::Init::~Init': () => {},
  'std::ios_base::sync_with_stdio': () => 1,
  'std::locale::locale()': makeLocale,
  'std::locale::locale(std::locale const&)': makeLocale,
  'std::locale::~locale': () => {},
  // `std::use_facet<std::ctype<char>>`, which only its template argument tells from those for other facets.
  _ZSt9use_facetISt5ctypeIcEERKT_RKSt6locale: ({ machine }) => ctypeOf(machine),
  'std::ctype<char>::_M_widen_init': () => {},
};
