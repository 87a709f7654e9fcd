import type { OpDefinition } from '../../ir/definition/op-definition.ts';
import { intrinsicsOf } from '../../llvm-ir/intrinsics/lookup.ts';
import { KEYWORD_TYPES } from '../../llvm-ir/type-text.ts';
import { narrowest, spanContains, type Span } from '../../support/span.ts';
import { INSTRUCTIONS } from '../glossary/instructions.ts';
import { LLVM_ATTRIBUTES } from '../glossary/llvm-attributes.ts';
import { LLVM_KEYWORDS } from '../glossary/llvm-keywords.ts';
import { ATTACHMENTS } from '../glossary/metadata.ts';
import type { Definition, NameKind } from '../names/definition.ts';
import { functionAt } from '../names/llvm-bindings.ts';
import { regionAt } from '../names/mlir-places.ts';
import { namesOf, type Names } from '../names/names.ts';
import type { PaneText, ParsedLlvmText, ParsedMlirText } from '../parsed-text.ts';
import { lineAround, wordBefore, type Token } from '../tokens.ts';
import { valuesInScope } from './in-scope.ts';

export interface Completion {
  readonly text: string;
  readonly kind: NameKind | 'operation' | 'keyword';
  /** Its type. */
  readonly detail?: string;
  readonly description?: string;
}

export interface Completions {
  /** What has been typed of the word so far. */
  readonly span: Span;
  /** The likeliest first. */
  readonly items: readonly Completion[];
}

/** The cursor, and what stands before it on its line. */
interface Place {
  readonly names: Names;
  readonly offset: number;
  /** Empty before a plain word. */
  readonly sigil: string;
  readonly before: readonly Token[];
}

const INTEGERS = ['i1', 'i8', 'i16', 'i32', 'i64', 'i128'];
const LLVM_TYPES = [...INTEGERS, 'ptr', ...KEYWORD_TYPES.keys()];
const MLIR_TYPES = [...INTEGERS, ...'index f16 bf16 f32 f64 f8E4M3FN f8E5M2 vector memref tensor complex'.split(' ')];
const LLVM_DIALECT_TYPES = ['ptr', 'struct', 'array', 'func', 'void', 'token'].map((name) => `!llvm.${name}`);
const OPENS_GENERIC_FORM = /^\s*(%[\w$%.:, -]*=\s*)?"$/;
const LLVM_ITEMS = ['define', 'declare', 'attributes', 'target', 'source_filename'];

export function complete(pane: PaneText, offset: number): Completions {
  const names = namesOf(pane);
  const lineStart = lineAround(pane.text, offset).start;
  const { typed, sigil } = wordBefore(pane.text, offset);
  const span = { start: offset - typed.length, end: offset };
  const before = names.tokens.lineBefore(span.start);
  // Anything but space between the last token and the word is a comment or a string.
  const isCode = pane.text.slice(before.at(-1)?.end ?? lineStart, span.start).trim() === '';
  const { parsed } = names;
  if (parsed.language === 'mlir' && sigil === '' && OPENS_GENERIC_FORM.test(pane.text.slice(lineStart, span.start))) {
    const { operations } = parsed.environment.registry(parsed.version);
    return {
      span,
      items: Array.from(operations.values(), (definition) => operationNamed(definition.name, definition)),
    };
  }
  if (!isCode || /^[-\d]/.test(typed)) return { span, items: [] };
  const place = { names, offset, sigil, before };
  return { span, items: parsed.language === 'llvm' ? inLlvm(parsed, place) : inMlir(parsed, place) };
}

function inLlvm({ module, version }: ParsedLlvmText, place: Place): Completion[] {
  const { names, offset, sigil, before } = place;
  const last = before.at(-1)?.text;
  const isInBody = functionAt(module, offset) !== undefined;
  switch (sigil) {
    case '%': {
      if (last === undefined) return [];
      if (last === 'label') return defined(place, 'block');
      // A phi's operand has to dominate the end of the block that it comes from, and not the phi.
      const isPhi = before.some(({ text }) => text === 'phi');
      if (isPhi && last === ',') return defined(place, 'block');
      const values = isPhi ? visible(place, 'value') : valuesInScope(names, offset);
      return [...offer(names, values, before), ...defined(place, 'type')];
    }
    case '@': {
      const intrinsics = [...intrinsicsOf(version).values()].map(({ name, description }): Completion => ({
        text: `@${name}`,
        kind: 'function',
        description,
      }));
      return last === undefined ? [] : [...defined(place, 'function', 'global'), ...intrinsics];
    }
    case '!':
      return [...described(ATTACHMENTS, 'metadata', '!'), ...defined(place, 'metadata')];
    case '#':
      return defined(place, 'attribute');
    case '':
      if (!isInBody && last === undefined) return words(LLVM_ITEMS, 'keyword');
      if (isInBody && (last === undefined || last === '=' || last.endsWith('tail')))
        return [...described(INSTRUCTIONS, 'operation'), ...words(['tail', 'musttail'], 'keyword')];
      return [
        ...words(LLVM_TYPES, 'type'),
        ...described(LLVM_KEYWORDS, 'keyword'),
        ...described(LLVM_ATTRIBUTES, 'attribute'),
      ];
    default:
      return [];
  }
}

