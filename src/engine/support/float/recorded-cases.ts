// The questions that scripts/record-floats.ts puts to mlir-opt, each with this module's answer, for the test to check.
import * as arithmetic from './arithmetic.ts';
import { isFinite, largest } from './classify.ts';
import { floatFromNumber, floatToNumber } from './convert.ts';
import { FLOAT_FORMATS, type FloatFormat } from './formats.ts';
import { parseMlirFloat } from './parse.ts';
import { mlirFloatText } from './print.ts';

export interface FloatCase {
  /** An operation to fold, or `constant` for a literal to read and print. */
  readonly operation: string;
  readonly operands: readonly string[];
  readonly answer: bigint;
}

export interface FloatTable {
  readonly name: string;
  readonly format: FloatFormat;
  readonly cases: () => FloatCase[];
}

const { f8E4M3FN, f8E5M2, f64 } = FLOAT_FORMATS;
const FORMATS: readonly FloatFormat[] = Object.values(FLOAT_FORMATS);
const SAMPLES = 2000;

const OPERATIONS = {
  addf: arithmetic.add,
  subf: arithmetic.subtract,
  mulf: arithmetic.multiply,
  divf: arithmetic.divide,
  remf: arithmetic.fmod,
};

const hex = (bits: bigint): string => `0x${bits.toString(16)}`;
const upTo = (count: number): bigint[] => Array.from({ length: count }, (_, index) => BigInt(index));

/** Repeatable bit patterns, from a linear congruential generator. */
function samples(format: FloatFormat, count: number): bigint[] {
  let state = 1n;
  return Array.from({ length: count }, () => {
    state = BigInt.asUintN(192, state * 0xda942042e4dd58b5_5851f42d4c957f2d_2545f4914f6cdd1dn + 1n);
    return state >> BigInt(192 - format.width);
  });
}

function operandPairs(format: FloatFormat): bigint[][] {
  if (format === f8E4M3FN || format === f8E5M2) return upTo(65_536).map((pair) => [pair >> 8n, pair & 0xffn]);
  const values = samples(format, SAMPLES).filter((bits) => isFinite(format, bits));
  // Random wide values are nearly always far apart, so every other pair shares its upper bits.
  const nearby = BigInt(Math.max(0, format.width - format.precision - 2));
  return values.slice(1).map((bits, index) => [bits, index % 2 ? values[index] : bits ^ (values[index] >> nearby)]);
}

function foldingCases(format: FloatFormat, operation: keyof typeof OPERATIONS): FloatCase[] {
  return operandPairs(format).map(([left, right]) => ({
    operation,
    operands: [hex(left), hex(right)],
    answer: OPERATIONS[operation](format, left, right),
  }));
}

function literalCase(format: FloatFormat, text: string): FloatCase {
  return { operation: 'constant', operands: [text], answer: parseMlirFloat(format, text) };
}

/** The doubles at and beside every tie, the one past the largest value included, and some far out of range. */
function narrowingCases(format: FloatFormat): FloatCase[] {
  const values = upTo(Number(largest(format)) + 1).map((bits) => floatToNumber(format, bits));
  const [beforeLast, last] = values.slice(-2);
  values.push(2 * last - beforeLast, 4 * last, 1e300);
  return values.slice(1).flatMap((value, index) => {
    const tie = floatFromNumber(f64, (value + values[index]) / 2);
    const texts = [tie - 1n, tie, tie + 1n].map((bits) => floatToNumber(f64, bits).toExponential(17));
    const signed = format.hasSign ? texts.flatMap((text) => [text, `-${text}`]) : texts;
    return signed.map((text) => literalCase(format, text));
  });
}

/** Wide formats print as upstream does only what survives a double, so they get the short decimals alone. */
function printingCases(format: FloatFormat): FloatCase[] {
  const eighths = upTo(200).map((count) => floatFromNumber(format, Number(count ** 3n) / 8));
  const values = format.width > 64 ? eighths : [...eighths, ...samples(format, SAMPLES)];
  return values.map((bits) => ({ operation: 'constant', operands: [hex(bits)], answer: bits }));
}

/** Decimals of every length up to a double's, spread over the format's range. */
function readingCases(format: FloatFormat): FloatCase[] {
  return samples(format, SAMPLES)
    .filter((bits) => isFinite(format, bits))
    .map((bits, index) => floatToNumber(format, bits).toExponential(1 + (index % 17)))
    .map((text) => literalCase(format, text));
}

function tablesOf(format: FloatFormat): FloatTable[] {
  const table = (topic: string, cases: () => FloatCase[]): FloatTable => ({
    name: `${format.name} ${topic}`,
    format,
    cases,
  });
  const tables = [table('printing', () => printingCases(format))];
  if (format.width <= 64) tables.push(table('reading', () => readingCases(format)));
  if (format.width <= 8) tables.push(table('narrowing', () => narrowingCases(format)));
  // mlir-opt has no defined result for a value that the format cannot come near, such as 1 / 0 where all is finite.
  if (format.specials === 'finite' || !format.hasSign) return tables;
  for (const operation of ['addf', 'subf', 'mulf', 'divf', 'remf'] as const) {
    tables.push(table(operation, () => foldingCases(format, operation)));
  }
  return tables;
}

export const FLOAT_TABLES: readonly FloatTable[] = FORMATS.flatMap(tablesOf);

/** An answer as it is recorded: folded values as bits, literals as printed. */
export function answerText(format: FloatFormat, { operation, answer }: FloatCase): string {
  return operation === 'constant' ? mlirFloatText(format, answer) : hex(answer);
}
