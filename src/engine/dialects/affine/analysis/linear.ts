// Sums of multiples of numbered variables, and constraints on them.

export interface Linear {
  /** The coefficient of each variable. None is zero. */
  readonly terms: ReadonlyMap<number, bigint>;
  readonly offset: bigint;
}

/** `sum == 0`, or else `sum >= 0`. */
export interface Constraint {
  readonly sum: Linear;
  readonly isEquality: boolean;
}

/** At least one of them holds. */
export type Clause = readonly Constraint[];

export function fixed(offset: bigint | number): Linear {
  return { terms: new Map(), offset: BigInt(offset) };
}

export function variable(id: number): Linear {
  return { terms: new Map([[id, 1n]]), offset: 0n };
}

/** `left + factor * right`. */
export function plus(left: Linear, right: Linear, factor: bigint = 1n): Linear {
  return { terms: addInto(new Map(left.terms), right, factor), offset: left.offset + factor * right.offset };
}

export function total(sums: readonly Linear[]): Linear {
  const terms = sums.reduce((all, sum) => addInto(all, sum, 1n), new Map<number, bigint>());
  return { terms, offset: sums.reduce((all, { offset }) => all + offset, 0n) };
}

function addInto(terms: Map<number, bigint>, addend: Linear, factor: bigint): Map<number, bigint> {
  for (const [id, coefficient] of addend.terms) {
    const combined = (terms.get(id) ?? 0n) + factor * coefficient;
    if (combined === 0n) terms.delete(id);
    else terms.set(id, combined);
  }
  return terms;
}

export function minus(left: Linear, right: Linear): Linear {
  return plus(left, right, -1n);
}

export function times(sum: Linear, factor: bigint): Linear {
  return plus(fixed(0), sum, factor);
}

export function shifted({ terms, offset }: Linear, amount: bigint): Linear {
  return { terms, offset: offset + amount };
}

/** The same for sums that differ only in their offsets. */
export function termsKey({ terms }: Linear, sign: bigint = 1n): string {
  let key = '';
  for (const id of [...terms.keys()].sort((a, b) => a - b)) key += `${sign * terms.get(id)!}*${id} `;
  return key;
}

export function linearKey(sum: Linear): string {
  return termsKey(sum) + sum.offset;
}

export function equal(left: Linear, right: Linear): Constraint {
  return { sum: minus(left, right), isEquality: true };
}

export function atMost(left: Linear, right: Linear): Constraint {
  return { sum: minus(right, left), isEquality: false };
}

export function below(left: Linear, right: Linear): Constraint {
  return atMost(shifted(left, 1n), right);
}

export function negation({ sum, isEquality }: Constraint): Clause {
  return isEquality ? [below(sum, fixed(0)), below(fixed(0), sum)] : [below(sum, fixed(0))];
}