function inMlir({ module, version, environment }: ParsedMlirText, place: Place): Completion[] {
  const { names, offset, sigil, before } = place;
  const registry = environment.registry(version);
  const last = before.at(-1)?.text;
  if (sigil !== '' && last === undefined) return [];
  switch (sigil) {
    case '%':
      return offer(names, valuesInScope(names, offset), before);
    case '^': {
      const { span } = regionAt(module, offset);
      const blocks = visible(place, 'block').filter(({ scope }) => scope === span);
      return offer(names, blocks, before);
    }
    case '@': {
      const symbols = visible(place, 'function', 'global');
      const table = narrowest(symbols, ({ scope }) => scope)?.scope.start;
      const nearest = symbols.filter(({ scope }) => scope.start === table);
      return offer(names, nearest, before);
    }
    case '!':
      return [
        ...defined(place, 'type'),
        ...words(LLVM_DIALECT_TYPES, 'type'),
        ...declared(registry.types, 'type', '!'),
      ];
    case '#':
      return [...defined(place, 'attribute'), ...declared(registry.attributes, 'attribute', '#')];
  }
  const isResultList = last === '=' && before.every(({ kind }) => kind !== 'word' && kind !== 'string');
  if (last !== undefined && !(isResultList && before[0].kind === 'local')) {
    const expectsType = before.some(({ text }) => text === ':' || text === '->');
    return expectsType ? words(MLIR_TYPES, 'type') : [];
  }
  const implied = regionAt(module, offset).parentOp?.definition.spec.defaultDialect ?? 'builtin';
  return [...registry.operations.values()].flatMap((definition) => {
    const { name, dialect, spec } = definition;
    if (!spec.format && !spec.syntax) return operationNamed(`"${name}"`, definition);
    return [name, ...(dialect === implied ? [name.slice(dialect.length + 1)] : [])].map((text) =>
      operationNamed(text, definition),
    );
  });
}

function operationNamed(text: string, { spec }: OpDefinition): Completion {
  return { text, kind: 'operation', description: spec.summary };
}

function visible({ names, offset }: Place, ...kinds: NameKind[]): Definition[] {
  return names.definitions.filter(
    ({ kind, scope, span }) => kinds.includes(kind) && spanContains(scope, offset) && !spanContains(span, offset),
  );
}

function defined(place: Place, ...kinds: NameKind[]): Completion[] {
  return offer(place.names, visible(place, ...kinds), place.before);
}

/** Those of the type that was just written come first, and then the nearest. */
function offer(names: Names, definitions: readonly Definition[], before: readonly Token[]): Completion[] {
  const cursor = before.at(-1)?.end ?? 0;
  const wanted = before.findLast(({ kind }) => kind === 'word')?.text;
  return definitions
    .toSorted((a, b) => Math.abs(a.span.start - cursor) - Math.abs(b.span.start - cursor))
    .map(({ name, kind, type }) => ({ text: name, kind, detail: kind === 'block' ? undefined : names.spell(type) }))
    .sort((a, b) => Number(b.detail === wanted) - Number(a.detail === wanted));
}

function words(texts: readonly string[], kind: Completion['kind']): Completion[] {
  return texts.map((text) => ({ text, kind }));
}

function described(glossary: ReadonlyMap<string, string>, kind: Completion['kind'], sigil: string = ''): Completion[] {
  return Array.from(glossary, ([word, description]) => ({ text: sigil + word, kind, description }));
}

function declared(
  definitions: ReadonlyMap<string, { readonly summary: string }>,
  kind: Completion['kind'],
  sigil: string,
): Completion[] {
  return Array.from(definitions, ([name, { summary }]) => ({ text: sigil + name, kind, description: summary }));
}
