// Moves a loop into a function of its own.
import type { Operation } from '../../../ir/operation.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import { nearestSymbolTable, type SymbolTables } from '../../../ir/symbols.ts';
import { functionType, INDEX } from '../../../ir/types/builtin-types.ts';
import { typesOf, type Value } from '../../../ir/value.ts';
import { Constant } from '../../arith/operations.ts';
import { Call, Func, Return } from '../../func/operations.ts';
import { ExecuteRegion, Yield } from '../operations.ts';

/** Gives the function and the call, or the reason why it cannot. A name that is taken gets a number. */
export function outline(
  loop: Operation,
  name: string,
  symbols: SymbolTables,
  rewriter: Rewriter,
): readonly [callee: Operation, call: Operation] | string {
  const caller = loop.enclosing((op) => op.has('function'));
  if (!caller || loop.has('function')) return 'it is in no function';
  if (loop.regions.length !== 1 || loop.has('terminator')) return 'it is no loop';
  const [captured, types] = [capturedBy(loop), typesOf(loop.results)];
  const sym_name = symbols.freshName(nearestSymbolTable(caller.parentOp!)!, name);
  const function_type = functionType(loop.context, typesOf(captured), types);
  const callee = rewriter.startAt(loop).before(caller).create(Func, { sym_name, function_type });
  symbols.add(callee);

  const body = rewriter.createBlock(callee.regions[0], typesOf(captured));
  const inside = new Map(
    captured.map((value, i) => {
      const isCopied = value.type === INDEX && Constant.match(value.definingOp);
      return [value, isCopied ? rewriter.atStart(body).clone(value.definingOp!).results[0] : body.arguments[i]];
    }),
  );
  rewriter.create(Return, { values: rewriter.atEnd(body).clone(loop, inside).results });

  const wrapper = rewriter.before(loop).create(ExecuteRegion, {}, types);
  rewriter.createBlock(wrapper.regions[0]);
  const call = rewriter.create(Call, { callee: sym_name, arguments: captured }, types);
  rewriter.create(Yield, { values: call.results });
  rewriter.replace(loop, wrapper.results);
  return [callee, call];
}

/** The values from outside that it uses, those of inner operations first. */
function capturedBy(loop: Operation): Value[] {
  const used = new Set<Value>();
  loop.walkPostOrder(({ operands }) => operands.forEach((value) => used.add(value)));
  return [...used].filter((value) => !loop.contains(value.block!.parentOp));
}
