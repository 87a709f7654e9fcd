// The call with which a run starts. It keeps the source's signature, however lowering has changed the function's.
import type { Operation } from '../ir/operation.ts';
import { symbolNameOf } from '../ir/symbols.ts';
import { PTR } from '../ir/types/llvm-types.ts';
import { stridesOf } from '../ir/types/strides.ts';
import type { ShapedType, TensorType, Type } from '../ir/types/types.ts';
import { typesOf } from '../ir/value.ts';
import { NO_SPAN } from '../support/span.ts';
import { ArgumentError, commandLineWords, parseArgument, pointedList, storeString } from './arguments.ts';
import { globalVariables, setGlobal } from './globals.ts';
import { VariableType } from './interfaces.ts';
import type { Machine } from './machine/machine.ts';
import { resultTypesOf } from './machine/signatures.ts';
import { asDatum, ranked, rowMajorStrides, unranked, withoutRank, type Descriptor } from './memory/descriptors.ts';
import { bufferHolding, loadTensor } from './memory/tensor-buffers.ts';
import { isAggregate, lanesOf, mapLanes, Poison, type Datum } from './values/datum.ts';
import type { Tensor } from './values/tensor.ts';
import { scalarFromBits, scalarToBits } from './values/typed.ts';

export interface Signature {
  readonly inputs: readonly Type[];
  readonly results: readonly Type[];
}

export interface TypedDatum {
  readonly datum: Datum;
  readonly type: Type;
}

export function signatureOf(entry: Operation): Signature {
  return { inputs: typesOf(entry.regions[0].first!.arguments), results: resultTypesOf(entry) };
}

/**
 * At their declared types, except that a pointer to a list is a memref. C's `main` takes one text as its command line.
 * A word such as `@count=3` is no argument, but sets a global.
 */
export function readArguments(
  machine: Machine,
  entry: Operation,
  words: readonly string[],
  { inputs }: Signature,
): TypedDatum[] {
  const isCommandLine = words.length === 1 && takesArgv(entry);
  if (words.length === 0 ? takesCommandLine(entry) : isCommandLine)
    return commandLine(machine, words.at(0) ?? '', inputs);
  const written = words.filter((word) => !SETS_GLOBAL.test(word));
  if (written.length !== inputs.length)
    throw new ArgumentError(`the function takes ${inputs.length} arguments, and is given ${written.length}`);
  const args: TypedDatum[] = [];
  for (const [index, declared] of inputs.entries())
    args.push(
      labelled(`argument ${index + 1}`, () => {
        const other = Number(/^\s*same as (\d+)\s*$/.exec(written[index])?.[1]) - 1;
        if (other < index && inputs[other] === declared) return args[other];
        if (!Number.isNaN(other))
          throw new ArgumentError("'same as' takes the number of an earlier argument of this type");
        const { text, type } = pointedList(entry.context, written[index], declared) ?? {
          text: written[index],
          type: declared,
        };
        return { datum: parseArgument(machine, text, type), type };
      }),
    );
  for (const word of words) {
    const [, name, text] = SETS_GLOBAL.exec(word) ?? [];
    if (name !== undefined) labelled(name, () => readGlobal(machine, name, text));
  }
  return args;
}

const SETS_GLOBAL = /^(@[^=]+)=(.*)$/s;

function readGlobal(machine: Machine, name: string, text: string): void {
  const global = globalVariables(machine.linker.module).get(name);
  if (!global) throw new ArgumentError('there is no such global that can be written');
  const type = VariableType.of(global)!;
  setGlobal(machine, global, { datum: parseArgument(machine, text, type), type });
}

function labelled<Result>(label: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof ArgumentError ? new ArgumentError(`${label}: ${error.message}`) : error;
  }
}

function takesCommandLine(entry: Operation): boolean {
  const { inputs } = signatureOf(entry);
  return (
    symbolNameOf(entry) === 'main' &&
    inputs.length <= 3 &&
    inputs.every((type, i) => (i === 0 ? type.kind === 'integer' : type === PTR))
  );
}

export function takesArgv(entry: Operation): boolean {
  return takesCommandLine(entry) && signatureOf(entry).inputs.length > 1;
}

