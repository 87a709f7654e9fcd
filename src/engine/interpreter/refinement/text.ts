// Inputs as a run takes them, and outcomes in words.
import type { Type } from '../../ir/types/types.ts';
import { fromByteString } from '../../support/byte-string.ts';
import { isNaN, nan } from '../../support/float/classify.ts';
import type { TypedDatum } from '../entry-call.ts';
import { numberText } from '../value-text.ts';
import { isAggregate, Poison, Undef, type Datum } from '../values/datum.ts';
import { Tensor } from '../values/tensor.ts';
import { scalarToBits, scalarWidth } from '../values/typed.ts';
import type { Outcome } from './caller.ts';
import type { Difference } from './difference.ts';
import type { Given, Variable } from './inputs.ts';
import type { Mismatch } from './trial.ts';
import { partType } from '../values/parts.ts';

const LONGEST_TEXT = 300;
const CONTEXT = 40;

export function datumText(datum: Datum, type: Type, pointees?: Outcome['pointees']): string {
  const parts = (items: readonly Datum[]): string[] =>
    items.map((part, index) => datumText(part, partType(type, part, index), pointees));
  if (datum instanceof Undef) return undefText(datum, type);
  if (datum instanceof Poison) return datum.noun;
  if (datum instanceof Tensor) {
    const items = parts(datum.elements).values();
    const rows = ([size, ...inner]: readonly number[]): string =>
      size === undefined ? items.next().value! : `[${Array.from({ length: size }, () => rows(inner)).join(', ')}]`;
    return rows(datum.sizes);
  }
  if (isAggregate(datum))
    return type.kind === 'struct' ? `{${parts(datum).join(', ')}}` : `[${parts(datum).join(', ')}]`;
  if (type.kind === 'pointer') return pointees?.get(datum) ?? (datum === 0 ? 'null' : `address ${datum}`);
  const bits = scalarToBits(type, datum);
  const hasPayload = type.kind === 'float' && isNaN(type.format, bits) && bits !== nan(type.format);
  return hasPayload && !pointees ? `0x${bits.toString(16)}` : numberText(datum, type);
}

/** With the bits that are known, if there are any. */
function undefText({ bits, unknown }: Undef, type: Type): string {
  const [width, known] = [scalarWidth(type), scalarToBits(type, bits)];
  const digits = Array.from({ length: width }, (_, at) => {
    const shift = BigInt(width - 1 - at);
    return (unknown >> shift) & 1n ? '?' : (known >> shift) & 1n;
  }).join('');
  return /\d/.test(digits) ? `undef with the bits ${digits}` : 'undef';
}

/** `spell` names a type in the language of the source. */
export function givenText({ list }: Variable, { datum, type, sameAs }: Given, spell: (type: Type) => string): string {
  if (sameAs !== undefined) return `same as ${sameAs + 1}`;
  return (list && type.kind === 'memref' ? `${spell(type.element)} ` : '') + datumText(datum, type);
}

/** What each call did, in the respect in which they differ. Each completes "@src ...", and a long one keeps the place where they part. */
export function outcomeTexts({ wanted, found, difference }: Mismatch): string[] {
  const [before, after] = [outcomeText(wanted, difference), outcomeText(found, difference)];
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  const toParting = (text: string): string =>
    same > LONGEST_TEXT / 2 ? `${text.slice(0, CONTEXT)}…${text.slice(same - CONTEXT)}` : text;
  return [before, after].map((text) => shortened(toParting(text)));
}

function outcomeText(outcome: Outcome, difference: Difference): string {
  const { stop, exitCode, results, memory, output, pointees } = outcome;
  const textOf = ({ datum, type }: TypedDatum): string => datumText(datum, type, pointees);
  if (difference.in === 'output') {
    const printed = output === '' ? 'nothing' : JSON.stringify(fromByteString(output));
    return `prints ${outcome.printsPoison ? 'poison, as ' : ''}${printed}`;
  }
  if (stop) return `${stop.trap.kind === 'undefined-behaviour' ? 'has' : 'stops:'} ${stop.trap.message}`;
  if (exitCode !== undefined) return `exits with ${exitCode}`;
  if (difference.name === undefined) return `returns${results.length > 0 ? ' ' : ''}${results.map(textOf).join(', ')}`;
  const contents = memory.get(difference.name);
  return contents ? `leaves ${textOf(contents)} in ${difference.name}` : `frees ${difference.name}`;
}

export function shortened(text: string): string {
  return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT - CONTEXT)}…${text.slice(-CONTEXT)}` : text;
}
