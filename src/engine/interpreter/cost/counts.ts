/** What a run, or one operation in it, has cost in the model of docs/cost.md. */
export interface Counts {
  operations: number;
  /** One for each cache line that an operation reads, however much of it. */
  loads: number;
  stores: number;
  /** In bytes, like `copied`. */
  allocated: number;
  copied: number;
  misses: number;
}

export function noCounts(): Counts {
  return { operations: 0, loads: 0, stores: 0, allocated: 0, copied: 0, misses: 0 };
}

export function addCounts(sum: Counts, more: Counts): Counts {
  for (const name of Object.keys(sum) as (keyof Counts)[]) sum[name] += more[name];
  return sum;
}
