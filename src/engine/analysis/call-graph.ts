import { Call, Callable } from '../ir/interfaces/call.ts';
import type { Operation } from '../ir/operation.ts';
import type { SymbolTables } from '../ir/symbols.ts';
import { Value } from '../ir/value.ts';
import { strongComponents } from '../support/strong-components.ts';

/** The definition that `op` calls by name. */
export function calleeOf(op: Operation, symbols: SymbolTables): Operation | undefined {
  const callee = Call.of(op)?.callee;
  const target = callee === undefined || callee instanceof Value ? undefined : symbols.lookup(op, callee.path);
  return target && Callable.of(target)?.first ? target : undefined;
}

/** Which definitions call which by name, at the time when it is made. */
export class CallGraph {
  private readonly callees = new Map<Operation, Set<Operation>>();

  constructor(root: Operation, symbols: SymbolTables) {
    const visit = (op: Operation, outer: Set<Operation> | undefined): void => {
      const callee = calleeOf(op, symbols);
      if (callee) outer?.add(callee);
      const own = Callable.of(op)?.first ? new Set<Operation>() : undefined;
      if (own) this.callees.set(op, own);
      op.forEachChild((child) => visit(child, own ?? outer));
    };
    visit(root, undefined);
  }

  calls(caller: Operation, callee: Operation): boolean {
    return this.callees.get(caller)?.has(callee) ?? false;
  }

  /** The groups of definitions that call one another, each after all that it calls. */
  bottomUp(): Operation[][] {
    const { callees } = this;
    return strongComponents([...callees.keys()], (caller) =>
      [...callees.get(caller)!].filter((callee) => callees.has(callee)),
    );
  }
}
