// The fenced blocks that instruct the playground, and their `name: value` lines.
import type { Fault } from './lesson.ts';

export interface Block {
  /** Of the opening fence. */
  readonly line: number;
  /** The words after the fence, such as `llvm source`. */
  readonly kind: string;
  readonly text: string;
}

/** Thrown where a value cannot be used. It says what is expected. */
export class BadValue extends Error {}

export type FieldReaders = Record<string, (value: string, line: number) => void>;

export function readFields(block: Block, readers: FieldReaders, faults: Fault[]): void {
  for (const [index, text] of block.text.split('\n').entries()) {
    if (text.trim() === '') continue;
    const line = block.line + 1 + index;
    const [, name = '', value = ''] = /^\s*([a-z]+):(.*)$/.exec(text) ?? [];
    if (!Object.hasOwn(readers, name)) {
      const names = Object.keys(readers).map((known) => `${known}:`);
      faults.push({ line, message: `A line of this block starts with ${anyOf(names)}` });
      continue;
    }
    try {
      readers[name](value.trim(), line);
    } catch (error) {
      if (!(error instanceof BadValue)) throw error;
      faults.push({ line, message: `After “${name}:” comes ${error.message}.` });
    }
  }
}

export function oneOf<const Choice extends string | number>(choices: readonly Choice[], value: string): Choice {
  const choice = choices.find((each) => String(each) === value);
  if (choice === undefined) throw new BadValue(anyOf(choices.map(String)));
  return choice;
}

/** The groups of the pattern. */
export function matching(pattern: RegExp, value: string, expected: string): string[] {
  const match = pattern.exec(value);
  if (!match) throw new BadValue(expected);
  return match.slice(1);
}

function anyOf(words: readonly string[]): string {
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(words);
}
