import type { ByteString } from '../support/byte-string.ts';
import { MOST_SUGGESTIONS } from '../support/near-miss.ts';
import type { Operation } from './operation.ts';

export const SYMBOL_NAME = 'sym_name';
export const SYMBOL_VISIBILITY = 'sym_visibility';

export function symbolNameOf(op: Operation): ByteString | undefined {
  const name = op.attribute(SYMBOL_NAME);
  return name?.kind === 'string' ? name.value : undefined;
}

export function visibilityOf(op: Operation): string {
  const visibility = op.attribute(SYMBOL_VISIBILITY);
  return visibility?.kind === 'string' ? visibility.value : 'public';
}

export function nearestSymbolTable(op: Operation): Operation | undefined {
  return op.has('symbolTable') ? op : op.enclosing((parent) => parent.has('symbolTable'));
}

function mayBeSymbolTable({ definition: { traits } }: Operation): boolean {
  return traits.symbolTable || traits.opaque;
}

/** Finds symbols by name. Each table is read once, so tell it of symbols made afterwards. */
export class SymbolTables {
  private readonly tables = new Map<Operation, Map<ByteString, Operation>>();
  /** The next suffix to try for a unique name, by the symbol whose name is the stem. */
  private readonly nextSuffixes = new Map<Operation, number>();
  private suggestionsLeft = MOST_SUGGESTIONS;

  /** The symbols directly inside `table`. Of two with one name, the first. */
  symbolsIn(table: Operation): Map<ByteString, Operation> {
    const known = this.tables.get(table);
    if (known) return known;
    const symbols = new Map<ByteString, Operation>();
    table.forEachChild((child) => {
      const name = symbolNameOf(child);
      // That an opaque operation defines its symbol is a guess, which gives way to what is known.
      if (name !== undefined && (symbols.get(name)?.has('opaque') ?? true)) symbols.set(name, child);
    });
    this.tables.set(table, symbols);
    return symbols;
  }

  /** What a name, or a path of names, means at `user`. */
  lookup(user: Operation, reference: ByteString | readonly ByteString[]): Operation | undefined {
    const path = typeof reference === 'string' ? [reference] : reference;
    // An opaque operation may be a table or not, so the search goes on past it.
    for (let table: Operation | undefined = user; table; table = table.parentOp) {
      if (!mayBeSymbolTable(table)) continue;
      let found: Operation | undefined = table;
      for (const name of path) found = found && mayBeSymbolTable(found) ? this.symbolsIn(found).get(name) : undefined;
      if (found || table.has('symbolTable')) return found;
    }
    return undefined;
  }

  /** The names that `user` can refer to. None once many have asked. */
  namesToSuggest(user: Operation): Iterable<ByteString> {
    const table = nearestSymbolTable(user);
    return table && this.suggestionsLeft-- > 0 ? this.symbolsIn(table).keys() : [];
  }

  /** `stem`, or where `table` has that, the first of `stem_0`, `stem_1` and so on that it has not. */
  freshName(table: Operation, stem: ByteString): ByteString {
    const taken = this.symbolsIn(table);
    if (!taken.has(stem)) return stem;
    let suffix = this.nextSuffixes.get(taken.get(stem)!) ?? 0;
    while (taken.has(`${stem}_${suffix}`)) suffix++;
    this.nextSuffixes.set(taken.get(stem)!, suffix);
    return `${stem}_${suffix}`;
  }

  /** Records a symbol that has just been put in its table. */
  add(symbol: Operation): void {
    this.symbolsIn(symbol.parentOp!).set(symbolNameOf(symbol)!, symbol);
  }
}
