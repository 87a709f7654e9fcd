// Whether what one call did is among the things that another allows.
import type { Type } from '../../ir/types/types.ts';
import { isNaN } from '../../support/float/classify.ts';
import { floatToNumber } from '../../support/float/convert.ts';
import type { FloatFormat } from '../../support/float/formats.ts';
import { toUnsigned } from '../../support/integers.ts';
import type { TypedDatum } from '../entry-call.ts';
import { isAggregate, isPoison, Poison, Undef, bitsOf, type Datum, type Lane } from '../values/datum.ts';
import { Tensor } from '../values/tensor.ts';
import { scalarToBits, scalarWidth } from '../values/typed.ts';
import type { Outcome } from './caller.ts';
import { partType } from '../values/parts.ts';

/** Says whether a float may stand for another, where a rewrite is allowed some freedom. */
export type Leeway = (wanted: number, found: number, format: FloatFormat) => boolean;

export const eitherZero: Leeway = (wanted, found) => wanted === found;

/** What the target is allowed beyond the usual. */
export interface Tolerance {
  readonly leeway?: Leeway;
  /** Only LLVM tells the two apart. In the rest of MLIR, memory that was never written may become poison. */
  readonly isUndefPoison: boolean;
}

export interface Difference {
  /** `ending` is a return, an exit, an abort or undefined behaviour. */
  readonly in: 'ending' | 'results' | 'memory' | 'output';
  /** That of the memory. */
  readonly name?: string;
  /** Where two values part: the target has poison or undef, another float, or anything else. */
  readonly by?: Mismatch;
  /** The target's. */
  readonly poison?: Poison;
}

type Mismatch = 'poison' | 'float' | 'value';

/** MLIR's printing helpers show where and how a memref lies, which passes are free to change. A tensor has neither. */
export function withoutPlacement(output: string): string {
  return output.replace(/base@ = 0x[\da-f]+ (rank = \d+) offset = -?\d+ (sizes = \[.*?\]) strides = \[.*?\]/g, '$1 $2');
}

/** Nothing where `found` refines `wanted`. */
export function differenceBetween(
  wanted: Outcome,
  found: Outcome,
  { leeway, isUndefPoison }: Tolerance,
): Difference | undefined {
  const kind = wanted.stop?.trap.kind;
  if (kind === 'undefined-behaviour') return undefined;
  if (kind !== found.stop?.trap.kind || wanted.exitCode !== found.exitCode) return { in: 'ending' };
  if (!outputRefines(wanted, found)) return { in: 'output' };

  let poison: Poison | undefined;
  const laneMismatch = (left: Lane, right: Lane, type: Type): Mismatch | undefined => {
    poison = right instanceof Poison ? right : undefined;
    if (isUndefPoison ? left instanceof Poison : isPoison(left)) return undefined;
    if (isPoison(right)) return 'poison';
    if (left instanceof Undef || right instanceof Undef) return undefMismatch(left, right, type);
    if (type.kind === 'pointer') {
      const isSame = (wanted.pointees.get(bitsOf(left)) ?? left) === (found.pointees.get(bitsOf(right)) ?? right);
      return isSame ? undefined : 'value';
    }
    if (Object.is(left, right) || (type.kind !== 'float' && left === right)) return undefined;
    if (type.kind !== 'float') return 'value';
    const { format } = type;
    const [a, b] = [scalarToBits(type, bitsOf(left)), scalarToBits(type, bitsOf(right))];
    const isClose = isNaN(format, a)
      ? isNaN(format, b)
      : leeway?.(floatToNumber(format, a), floatToNumber(format, b), format);
    return isClose ? undefined : 'float';
  };
  const mismatch = (left: Datum, right: Datum, type: Type): Mismatch | undefined => {
    const [parts, others] = [partsOf(left), partsOf(right)];
    if (!parts && !others) return laneMismatch(left as Lane, right as Lane, type);
    // One lane stands for a whole tensor of unknown size.
    if (!parts || !others) return left instanceof Poison ? undefined : 'poison';
    if (left instanceof Tensor && left.sizes.join() !== (right as Tensor).sizes.join()) return 'value';
    for (const [index, part] of parts.entries()) {
      const by = mismatch(part, others[index], partType(type, part, index));
      if (by) return by;
    }
    return undefined;
  };
  const of = (left: TypedDatum, right: TypedDatum | undefined): Mismatch | undefined =>
    right ? mismatch(left.datum, right.datum, left.type) : 'value';

  for (const [index, result] of wanted.results.entries()) {
    const by = of(result, found.results[index]);
    if (by) return { in: 'results', by, poison: by === 'poison' ? poison : undefined };
  }
  for (const [name, contents] of wanted.memory) {
    const by = contents && of(contents, found.memory.get(name));
    if (by) return { in: 'memory', name, by, poison: by === 'poison' ? poison : undefined };
  }
  return undefined;
}

function partsOf(datum: Datum): readonly Datum[] | undefined {
  return datum instanceof Tensor ? datum.elements : isAggregate(datum) ? datum : undefined;
}

function outputRefines(wanted: Outcome, found: Outcome): boolean {
  if (wanted.printsPoison) return true;
  if (found.printsPoison) return false;
  if (wanted.output === found.output) return true;
  const [before, after] = [withoutPlacement(wanted.output), withoutPlacement(found.output)];
  // A failed assertion prints its message only once it is lowered.
  return wanted.stop ? after.startsWith(before) : after === before;
}

/** Undef may become any value, bit by bit. A bit that was known stays known, and the same. */
function undefMismatch(wanted: Lane, found: Lane, type: Type): Mismatch | undefined {
  const unknownIn = (lane: Lane): bigint => (lane instanceof Undef ? lane.unknown : 0n);
  const known = toUnsigned(~unknownIn(wanted), scalarWidth(type));
  if (known === 0n) return undefined;
  if ((unknownIn(found) & known) !== 0n) return 'poison';
  const changed = scalarToBits(type, bitsOf(wanted)) ^ scalarToBits(type, bitsOf(found));
  return (changed & known) === 0n ? undefined : 'value';
}
