// The members of `std::string` that the compiled library holds. Unoptimized code calls nearly all of them there.
import type { ByteString } from '../../support/byte-string.ts';
import type { Call, RuntimeFunction, RuntimeFunctions } from '../runtime/call.ts';
import type { Datum } from '../values/datum.ts';
import { standardException } from './standard-exceptions.ts';
import { CAPACITY, DATA, grownCapacity, LENGTH, MAX_LENGTH, sizeText, StringObject } from './string-object.ts';
import { character, pointer, wordsOf } from './words.ts';

type Member = (self: StringObject, call: Call) => Datum | StringObject | void;
type Members = Readonly<Record<string, Member>>;

/** Reads a text from the arguments, starting with the one at `first`. */
type TextReader = (call: Call, first: number) => ByteString;

export const NPOS = -1;

export const stringAt = (call: Call, index: number): StringObject => new StringObject(call, pointer(call, index));

const whole: TextReader = (call, first) => stringAt(call, first).text();
const counted: TextReader = (call, first) => call.memory.readText(pointer(call, first), call.size(first + 1));
const between: TextReader = (call, first) =>
  call.memory.readText(pointer(call, first), pointer(call, first + 1) - pointer(call, first));

function repeated(call: Call, count: number, filler: ByteString): ByteString {
  // Room for it is tried first, so that an absurd count fails as it does in the program.
  call.memory.free(stringAt(call, 0).allocate(count), call.span);
  return filler.repeat(count);
}

function part(call: Call, first: number, most: number): ByteString {
  const source = stringAt(call, first);
  return source.text(source.checked(call.size(first + 1), memberName(call)), most);
}

/** As the messages of exceptions spell it. */
function memberName({ name }: Call): string {
  return `basic_string::${/^std::string::(\w+)/.exec(name)![1].replace(/^string$/, 'basic_string')}`;
}

/** The ways in which members take a text, by their parameters. */
const TEXTS: Readonly<Record<string, TextReader>> = {
  'std::string const&': whole,
  'std::string&&': whole,
  'std::string const&, size_t': (call, first) => part(call, first, Infinity),
  'std::string const&, size_t, size_t': (call, first) => part(call, first, call.size(first + 2)),
  'char const*': (call, first) => call.string(first),
  'char const*, size_t': counted,
  'std::initializer_list<char>': counted,
  'std::string::__sv_wrapper': (call, first) => call.memory.readText(pointer(call, first + 1), call.size(first)),
  'size_t, char': (call, first) => repeated(call, call.size(first), character(call, first + 1)),
  char: character,
  'iterator, iterator': between,
  'char*, char*': between,
  'char const*, char const*': between,
};

/** One overload for each way to pass a text, which comes after the `leading` parameters. */
function takingText(
  name: string,
  leading: readonly string[],
  run: (self: StringObject, text: ByteString, call: Call) => ReturnType<Member>,
): Members {
  const overloads = Object.entries(TEXTS).map(([parameters, read]): [string, Member] => [
    `${name}(${[...leading, parameters].join(', ')})`,
    (self, call) => run(self, read(call, 1 + leading.length), call),
  ]);
  return Object.fromEntries(overloads);
}

const position = (self: StringObject, call: Call): number => self.checked(call.size(1), memberName(call));
const offset = (self: StringObject, call: Call): number => pointer(call, 1) - self.data;
const distance = (call: Call): number => pointer(call, 2) - pointer(call, 1);

function replace(self: StringObject, text: ByteString, call: Call): StringObject {
  const start = position(self, call);
  return self.splice(start, self.limit(start, call.size(2)), text);
}

/** Gives an iterator to where the change is. */
function spliceAtIterator(self: StringObject, call: Call, removed: number, text: ByteString): number {
  const start = offset(self, call);
  return self.splice(start, removed, text).data + start;
}

/** The difference of the first bytes that differ, or else of the lengths. */
function compare(left: Uint8Array, right: ByteString): number {
  for (let at = 0; at < left.length && at < right.length; at++)
    if (left[at] !== right.charCodeAt(at)) return left[at] - right.charCodeAt(at);
  return left.length - right.length;
}

function resize(self: StringObject, call: Call, filler: ByteString): void {
  const length = call.size(1);
  if (length > self.length) self.append(repeated(call, length - self.length, filler));
  else self.setLength(length);
}

function moveAssign(self: StringObject, call: Call): StringObject {
  const other = stringAt(call, 1);
  if (other.isLocal || other.address === self.address) {
    self.assign(other.text());
    other.setLength(0);
  } else {
    self.dispose();
    self.constructByMoving(other);
  }
  return self;
}

function swap(self: StringObject, call: Call): void {
  const other = stringAt(call, 1);
  if (other.address === self.address) return;
  const room = call.memory.allocate(4 * wordsOf(call.machine).size, 'stack', call.span);
  const spare = new StringObject(call, room.base);
  spare.constructByMoving(self);
  self.constructByMoving(other);
  other.constructByMoving(spare);
  call.memory.release(room, call.span);
}

