import type { ByteString } from '../support/byte-string.ts';
import { nearestName, numberedAlike } from '../support/near-miss.ts';
import type { Operation } from './operation.ts';
import { SymbolTables } from './symbols.ts';

/** The symbol that `name` is most likely a slip for, if `user` would accept that one. */
export function nearestSymbol(user: Operation, name: ByteString, symbols: SymbolTables): ByteString | undefined {
  const { definition } = user;
  const near = numberedAlike(name, symbols.namesToSuggest(user)).filter((other) => nearestName(name, [other]));
  const fits = (other: ByteString): boolean =>
    !definition.spec.verifySymbols?.(definition.view(user), new Respelled(symbols, name, other));
  return nearestName(name, near.filter(fits));
}

/** The tables as they would be if one name stood for another. They make no suggestions of their own. */
class Respelled extends SymbolTables {
  private readonly symbols: SymbolTables;
  private readonly written: ByteString;
  private readonly meant: ByteString;

  constructor(symbols: SymbolTables, written: ByteString, meant: ByteString) {
    super();
    this.symbols = symbols;
    this.written = written;
    this.meant = meant;
  }

  override lookup(user: Operation, reference: ByteString | readonly ByteString[]): Operation | undefined {
    return this.symbols.lookup(user, reference === this.written ? this.meant : reference);
  }

  override namesToSuggest(): Iterable<ByteString> {
    return [];
  }
}
