import { countLeading } from '../../support/bisect.ts';
import type { Language } from '../request.ts';
import type { PrintedFunction } from './printed-function.ts';

/** Captures what a printer or a pass may name by counting through the module. Strings are passed over. */
const MODULE_NAMES: Readonly<Record<Language, RegExp>> = {
  llvm: /(@[-\w$.]+|[!#]\d+|%"[^"\n]*"|%[-\w$.]+)|"[^"\n]*"/g,
  mlir: /(@[\w$.]+|[#!][\w$]+(?![\w$.])|distinct\[\d+\])|"(?:[^"\\\n]|\\.)*"/g,
};

/**
 * A slice has fewer aliases, metadata nodes and made-up symbols than its module, so it numbers them otherwise. This
 * learns the module's names from two prints of the same function, one from each.
 */
export class Renaming {
  private readonly pattern: RegExp;
  private readonly isCounted: (name: string) => boolean;
  /** In the order of first mention. */
  private readonly names = new Map<string, string>();
  /** Whether the two prints are the same but for those names. If not, the slice lacks something that matters. */
  readonly isValid: boolean;

  constructor(
    inSlice: PrintedFunction,
    inModule: PrintedFunction,
    language: Language,
    isSourceSymbol: (name: string) => boolean,
  ) {
    const types = new Set(language === 'llvm' ? inSlice.rest.match(/^%.*?(?= = type )/gm) : []);
    this.pattern = MODULE_NAMES[language];
    this.isCounted = (name) => (name[0] === '%' ? types.has(name) : name[0] !== '@' || !isSourceSymbol(name));
    const namesIn = ({ text }: PrintedFunction): string[] =>
      Array.from(text.matchAll(this.pattern), ([, name]) => name ?? '');
    const theirs = namesIn(inModule);
    for (const [index, name] of namesIn(inSlice).entries())
      if (name !== '' && this.isCounted(name)) this.names.set(name, theirs[index]);
    this.isValid = this.apply(inSlice.text)?.text === inModule.text;
  }

  /**
   * Gives a print from the slice the module's names. Nothing unless it first mentions the same ones in the same order,
   * as anything else could renumber the rest of the module.
   */
  apply(text: string): { text: string; offsetOf: (offset: number) => number } | undefined {
    const mentioned = new Set<string>();
    const places: number[] = [];
    const shifts = [0];
    const renamed = text.replace(this.pattern, (match, name: string | undefined, offset: number) => {
      if (name === undefined || !this.isCounted(name)) return match;
      mentioned.add(name);
      const other = this.names.get(name) ?? name;
      places.push(offset);
      shifts.push(shifts.at(-1)! + other.length - name.length);
      return other;
    });
    if ([...mentioned].join() !== [...this.names.keys()].join()) return undefined;
    return { text: renamed, offsetOf: (offset) => offset + shifts[countLeading(places, (place) => place < offset)] };
  }
}
