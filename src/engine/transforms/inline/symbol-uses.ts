import type { Attribute } from '../../ir/attributes/attributes.ts';
import type { Operation } from '../../ir/operation.ts';
import { referencesIn } from '../../ir/symbol-references.ts';
import type { SymbolTables } from '../../ir/symbols.ts';

/** Counts the references to each symbol, as operations come and go. */
export class SymbolUses {
  private readonly symbols: SymbolTables;
  private readonly counts = new Map<Operation, number>();
  private readonly searched = new Map<Operation | undefined, Set<object>>();

  constructor(root: Operation, symbols: SymbolTables) {
    this.symbols = symbols;
    this.add(root);
  }

  countOf(symbol: Operation): number {
    return this.counts.get(symbol) ?? 0;
  }

  /** Those of `root` and all inside it. */
  add(root: Operation): void {
    this.count(root, tableAround(root), 1);
  }

  remove(root: Operation): void {
    this.count(root, tableAround(root), -1);
  }

  private count(op: Operation, table: Operation | undefined, change: number): void {
    for (const attribute of op.attributes.values()) {
      if (attribute.kind === 'symbol') this.changeCount(op, attribute.path, change);
      else if (attribute.kind !== 'integer') this.countForGood(op, table, attribute);
    }
    op.forEachChild((child) => this.count(child, op.has('symbolTable') ? op : table, change));
  }

  /** Debug information makes attributes large, so each is searched once, and what it refers to stays in use. */
  private countForGood(op: Operation, table: Operation | undefined, attribute: Attribute): void {
    if (!this.searched.has(table)) this.searched.set(table, new Set());
    for (const { path } of referencesIn([attribute], this.searched.get(table)!)) this.changeCount(op, path, Infinity);
  }

  private changeCount(user: Operation, path: readonly string[], change: number): void {
    const symbol = this.symbols.lookup(user, path);
    if (symbol) this.counts.set(symbol, this.countOf(symbol) + change);
  }
}

function tableAround(op: Operation): Operation | undefined {
  return op.enclosing((parent) => parent.has('symbolTable'));
}
