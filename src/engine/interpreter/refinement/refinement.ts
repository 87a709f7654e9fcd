// Whether one function refines another: it does what the source does, with no new poison or undefined behaviour.
import type { Operation } from '../../ir/operation.ts';
import { quotedType } from '../../ir/text/style.ts';
import { memRefType } from '../../ir/types/builtin-types.ts';
import { isNumberType } from '../../ir/types/queries.ts';
import { DYNAMIC, type Type } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import { fromByteString } from '../../support/byte-string.ts';
import type { Signature } from '../entry-call.ts';
import { DistinguishesUndef, UnaliasedArgument, VariableType } from '../interfaces.ts';
import { lanesOf, Poison, Undef } from '../values/datum.ts';
import { scalarCount, scalarTypesOf } from '../values/parts.ts';
import { Caller, type Outcome, type Side } from './caller.ts';
import { eitherZero } from './difference.ts';
import { canBeGiven, inputsFor, ValuePool, type Input, type Variable } from './inputs.ts';
import { simplerInputs } from './shrink.ts';
import { pointeeOf } from './survey.ts';
import { tryInput, type Finding, type Mismatch, type Pair } from './trial.ts';

export interface RefinementOptions {
  /**
   * Whether the two are stages of one program. Its globals then start as they are defined, and no two arguments share
   * memory. Otherwise they are a rewrite, which has to hold in any caller.
   */
  readonly areStages?: boolean;
  /** Whether undef is weaker than poison, where the kind of function does not say so. */
  readonly distinguishesUndef?: boolean;
}

export type Freedom = 'freeze' | 'undef' | 'globals' | 'runtime' | 'fast-math';

/** What has been seen so far. The counts are of inputs. */
export interface Tally {
  /** Whether the inputs are all that there are. */
  isExhaustive: boolean;
  tried: number;
  /** Among those tried. */
  withPoison: number;
  agreed: number;
  /** The source has undefined behaviour, which allows anything. */
  undefinedInSource: number;
  /** The interpreter could not take the source to its end. */
  unfinished: number;
  /** What can go more ways than were tried, apart from the inputs. */
  readonly untried: Set<Freedom>;
  /** What kept an input from being compared, or any from being made. */
  obstacle?: string;
  /** The one that ended the search, or else the first on which nothing could be decided. */
  mismatch?: Mismatch & { readonly input: Input };
  isDone: boolean;
}

const SEED = 1;
/** In instructions. Each input that runs out halves the budget, so that long loops do not take all the time. */
const [MOST_BUDGET, LEAST_BUDGET] = [2 ** 20, 2 ** 13];
const MOST_SHRINKING_TRIALS = 3000;
/** A larger global starts with its initial contents. */
const MOST_GLOBAL_SCALARS = 256;
/** Each is copied out after every call. */
const MOST_WATCHED_SCALARS = 1_000_000;

export class RefinementCheck {
  readonly variables: readonly Variable[];
  readonly tally: Tally;
  private readonly pair: Pair;
  private readonly steps: Generator<void>;
  private budget = MOST_BUDGET;

  constructor(before: Side, after: Side, { areStages, distinguishesUndef }: RefinementOptions = {}) {
    const source = new Caller(before);
    const target = new Caller(after, source.declared);
    const callsRuntime = source.survey.callsRuntime || target.survey.callsRuntime;
    const globals: Variable[] = [];
    const varied: Variable[] = [];
    for (const [name, global] of source.globals) {
      const counterpart = target.globals.get(name);
      if (!counterpart) continue;
      const isNamed = source.survey.symbols.has(global) || target.survey.symbols.has(counterpart);
      const variable = { name, type: VariableType.of(global)! };
      // A linked function may write any global.
      if (isNamed || (callsRuntime && before.linked?.length)) globals.push(variable);
      if (isNamed && !areStages && isFewNumbers(variable.type)) varied.push(variable);
    }
    const entries = areStages ? [before.entry] : [before.entry, after.entry];
    this.variables = [...parametersOf(entries, source.declared, !areStages), ...varied];
    const pool = new ValuePool([...source.survey.constants, ...target.survey.constants]);
    const tolerance = {
      isUndefPoison: !(distinguishesUndef || DistinguishesUndef.of(before.entry)),
      leeway: source.survey.ignoresSignOfZero ? eitherZero : undefined,
    };
    this.pair = { source, target, variables: this.variables, watched: globals, pool, tolerance };
    this.tally = {
      isExhaustive: false,
      tried: 0,
      withPoison: 0,
      agreed: 0,
      undefinedInSource: 0,
      unfinished: 0,
      untried: new Set(),
      isDone: false,
    };
    const { untried } = this.tally;
    if (!areStages && varied.length < globals.length) untried.add('globals');
    if (callsRuntime) untried.add('runtime');
    if (target.survey.ignoresSignOfZero || target.survey.mayApproximate) untried.add('fast-math');
    this.steps = this.search();
  }

