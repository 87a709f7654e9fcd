import type { Span } from './span.ts';

const MEGABYTE = 1024 * 1024;

export const MAX_INPUT_LENGTH = 32 * MEGABYTE;
export const MAX_OUTPUT_LENGTH = 128 * MEGABYTE;
/** Of types, attributes, constants and regions, which are all read by recursion. */
export const MAX_NESTING = 500;

/** Of a vector that is taken lane by lane, or row by row. A few characters can ask for billions. */
export const MAX_LANES = 65536;

/** Ends the whole run, which turns it into one diagnostic. */
export class LimitExceeded extends Error {
  readonly span: Span | undefined;

  constructor(message: string, span?: Span) {
    super(message);
    this.span = span;
  }
}

export function checkInputLength(length: number): void {
  if (length > MAX_INPUT_LENGTH) {
    throw new LimitExceeded(`the input is larger than the limit of ${MAX_INPUT_LENGTH / MEGABYTE} MB`);
  }
}

export function checkOutputLength(length: number, span?: Span): void {
  if (length > MAX_OUTPUT_LENGTH) {
    throw new LimitExceeded(`the output would be larger than the limit of ${MAX_OUTPUT_LENGTH / MEGABYTE} MB`, span);
  }
}

export function checkNesting(depth: number, span?: Span): void {
  if (depth > MAX_NESTING) throw new LimitExceeded(`nesting is deeper than the limit of ${MAX_NESTING} levels`, span);
}

/** Each dimension of a shape or a loop becomes a level of arrays or of loops. */
export function checkRank(rank: number, span?: Span): void {
  if (rank > MAX_NESTING)
    throw new LimitExceeded(`the rank is higher than the limit of ${MAX_NESTING} dimensions`, span);
}

export function checkLanes(count: number): void {
  if (count > MAX_LANES) throw new LimitExceeded(`a vector is longer than the limit of ${MAX_LANES} lanes`);
}

/** Over more, a graph's layout can take minutes or run out of stack. */
export const MOST_DRAWN_BLOCKS = 1000;

/** Of the simulated cache, in bytes. At the default, a column of a 64 x 64 matrix just fails to stay in it. */
export const CACHE_LINE_BYTES = 64;
export const DEFAULT_CACHE_BYTES = 4096;
const MAX_CACHE_BYTES = 64 * MEGABYTE;
export const CACHE_SIZES = `a multiple of ${CACHE_LINE_BYTES} bytes, up to 64 MB`;

export function isCacheSize(bytes: number): boolean {
  return bytes > 0 && bytes <= MAX_CACHE_BYTES && bytes % CACHE_LINE_BYTES === 0;
}
