// The call with which a run starts. It keeps the source's signature, however lowering has changed the function's.
import type { Operation } from '../ir/operation.ts';
import { symbolNameOf } from '../ir/symbols.ts';
import { PTR } from '../ir/types/llvm-types.ts';
import type { MemRefType, Type } from '../ir/types/types.ts';
import { typesOf } from '../ir/value.ts';
import { NO_SPAN } from '../support/span.ts';
import { ArgumentError, commandLineWords, parseArgument, pointedList, storeString } from './arguments.ts';
import type { Machine } from './machine/machine.ts';
import { resultTypesOf } from './machine/signatures.ts';
import { asDatum, ranked, rowMajorStrides } from './memory/descriptors.ts';
import { isAggregate, lanesOf, mapLanes, Poison, type Datum } from './values/datum.ts';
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

/** At their declared types, except that a pointer to a list is a memref. C's `main` takes one text as its command line. */
export function readArguments(
  machine: Machine,
  entry: Operation,
  written: readonly string[],
  { inputs }: Signature,
): TypedDatum[] {
  if (written.length === 0 ? takesCommandLine(entry) : written.length === 1 && takesArgv(entry))
    return commandLine(machine, written.at(0) ?? '', inputs);
  if (written.length !== inputs.length)
    throw new ArgumentError(`the function takes ${inputs.length} arguments, and is given ${written.length}`);
  return inputs.map((declared, index) => {
    const { text, type } = pointedList(entry.context, written[index], declared) ?? {
      text: written[index],
      type: declared,
    };
    try {
      return { datum: parseArgument(machine, text, type), type };
    } catch (error) {
      throw error instanceof ArgumentError ? new ArgumentError(`argument ${index + 1}: ${error.message}`) : error;
    }
  });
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

/** A lowered function takes a memref as the fields of its descriptor, or as a bare pointer. */
export function passArguments(args: readonly TypedDatum[], declared: Signature, actual: Signature): Datum[] {
  const isSpread = actual.inputs.length > args.length;
  const passed: Datum[] = [];
  for (const [index, { datum, type }] of args.entries()) {
    const wanted = actual.inputs.at(passed.length) ?? type;
    if (type.kind !== 'memref' || wanted.kind === 'memref') passed.push(recast(datum, type, wanted));
    else if (isSpread && declared.inputs[index].kind === 'memref') passed.push(...lanesOf(datum));
    else passed.push(ranked(datum).aligned);
  }
  if (passed.length === actual.inputs.length) return passed;
  throw new ArgumentError("at this stage the function's parameters no longer match those of the source");
}

/** A lowered function returns several results as one struct. */
export function takeResults(results: readonly Datum[], declared: Signature, actual: Signature): TypedDatum[] {
  const [first] = actual.results;
  const isPacked = declared.results.length > actual.results.length && first?.kind === 'struct';
  const [data, types] = isPacked ? [results[0] as readonly Datum[], first.fields] : [results, actual.results];
  return data.map((datum, index) => {
    const type = declared.results.at(index) ?? types[index];
    const isDescriptor = type.kind === 'memref' && type.isRanked;
    return { type, datum: isDescriptor ? descriptorOf(datum, type) : recast(datum, types[index], type) };
  });
}

function descriptorOf(datum: Datum, { shape }: MemRefType): Datum {
  if (isAggregate(datum)) return asDatum(ranked(datum));
  const base = datum as number;
  return asDatum({ allocated: base, aligned: base, offset: 0, sizes: shape, strides: rowMajorStrides(shape) });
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
