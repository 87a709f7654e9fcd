// Whether a pass leaves a program that does what the source did: with no new poison, and no new undefined behaviour.
import {
  passArguments,
  signatureOf,
  takeResults,
  type Signature,
  type TypedDatum,
} from '../../interpreter/entry-call.ts';
import { definedFunctions } from '../../interpreter/entry-points.ts';
import { machineFor } from '../../interpreter/execution.ts';
import { Machine } from '../../interpreter/machine/machine.ts';
import { asDatum, ranked, unranked, withoutRank } from '../../interpreter/memory/descriptors.ts';
import { bufferHolding, loadTensor } from '../../interpreter/memory/tensor-buffers.ts';
import { Trap } from '../../interpreter/stops.ts';
import { lanesOf, Poison, type Datum, type Lane } from '../../interpreter/values/datum.ts';
import { sizesText, Tensor } from '../../interpreter/values/tensor.ts';
import { scalarToBits } from '../../interpreter/values/typed.ts';
import type { Operation } from '../../ir/operation.ts';
import { quotedType } from '../../ir/text/style.ts';
import { isShaped, scalarOf } from '../../ir/types/queries.ts';
import { stridesOf } from '../../ir/types/strides.ts';
import type { Type } from '../../ir/types/types.ts';
import { Diagnostics } from '../../support/diagnostics.ts';
import { isNaN } from '../../support/float/classify.ts';
import { floatToNumber } from '../../support/float/convert.ts';
import { NO_SPAN } from '../../support/span.ts';
import { choices } from './choices.ts';
import type { Leeway } from './programs.ts';
import { pickArgument } from './samples.ts';

const MOST_INSTRUCTIONS = 2000;

interface Outcome {
  /** Why it stopped, where it did not return. */
  readonly stop?: Trap;
  /** A memref counts by its contents. Those of the memrefs among the arguments come last. */
  readonly results: readonly TypedDatum[];
  /** Nothing where poison was printed, which may show as anything. */
  readonly output: string | undefined;
}

function inMemory(machine: Machine, { datum, type }: TypedDatum): TypedDatum {
  if (type.kind !== 'memref') return { datum, type };
  const buffer = bufferHolding(
    machine,
    datum as Tensor,
    type.element,
    NO_SPAN,
    type.isRanked ? stridesOf(type) : undefined,
  );
  return { type, datum: type.isRanked ? asDatum(buffer) : withoutRank(machine, buffer, NO_SPAN) };
}

function byContents(machine: Machine, { datum, type }: TypedDatum): TypedDatum {
  if (type.kind !== 'memref') return { datum, type };
  return { type, datum: loadTensor(machine, type.isRanked ? ranked(datum) : unranked(machine, datum), type.element) };
}

function laneTypeOf(type: Type): Type {
  return isShaped(type) ? laneTypeOf(type.element) : scalarOf(type);
}

function shapeText(datum: Datum): string {
  return datum instanceof Tensor ? `${sizesText(datum.sizes)}: ` : '';
}

/** Calls `@f` again and again, at the types that it has in the source. */
class Caller {
  readonly declared: Signature;
  private readonly actual: Signature;
  private readonly entry: Operation;
  private readonly machine: Machine;
  private hasPrintedPoison = false;

  constructor(module: Operation, declared?: Signature) {
    this.entry = definedFunctions(module).get('f')!;
    this.actual = signatureOf(this.entry);
    this.declared = declared ?? this.actual;
    const warnings = new Diagnostics();
    warnings.warning = () => void (this.hasPrintedPoison = true);
    this.machine = machineFor(module, warnings).machine;
  }

