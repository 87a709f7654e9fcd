// The arguments of a function, as a person types them.
import type { Context } from '../ir/context.ts';
import { quotedType } from '../ir/text/style.ts';
import { floatType, integerType, memRefType } from '../ir/types/builtin-types.ts';
import { PTR } from '../ir/types/llvm-types.ts';
import { bitWidth } from '../ir/types/queries.ts';
import { stridesOf } from '../ir/types/strides.ts';
import { DYNAMIC, type MemRefType, type TensorType, type Type } from '../ir/types/types.ts';
import { KEYWORD_TYPES } from '../llvm-ir/type-text.ts';
import { toByteString } from '../support/byte-string.ts';
import { infinity, nan } from '../support/float/classify.ts';
import { FLOAT_FORMATS } from '../support/float/formats.ts';
import { parseDecimalFloat } from '../support/float/parse.ts';
import { fitsSigned, fitsUnsigned } from '../support/integers.ts';
import { productOf } from '../support/lists.ts';
import { NO_SPAN } from '../support/span.ts';
import type { Machine } from './machine/machine.ts';
import { asDatum } from './memory/descriptors.ts';
import { bufferHolding } from './memory/tensor-buffers.ts';
import { Poison, shaped, type Datum, type Scalar } from './values/datum.ts';
import { realFromBits } from './values/reals.ts';
import { Tensor } from './values/tensor.ts';
import { scalarFromBits } from './values/typed.ts';

export class ArgumentError extends Error {}

/** An argument that is poison. It has no place in the text. */
export function poisonInput(scalar: Type): Poison {
  return new Poison(scalarFromBits(scalar, 0n), 'it is given as an argument', NO_SPAN);
}

const MOST_COUNTED_ELEMENTS = 12;

function nestedList(sizes: readonly number[], next: () => string): string {
  if (sizes.length === 0) return next();
  return `[${Array.from({ length: sizes[0] }, () => nestedList(sizes.slice(1), next)).join(', ')}]`;
}

/** What a person may type for an argument of this type, to start from. Nothing where none can be given. */
export function exampleArgument(type: Type): string | undefined {
  if (type.kind === 'float') return '1.5';
  if (type.kind === 'pointer') return 'null';
  if (type.kind === 'integer' || type.kind === 'index') return bitWidth(type) === 1 ? 'true' : '3';
  if (type.kind === 'vector' || type.kind === 'array') return exampleArgument(type.element);
  if (type.kind === 'tensor' && !type.isRanked) return exampleArgument(type.element)?.replace(/.+/, '[$&, $&]');
  if (type.kind === 'tensor' || (type.kind === 'memref' && type.isRanked && stridesOf(type))) {
    const element = exampleArgument(type.element);
    if (element === undefined) return undefined;
    const sizes = type.shape.map((size) => (size === DYNAMIC ? 2 : size));
    // Elements that differ show where each one goes. Indices do not count up, which would take them out of bounds.
    const counts = (type.element.kind === 'float' || type.element.kind === 'integer') && bitWidth(type.element) >= 8;
    let count = 0;
    if (counts && sizes.length > 0 && productOf(sizes) <= MOST_COUNTED_ELEMENTS)
      return nestedList(sizes, () => `${++count}`);
    return type.shape.includes(DYNAMIC) ? nestedList(sizes, () => element) : element;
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
      : word === 'ptr'
        ? PTR
        : KEYWORD_TYPES.get(word);
  if (element?.kind === 'integer' || element?.kind === 'float' || element === PTR)
    return { text, type: memRefType(context, [DYNAMIC], element) };
  throw new ArgumentError(`a list holds integers, floats or pointers, and '${word}' is no such type`);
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

/** One number fills a whole vector, array, tensor or memref of static shape. A pointer is `null`, a string, or a size in bytes. */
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
    case 'tensor':
      return tensorOf(machine, written, type);
    case 'memref':
      return memRefOf(machine, written, type);
    case 'dialect': {
      const representation = machine.codecs.representationOf(type);
      if (representation === type) throw new ArgumentError(`a ${quotedType(type)} cannot be given as an argument`);
      return valueOf(machine, written, representation);
    }
    default:
      if (typeof written !== 'string') throw new ArgumentError(`${quotedType(type)} takes one value, not a list`);
      if (written === 'poison') return poisonInput(type);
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
  return asDatum(bufferHolding(machine, tensorOf(machine, written, type), type.element, NO_SPAN, layout));
}

function tensorOf(machine: Machine, written: Written, type: TensorType | MemRefType): Tensor {
  const lengths: number[] = [];
  for (let row = written as Written | undefined; Array.isArray(row); row = row.at(0)) lengths.push(row.length);
  const sizes = (type.isRanked ? type.shape : lengths).map((size, dimension) => {
    if (size !== DYNAMIC) return size;
    if (dimension < lengths.length || lengths.includes(0)) return lengths.at(dimension) ?? 0;
    throw new ArgumentError('a dynamic size needs a list, such as [1, 2]');
  });
  if (typeof written === 'string') return Tensor.filled(sizes, valueOf(machine, written, type.element));
  const elementAt = elementsOf(written, sizes, type);
  return Tensor.generate(sizes, (position) => valueOf(machine, elementAt(position), type.element));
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
    if (/^0x[\da-f]+$/i.test(word) && fitsUnsigned(BigInt(word), bitWidth(type)))
      return realFromBits(format, BigInt(word));
  } else if (type.kind === 'integer' || type.kind === 'index') {
    const [, minus, digits] = /^(-?)(\d+|0x[\da-f]+)$/i.exec(word.replace(/^true$/, '1').replace(/^false$/, '0')) ?? [];
    const value = digits === undefined ? undefined : minus ? -BigInt(digits) : BigInt(digits);
    if (value !== undefined && (fitsSigned(value, bitWidth(type)) || fitsUnsigned(value, bitWidth(type))))
      return scalarFromBits(type, value);
  }
  throw new ArgumentError(`'${word}' is not a value of type ${quotedType(type)}`);
}
