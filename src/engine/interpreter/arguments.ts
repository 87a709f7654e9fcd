// The arguments of a function, as a person types them.
import type { Context } from '../ir/context.ts';
import { quotedType } from '../ir/text/style.ts';
import { floatType, integerType, memRefType } from '../ir/types/builtin-types.ts';
import { bitWidth } from '../ir/types/queries.ts';
import { stridesOf, type Strides } from '../ir/types/strides.ts';
import { DYNAMIC, type MemRefType, type Type } from '../ir/types/types.ts';
import { KEYWORD_TYPES } from '../llvm-ir/type-text.ts';
import { toByteString } from '../support/byte-string.ts';
import { infinity, nan } from '../support/float/classify.ts';
import { FLOAT_FORMATS } from '../support/float/formats.ts';
import { parseDecimalFloat } from '../support/float/parse.ts';
import { fitsSigned, fitsUnsigned } from '../support/integers.ts';
import { NO_SPAN } from '../support/span.ts';
import type { Machine } from './machine/machine.ts';
import { asDatum, rowMajorStrides } from './memory/descriptors.ts';
import { shaped, type Datum, type Scalar } from './values/datum.ts';
import { realFromBits } from './values/reals.ts';
import { scalarFromBits } from './values/typed.ts';

export class ArgumentError extends Error {}

/** What a person may type for an argument of this type, to start from. Nothing where none can be given. */
export function exampleArgument(type: Type): string | undefined {
  if (type.kind === 'float') return '1.5';
  if (type.kind === 'pointer') return 'null';
  if (type.kind === 'integer' || type.kind === 'index') return bitWidth(type) === 1 ? 'true' : '3';
  if (type.kind === 'vector' || type.kind === 'array') return exampleArgument(type.element);
  if (type.kind === 'memref' && type.isRanked && stridesOf(type)) {
    const element = exampleArgument(type.element);
    const nested = (inner: string, size: number): string =>
      `[${Array.from({ length: size === DYNAMIC ? 2 : size }, () => inner).join(', ')}]`;
    return element && type.shape.includes(DYNAMIC) ? type.shape.reduceRight(nested, element) : element;
  }
  if (type.kind !== 'struct') return undefined;
  const fields = type.fields.map(exampleArgument);
  return fields.includes(undefined) ? undefined : `{${fields.join(', ')}}`;
}