const CHANGES: Members = {
  ...takingText('string', [], (self, text) => void self.construct(text)),
  'string()': (self) => void self.construct(''),
  'string(std::string&&)': (self, call) => self.constructByMoving(stringAt(call, 1)),
  '~string()': (self) => self.dispose(),
  ...takingText('operator=', [], (self, text) => self.assign(text)),
  ...takingText('assign', [], (self, text) => self.assign(text)),
  'operator=(std::string&&)': moveAssign,
  'assign(std::string&&)': moveAssign,
  ...takingText('operator+=', [], (self, text) => self.append(text)),
  ...takingText('append', [], (self, text) => self.append(text)),
  push_back: (self, call) => self.append(character(call, 1)),
  pop_back: (self) => self.setLength(self.length - 1),
  ...takingText('insert', ['size_t'], (self, text, call) => self.splice(position(self, call), 0, text)),
  ...takingText('insert', ['iterator'], (self, text, call) => spliceAtIterator(self, call, 0, text)),
  ...takingText('replace', ['size_t', 'size_t'], replace),
  ...takingText('replace', ['iterator', 'iterator'], (self, text, call) =>
    self.splice(offset(self, call), distance(call), text),
  ),
  'erase(size_t, size_t)': (self, call) => replace(self, '', call),
  'erase(iterator)': (self, call) => spliceAtIterator(self, call, 1, ''),
  'erase(iterator, iterator)': (self, call) => spliceAtIterator(self, call, distance(call), ''),
  clear: (self) => self.setLength(0),
  'resize(size_t)': (self, call) => resize(self, call, '\0'),
  'resize(size_t, char)': (self, call) => resize(self, call, character(call, 2)),
  'reserve(size_t)': (self, call) => self.reserve(call.size(1)),
  'reserve()': (self) => self.shrink(),
  shrink_to_fit: (self) => self.shrink(),
  swap,
};

function at(self: StringObject, call: Call): number {
  const index = call.size(1);
  if (index < self.length) return self.data + index;
  const message = `basic_string::at: __n (which is ${sizeText(index)}) >= this->size() (which is ${self.length})`;
  throw standardException(call, 'out_of_range', message);
}

const start: Member = (self) => self.data;
const end: Member = (self) => self.data + self.length;

const QUERIES: Members = {
  ...Object.fromEntries(['data', 'c_str', 'begin', 'cbegin', 'front', '_M_data()'].map((name) => [name, start])),
  end,
  cend: end,
  back: (self) => self.data + self.length - 1,
  'operator[]': (self, call) => self.data + call.size(1),
  at,
  size: (self) => self.length,
  length: (self) => self.length,
  empty: (self) => Number(self.length === 0),
  capacity: (self) => self.capacity,
  max_size: () => MAX_LENGTH,
  'operator std::string_view': (self) => [self.length, self.data],
  ...takingText('compare', [], (self, text) => compare(self.bytes, text)),
  ...takingText('compare', ['size_t', 'size_t'], (self, text, call) =>
    compare(self.bytes.subarray(position(self, call), call.size(1) + call.size(2)), text),
  ),
  copy(self, call) {
    const text = self.text(self.checked(call.size(3), memberName(call)), call.size(2));
    call.memory.writeString(call.integer(1), text);
    return text.length;
  },
};

type Test = (bytes: Uint8Array, at: number, text: ByteString) => boolean;

const startsWith: Test = (bytes, at, text) => {
  for (let i = 0; i < text.length; i++) if (bytes[at + i] !== text.charCodeAt(i)) return false;
  return true;
};
const isAmong: Test = (bytes, at, text) => at < bytes.length && text.includes(String.fromCharCode(bytes[at]));
const isNotAmong: Test = (bytes, at, text) => at < bytes.length && !isAmong(bytes, at, text);

/** The position to start from is the second parameter, and a count comes after it. */
const SOUGHT: Readonly<Record<string, TextReader>> = {
  'std::string const&, size_t': whole,
  'char const*, size_t': TEXTS['char const*'],
  'char, size_t': character,
  'char const*, size_t, size_t': (call) => call.memory.readText(pointer(call, 1), call.size(3)),
};

function searching(name: string, step: 1 | -1, holds: Test): Members {
  const overloads = Object.entries(SOUGHT).map(([parameters, read]): [string, Member] => [
    `${name}(${parameters})`,
    ({ bytes }, call) => {
      const text = read(call, 1);
      const first = step > 0 ? call.size(2) : Math.min(call.size(2), bytes.length);
      for (let at = first; at >= 0 && at <= bytes.length; at += step) if (holds(bytes, at, text)) return at;
      return NPOS;
    },
  ]);
  return Object.fromEntries(overloads);
}

const SEARCHES: Members = {
  ...searching('find', 1, startsWith),
  ...searching('rfind', -1, startsWith),
  ...searching('find_first_of', 1, isAmong),
  ...searching('find_last_of', -1, isAmong),
  ...searching('find_first_not_of', 1, isNotAmong),
  ...searching('find_last_not_of', -1, isNotAmong),
};

