// From a module of MLIR 15 to one of 22, and to the form in which the exporter takes it.
import * as llvm from '../../dialects/llvm/operations.ts';
import { passthroughAttributes } from '../../export/attributes.ts';
import { attempt } from '../../export/refusal.ts';
import { passthroughOf, sortFunctionAttributes } from '../../import/attributes/function-attributes.ts';
import { arrayAttr } from '../../ir/attributes/builtin-attributes.ts';
import { cloneOperation } from '../../ir/clone.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Registry } from '../../ir/registry.ts';
import { attributeSet, type Attribute as LlvmAttribute } from '../../llvm-ir/model/attributes.ts';
import { OLD_MEMORY_ATTRIBUTES } from '../../llvm-ir/parser/attributes.ts';
import type { Diagnostics } from '../../support/diagnostics.ts';
import { operationsInside, replaceOperation } from '../recast.ts';
import { Retyper } from '../retype.ts';
import { upgradeIntrinsicCalls } from './intrinsics.ts';
import { liftOperations } from './lift.ts';

/** `today` is MLIR 22's registry. `module` must not be used afterwards. */
export function upgradeTo(today: Registry, module: Operation, diagnostics: Diagnostics): Operation {
  liftOperations(module, diagnostics);
  const upgraded = cloneOperation(module, new Map(), new Retyper(module.context.fork(today), false));
  for (const op of operationsInside(upgraded)) {
    const cast = llvm.Bitcast.match(op);
    if (cast && cast.value.type === cast.result.type && cast.value !== cast.result) replaceOperation(op, [cast.value]);
    else if (op.definition === llvm.Func) attempt(op, diagnostics, () => upgradePassthrough(llvm.Func.view(op)));
  }
  upgradeIntrinsicCalls(upgraded);
  return upgraded;
}

/** A copy with MLIR 22's operations over typed pointers. LLVM IR cannot mix them with opaque ones, so those win. */
export function exportableOf(today: Registry, module: Operation, diagnostics: Diagnostics): Operation {
  if (module.context.registry === today) return module;
  const retyper = new Retyper(module.context.fork(module.context.registry), true);
  const lifted = cloneOperation(module);
  liftOperations(lifted, diagnostics);
  const typed = cloneOperation(lifted, new Map(), retyper);
  return retyper.hasMetOpaquePointer ? upgradeTo(today, lifted, diagnostics) : typed;
}

/** Many of a function's attributes have a property now, and those on memory have become one. */
function upgradePassthrough({ operation, context, passthrough }: llvm.FuncView): void {
  const attributes: LlvmAttribute[] = [];
  let effects: bigint | undefined;
  for (const attribute of passthroughAttributes(passthrough, operation)) {
    const allowed = OLD_MEMORY_ATTRIBUTES.get(attribute.name);
    if (allowed === undefined) attributes.push(attribute);
    else effects = (effects ?? allowed) & allowed;
  }
  if (effects !== undefined) attributes.push({ kind: 'integer', name: 'memory', value: effects });
  const { properties, kept } = sortFunctionAttributes(context, attributeSet(attributes));
  for (const [name, value] of properties) operation.setAttribute(name, value);
  const rest = passthroughOf(context, kept)?.elements ?? [];
  if (rest.length > 0)
    operation.setAttribute(
      'passthrough',
      arrayAttr(context, [...(llvm.Func.view(operation).passthrough?.elements ?? []), ...rest]),
    );
}
