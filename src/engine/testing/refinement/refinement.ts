// Whether a pass leaves an `@f` that does what the source's did. It is the product's check, on inputs that suit a family.
import { poisonInput } from '../../interpreter/arguments.ts';
import { definedFunctions } from '../../interpreter/entry-points.ts';
import { Caller } from '../../interpreter/refinement/caller.ts';
import { choices } from '../../interpreter/refinement/choices.ts';
import type { Leeway } from '../../interpreter/refinement/difference.ts';
import { ValuePool, type Input } from '../../interpreter/refinement/inputs.ts';
import { pickDatum, samplesOf } from '../../interpreter/refinement/samples.ts';
import { datumText, outcomeTexts } from '../../interpreter/refinement/text.ts';
import { tryInput } from '../../interpreter/refinement/trial.ts';
import type { Lane } from '../../interpreter/values/datum.ts';
import { scalarFromBits } from '../../interpreter/values/typed.ts';
import type { Operation } from '../../ir/operation.ts';
import { quotedType } from '../../ir/text/style.ts';
import type { Type } from '../../ir/types/types.ts';

const MOST_INSTRUCTIONS = 2000;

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

const pool = new ValuePool([]);
const knownLanes = new Map<Type, readonly Lane[]>();
const knownInputs = new Map<string, Input[]>();

function lanesToTry(scalar: Type): readonly Lane[] {
  if (!knownLanes.has(scalar))
    knownLanes.set(scalar, [poisonInput(scalar), ...samplesOf(scalar).map((bits) => scalarFromBits(scalar, bits))]);
  return knownLanes.get(scalar)!;
}

function inputsFor(types: readonly Type[], most: number, seed: number): Input[] {
  const key = `${types.map(quotedType).join()} ${most} ${seed}`;
  if (!knownInputs.has(key))
    knownInputs.set(
      key,
      choices(
        (pick) => types.map((type) => ({ type, datum: pickDatum(pick, type, (scalar) => pick(lanesToTry(scalar))) })),
        most,
        seed,
      ),
    );
  return knownInputs.get(key)!;
}

export function checkRefinement(before: Operation, after: Operation, { mostInputs, seed, leeway }: Trial): Verdict {
  const source = new Caller({ module: before, entry: definedFunctions(before).get('f')! });
  const target = new Caller({ module: after, entry: definedFunctions(after).get('f')! }, source.declared);
  const variables = source.declared.inputs.map((type, index) => ({ name: `%arg${index}`, type }));
  const pair = { source, target, variables, watched: [], pool, tolerance: { leeway, isUndefPoison: true } };
  let agreements = 0;
  for (const input of inputsFor(source.declared.inputs, mostInputs, seed)) {
    const finding = tryInput(pair, input, MOST_INSTRUCTIONS);
    if (finding.kind === 'agrees') agreements++;
    if (!('difference' in finding)) continue;
    const call = `f(${input.map(({ datum, type }) => datumText(datum, type)).join(', ')})`;
    const [was, is] = outcomeTexts(finding);
    return { agreements, counterexample: `${call} ${was}, and now ${is}` };
  }
  return { agreements };
}
