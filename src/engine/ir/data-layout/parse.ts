import { DataLayout } from './data-layout.ts';
import { defaultSpecification, type Alignments, type LayoutSpecification } from './specification.ts';

/** A faulty component. Its offsets count from the start of the layout string. */
export interface LayoutError {
  readonly message: string;
  readonly start: number;
  readonly end: number;
}

export interface ParsedLayout {
  /** Made of the sound components, so that work can go on after an error. */
  readonly layout: DataLayout;
  readonly errors: readonly LayoutError[];
}

export function parseDataLayout(text: string): ParsedLayout {
  const specification = defaultSpecification();
  const errors: LayoutError[] = [];
  let start = 0;
  for (const component of text === '' ? [] : text.split('-')) {
    const end = start + component.length;
    try {
      readComponent(component, specification);
    } catch (error) {
      if (!(error instanceof Malformed)) throw error;
      errors.push({ message: error.message, start, end });
    }
    start = end + 1;
  }
  return { layout: new DataLayout(text, specification), errors };
}

class Malformed extends Error {}

function check(condition: boolean, message: string): asserts condition {
  if (!condition) throw new Malformed(message);
}

function checkForm(condition: boolean, form: string): void {
  check(condition, `malformed specification, must be of the form "${form}"`);
}

const ADDRESS_SPACE_FIELDS = { A: 'allocaAddressSpace', G: 'globalAddressSpace', P: 'programAddressSpace' } as const;
const ALIGNMENT_TABLES = { i: 'integers', f: 'floats', v: 'vectors' } as const;

function readComponent(component: string, layout: LayoutSpecification): void {
  check(component !== '', 'empty specification is not allowed');
  const letter = component[0];
  const rest = component.slice(1);
  const parts = rest.split(':');
  switch (letter) {
    case 'e':
    case 'E':
      check(rest === '', "malformed specification, must be just 'e' or 'E'");
      layout.isBigEndian = letter === 'E';
      return;
    case 'i':
    case 'f':
    case 'v': {
      checkForm(parts.length === 2 || parts.length === 3, `${letter}<size>:<abi>[:<pref>]`);
      const width = readSize(parts[0]);
      const abi = readAlignment(parts[1], 'ABI');
      check(letter !== 'i' || width !== 8 || abi === 1, 'i8 must be 8-bit aligned');
      layout[ALIGNMENT_TABLES[letter]].set(width, withPreferred(abi, parts[2]));
      return;
    }
    case 'a':
      checkForm(parts.length === 2 || parts.length === 3, 'a:<abi>[:<pref>]');
      check(/^0*$/.test(parts[0]), 'size must be zero');
      layout.aggregate = withPreferred(/^0+$/.test(parts[1]) ? 1 : readAlignment(parts[1], 'ABI'), parts[2]);
      return;
    case 'p':
      return readPointer(parts, layout);
    case 'n':
      if (rest.startsWith('i')) return readNonIntegral(parts, layout);
      for (const part of parts) layout.nativeIntegerWidths.push(readSize(part));
      return;
    case 'S':
      checkForm(rest !== '', 'S<size>');
      layout.stackAlignment = readAlignment(rest, 'stack natural');
      return;
    case 'F':
      checkForm(rest !== '', 'F<type><abi>');
      check(rest[0] === 'i' || rest[0] === 'n', `unknown function pointer alignment type '${rest[0]}'`);
      layout.functionPointerAlignment = {
        bytes: readAlignment(rest.slice(1), 'ABI'),
        isMultipleOfFunction: rest[0] === 'n',
      };
      return;
    case 'A':
    case 'G':
    case 'P':
      checkForm(rest !== '', `${letter}<address space>`);
      layout[ADDRESS_SPACE_FIELDS[letter]] = readAddressSpace(rest);
      return;
    case 'm':
      checkForm(rest.startsWith(':') && rest.length > 1, 'm:<mangling>');
      check(/^:[elomxwa]$/.test(rest), 'unknown mangling mode');
      layout.mangling = rest[1];
      return;
    default:
      // Old layouts have `s`, for objects on the stack, which LLVM skips.
      check(letter === 's', `unknown specifier '${letter}'`);
  }
}

function readPointer(parts: readonly string[], layout: LayoutSpecification): void {
  checkForm(parts.length >= 3 && parts.length <= 5, 'p[<n>]:<size>:<abi>[:<pref>[:<idx>]]');
  const [, flags, number, bracketed] = /^([a-zA-Z]*)([^(]*)(.*)$/s.exec(parts[0])!;
  for (const flag of flags) check(flag === 'e' || flag === 'u', `'${flag}' is not a valid pointer specification flag`);
  const addressSpace = number === '' ? 0 : readAddressSpace(number);
  const name = bracketed.slice(1, -1);
  check(bracketed === '' || (name !== '' && bracketed.endsWith(')')), 'Expected `( address space name )`');
  check(!/^[PGA]$/.test(name), 'Cannot use predefined address space names P/G/A in data layout');
  check(addressSpace !== 0 || flags === '', 'address space 0 cannot be unstable or have external state');
  check(!layout.addressSpaceNames.has(name), `address space name \`${name}\` already used`);

  const width = readSize(parts[1], 'pointer size');
  const alignments = withPreferred(readAlignment(parts[2], 'ABI'), parts[3]);
  const indexWidth = parts.length === 5 ? readSize(parts[4], 'index size') : width;
  check(indexWidth <= width, 'index size cannot be larger than the pointer size');
  layout.pointers.set(addressSpace, { width, indexWidth, ...alignments });
  if (flags !== '') layout.nonIntegralAddressSpaces.add(addressSpace);
  if (name !== '') layout.addressSpaceNames.set(name, addressSpace);
}

function readNonIntegral(parts: readonly string[], layout: LayoutSpecification): void {
  checkForm(parts[0] === 'i' && parts.length > 1, 'ni:<address space>[:<address space>]...');
  for (const part of parts.slice(1)) {
    const addressSpace = readAddressSpace(part);
    check(addressSpace !== 0, 'address space 0 cannot be non-integral');
    layout.nonIntegralAddressSpaces.add(addressSpace);
  }
}

/** NaN for what is not a number, which fails every range check. */
function readNumber(text: string, what: string): number {
  check(text !== '', `${what} component cannot be empty`);
  return /^\d+$/.test(text) ? Number(text) : NaN;
}

function readAddressSpace(text: string): number {
  const addressSpace = readNumber(text, 'address space');
  check(addressSpace < 2 ** 24, 'address space must be a 24-bit integer');
  return addressSpace;
}

function readSize(text: string, what: string = 'size'): number {
  const size = readNumber(text, what);
  check(size > 0 && size < 2 ** 24, `${what} must be a non-zero 24-bit integer`);
  return size;
}

/** Written in bits, returned in bytes. */
function readAlignment(text: string, kind: string): number {
  const bits = readNumber(text, `${kind} alignment`);
  check(bits < 2 ** 16, `${kind} alignment must be a 16-bit integer`);
  check(bits !== 0, `${kind} alignment must be non-zero`);
  check(bits >= 8 && (bits & (bits - 1)) === 0, `${kind} alignment must be a power of two times the byte width`);
  return bits / 8;
}

function withPreferred(abi: number, text: string | undefined): Alignments {
  const preferred = text === undefined ? abi : readAlignment(text, 'preferred');
  check(preferred >= abi, 'preferred alignment cannot be less than the ABI alignment');
  return { abi, preferred };
}
