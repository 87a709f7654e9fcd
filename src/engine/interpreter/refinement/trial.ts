// The two functions on one input. Where they freeze poison, each choice of the target must be one of the source's.
import { bitWidth, isNumberType } from '../../ir/types/queries.ts';
import type { Type } from '../../ir/types/types.ts';
import type { TypedDatum } from '../entry-call.ts';
import { bitsOf, Poison, Undef, type Lane, type Scalar } from '../values/datum.ts';
import { mapScalars } from '../values/parts.ts';
import { scalarFromBits, scalarToBits } from '../values/typed.ts';
import type { Caller, Outcome } from './caller.ts';
import { everyWay } from './choices.ts';
import { differenceBetween, type Difference, type Tolerance } from './difference.ts';
import type { Input, ValuePool, Variable } from './inputs.ts';

export interface Mismatch {
  readonly kind: 'differs' | 'undecided';
  readonly wanted: Outcome;
  readonly found: Outcome;
  readonly difference: Difference;
  /** What each `freeze` of the target gave. */
  readonly frozen: readonly TypedDatum[];
  /** What else a reader has to know. */
  readonly remark?: string;
}

export type Finding =
  /** It `isPartial` where only some of the target's choices were tried. */
  | { readonly kind: 'agrees'; readonly wanted: Outcome; readonly isPartial: boolean }
  /** The source has undefined behaviour, or the interpreter cannot take it to its end. */
  | { readonly kind: 'undefined' | 'unfinished'; readonly wanted: Outcome }
  | Mismatch;

export interface Pair {
  readonly source: Caller;
  readonly target: Caller;
  readonly variables: readonly Variable[];
  /** The globals whose contents are compared. */
  readonly watched: readonly Variable[];
  readonly pool: ValuePool;
  readonly tolerance: Tolerance;
}

/** A lowered function takes more operations for the same work. */
const TARGET_BUDGET_FACTOR = 20;
const MOST_TARGET_CHOICES = 16;
const MOST_SOURCE_CHOICES = 1024;
const WIDEST_CHOICE = 8;

interface Choice {
  readonly outcome: Outcome;
  readonly frozen: readonly TypedDatum[];
}

/** `budget` counts the instructions of the source. */
export function tryInput(pair: Pair, input: Input, budget: number): Finding {
  const { source, target, variables, watched, pool, tolerance } = pair;
  const run = (caller: Caller, choose?: (lane: Poison, type: Type) => Lane): Choice => {
    const frozen: TypedDatum[] = [];
    const limit = caller === source ? budget : TARGET_BUDGET_FACTOR * budget;
    const outcome = caller.call(variables, input, watched, limit, (lane, type) => {
      const datum = choose ? settled(lane, choose(lane, type), type) : lane.bits;
      frozen.push({ datum, type });
      return datum;
    });
    return { outcome, frozen };
  };
  /** `hints` are tried first. */
  const choicesOf = (caller: Caller, hints: readonly TypedDatum[]): Iterable<Choice> =>
    everyWay((pick) => run(caller, (lane, type) => pick(optionsFor(lane, type, hints, pool))));

  const first = run(source);
  const wanted = first.outcome;
  const stop = wanted.stop?.trap.kind;
  if (stop && stop !== 'abort') return { kind: stop === 'undefined-behaviour' ? 'undefined' : 'unfinished', wanted };

  let [count, isPartial] = [0, false];
  const plain = run(target);
  for (const { outcome: found, frozen } of plain.frozen.length === 0 ? [plain] : choicesOf(target, [])) {
    if (++count > MOST_TARGET_CHOICES) return { kind: 'agrees', wanted, isPartial: true };
    isPartial ||= !frozen.every(isNarrow);
    const difference = differenceBetween(wanted, found, tolerance);
    if (!difference) continue;
    const mismatch = { wanted, found, difference, frozen };
    const targetStop = found.stop?.trap.kind;
    if (targetStop === 'limit' || targetStop === 'unsupported') return { ...mismatch, kind: 'undecided' };
    if (difference.by === 'float' && source.survey.mayApproximate)
      return { ...mismatch, kind: 'undecided', remark: 'the fast-math flags of the source may allow that' };
    if (first.frozen.length === 0) return { ...mismatch, kind: 'differs' };

    const search = searchChoices(choicesOf(source, [...frozen, ...numbersIn(found)]), found, tolerance);
    if (search === 'found') continue;
    const tried = search === 'all' ? 'no value' : 'none of the values tried';
    const remark = `${tried} for the source's freeze gives what the target does`;
    // No choice of a value makes poison of it. But among many values, one that was not tried may be the one.
    const isSure = search === 'all' || difference.by === 'poison' || targetStop === 'undefined-behaviour';
    return { ...mismatch, kind: isSure ? 'differs' : 'undecided', remark };
  }
  return { kind: 'agrees', wanted, isPartial };
}

/** Whether one of them allows `found`, or else whether all were tried or only some. */
function searchChoices(choices: Iterable<Choice>, found: Outcome, tolerance: Tolerance): 'found' | 'all' | 'some' {
  let [count, isWhole] = [0, true];
  for (const { outcome, frozen } of choices) {
    if (!differenceBetween(outcome, found, tolerance)) return 'found';
    if (++count > MOST_SOURCE_CHOICES) return 'some';
    isWhole &&= frozen.every(isNarrow) && outcome.stop?.trap.kind !== 'limit';
  }
  return isWhole ? 'all' : 'some';
}

function isNarrow({ type }: TypedDatum): boolean {
  return isNumberType(type) && bitWidth(type) <= WIDEST_CHOICE;
}

/** The first is what a plain run gives, so that a counterexample can be stepped wherever that one shows it. */
function optionsFor(lane: Poison, type: Type, hints: readonly TypedDatum[], pool: ValuePool): readonly Lane[] {
  if (!isNumberType(type)) return [lane.bits];
  const hinted = hints.flatMap((hint) => (hint.type === type ? (hint.datum as Scalar) : []));
  const isWide = bitWidth(type) > WIDEST_CHOICE;
  const near = isWide ? hinted.flatMap((hint) => pool.around(hint, type)) : [];
  const others = isWide ? pool.notable(type) : pool.all(type).slice(0, -1);
  return [...hinted, ...near, lane.bits, ...others.filter((other) => !Object.is(other, lane.bits))];
}

/** Of undef, only the unknown bits can be chosen. */
function settled(lane: Poison, choice: Lane, type: Type): Scalar {
  if (!(lane instanceof Undef)) return bitsOf(choice);
  const [own, chosen] = [scalarToBits(type, lane.bits), scalarToBits(type, bitsOf(choice))];
  return scalarFromBits(type, (own & ~lane.unknown) | (chosen & lane.unknown));
}

function numbersIn({ results, memory }: Outcome): TypedDatum[] {
  const numbers: TypedDatum[] = [];
  for (const value of [...results, ...memory.values()])
    if (value)
      mapScalars(value.datum, value.type, (datum, type) =>
        datum instanceof Poison ? 0 : numbers.push({ datum, type }),
      );
  return numbers.slice(0, MOST_TARGET_CHOICES);
}
