// A function first returns buffers of any layout. Where it can, it then says which layout they have.
import { update } from '../../../ir/definition/assemble.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { SymbolTables } from '../../../ir/symbols.ts';
import { functionType } from '../../../ir/types/builtin-types.ts';
import type { Value } from '../../../ir/value.ts';
import { returnsOf } from '../../func/bufferize.ts';
import { Call, Func, FuncConstant } from '../../func/operations.ts';
import { Cast } from '../../memref/operations.ts';

/** Drops the casts before the returns, for the results whose types nothing relies on yet. */
export function inferResultTypes(op: Operation, isFree: (result: number) => boolean): void {
  const func = Func.view(op);
  const returns = returnsOf(func);
  const { inputs, results } = func.function_type;
  const uncast = (value: Value): Value => Cast.match(value.definingOp)?.source ?? value;
  const inferred = results.map((declared, position) => {
    const values = returns.map((each) => uncast(each.operand(position)));
    if (!isFree(position) || values.length === 0 || values.some(({ type }) => type !== values[0].type)) return declared;
    returns.forEach((each, i) => each.setOperand(position, values[i]));
    return values[0].type;
  });
  const type = functionType(op.context, inputs, inferred);
  if (type !== func.function_type) update(Func, op, { function_type: type });
}

/** The functions that operations inside `root` call or take the address of. */
export function functionsUsedIn(root: Operation, symbols: SymbolTables): Set<Operation | undefined> {
  const used = new Set<Operation | undefined>();
  root.walk((op) => {
    const name = Call.match(op)?.callee ?? FuncConstant.match(op)?.value;
    if (name !== undefined) used.add(symbols.lookup(op, name));
  });
  return used;
}
