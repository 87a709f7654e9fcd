import type { CountName } from './cost-store.ts';

interface Wording {
  readonly label: string;
  /** After 1, and after any other number. */
  readonly nouns: readonly [string, string];
  readonly hint: string;
}

export const COUNTS: Record<CountName, Wording> = {
  operations: {
    label: 'Operations',
    nouns: ['operation', 'operations'],
    hint: 'Operations executed. Lowering spells out loops and addresses, and so adds to them',
  },
  loads: { label: 'Loads', nouns: ['load', 'loads'], hint: 'One for each cache line that an operation reads' },
  stores: { label: 'Stores', nouns: ['store', 'stores'], hint: 'One for each cache line that an operation writes' },
  allocated: { label: 'Allocated', nouns: ['byte allocated', 'bytes allocated'], hint: 'Bytes of heap and stack' },
  copied: {
    label: 'Copied',
    nouns: ['byte copied', 'bytes copied'],
    hint: 'Bytes moved by memref.copy, memcpy and their kin',
  },
  misses: {
    label: 'Misses',
    nouns: ['miss', 'misses'],
    hint: 'Loads and stores whose line was not in the simulated cache',
  },
};

export const COUNT_NAMES = Object.keys(COUNTS) as CountName[];

/** `2,304 misses`. */
export function amount(value: number, name: CountName): string {
  return `${value.toLocaleString()} ${COUNTS[name].nouns[Number(value !== 1)]}`;
}

/** `÷ 12`, `× 2.5`, `−30%` or `+4%`. Nothing where there is no ratio, or next to no change. */
export function change(before: number, after: number): string | undefined {
  if (before === 0 || after === 0) return undefined;
  const factor = Math.max(after / before, before / after);
  if (factor >= 2)
    return `${after < before ? '÷' : '×'} ${Number(factor.toFixed(factor < 10 ? 1 : 0)).toLocaleString()}`;
  const percent = Math.round((100 * Math.abs(after - before)) / before);
  return percent === 0 ? undefined : `${after < before ? '−' : '+'}${percent}%`;
}
