import type { Operation } from '../ir/operation.ts';
import { Rewriter } from '../ir/rewriter.ts';
import { referencesIn } from '../ir/symbol-references.ts';
import { SymbolTables, symbolNameOf, visibilityOf } from '../ir/symbols.ts';
import { definePass } from '../passes/pass.ts';

export const symbolDce = definePass({
  name: 'symbol-dce',
  className: 'SymbolDCE',
  summary: 'Erases the private functions and globals that nothing refers to.',
  needsModule: true,
  run: (root) => eraseDeadSymbols(root, { isDiscardable }),
});

export interface Liveness {
  /** Whether it may go once nothing refers to it. `isHidden` says that every use of its table is in view. */
  isDiscardable(op: Operation, isHidden: boolean): boolean;
  /** The symbols that stay with it, besides those that its attributes refer to. */
  alsoNeededBy?(op: Operation): readonly Operation[];
}

/** Says whether there were any. */
export function eraseDeadSymbols(root: Operation, liveness: Liveness): boolean {
  const rewriter = new Rewriter(root.context);
  for (const symbol of deadSymbols(root, liveness)) {
    if (symbol.isErased) continue;
    rewriter.explain(symbol, 'never used');
    rewriter.erase(symbol);
  }
  return rewriter.hasChanged;
}

function isSymbol(op: Operation): boolean {
  return op.has('symbol') && symbolNameOf(op) !== undefined;
}

/** Whether every use of the `nested` symbols in this table is in view of the pass. */
function hidesSymbols(table: Operation): boolean {
  return table.block === undefined || !isSymbol(table) || visibilityOf(table) === 'private';
}

function isDiscardable(op: Operation, isHidden: boolean): boolean {
  return isSymbol(op) && (isHidden ? visibilityOf(op) !== 'public' : visibilityOf(op) === 'private');
}

function deadSymbols(root: Operation, liveness: Liveness): Set<Operation> {
  const dead = new Set<Operation>();
  const live: Operation[] = [];
  const classify = (parent: Operation, isHidden: boolean): void =>
    parent.forEachChild((op) => {
      if (parent.has('symbolTable')) {
        if (liveness.isDiscardable(op, isHidden)) dead.add(op);
        else live.push(op);
      }
      // An opaque operation may name the symbols inside it in ways of its own.
      if (op.regions.length > 0 && !op.has('opaque'))
        classify(op, isHidden || (op.has('symbolTable') && hidesSymbols(op)));
    });
  classify(root, hidesSymbols(root));

  const symbols = new SymbolTables();
  const seen = new Map<Operation, Set<object>>();
  const keep = (symbol: Operation | undefined): void => {
    if (symbol && dead.delete(symbol)) live.push(symbol);
  };
  const markUses = (op: Operation, table: Operation): void => {
    if (!seen.has(table)) seen.set(table, new Set());
    for (const { path } of referencesIn(op.attributes.values(), seen.get(table)!)) {
      for (let length = 1; length <= path.length; length++) keep(symbols.lookup(table, path.slice(0, length)));
    }
    liveness.alsoNeededBy?.(op).forEach(keep);
    if (!op.has('symbolTable')) op.forEachChild((child) => markUses(child, table));
  };
  liveness.alsoNeededBy?.(root).forEach(keep);
  for (const op of live) markUses(op, op.parentOp!);
  return dead;
}
