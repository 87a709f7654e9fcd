// The hint that every older spelling gets, and those spellings that belong to no dialect.
import type { Attribute } from '../../ir/attributes/attributes.ts';
import { stridedAttr } from '../../ir/attributes/builtin-attributes.ts';
import { attributeText } from '../../ir/text/style.ts';
import { replacementFix } from '../../support/diagnostics.ts';
import type { Span, TextEdit } from '../../support/span.ts';
import type { Parser } from './parser.ts';

/** Says that an older spelling was read as `present`, and offers that in its place. */
export function hintAtPresent(parser: Parser, span: Span, present: string, more: readonly TextEdit[] = []): void {
  const written = parser.text.slice(span.start, span.end);
  const fixes = [{ title: `Change to '${present}'`, edits: [{ span, text: present }, ...more] }];
  parser.diagnostics.remark('old-syntax', span, `'${written}' is older syntax, and is read as '${present}'`, { fixes });
}

/** `!name = type i32`, at the keyword. */
export function skipTypeKeyword(parser: Parser): void {
  const { start, end } = parser;
  if (!parser.accept('type')) return;
  const fixes = [replacementFix({ start, end: parser.start }, '', "Remove 'type'")];
  parser.diagnostics.remark('old-syntax', { start, end }, "'type' is older syntax: an alias no longer needs it", {
    fixes,
  });
}

/** A memref's `offset: 0, strides: [4, 1]`, if that comes next. */
export function parseFormerStrides(parser: Parser): Attribute | undefined {
  const { start } = parser;
  if (!parser.accept('offset')) return undefined;
  const extent = (): number | undefined => (parser.accept('?') ? undefined : parser.integer());
  parser.expect(':');
  const offset = extent();
  for (const token of [',', 'strides', ':']) parser.expect(token);
  const layout = stridedAttr(parser.context, parser.list('[]', extent), offset);
  hintAtPresent(parser, parser.spanFrom(start), attributeText(layout));
  return layout;
}
