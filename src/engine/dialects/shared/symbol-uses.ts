import type { Problem } from '../../ir/definition/op-spec.ts';
import { nearestSymbol } from '../../ir/nearest-symbol.ts';
import type { Operation } from '../../ir/operation.ts';
import type { SymbolTables } from '../../ir/symbols.ts';
import { symbolText } from '../../ir/text/names.ts';
import type { ByteString } from '../../support/byte-string.ts';

/** The problem of naming a symbol that is missing or of the wrong kind. `wanted` is a noun such as "function". */
export function unresolvedSymbol(user: Operation, name: ByteString, wanted: string, symbols: SymbolTables): Problem {
  const found = symbols.lookup(user, name);
  const message = `'${symbolText(name).slice(1)}' does not reference a valid ${wanted}`;
  if (found) return { message, notes: [{ message: `it is a '${found.name}', defined here`, span: found.span }] };
  const near = nearestSymbol(user, name, symbols);
  return { message, notes: near === undefined ? [] : [{ message: `did you mean '${symbolText(near)}'?` }] };
}
