import type { Diagnostic, Fix } from '../../support/diagnostics.ts';
import { spanCovers, type TextEdit } from '../../support/span.ts';
import type { Names } from '../names/names.ts';

/** The parser reports the innermost of nested pointers, but it is the outermost that has to go. */
export function typedPointerFixes({ tokens }: Names, { span, fixes }: Diagnostic): readonly Fix[] {
  const all: TextEdit[] = [];
  for (const [index, token] of tokens.list.entries()) {
    if ((token.text !== '!llvm.ptr' && token.text !== 'ptr') || token.start < (all.at(-1)?.span.end ?? 0)) continue;
    const opener = tokens.list.at(index + 1);
    const body = opener?.text === '<' ? tokens.bracketed(opener) : undefined;
    const [pointee, space] = body?.items ?? [];
    if (!body || !pointee || pointee[0].kind === 'number') continue;
    const text = token.text + (space && space[0].text !== '0' ? `<${space[0].text}>` : '');
    all.push({ span: { start: token.start, end: body.closer.end }, text });
  }
  const own = all.find((edit) => spanCovers(edit.span, span));
  if (!own) return fixes;
  const everywhere = all.length > 1 ? [{ title: `Change all ${all.length} typed pointers`, edits: all }] : [];
  return [{ title: `Change to '${own.text}'`, edits: [own] }, ...everywhere];
}
