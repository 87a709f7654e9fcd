// Declares the types, functions and globals that a fragment uses and lacks.
import type { Diagnostic } from '../../support/diagnostics.ts';
import type { Span } from '../../support/span.ts';
import { ADDED, inNumericOrder, linesOf, SHORTEST_SLIP } from './lines.ts';
import { parseDraft, type Draft } from './llvm-draft.ts';
import { insertion, listed, type Revision } from './revision.ts';
import { defineStructs, guessedStructs } from './struct-guesses.ts';

const HEADING = `; ${ADDED}:\n`;

/** `draft` is the text as it will be once its loose instructions are in a function. */
export function declareTypes(revision: Revision, draft: string): void {
  const { mentions, diagnostics } = parseDraft(draft);
  const nameAt = ({ span }: { span: Span }): string => draft.slice(span.start, span.end);
  const types = mentions.filter((mention) => mention.kind === 'named-type');
  const used = new Set(types.filter(({ role }) => role === 'use').map(nameAt));
  const missing = diagnostics.filter((item) => item.code === 'undefined-type' && !isSlip(item, used)).map(nameAt);
  if (missing.length === 0) return;
  const definitions = defineStructs(draft, missing.sort(inNumericOrder));
  const guessed = new Set(guessedStructs(definitions.join('\n')).map(({ name }) => name));
  const assume = (names: readonly string[], message: string): void => {
    const start = revision.text.indexOf(names[0]);
    if (names.length > 0) revision.assume(message, { start, end: start + names[0].length });
  };
  const opaque = missing.filter((name) => !guessed.has(name));
  assume(opaque, `declared ${listed(opaque)} as opaque`);
  assume([...guessed], `guessed the fields of ${listed([...guessed])}, so sizes and offsets may be wrong`);
  addLines(revision, definitions);
}

export function declareGlobals(revision: Revision): void {
  const { text } = revision;
  const draft = parseDraft(text);
  const nameAt = ({ span }: { span: Span }): string => text.slice(span.start, span.end);
  const used = new Set(draft.mentions.filter((item) => item.kind === 'value' && item.role === 'use').map(nameAt));
  const missing = draft.diagnostics.filter(
    (item) => item.code === 'undefined-global' && item.fixes[0]?.title.startsWith('Declare') && !isSlip(item, used),
  );
  if (missing.length === 0) return;
  revision.assume(`declared ${listed(missing.map(nameAt))} from the uses`, missing[0].span);
  const contexts = contextsOf(text, draft);
  const declarations = missing
    .toSorted((a, b) => inNumericOrder(nameAt(a), nameAt(b)))
    .map((item) => refined(item.fixes[0].edits[0].text.trim(), nameAt(item), contexts.get(nameAt(item)) ?? ''));
  addLines(revision, declarations);
}

/** The parser knows a name of the same type that is spelled almost alike, and nothing uses that one. */
function isSlip({ fixes, span }: Diagnostic, used: ReadonlySet<string>): boolean {
  if (span.end - span.start < SHORTEST_SLIP) return false;
  return fixes.some(({ title, edits }) => title.startsWith('Change') && !used.has(edits[0].text));
}

/** For each global, the lines that use it, each up to the name. */
function contextsOf(text: string, { mentions }: Draft): Map<string, string> {
  const contexts = new Map<string, string>();
  for (const { kind, span } of mentions) {
    if (kind !== 'value' || text[span.start] !== '@') continue;
    const name = text.slice(span.start, span.end);
    const before = text.slice(Math.max(0, span.start - 200), span.start);
    contexts.set(name, `${contexts.get(name) ?? ''}${before.slice(before.lastIndexOf('\n') + 1)}\n`);
  }
  return contexts;
}

/** The parser's declaration has the type. The uses can demand more. */
function refined(declaration: string, name: string, context: string): string {
  if (/personality ptr $/m.test(context)) return `declare i32 ${name}(...)`;
  if (/@llvm\.threadlocal\.address[^@\n]*$/m.test(context))
    return declaration.replace(' = external', ' = external thread_local');
  const convention = /\b(?:call|invoke) (?:\w+ )*?(\w+cc|cc ?\d+|spir_func) [^@\n]*$/m.exec(context)?.[1];
  return convention ? declaration.replace(/^declare/, `declare ${convention}`) : declaration;
}

/** Together, and near the top, since a struct has to be defined before it is indexed. */
function addLines(revision: Revision, lines: readonly string[]): void {
  const { text } = revision;
  const block = lines.join('\n') + '\n';
  const heading = text.indexOf(HEADING);
  const gap = heading < 0 ? -1 : text.indexOf('\n\n', heading);
  if (gap >= 0) return revision.edit([insertion(gap + 1, block)]);
  const preamble = linesOf(text, 'llvm').findLast(({ code }) => /^(target|source_filename) /.test(code));
  revision.edit([insertion(preamble?.end ?? 0, `${preamble ? '\n' : ''}${HEADING}${block}\n`)]);
}
