import { Call, Interprocedural, type CallSite } from '../../ir/interfaces/call.ts';
import type { Operation } from '../../ir/operation.ts';
import { referencesIn } from '../../ir/symbol-references.ts';
import { nearestSymbolTable, SymbolTables } from '../../ir/symbols.ts';
import { Value } from '../../ir/value.ts';

/** Who calls whom, as far as the code inside `root` shows. */
export class CallResolver {
  readonly symbols: SymbolTables;
  private readonly root: Operation;
  private escaping: Set<Operation> | undefined;

  constructor(root: Operation, symbols: SymbolTables = new SymbolTables()) {
    this.root = root;
    this.symbols = symbols;
  }

  /** Nothing for an indirect call, or a callee outside the root. */
  calleeOf(op: Operation, { callee }: CallSite): Operation | undefined {
    const found = callee instanceof Value ? undefined : this.symbols.lookup(op, callee.path);
    return this.root.contains(found) ? found : undefined;
  }

  /** Whether anything but a direct call inside the root may call it. */
  hasUnknownCallers(callable: Operation): boolean {
    if (!Interprocedural.of(callable)?.isInternal || !this.root.contains(nearestSymbolTable(callable))) return true;
    return (this.escaping ??= this.findEscaping()).has(callable);
  }

  /** The symbols that are named other than as a callee. */
  private findEscaping(): Set<Operation> {
    const escaping = new Set<Operation>();
    const search = (op: Operation, table: Operation | undefined, seen: Set<object>): void => {
      const callee = Call.of(op)?.callee;
      const attributes = [...op.attributes.values()];
      const position = attributes.findIndex((attribute) => attribute === callee);
      if (position >= 0) attributes.splice(position, 1);
      for (const { path } of table ? referencesIn(attributes, seen) : []) {
        const symbol = this.symbols.lookup(table!, path);
        if (symbol) escaping.add(symbol);
      }
      const [innerTable, innerSeen] = op.has('symbolTable') ? [op, new Set<object>()] : [table, seen];
      op.forEachChild((child) => search(child, innerTable, innerSeen));
    };
    search(this.root, nearestSymbolTable(this.root.parentOp ?? this.root), new Set());
    return escaping;
  }
}
