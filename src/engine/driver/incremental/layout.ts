// The top-level items of a text, found by its lines alone: far quicker than a parse.
import type { Span } from '../../support/span.ts';
import type { Language } from '../request.ts';

export interface Item {
  /** Whole lines. */
  readonly span: Span;
  /** With its sigil. Absent where nothing refers to it by name, as with the target triple. */
  readonly name: string | undefined;
  /** The lines between the braces of a function. */
  readonly body: Span | undefined;
}

export interface FunctionItem extends Item {
  readonly body: Span;
}

export interface Layout {
  readonly text: string;
  readonly language: Language;
  readonly items: readonly Item[];
  readonly functions: readonly FunctionItem[];
}

/** How a line outside all functions starts, in the order in which to try them. */
interface LineForms {
  readonly blank: RegExp;
  /** Captures the name. */
  readonly definition: RegExp;
  /** Captures the name, and first the keyword if it is a function. */
  readonly symbol: RegExp;
  readonly unnamed: RegExp;
}

const NAME = String.raw`(?:[-\w$.]+|"[^"\n]*")`;
const UP_TO_SYMBOL = String.raw`(?:[^@"\n]|"[^"\n]*")*(@${NAME})`;

const LINE_FORMS: Readonly<Record<Language, LineForms>> = {
  llvm: {
    blank: /[ \t]*(?:;|\n|$)/y,
    definition: new RegExp(String.raw`(?:attributes )?([@%$]${NAME}|[!#]\d+) = `, 'y'),
    symbol: new RegExp(`(?:(define)|declare) ${UP_TO_SYMBOL}`, 'y'),
    unnamed: /source_filename |target |module asm |![-\w$.]+ = /y,
  },
  mlir: {
    blank: /[ \t]*(?:\/\/|\n|$)/y,
    definition: /([#!][\w$]+) = /y,
    symbol: new RegExp(
      String.raw` *(?:((?:func|llvm)\.func)|llvm\.mlir\.(?:global|alias)|llvm\.comdat_selector|memref\.global) ${UP_TO_SYMBOL}`,
      'y',
    ),
    unnamed: / *(?:module |\}|llvm\.)/y,
  },
};

/** Nothing unless the text is laid out as compilers write it: an item a line, and a closing brace under its opener. */
export function layoutOf(text: string, language: Language): Layout | undefined {
  const forms = LINE_FORMS[language];
  const items: Item[] = [];
  const match = (form: RegExp, start: number): RegExpExecArray | null => {
    form.lastIndex = start;
    return form.exec(text);
  };
  for (let start = 0, end; start < text.length; start = end) {
    end = nextLine(text, start);
    if (match(forms.blank, start)) continue;
    const definition = match(forms.definition, start);
    const symbol = definition ? null : match(forms.symbol, start);
    if (!definition && !symbol && !match(forms.unnamed, start)) return undefined;
    let body: Span | undefined;
    if (symbol && text[end - 2] === '{') {
      const closing = closingLine(text, start, end);
      if (closing < 0) return undefined;
      if (symbol[1]) body = { start: end, end: closing };
      end = nextLine(text, closing);
    }
    items.push({ span: { start, end }, name: definition?.[1] ?? symbol?.[2], body });
  }
  return { text, language, items, functions: items.filter((item): item is FunctionItem => item.body !== undefined) };
}

export function nextLine(text: string, offset: number): number {
  return text.indexOf('\n', offset) + 1 || text.length;
}

/** The start of the line that closes the brace with which the line from `start` to `end` ends, or -1. */
export function closingLine(text: string, start: number, end: number): number {
  const indent = ' '.repeat(text.slice(start, end).search(/[^ ]/));
  const closerOrHeader = new RegExp(String.raw`\n${indent}(?:(\})|define |(?:func|llvm)\.func )`, 'g');
  closerOrHeader.lastIndex = end - 1;
  const found = closerOrHeader.exec(text);
  return found?.[1] ? found.index + 1 : -1;
}

const MENTION = new RegExp(String.raw`[@%$!#]${NAME}|"[^"\n]*"`, 'g');

/** All that looks like a name. Most are values of a function, which no item defines. */
export function mentionsIn(code: string): string[] {
  return code.match(MENTION) ?? [];
}

/** `@f`, `@"f"` and the comdat `$f`, to which a function refers by a bare `comdat`, are all one key. */
export function keyOf(name: string): string {
  const sigil = name[0] === '$' ? '@' : name[0];
  if (name[1] === '"') return sigil + name.slice(2, -1);
  return sigil === name[0] ? name : sigil + name.slice(1);
}
