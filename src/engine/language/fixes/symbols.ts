// For a symbol that MLIR text uses and does not define.
import { SymbolDeclaration } from '../../ir/interfaces/quick-fixes.ts';
import { nearestSymbol } from '../../ir/nearest-symbol.ts';
import type { Operation } from '../../ir/operation.ts';
import { SymbolTables } from '../../ir/symbols.ts';
import { symbolText } from '../../ir/text/names.ts';
import type { Diagnostic, Fix } from '../../support/diagnostics.ts';
import { keyOf } from '../names/definition.ts';
import { operationStartingAt, regionSpan } from '../names/mlir-places.ts';
import type { Names } from '../names/names.ts';
import { indentAt, insertBefore } from './insertion.ts';

export function symbolFixes(names: Names, { span, fixes: given }: Diagnostic): readonly Fix[] {
  const { parsed, tokens } = names;
  const user = parsed.language === 'mlir' ? operationStartingAt(parsed.module, span.start) : undefined;
  const missing = tokens.within(span).find((token) => token.kind === 'global' && !names.resolve(token));
  if (!user || !missing) return given;
  const isInTable = ({ parentOp }: Operation): boolean => parentOp?.has('symbolTable') ?? false;
  const item = isInTable(user) ? user : user.enclosing(isInTable)!;

  const fixes: Fix[] = [];
  const declaration = SymbolDeclaration.of(user, missing.text);
  if (declaration !== undefined) {
    const line = indentAt(parsed.text, item.span.start) + declaration;
    fixes.push({ title: `Declare '${missing.text}'`, edits: [insertBefore(parsed.text, item.span.start, line)] });
  }
  const near = nearestSymbol(user, keyOf(missing.text).slice(1), new SymbolTables());
  if (near !== undefined) {
    const text = symbolText(near);
    const edits = tokens
      .within(regionSpan(item.block?.region, parsed.text))
      .filter((token) => token.text === missing.text && !names.resolve(token))
      .map(({ start, end }) => ({ span: { start, end }, text }));
    fixes.push({ title: `Change to '${text}'`, edits });
  }
  return fixes;
}
