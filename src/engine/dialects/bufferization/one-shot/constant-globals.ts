import type { Attribute } from '../../../ir/attributes/attributes.ts';
import type { Builder } from '../../../ir/builder.ts';
import { remarkOnDeparture } from '../../../ir/departures.ts';
import type { Operation } from '../../../ir/operation.ts';
import { nearestSymbolTable, type SymbolTables } from '../../../ir/symbols.ts';
import { typeText } from '../../../ir/text/style.ts';
import type { MemRefType } from '../../../ir/types/types.ts';
import type { ByteString } from '../../../support/byte-string.ts';
import { groupBy } from '../../../support/group-by.ts';
import { Global } from '../../memref/operations.ts';

/** The globals that hold the elements of constant tensors. */
export class ConstantGlobals {
  private readonly symbols: SymbolTables;
  private readonly alignment: number | undefined;
  private readonly tables = new Map<Operation, Map<Attribute | undefined, Operation[]>>();
  /** As upstream, one count serves all names. */
  private nextSuffix = 0;

  constructor(symbols: SymbolTables, alignment: number | undefined) {
    this.symbols = symbols;
    this.alignment = alignment;
  }

  /** `builder` stands before the constant. */
  nameFor(builder: Builder, elements: Attribute, type: MemRefType): ByteString {
    const constant = builder.anchor!;
    const table = nearestSymbolTable(constant)!;
    const globals = this.globalsIn(table);
    const alike = (globals.get(elements) ?? []).map((op) => Global.view(op)).filter((global) => global.type === type);
    if (alike[0]?.constant === false)
      remarkOnDeparture(constant, 'bufferize-mutable-global', 'keeps this constant in a global that can be written to');
    const known = alike.find((global) => global.constant);
    if (known) return known.sym_name;

    const stem = `__constant_${type.shape.join('x')}x${typeText(type.element)}`;
    let name = stem;
    while (this.symbols.symbolsIn(table).has(name)) name = `${stem}_${this.nextSuffix++}`;
    const parts = { sym_name: name, sym_visibility: 'private', type, initial_value: elements, constant: true };
    const global = builder.aside(() =>
      builder.atStart(table.regions[0].first!).create(Global, { ...parts, alignment: this.alignment }),
    );
    this.symbols.add(global);
    globals.set(elements, [global, ...(globals.get(elements) ?? [])]);
    return name;
  }

  private globalsIn(table: Operation): Map<Attribute | undefined, Operation[]> {
    let globals = this.tables.get(table);
    if (!globals) {
      const aligned = table.regions[0].first!.operations().filter((op) => {
        const global = Global.match(op);
        return global && global.alignment === this.alignment;
      });
      this.tables.set(table, (globals = groupBy(aligned, (op) => Global.view(op).initial_value)));
    }
    return globals;
  }
}
