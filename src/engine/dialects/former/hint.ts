import type { Span, TextEdit } from '../../support/span.ts';
import type { Parser } from '../../syntax/parser/parser.ts';

/** Says that an older spelling was read as `present`, and offers that in its place. */
export function hintAtPresent(parser: Parser, span: Span, present: string, more: readonly TextEdit[] = []): void {
  const written = parser.text.slice(span.start, span.end);
  const fixes = [{ title: `Change to '${present}'`, edits: [{ span, text: present }, ...more] }];
  parser.diagnostics.remark('old-syntax', span, `'${written}' is older syntax, and is read as '${present}'`, { fixes });
}