  call(args: readonly TypedDatum[], budget: number): Outcome {
    const { machine, entry, declared, actual } = this;
    let [results, stop]: [TypedDatum[], Trap | undefined] = [[], undefined];
    this.hasPrintedPoison = false;
    try {
      const given = args.map((argument) => inMemory(machine, argument));
      const buffers = given.filter(({ type }) => type.kind === 'memref');
      machine.linker.calleeOf(entry)(passArguments(machine, given, declared, actual), {
        op: entry,
        argumentTypes: actual.inputs,
        resultTypes: actual.results,
        deliver: (returned) =>
          (results = [...takeResults(machine, returned, declared, actual), ...buffers].map((result) =>
            byContents(machine, result),
          )),
      });
      machine.run(budget);
      if (machine.frames.length > 0) stop = new Trap('limit', 'it does not end');
    } catch (error) {
      if (!(error instanceof Trap)) throw error;
      stop = error;
    }
    machine.frames.length = 0;
    const output = machine.console.chunks
      .splice(0)
      .map(({ bytes }) => bytes)
      .join('');
    return { stop, results, output: this.hasPrintedPoison ? undefined : output };
  }
}

function laneRefines(wanted: Lane, found: Lane, type: Type, leeway: Leeway | undefined): boolean {
  if (wanted instanceof Poison || found instanceof Poison) return wanted instanceof Poison;
  const [left, right] = [scalarToBits(type, wanted), scalarToBits(type, found)];
  if (left === right || type.kind !== 'float') return left === right;
  const { format } = type;
  if (isNaN(format, left)) return isNaN(format, right);
  return leeway?.(floatToNumber(format, left), floatToNumber(format, right), format) ?? false;
}

function refines(wanted: Outcome, found: Outcome, leeway: Leeway | undefined): boolean {
  // A failed assertion prints its message only once it is lowered.
  if (wanted.stop || found.stop) return wanted.stop?.kind === found.stop?.kind;
  if (wanted.output !== undefined && wanted.output !== found.output) return false;
  return wanted.results.every(({ datum, type }, index) => {
    if (datum instanceof Poison) return true;
    if (shapeText(datum) !== shapeText(found.results[index].datum)) return false;
    const lanes = lanesOf(found.results[index].datum);
    return lanesOf(datum).every((lane, position) => laneRefines(lane, lanes[position], laneTypeOf(type), leeway));
  });
}

function valuesText(values: readonly TypedDatum[]): string {
  const laneText = (lane: Lane, type: Type): string => {
    if (lane instanceof Poison) return 'poison';
    return type.kind === 'float' ? `${floatToNumber(type.format, scalarToBits(type, lane))}` : `${lane}`;
  };
  return values
    .map(
      ({ datum, type }) =>
        shapeText(datum) +
        lanesOf(datum)
          .map((lane) => laneText(lane, laneTypeOf(type)))
          .join(' '),
    )
    .join(', ');
}

function outcomeText({ stop, results, output }: Outcome): string {
  return stop ? stop.message : `(${valuesText(results)})${output ? `, printing ${JSON.stringify(output)}` : ''}`;
}

export interface Trial {
  readonly mostInputs: number;
  readonly seed: number;
  readonly leeway?: Leeway;
}

export interface Verdict {
  /** The inputs for which the source is defined, and the result does the same. */
  readonly agreements: number;
  /** An input for which it does not. */
  readonly counterexample?: string;
}

const knownInputs = new Map<string, TypedDatum[][]>();

function inputsFor(types: readonly Type[], most: number, seed: number): TypedDatum[][] {
  const key = `${types.map(quotedType).join()} ${most} ${seed}`;
  if (!knownInputs.has(key))
    knownInputs.set(
      key,
      choices((pick) => types.map((type) => ({ type, datum: pickArgument(pick, type) })), most, seed),
    );
  return knownInputs.get(key)!;
}

export function checkRefinement(source: Operation, result: Operation, { mostInputs, seed, leeway }: Trial): Verdict {
  const before = new Caller(source);
  const after = new Caller(result, before.declared);
  const inputs = inputsFor(before.declared.inputs, mostInputs, seed);
  let agreements = 0;
  for (const args of inputs) {
    const wanted = before.call(args, MOST_INSTRUCTIONS);
    if (wanted.stop && wanted.stop.kind !== 'abort') continue;
    const found = after.call(args, 20 * MOST_INSTRUCTIONS);
    if (!refines(wanted, found, leeway))
      return {
        agreements,
        counterexample: `f(${valuesText(args)}) gave ${outcomeText(wanted)}, and now gives ${outcomeText(found)}`,
      };
    agreements++;
  }
  return { agreements };
}
