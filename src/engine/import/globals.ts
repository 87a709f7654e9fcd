// Comdats, variables, aliases and ifuncs.
import { keep } from '../dialects/llvm/kept.ts';
import { DIGlobalVariableExpression } from '../dialects/llvm/metadata/debug-info.ts';
import * as llvm from '../dialects/llvm/operations.ts';
import type { SymbolRefAttr } from '../ir/attributes/attributes.ts';
import { symbolRefAttr } from '../ir/attributes/builtin-attributes.ts';
import type { Context } from '../ir/context.ts';
import type { Operation } from '../ir/operation.ts';
import type { Global, GlobalAlias, GlobalIFunc, GlobalVariable } from '../llvm-ir/model/module.ts';
import { isGlobal, type Constant } from '../llvm-ir/model/values.ts';
import { stripPointerCasts } from '../llvm-ir/model/walk.ts';
import { NO_SPAN } from '../support/span.ts';
import { passthroughOf } from './attributes/function-attributes.ts';
import { constantAttribute } from './constant-attributes.ts';
import { importAttachments } from './metadata/attachments.ts';
import type { ModuleImporter } from './module-importer.ts';
import { RegionImporter } from './region-importer.ts';
import { importStructors } from './structors.ts';

export const COMDAT_TABLE = '__llvm_global_comdat';

/** Only those in use, as LLVM itself prints them. */
export function importComdats(importer: ModuleImporter): void {
  const { source, builder } = importer;
  const comdats = new Set(source.globals().flatMap(({ comdat }) => comdat ?? []));
  if (comdats.size === 0) return;
  builder.origin = importer.originAt(NO_SPAN);
  const table = builder.create(llvm.Comdat, { sym_name: COMDAT_TABLE });
  builder.aside(() => {
    builder.createBlock(table.regions[0]);
    for (const { name, selection, span } of comdats) {
      builder.origin = importer.originAt(span);
      builder.create(llvm.ComdatSelector, { sym_name: name, comdat: selection });
    }
  });
}

export function comdatReference(context: Context, { comdat }: Global): SymbolRefAttr | undefined {
  return comdat && symbolRefAttr(context, [COMDAT_TABLE, comdat.name]);
}

export function visibilityOf({ visibility }: Global): '' | 'hidden' | 'protected' {
  return visibility === 'default' ? '' : visibility;
}

export function importVariable(importer: ModuleImporter, variable: GlobalVariable): void {
  const { builder, context } = importer;
  builder.origin = importer.originAt(variable.span);
  if (importStructors(importer, variable)) return;

  const { initializer, attributes } = variable;
  const value = initializer && constantAttribute(context, initializer);
  const debugExpressions = variable.attachments.flatMap(({ name, node }) => {
    const expression = name === 'dbg' ? importer.debugNodes.attributeOf(node) : undefined;
    return DIGlobalVariableExpression.is(expression) ? expression : [];
  });
  const op = builder.create(llvm.Global, {
    global_type: importer.type(variable.valueType),
    sym_name: importer.symbolOf(variable),
    constant: variable.isConstant,
    linkage: variable.linkage,
    dso_local: variable.isDsoLocal,
    thread_local_: variable.threadLocal !== undefined,
    value,
    alignment: variable.alignment,
    addr_space: variable.type.addressSpace,
    unnamed_addr: variable.unnamedAddress,
    section: variable.section || undefined,
    comdat: comdatReference(context, variable),
    dbg_exprs: debugExpressions.length > 0 ? debugExpressions : undefined,
    visibility_: visibilityOf(variable),
    target_specific_attrs: passthroughOf(context, attributes),
  });
  if (initializer && !value) importInitializer(importer, op, initializer);
  if (variable.isExternallyInitialized) keep(op, 'externally_initialized');
  if (variable.codeModel) keep(op, 'code_model', variable.codeModel);
  if (variable.sanitizers.length > 0) keep(op, 'sanitizers', variable.sanitizers.join(', '));
  finishGlobal(importer, op, variable);
}

export function importAlias(importer: ModuleImporter, alias: GlobalAlias): void {
  const { builder } = importer;
  builder.origin = importer.originAt(alias.span);
  const op = builder.create(llvm.Alias, {
    alias_type: importer.type(alias.valueType),
    sym_name: importer.symbolOf(alias),
    linkage: alias.linkage,
    dso_local: alias.isDsoLocal,
    thread_local_: alias.threadLocal !== undefined,
    unnamed_addr: alias.unnamedAddress,
    visibility_: visibilityOf(alias),
  });
  importInitializer(importer, op, alias.target);
  finishGlobal(importer, op, alias);
}

export function importIFunc(importer: ModuleImporter, ifunc: GlobalIFunc): void {
  const { builder } = importer;
  const resolver = underlyingGlobal(ifunc.target);
  if (!resolver) return importer.refuse(ifunc.span, 'this ifunc', 'its resolver is not a function');
  builder.origin = importer.originAt(ifunc.span);
  const op = builder.create(llvm.IFunc, {
    sym_name: importer.symbolOf(ifunc),
    i_func_type: importer.type(ifunc.valueType),
    resolver: importer.symbolOf(resolver),
    resolver_type: importer.type(ifunc.target.type),
    linkage: ifunc.linkage,
    dso_local: ifunc.isDsoLocal,
    address_space: ifunc.type.addressSpace,
    unnamed_addr: ifunc.unnamedAddress,
    visibility_: visibilityOf(ifunc),
  });
  if (resolver !== ifunc.target) importer.keeper.constant(op, 'resolver', ifunc.target);
  finishGlobal(importer, op, ifunc);
}

export function underlyingGlobal(pointer: Constant | undefined): Global | undefined {
  const stripped = pointer && stripPointerCasts(pointer);
  return stripped && isGlobal(stripped) ? stripped : undefined;
}

/** What any kind of global may have, and no operation has a property for. */
export function finishGlobal(importer: ModuleImporter, op: Operation, global: Global): void {
  if (global.name === '') keep(op, 'unnamed');
  if (global.dllStorage) keep(op, 'dll_storage', global.dllStorage);
  if (global.threadLocal && global.threadLocal !== 'generaldynamic') keep(op, 'tls_model', global.threadLocal);
  if (global.partition !== '') keep(op, 'partition', global.partition);
  importAttachments(importer, op, global.attachments);
}

function importInitializer(importer: ModuleImporter, op: Operation, initializer: Constant): void {
  const body = new RegionImporter(importer, op);
  const value = body.constants.valueOf(initializer, op.span);
  body.builder.origin = op;
  body.builder.create(llvm.Return, { value });
}