  /** Works for about `milliseconds` at most, and says whether it is done. */
  advance(milliseconds: number): boolean {
    const deadline = performance.now() + milliseconds;
    while (!this.tally.isDone && performance.now() < deadline) this.tally.isDone = !!this.steps.next().done;
    return this.tally.isDone;
  }

  private *search(): Generator<void> {
    const { tally, variables, pair } = this;
    const impossible = variables.find(({ type }) => !canBeGiven(type));
    if (impossible) {
      tally.obstacle = `no values of type ${quotedType(impossible.type)} can be made up for ${impossible.name}`;
      return;
    }
    const huge = pair.watched.find(({ type }) => scalarCount(type, 1) > MOST_WATCHED_SCALARS);
    if (huge) {
      tally.obstacle = `${huge.name} has more than ${MOST_WATCHED_SCALARS.toLocaleString('en')} elements`;
      return;
    }
    const { isExhaustive, inputs } = inputsFor(variables, pair.pool, SEED);
    tally.isExhaustive = isExhaustive;
    for (const input of inputs) {
      const finding = tryInput(pair, input, this.budget);
      this.count(input, finding);
      if (finding.kind === 'differs') return yield* this.shrink({ ...finding, input });
      if (finding.kind === 'undecided') tally.mismatch ??= { ...finding, input };
      yield;
    }
  }

  private count(input: Input, finding: Finding): void {
    const { tally } = this;
    tally.tried++;
    if (input.some(({ datum }) => typeof datum === 'object' && lanesOf(datum).some((lane) => lane instanceof Poison)))
      tally.withPoison++;
    if (finding.kind === 'agrees') {
      tally.agreed++;
      if (finding.isPartial) tally.untried.add('freeze');
      if (hasUndef(finding.wanted)) tally.untried.add('undef');
    } else if (finding.kind === 'undefined') {
      if (tally.undefinedInSource++ === 0) tally.obstacle ??= finding.wanted.stop!.trap.message;
    } else if (finding.kind === 'unfinished') {
      if (tally.unfinished++ === 0) tally.obstacle = finding.wanted.stop!.trap.message;
    }
    const last = 'found' in finding ? finding.found : finding.wanted;
    if (last.stop?.trap.kind === 'limit') this.budget = Math.max(LEAST_BUDGET, this.budget / 2);
  }

  /** The tally holds the smallest so far, in case time runs out. */
  private *shrink(start: NonNullable<Tally['mismatch']>): Generator<void> {
    const { tally, variables, pair } = this;
    tally.mismatch = start;
    let candidates = simplerInputs(variables, start.input);
    for (let trials = 0; trials < MOST_SHRINKING_TRIALS; trials++) {
      yield;
      const { value: input, done } = candidates.next();
      if (done) return;
      const finding = tryInput(pair, input, this.budget);
      if (finding.kind !== 'differs') continue;
      tally.mismatch = { ...finding, input };
      candidates = simplerInputs(variables, input);
    }
  }
}

/** The interpreter knows of undef only which bits may change, and not which values they can take together. */
function hasUndef({ results, memory, printsPoison }: Outcome): boolean {
  const isUndef = (value: Outcome['results'][number] | undefined): boolean =>
    typeof value?.datum === 'object' && lanesOf(value.datum).some((lane) => lane instanceof Undef);
  return printsPoison || results.some(isUndef) || [...memory.values()].some(isUndef);
}

function isFewNumbers(type: Type): boolean {
  return scalarTypesOf(type).every(isNumberType) && scalarCount(type, Infinity) <= MOST_GLOBAL_SCALARS;
}

/** The first of `entries` is the source. */
function parametersOf(entries: readonly Operation[], { inputs }: Signature, mayShare: boolean): Variable[] {
  const [source] = entries;
  const argumentsAt = (index: number): Value[] => entries.map(({ regions }) => regions[0].first!.arguments[index]);
  const isShareable = (index: number): boolean =>
    mayShare && ['pointer', 'memref'].includes(inputs[index].kind) && !UnaliasedArgument.of(source, index);
  return inputs.map((type, index) => ({
    name: `%${fromByteString(argumentsAt(index)[0].name ?? `arg${index}`)}`,
    type,
    list: type.kind === 'pointer' ? memRefType(source.context, [DYNAMIC], pointeeOf(argumentsAt(index))) : undefined,
    mayAlias: inputs.flatMap((other, at) =>
      at < index && other === type && isShareable(at) && isShareable(index) ? at : [],
    ),
  }));
}