/** `argc`, `argv` and an empty environment. The program's name comes before the words of `text`. */
function commandLine(machine: Machine, text: string, types: readonly Type[]): TypedDatum[] {
  const codec = machine.codecs.of(PTR);
  const words = ['main', ...commandLineWords(text)];
  const argv = machine.memory.allocate((words.length + 1) * codec.stride, 'global', NO_SPAN);
  for (const [index, word] of words.entries()) codec.write(argv, index * codec.stride, storeString(machine, word));
  const data = [words.length, argv.base, argv.base + words.length * codec.stride];
  return types.map((type, index) => ({ datum: data[index], type }));
}

/** A bufferized function takes a tensor as a memref, and a lowered one takes that as its fields or as a bare pointer. */
export function passArguments(
  machine: Machine,
  args: readonly TypedDatum[],
  declared: Signature,
  actual: Signature,
): Datum[] {
  const isSpread = actual.inputs.length > args.length;
  const passed: Datum[] = [];
  for (const [index, { datum, type }] of args.entries()) {
    const wanted = actual.inputs.at(passed.length) ?? type;
    const isBuffer = type.kind === 'memref' || (type.kind === 'tensor' && wanted.kind !== 'tensor');
    if (!isBuffer) {
      passed.push(recast(datum, type, wanted));
      continue;
    }
    const buffer = type.kind === 'tensor' ? bufferized(machine, datum as Tensor, type, wanted) : datum;
    if (wanted.kind === 'memref') passed.push(buffer);
    else if (isSpread && declared.inputs[index].kind !== 'pointer') passed.push(...lanesOf(buffer));
    else passed.push(ranked(buffer).aligned);
  }
  if (passed.length === actual.inputs.length) return passed;
  throw new ArgumentError("at this stage the function's parameters no longer match those of the source");
}

function bufferized(machine: Machine, tensor: Tensor, { element, isRanked }: TensorType, wanted: Type): Datum {
  const layout = wanted.kind === 'memref' && isRanked ? stridesOf(wanted) : undefined;
  const buffer = bufferHolding(machine, tensor, element, NO_SPAN, layout);
  return isRanked ? asDatum(buffer) : withoutRank(machine, buffer, NO_SPAN);
}

/** A lowered function returns several results as one struct, and a bufferized one a memref for a tensor. */
export function takeResults(
  machine: Machine,
  results: readonly Datum[],
  declared: Signature,
  actual: Signature,
): TypedDatum[] {
  const [first] = actual.results;
  const isPacked = declared.results.length > actual.results.length && first?.kind === 'struct';
  const [data, types] = isPacked ? [results[0] as readonly Datum[], first.fields] : [results, actual.results];
  return data.map((datum, index) => {
    const type = declared.results.at(index) ?? types[index];
    if (type.kind === 'tensor' && types[index].kind !== 'tensor') {
      const buffer = type.isRanked ? descriptorOf(datum, type) : unranked(machine, datum);
      return { type, datum: loadTensor(machine, buffer, type.element) };
    }
    const isDescriptor = type.kind === 'memref' && type.isRanked;
    return { type, datum: isDescriptor ? asDatum(descriptorOf(datum, type)) : recast(datum, types[index], type) };
  });
}

export function descriptorOf(datum: Datum, { shape }: ShapedType): Descriptor {
  if (isAggregate(datum)) return ranked(datum);
  const base = datum as number;
  return { allocated: base, aligned: base, offset: 0, sizes: shape, strides: rowMajorStrides(shape) };
}

/** Small floats are lowered to the integers with their bits, and `index` to an integer of some width. */
function recast(datum: Datum, from: Type, to: Type): Datum {
  const [source, target] = [innermost(from), innermost(to)];
  const isNumber = ({ kind }: Type): boolean => kind === 'integer' || kind === 'float';
  if (source === target || !isNumber(target) || !(isNumber(source) || source.kind === 'index')) return datum;
  return mapLanes(datum, (lane) =>
    lane instanceof Poison ? lane : scalarFromBits(target, scalarToBits(source, lane)),
  );
}

function innermost(type: Type): Type {
  return type.kind === 'array' || type.kind === 'vector' ? innermost(type.element) : type;
}
