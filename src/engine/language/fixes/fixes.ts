// The quick fixes that need more of the text than a parser or a verifier sees at the moment of an error.
import type { Diagnostic, Fix } from '../../support/diagnostics.ts';
import { spanContains, type Span } from '../../support/span.ts';
import { namesOf, type Names } from '../names/names.ts';
import type { PaneText } from '../parsed-text.ts';
import { intrinsicFixes } from './intrinsics.ts';
import { optnoneFixes } from './optnone.ts';
import { symbolFixes } from './symbols.ts';
import { terminatorFixes } from './terminators.ts';
import { withSoundFixes } from './trial.ts';
import { typedPointerFixes } from './typed-pointers.ts';

type Fixer = (names: Names, diagnostic: Diagnostic) => readonly Fix[];

/** The most errors that get these fixes, since each one scans the whole text. */
const MOST_FIXED = 30;

export function completeFixes(pane: PaneText, diagnostics: readonly Diagnostic[]): Diagnostic[] {
  let left = MOST_FIXED;
  const completed = diagnostics.map((diagnostic) => {
    if (diagnostic.code === 'optnone') return { ...diagnostic, fixes: optnoneFixes(pane) };
    const fixer = diagnostic.severity === 'error' && fixerFor(pane, diagnostic);
    return fixer && left-- > 0 ? { ...diagnostic, fixes: fixer(namesOf(pane), diagnostic) } : diagnostic;
  });
  return withSoundFixes(pane, completed);
}

function fixerFor({ text, language }: PaneText, { code, span, message, fixes }: Diagnostic): Fixer | undefined {
  if (code.startsWith('undefined-') && fixes.length > 0) return isRepeated(text, span) ? inEveryUse : undefined;
  if (language === 'llvm') return /intrinsic/i.test(message) ? intrinsicFixes : undefined;
  if (code === 'invalid-type' && message.includes('no typed pointers')) return typedPointerFixes;
  if (code === 'missing-terminator' || message.includes('yields () where')) return terminatorFixes;
  return code === 'symbol-use' ? symbolFixes : undefined;
}

/** A name that is being typed is undefined at every key press, and this spares those a second parse. */
function isRepeated(text: string, { start, end }: Span): boolean {
  const name = text.slice(start, end).replace(/#\d+$/, '');
  for (let at = text.indexOf(name); at >= 0 && name !== ''; at = text.indexOf(name, at + name.length)) {
    if (at !== start && !/\w/.test(text.charAt(at + name.length))) return true;
  }
  return false;
}

/** An undefined name is reported once, so a fix that respells it has to reach its other uses too. */
function inEveryUse(names: Names, { span, fixes }: Diagnostic): readonly Fix[] {
  const slip = names.tokens.at(span.start);
  if (!slip) return fixes;
  const isLocal = slip.kind === 'local' || slip.kind === 'label';
  const owner = names.definitions.findLast(
    ({ kind, extent }) => kind === 'function' && spanContains(extent, span.start),
  );
  const nearby = isLocal && owner ? names.tokens.within(owner.extent) : names.tokens.list;
  const uses = nearby.filter((token) => token.text === slip.text && !names.resolve(token));
  return fixes.map((fix) => {
    const [{ span: respelled, text }] = fix.edits;
    if (respelled.start !== slip.start || uses.length === 0) return fix;
    const length = respelled.end - respelled.start;
    return { ...fix, edits: uses.map(({ start }) => ({ span: { start, end: start + length }, text })) };
  });
}
