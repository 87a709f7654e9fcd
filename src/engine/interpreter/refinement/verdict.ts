// What a comparison comes to, as plain data and in words. A sample is never called a proof.
import type { Type } from '../../ir/types/types.ts';
import type { Span } from '../../support/span.ts';
import type { Freedom, RefinementCheck, Tally } from './refinement.ts';
import { datumText, givenText, outcomeTexts, shortened } from './text.ts';

export interface Counterexample {
  /** The parameters, and then the globals. Each value is written as a run takes it. */
  readonly input: readonly { readonly name: string; readonly value: string }[];
  /** What each did, such as `returns poison`. */
  readonly source: string;
  readonly target: string;
  /** The input and both outcomes, in a line. */
  readonly sentence: string;
  readonly remarks: readonly string[];
  /** Where the target stopped, or where its poison arose. */
  readonly span: Span | undefined;
}

export interface Comparison {
  /** `unknown` where nothing could be compared, or where some input could not be decided. */
  readonly verdict: 'agrees' | 'differs' | 'unknown';
  /** Whether it agrees, and nothing was left untried. */
  readonly isExhaustive: boolean;
  readonly tried: number;
  /** One sentence. */
  readonly summary: string;
  /** More sentences, on what was tried and what was not. */
  readonly details: readonly string[];
  /** With `unknown`, an input that could not be decided. */
  readonly counterexample?: Counterexample;
}

export interface Wording {
  readonly source: string;
  readonly target: string;
  /** Names a type in the language of the source. */
  readonly spell: (type: Type) => string;
}

export function nothingCompared(reason: string): Comparison {
  return {
    verdict: 'unknown',
    isExhaustive: false,
    tried: 0,
    summary: `Nothing was compared: ${reason}.`,
    details: [],
  };
}

/** Of a check that is not done, it is what has been seen until now. */
export function verdictOf(check: RefinementCheck, wording: Wording): Comparison {
  const { source, target } = wording;
  const { tally } = check;
  const { tried, withPoison, mismatch, obstacle } = tally;
  const base = { isExhaustive: false, tried, details: [], counterexample: counterexampleOf(check, wording) };
  if (mismatch?.kind === 'differs')
    return { ...base, verdict: 'differs', summary: `${target} does not refine ${source}.` };
  if (mismatch) {
    const summary = `It is not known whether ${target} refines ${source}: an input could not be decided.`;
    return { ...base, verdict: 'unknown', summary };
  }
  if (tally.agreed === 0) {
    if (tried === 0) return nothingCompared(obstacle ?? 'time ran out');
    const details = [`The first reason: ${obstacle}.`];
    return { ...nothingCompared(`${source} came to a defined end on none of ${inputs(tried)}`), tried, details };
  }

  const hasAll = tally.isExhaustive && tally.isDone;
  const isExhaustive = hasAll && tally.unfinished === 0 && tally.untried.size === 0;
  const plain = tried - withPoison;
  const all =
    (plain === 1 ? 'its one input' : `all ${inputs(plain)}`) +
    (withPoison > 1 ? `, and the ${count(withPoison)} with poison` : withPoison > 0 ? ', and poison' : '');
  const summary = isExhaustive
    ? `${target} refines ${source} on ${all}.`
    : `No counterexample in ${hasAll ? all : `a sample of ${inputs(tried)}`}. This is not a proof.`;
  return { verdict: 'agrees', isExhaustive, tried, summary, details: detailsOf(tally, source) };
}

const UNTRIED: Readonly<Record<Freedom, string>> = {
  freeze: 'Not every value that a freeze can give was tried.',
  undef: 'Of undef, only the known bits were compared.',
  globals: 'A global that is large, holds pointers or is only linked was tried with its initial contents only.',
  runtime: 'The runtime was tried in its initial state only, with nothing on standard input.',
  'fast-math': 'Of the results that the fast-math flags allow, only the exact one was tried.',
};

function detailsOf(tally: Tally, source: string): string[] {
  const { undefinedInSource, unfinished, withPoison } = tally;
  return [
    !tally.isExhaustive &&
      `The sample has boundary values, the program's constants and their neighbours, and seeded random values; ${count(withPoison)} of its inputs have poison.`,
    !tally.isDone && 'Time ran out before the rest could be tried.',
    undefinedInSource > 0 &&
      `On ${inputs(undefinedInSource)}, ${source} has undefined behaviour, which allows anything.`,
    unfinished > 0 && `On ${inputs(unfinished)}, ${source} could not be run to its end: ${tally.obstacle}.`,
    ...[...tally.untried].map((freedom) => UNTRIED[freedom]),
  ].filter((sentence) => sentence !== false);
}

function counterexampleOf(
  { tally, variables }: RefinementCheck,
  { source, target, spell }: Wording,
): Counterexample | undefined {
  if (!tally.mismatch) return undefined;
  const { input, found, difference, frozen, remark } = tally.mismatch;
  const poison = difference.poison?.span.end ? difference.poison : undefined;
  const choices = frozen.slice(0, 8).map(({ datum, type }) => datumText(datum, type));
  const values = variables.map((variable, at) => ({
    name: variable.name,
    value: givenText(variable, input[at], spell),
  }));
  const [before, after] = outcomeTexts(tally.mismatch);
  const given = shortened(values.map(({ name, value }) => `${name} = ${value}`).join(', '));
  return {
    input: values,
    source: before,
    target: after,
    sentence: `${given && `with ${given}, `}${target} ${after}, and ${source} ${before}`,
    remarks: [
      poison && `the cause of the ${poison.noun}: ${poison.cause}`,
      choices.length > 0 && `in ${target}, freeze gives ${choices.join(', ')}`,
      remark,
    ].filter((item) => typeof item === 'string'),
    span: found.stop?.span ?? poison?.span,
  };
}

function count(number: number): string {
  return number.toLocaleString('en');
}

function inputs(number: number): string {
  return `${count(number)} ${number === 1 ? 'input' : 'inputs'}`;
}