/** A pointer may be given as `i32 [1, 2, 3]`: a list with the type of its elements, in either language. */
export function pointedList(
  context: Context,
  written: string,
  declared: Type,
): { text: string; type: Type } | undefined {
  const [, word, text] = (declared.kind === 'pointer' && /^\s*(\w+)\s*(\[.*)$/s.exec(written)) || [];
  if (word === undefined) return undefined;
  const format = Object.values(FLOAT_FORMATS).find(({ name }) => name === word);
  const element = /^i[1-9]\d{0,3}$/.test(word)
    ? integerType(Number(word.slice(1)))
    : format
      ? floatType(format)
      : KEYWORD_TYPES.get(word);
  if (element?.kind === 'integer' || element?.kind === 'float')
    return { text, type: memRefType(context, [DYNAMIC], element) };
  throw new ArgumentError(`a list holds integers or floats, and '${word}' is no such type`);
}

/** As a shell splits them: at spaces, except in quotes. */
export function commandLineWords(text: string): string[] {
  const quoted = /"([^"]*)"|'([^']*)'/g;
  if (/["']/.test(text.replace(quoted, ''))) throw new ArgumentError('a quote in the command line is not closed');
  return (text.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map((word) => word.replace(quoted, '$1$2'));
}

/** A word or a string, or a list in brackets or braces. */
type Written = string | Written[];

function parseWritten(text: string): Written {
  const stack: Written[][] = [[]];
  for (const [token] of text.matchAll(/"(?:[^"\\]|\\.)*"|[[\]{}]|[^\s,[\]{}]+/g)) {
    if (token === '[' || token === '{') stack.push([]);
    else if (token !== ']' && token !== '}') stack.at(-1)!.push(token);
    else if (stack.length > 1) stack.at(-2)!.push(stack.pop()!);
    else throw new ArgumentError(`'${token}' closes nothing`);
  }
  if (stack.length > 1) throw new ArgumentError('a bracket is not closed');
  if (stack[0].length !== 1) throw new ArgumentError('expected one value; a list goes in brackets');
  return stack[0][0];
}

/** One number fills a whole vector, array or memref of static shape. A pointer is `null`, a string, or a size in bytes. */
export function parseArgument(machine: Machine, text: string, type: Type): Datum {
  return valueOf(machine, parseWritten(text), type);
}

function valueOf(machine: Machine, written: Written, type: Type): Datum {
  const parts = (count: number): Written[] => {
    if (typeof written === 'string') return Array.from({ length: count }, () => written);
    if (written.length === count) return written;
    throw new ArgumentError(`${quotedType(type)} has ${count} parts, not ${written.length}`);
  };
  switch (type.kind) {
    case 'struct':
      return parts(type.fields.length).map((part, index) => valueOf(machine, part, type.fields[index]));
    case 'array':
      return parts(Number(type.length)).map((part) => valueOf(machine, part, type.element));
    case 'vector': {
      const elementAt = elementsOf(written, type.shape, type);
      return shaped(type.shape, (position) => valueOf(machine, elementAt(position), type.element));
    }
    case 'memref':
      return memRefOf(machine, written, type);
    case 'dialect': {
      const representation = machine.codecs.representationOf(type);
      if (representation === type) throw new ArgumentError(`a ${quotedType(type)} cannot be given as an argument`);
      return valueOf(machine, written, representation);
    }
    default:
      if (typeof written !== 'string') throw new ArgumentError(`${quotedType(type)} takes one value, not a list`);
      return type.kind === 'pointer' ? pointerOf(machine, written) : scalarOfWord(written, type);
  }
}

function elementsOf(written: Written, shape: readonly number[], type: Type): (position: number) => Written {
  if (typeof written === 'string') return () => written;
  let level: Written[] = [written];
  for (const size of shape) {
    if (level.some((row) => typeof row === 'string' || row.length !== size)) {
      throw new ArgumentError(`the list does not have the shape of ${quotedType(type)}`);
    }
    level = level.flatMap((row) => row as Written[]);
  }
  return (position) => level[position];
}

function memRefOf(machine: Machine, written: Written, type: MemRefType): Datum {
  const layout = type.isRanked ? stridesOf(type) : undefined;
  if (!layout) throw new ArgumentError(`a ${quotedType(type)} cannot be given as an argument`);
  let row = written;
  const sizes = type.shape.map((size) => {
    if (size === DYNAMIC && typeof row === 'string')
      throw new ArgumentError('a dynamic size needs a list, such as [1, 2]');
    const { length } = row;
    if (typeof row !== 'string') row = row[0] ?? [];
    return size === DYNAMIC ? length : size;
  });
  const elementAt = elementsOf(written, sizes, type);
  const codec = machine.codecs.of(type.element);
  const strides = settledStrides(sizes, layout);
  const reaches = sizes.map((size, dimension) => Math.max(0, size - 1) * strides[dimension]);
  const lowest = reaches.reduce((sum, reach) => sum + Math.min(reach, 0), 0);
  const highest = reaches.reduce((sum, reach) => sum + Math.max(reach, 0), 0);
  const offset = layout.offset ?? 0 - lowest;
  // With a negative stride, elements can lie before the aligned pointer.
  const before = Math.max(0, -(offset + lowest));
  const count = sizes.reduce((product, size) => product * size, 1);
  const length = count === 0 ? 0 : before + offset + highest + 1;
  const object = machine.memory.allocate(length * codec.stride, 'heap', NO_SPAN);
  const steps = rowMajorStrides(sizes);
  for (let position = 0; position < count; position++) {
    const place = sizes.reduce((sum, size, i) => sum + (Math.floor(position / steps[i]) % size) * strides[i], offset);
    codec.write(object, (before + place) * codec.stride, valueOf(machine, elementAt(position), type.element));
  }
  return asDatum({ allocated: object.base, aligned: object.base + before * codec.stride, offset, sizes, strides });
}

/** A stride that the type leaves open steps over all that the others cover, so that no two elements meet. */
function settledStrides(sizes: readonly number[], { strides }: Strides): number[] {
  let covered = sizes.reduce((sum, size, i) => sum + Math.max(0, size - 1) * Math.abs(strides[i] ?? 0), 1);
  const settled: number[] = [];
  for (let i = sizes.length - 1; i >= 0; i--) {
    settled.unshift(strides[i] ?? covered);
    if (strides[i] === undefined) covered *= sizes[i];
  }
  return settled;
}

function pointerOf(machine: Machine, word: string): number {
  if (word === 'null') return 0;
  if (/^\d+$/.test(word)) return machine.memory.allocate(Number(word), 'heap', NO_SPAN).base;
  if (!/^".*"$/s.test(word))
    throw new ArgumentError(
      `a pointer is null, a "string", a list such as i32 [1, 2], or a number of zeroed bytes, not '${word}'`,
    );
  return storeString(
    machine,
    word.slice(1, -1).replace(/\\(.)/gs, (_, escaped: string) => (escaped === 'n' ? '\n' : escaped)),
  );
}

/** Gives the address of a new C string. */
export function storeString({ memory }: Machine, text: string): number {
  const bytes = toByteString(text);
  const { base } = memory.allocate(bytes.length + 1, 'heap', NO_SPAN);
  memory.writeString(base, bytes);
  return base;
}

function scalarOfWord(word: string, type: Type): Scalar {
  if (type.kind === 'float') {
    const { format } = type;
    if (/^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(word))
      return realFromBits(format, parseDecimalFloat(format, word.replace(/(?<!\d)\./, '0.')));
    if (/^-?inf$/i.test(word)) return realFromBits(format, infinity(format, word.startsWith('-')));
    if (/^nan$/i.test(word)) return nan(format);
  } else if (type.kind === 'integer' || type.kind === 'index') {
    const [, minus, digits] = /^(-?)(\d+|0x[\da-f]+)$/i.exec(word.replace(/^true$/, '1').replace(/^false$/, '0')) ?? [];
    const value = digits === undefined ? undefined : minus ? -BigInt(digits) : BigInt(digits);
    if (value !== undefined && (fitsSigned(value, bitWidth(type)) || fitsUnsigned(value, bitWidth(type))))
      return scalarFromBits(type, value);
  }
  throw new ArgumentError(`'${word}' is not a value of type ${quotedType(type)}`);
}
