import { nameText } from '../../ir/text/names.ts';
import { suggestName } from '../../support/near-miss.ts';
import type { Parser } from '../parser/parser.ts';
import type { Spelling } from './spelling.ts';

/** One of a few keywords. Code sees the keyword; the generic form may show its number. */
export interface Enum<Case extends string> extends Spelling<Case> {
  readonly summary: string;
  readonly numbers: ReadonlyMap<Case, number>;
  readonly byNumber: ReadonlyMap<number, Case>;
}

export type CaseOf<E> = E extends Enum<infer Case> ? Case : never;

/** A list of cases is numbered from zero. */
export function defineEnum<const Case extends string>(
  summary: string,
  cases: readonly Case[] | Readonly<Record<Case, number>>,
): Enum<Case> {
  const entries = Array.isArray(cases) ? cases.map((name, number) => [name, number]) : Object.entries(cases);
  const numbers = new Map(entries as [Case, number][]);
  return {
    summary,
    numbers,
    byNumber: new Map([...numbers].map(([name, number]) => [number, name])),
    parse: (parser) => parseCase(parser, summary, numbers),
    print: nameText,
    startsHere: (parser) => numbers.has(parser.spelling as Case),
  };
}

function parseCase<Case extends string>(parser: Parser, summary: string, numbers: ReadonlyMap<Case, number>): Case {
  const { span } = parser;
  const word = parser.wordOrString(summary) as Case;
  if (numbers.has(word)) return word;
  const message = `expected ${summary} to be one of: ${[...numbers.keys()].join(', ')}`;
  throw parser.failure(message, span, suggestName(span, word, numbers.keys()));
}

/** A set of keywords. Code sees the union of their bits. */
export interface Flags<Flag extends string> extends Spelling<number> {
  readonly summary: string;
  readonly bits: Readonly<Record<Flag, number>>;
  /** Of one bit each, in the order of the declaration. */
  namesOf(value: number): Flag[];
}

/** A flag with no bits names the empty set. One with several is printed instead of its members. */
export function defineFlags<const Flag extends string>(
  summary: string,
  separator: ',' | ', ' | '|' | ' | ',
  bits: Readonly<Record<Flag, number>>,
): Flags<Flag> {
  const numbers = new Map(Object.entries(bits) as [Flag, number][]);
  const isOneBit = (mask: number): boolean => (mask & (mask - 1)) === 0;
  const entries = [...numbers].filter(([, mask]) => mask !== 0);
  const singles = entries.filter(([, mask]) => isOneBit(mask));
  const groupsFirst = [...entries.filter(([, mask]) => !isOneBit(mask)), ...singles];
  const [emptyName = ''] = [...numbers].find(([, mask]) => mask === 0) ?? [];
  return {
    summary,
    bits,
    namesOf: (value) => singles.flatMap(([name, mask]) => (value & mask ? [name] : [])),
    parse(parser) {
      let value = 0;
      do value |= bits[parseCase(parser, summary, numbers)];
      while (parser.accept(separator.trim()));
      return value;
    },
    print(value) {
      const names: string[] = [];
      for (const [name, mask] of groupsFirst) {
        if ((value & mask) !== mask) continue;
        names.push(name);
        value &= ~mask;
      }
      return names.join(separator) || emptyName;
    },
    startsHere: (parser) => numbers.has(parser.spelling as Flag),
  };
}