const setting =
  (field: number): Member =>
  ({ address }, call) =>
    wordsOf(call.machine).set(address, field, pointer(call, 1));

/** What the public members call, where those are inlined or are templates. */
const PRIVATE: Members = {
  '_M_data(char*)': setting(DATA),
  '_Alloc_hider::_Alloc_hider': setting(DATA),
  _M_length: setting(LENGTH),
  _M_capacity: setting(CAPACITY),
  _M_set_length: (self, call) => self.setLength(call.size(1)),
  _M_local_data: (self) => self.localData,
  _M_is_local: (self) => Number(self.isLocal),
  _M_disjunct: (self, call) => Number(offset(self, call) < 0 || offset(self, call) > self.length),
  _M_get_allocator: (self) => self,
  _M_dispose: (self) => self.dispose(),
  _M_destroy: (self, call) => call.memory.free(self.data, call.span),
  _M_check: (self, call) => self.checked(call.size(1), call.string(2)),
  _M_limit: (self, call) => self.limit(call.size(1), call.size(2)),
  _M_check_length(self, call) {
    if (self.length - call.size(1) + call.size(2) > MAX_LENGTH)
      throw standardException(call, 'length_error', call.string(3));
  },
  _M_create(self, call) {
    const [words, wanted] = [wordsOf(call.machine), pointer(call, 1)];
    const size = words.get(wanted);
    const capacity = grownCapacity(size < 0 ? Infinity : size, call.size(2));
    const buffer = self.allocate(capacity);
    words.set(wanted, 0, capacity);
    return buffer;
  },
  _M_mutate(self, call) {
    self.moveAroundGap(call.size(1), call.size(2), call.size(4));
    if (pointer(call, 3) !== 0) call.memory.copy(self.data + call.size(1), call.integer(3), call.size(4));
  },
  _M_erase: (self, call) => self.splice(call.size(1), call.size(2), ''),
  ...takingText('_M_construct', [], (self, text) => self.construct(text)),
  ...takingText('_M_construct_aux_2', [], (self, text) => self.construct(text)),
  ...takingText('_M_assign', [], (self, text) => self.assign(text)),
  ...takingText('_M_append', [], (self, text) => self.append(text)),
  ...takingText('_M_replace', ['size_t', 'size_t'], replace),
  ...takingText('_M_replace_aux', ['size_t', 'size_t'], replace),
};

/** A result that has a constructor is made in place, and its address comes before `this`. */
const reverseIterator =
  (target: Member): RuntimeFunction =>
  (call) =>
    wordsOf(call.machine).set(pointer(call, 0), 0, target(stringAt(call, 1), call) as number);

const copyCharacters: RuntimeFunction = (call) => call.memory.copy(call.integer(0), call.integer(1), call.size(2));

/** Those whose first argument is not the string. */
const OTHERS: RuntimeFunctions = {
  substr: (call) => void stringAt(call, 0).construct(part(call, 1, call.size(3))),
  rbegin: reverseIterator(end),
  crbegin: reverseIterator(end),
  rend: reverseIterator(start),
  crend: reverseIterator(start),
  get_allocator: () => {},
  _S_copy: copyCharacters,
  _S_move: copyCharacters,
  _S_assign: (call) => call.memory.fill(call.integer(0), call.size(1), call.integer(2)),
  _S_copy_chars: (call) => call.memory.copy(call.integer(0), call.integer(1), distance(call)),
  _S_compare: (call) => call.size(0) - call.size(1),
  _S_to_string_view: (call) => [call.integer(0), call.integer(1)],
  '__sv_wrapper::__sv_wrapper': (call) =>
    wordsOf(call.machine).set(pointer(call, 0), 0, call.size(1), pointer(call, 2)),
};

function asFunction(member: Member): RuntimeFunction {
  return (call) => {
    const result = member(stringAt(call, 0), call);
    return result instanceof StringObject ? result.address : result;
  };
}

const concatenating =
  (left: TextReader, right: TextReader): RuntimeFunction =>
  (call) =>
    void stringAt(call, 0).construct(left(call, 1) + right(call, 2));

export const STRINGS: RuntimeFunctions = {
  ...Object.fromEntries([
    ...Object.entries({ ...CHANGES, ...QUERIES, ...SEARCHES, ...PRIVATE }).map(
      ([name, member]) => [`std::string::${name}`, asFunction(member)] as const,
    ),
    ...Object.entries(OTHERS).map(([name, run]) => [`std::string::${name}`, run] as const),
  ]),
  'std::operator+(std::string const&, std::string const&)': concatenating(whole, whole),
  'std::operator+(char const*, std::string const&)': concatenating(TEXTS['char const*'], whole),
  'std::operator+(char, std::string const&)': concatenating(character, whole),
  'std::allocator<char>::allocator': () => {},
  'std::allocator<char>::~allocator': () => {},
};
