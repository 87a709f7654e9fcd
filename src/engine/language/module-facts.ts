// Questions about a verified module whose answers do not depend on its names, spelling or layout.
import { Environment, type EnvironmentRequest } from '../driver/environment.ts';
import { runnable } from '../driver/pipeline.ts';
import { successorOperandBounds } from '../ir/branches.ts';
import type { Operation } from '../ir/operation.ts';
import { symbolNameOf, SymbolTables } from '../ir/symbols.ts';
import { typeText } from '../ir/text/style.ts';
import type { Value } from '../ir/value.ts';
import { toByteString } from '../support/byte-string.ts';
import { Diagnostics } from '../support/diagnostics.ts';

/** Stands for the arguments of a block that is branched to, which is what the import makes of a phi. */
const PHI = 'phi';

/** An operation, or a phi with the operation that holds its block. */
interface Definition {
  readonly op: Operation;
  readonly values: readonly Value[];
  readonly isPhi: boolean;
}

/**
 * Whether the module has operations of these names, each of which depends on the one before it.
 * With `functionName`, the last one has to stand in that function.
 */
export function hasChain(module: Operation, names: readonly string[], functionName?: string): boolean {
  let found = definitionsNamed(module, names[0]);
  for (const name of names.slice(1)) {
    const reached = dependents(
      module,
      found.flatMap(({ values }) => values),
    );
    found = definitionsNamed(module, name).filter(({ op, values, isPhi }) =>
      (isPhi ? values : op.operands).some((value) => reached.has(value)),
    );
  }
  const scope = functionName === undefined ? module : functionNamed(module, functionName);
  return found.some(({ op }) => scope?.contains(op));
}

/** As MLIR 22 writes them, and then `...` if there may be more. Undefined where there is no such function. */
export function parameterTypes(
  module: Operation,
  functionName: string,
  request?: EnvironmentRequest,
): string[] | undefined {
  const upgraded = runnable(new Environment(request), module, new Diagnostics()) ?? module;
  const signature = functionNamed(upgraded, functionName)?.attribute('function_type');
  const type = signature?.kind === 'type' ? signature.value : undefined;
  if (type?.kind === 'function') return type.inputs.map((input) => typeText(input));
  if (type?.kind !== 'llvm-function') return undefined;
  return [...type.parameters.map((parameter) => typeText(parameter)), ...(type.isVariadic ? ['...'] : [])];
}

function functionNamed(module: Operation, name: string): Operation | undefined {
  const symbol = new SymbolTables().lookup(module, toByteString(name));
  return symbol?.has('function') ? symbol : undefined;
}

function definitionsNamed(module: Operation, name: string): Definition[] {
  const found: Definition[] = [];
  module.walk((op) => {
    if (op.name === name) found.push({ op, values: op.results, isPhi: false });
    if (name !== PHI) return;
    for (const block of op.regions.flatMap((region) => region.blocks().slice(1)))
      for (const argument of block.arguments) found.push({ op, values: [argument], isPhi: true });
  });
  return found;
}

/** The values, and all that are computed from them. What goes through memory is not followed. */
function dependents(module: Operation, values: readonly Value[]): Set<Value> {
  const callResults = resultsByCallee(module);
  const reached = new Set(values);
  for (const value of reached) {
    for (let use = value.firstUse; use; use = use.next) {
      const { owner: user, index } = use;
      const holder = user.has('terminator') && user.successors.length === 0 ? user.parentOp! : user;
      const isReturned = holder.has('function');
      const fed = isReturned ? (callResults.get(symbolNameOf(holder)!) ?? []) : valuesFedBy(holder, index);
      for (const next of fed) reached.add(next);
    }
  }
  return reached;
}

/** An operation with regions may hand an operand, or what one of them yields, to any of them. */
function valuesFedBy(op: Operation, operand: number): readonly Value[] {
  const passed = op.successors.flatMap((block, successor) => {
    const [start, end] = successorOperandBounds(op, successor);
    return start <= operand && operand < end ? [block.arguments[operand - start]] : [];
  });
  return [...op.results, ...passed, ...op.regions.flatMap((region) => region.first?.arguments ?? [])];
}

function resultsByCallee(module: Operation): Map<string, Value[]> {
  const results = new Map<string, Value[]>();
  module.walk((op) => {
    const callee = op.attribute('callee');
    if (callee?.kind !== 'symbol') return;
    const name = callee.path.at(-1)!;
    if (!results.has(name)) results.set(name, []);
    results.get(name)!.push(...op.results);
  });
  return results;
}
