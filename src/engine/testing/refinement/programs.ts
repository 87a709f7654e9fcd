// What the cases of the refinement test are written with.
import type { Leeway } from '../../interpreter/refinement/difference.ts';
import { samplesOf } from '../../interpreter/refinement/samples.ts';
import { bitWidth, isShaped, scalarOf } from '../../ir/types/queries.ts';
import type { Type } from '../../ir/types/types.ts';
import { toSigned } from '../../support/integers.ts';
import { validModule } from '../mlir.ts';
import type { Pick } from './choices.ts';

export { eitherZero, type Leeway } from '../../interpreter/refinement/difference.ts';

export interface Family {
  readonly name: string;
  /** Each is tried by itself. */
  readonly passes: readonly string[];
  /** A module whose function `@f` takes numbers, vectors, tensors and memrefs. Nothing where these picks make no sense together. */
  readonly program: (pick: Pick) => string | undefined;
  /** How many programs to try, where there are more. */
  readonly most?: number;
  readonly leeway?: Leeway;
}

export const OVERFLOW_FLAGS = ['', 'overflow<nsw>', 'overflow<nuw>', 'overflow<nsw, nuw>'];
export const INTEGER_PREDICATES = ['eq', 'ne', 'slt', 'sle', 'sgt', 'sge', 'ult', 'ule', 'ugt', 'uge'];

export const fewUnitsOff: Leeway = (wanted, found, { precision }) =>
  Math.abs(wanted - found) <= Math.abs(wanted) * 2 ** (3 - precision) && wanted !== 0;

/** `@f`, which returns the `%r` of `body`. */
export function returning(parameters: string, type: string, body: string): string {
  return `func.func @f(${parameters}) -> ${type} {\n${body}\nreturn %r : ${type}\n}`;
}

const parsed = new Map<string, Type>();

export function typeNamed(text: string): Type {
  if (!parsed.has(text))
    parsed.set(text, validModule(`%0 = ub.poison : ${text}`).regions[0].first!.first!.results[0].type);
  return parsed.get(text)!;
}

/** An `arith.constant` whose lanes are among `samples`, by default those of its type. */
export function pickConstant(pick: Pick, typeName: string, samples?: readonly bigint[]): string {
  const type = typeNamed(typeName);
  const scalar = scalarOf(type);
  const lane = (): string => {
    const bits = pick(samples ?? samplesOf(scalar));
    return scalar.kind === 'float' ? `0x${bits.toString(16)}` : `${toSigned(bits, bitWidth(scalar))}`;
  };
  const rows = ([size, ...inner]: readonly number[]): string =>
    size === undefined ? lane() : `[${Array.from({ length: size }, () => rows(inner)).join(', ')}]`;
  if (!isShaped(type)) return `arith.constant ${lane()} : ${typeName}`;
  return `arith.constant dense<${rows(pick([[], type.shape]))}> : ${typeName}`;
}
