// The kinds of option that a pass can take, spelled as upstream spells them.
import { allPresent } from '../support/lists.ts';

export interface PassOption<T = unknown> {
  readonly summary: string;
  readonly fallback: T;
  /** Completes "option 'x' takes ...". */
  readonly wanted: string;
  /** `text` is absent where the option is only named. Nothing where it is no value of this kind. */
  parse(text: string | undefined): T | undefined;
}

export type PassOptions = Readonly<Record<string, PassOption>>;
export type OptionValues<Options> = {
  readonly [Name in keyof Options]: Options[Name] extends PassOption<infer T> ? T : never;
};

export function booleanOption(summary: string, fallback: boolean = false): PassOption<boolean> {
  const parse = (text: string = 'true'): boolean | undefined => {
    if (/^(true|1)$/i.test(text)) return true;
    return /^(false|0)$/i.test(text) ? false : undefined;
  };
  return { summary, fallback, wanted: 'true or false', parse };
}

export function integerOption(
  summary: string,
  fallback: number,
  least: number = 0,
  most: number = 2 ** 31 - 1,
): PassOption<number> {
  const parse = (text: string = ''): number | undefined =>
    /^-?\d+$/.test(text) && Number(text) >= least && Number(text) <= most ? Number(text) : undefined;
  return { summary, fallback, wanted: `an integer from ${least} to ${most}`, parse };
}

/** The first choice is the default. */
export function choiceOption<const Choice extends string>(
  summary: string,
  choices: readonly Choice[],
): PassOption<Choice> {
  const parse = (text: string | undefined): Choice | undefined => choices.find((choice) => choice === text);
  return { summary, fallback: choices[0], wanted: `one of ${choices.join(', ')}`, parse };
}

export function textOption(summary: string, fallback: string = ''): PassOption<string> {
  return { summary, fallback, wanted: 'a name', parse: (text) => text };
}

export function listOption(summary: string): PassOption<readonly string[]> {
  const parse = (text: string | undefined): string[] | undefined => text?.split(',').filter(Boolean);
  return { summary, fallback: [], wanted: 'names with commas between', parse };
}

export function integerListOption(summary: string, least: number = 0): PassOption<readonly number[]> {
  const item = integerOption(summary, least, least);
  const parse = (text: string = ''): number[] | undefined => {
    return allPresent(text.split(',').map((part) => item.parse(part)));
  };
  return { summary, fallback: [], wanted: `integers of at least ${least}, with commas between`, parse };
}

export function numberOption(summary: string, fallback: number): PassOption<number> {
  const parse = (text: string = ''): number | undefined => (text && Number(text) >= 0 ? Number(text) : undefined);
  return { summary, fallback, wanted: 'a number that is not negative', parse };
}
