// A dump, taken apart by its layout. A printer wrote it, so its lines can be trusted, whereas a parser would take
// seconds over a long log, and would refuse the dumps that are a part of a module or come from a pass that failed.
import type { Span } from '../../support/span.ts';
import type { Language, Stage } from '../request.ts';

export interface ListedFunction {
  readonly name: string;
  readonly span: Span;
  readonly indent: string;
}

/** The line that opens a function, or in MLIR any other symbol with a body. */
const OPENING: Readonly<Record<Language, RegExp>> = {
  llvm: /^(?:; Function Attrs:.*\n)?(?<indent>)define [^@\n]*@(?<name>"[^"\n]*"|[^\s(]+).*\{$/gm,
  mlir: /^(?<indent> *)(?:\w+\.[\w.]+ (?:\w+ )*@|"(?!builtin\.module)[\w.]+"\(\).*?sym_name = )(?<name>"[^"\n]*"|[\w$.]+).*\{$/gm,
};
const MLIR_OPERATION = /^ *(?:%[^=\n]*= )?"?(?:([a-z_]\w*)\.[a-z_]|(?:return|call|call_indirect|constant)\b)/gim;
/** The further lines of a `switch`, an `invoke` or a `landingpad` are indented more. */
const LLVM_INSTRUCTION = /^ {2}[%a-z]/gm;

export function functionsIn(text: string, language: Language): ListedFunction[] {
  const opening = new RegExp(OPENING[language]);
  const functions: ListedFunction[] = [];
  for (let found; (found = opening.exec(text));) {
    const { indent, name } = found.groups!;
    const closing = text.indexOf(`\n${indent}}`, opening.lastIndex);
    if (closing < 0) break;
    const lineEnd = text.indexOf('\n', closing + 1);
    const end = (opening.lastIndex = lineEnd < 0 ? text.length : lineEnd);
    functions.push({ name: name.replaceAll('"', ''), span: { start: found.index, end }, indent });
  }
  return functions;
}

/** Empty for a module without a name, and absent where the dump is only a part of one. */
export function moduleNameOf(text: string, language: Language): string | undefined {
  if (language === 'llvm') return /^(?:; ModuleID|source_filename) = /m.test(text) ? '' : undefined;
  const found = /^(?:(?:builtin\.)?module(?: @(\S+))? |"builtin\.module")/m.exec(text);
  return found ? (found[1] ?? '') : undefined;
}

/** The label of the header, where the dump is of one of LLVM's loops. */
export function loopLabelOf(text: string): string | undefined {
  return /^; Loop:\n([^:\n]*):/m.exec(text)?.[1];
}

/** Those that are written: a terminator that the syntax implies is not. */
export function countOperations(text: string, language: Language): Stage['counts'] {
  if (language === 'llvm') return [['instructions', text.match(LLVM_INSTRUCTION)?.length ?? 0]];
  const counts = new Map<string, number>();
  for (const [, dialect = 'func'] of text.matchAll(MLIR_OPERATION)) counts.set(dialect, (counts.get(dialect) ?? 0) + 1);
  return [...counts].sort(([, left], [, right]) => right - left);
}

export function withIndent(text: string, from: string, to: string): string {
  return from === to ? text : text.replace(new RegExp(`^${from}(?=.)`, 'gm'), to);
}

export function aliasesIn(module: string): Map<string, string> {
  return new Map(Array.from(module.matchAll(/^([#!][a-z_][\w.]*) = (.*)$/gim), ([, name, value]) => [name, value]));
}

/**
 * Whether a function printed by itself is the same as one printed in its module. By itself, it has no aliases in MLIR,
 * and metadata, attribute groups and the values of the generic form are numbered anew.
 */
export function isSameFunction(alone: string, inModule: string, aliases: ReadonlyMap<string, string>): boolean {
  // Past the length of the other text they differ anyway, and aliases can multiply a text.
  let room = alone.length;
  const expanded = inModule.replace(/[#!][a-z_][\w.]*/gi, (name) => {
    const value = aliases.get(name);
    return value !== undefined && (room -= value.length) >= 0 ? value : name;
  });
  return renumbered(alone) === renumbered(expanded);
}

function renumbered(text: string): string {
  const numbers = new Map<string, number>();
  return text.replace(/(?<=[ (])[#!]\d+|%(?:arg)?\d+\b/g, (name) => {
    if (!numbers.has(name)) numbers.set(name, numbers.size);
    return `${name[0]}${numbers.get(name)}`;
  });
}
