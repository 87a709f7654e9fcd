// Variables, aliases and ifuncs. Each is first declared, and gets its value once every symbol is known.
import type * as llvm from '../dialects/llvm/operations.ts';
import type { Attribute } from '../ir/attributes/attributes.ts';
import type { ViewOf } from '../ir/definition/op-definition.ts';
import type { Operation } from '../ir/operation.ts';
import { I32, I8 } from '../ir/types/builtin-types.ts';
import { arrayType, literalStructType, llvmFunctionType, VOID } from '../ir/types/llvm-types.ts';
import type { PointerType } from '../ir/types/types.ts';
import { attributeSet } from '../llvm-ir/model/attributes.ts';
import { castConstant } from '../llvm-ir/model/fold-constants.ts';
import { makeTuple, type Metadata, type MetadataNode } from '../llvm-ir/model/metadata.ts';
import { isImplicitlyDsoLocal, makeGlobalBase, makeIndirectSymbol, makeVariable } from '../llvm-ir/model/module.ts';
import type { GlobalAlias, GlobalIFunc, GlobalVariable } from '../llvm-ir/model/module.ts';
import type { Constant } from '../llvm-ir/model/values.ts';
import type { ByteString } from '../support/byte-string.ts';
import { passthroughAttributes } from './attributes.ts';
import { exportInitializer } from './bodies.ts';
import { constantOf } from './constants.ts';
import type { Exporter } from './exporter.ts';
import { Refusal } from './refusal.ts';
import { globalBaseOf } from './symbols.ts';

type GlobalView = ViewOf<typeof llvm.Global>;

export function declareVariable(exporter: Exporter, op: GlobalView): GlobalVariable {
  const variable = makeVariable(globalBaseOf(exporter, op, op.global_type, op.addr_space), op.global_type);
  variable.isConstant = op.constant;
  variable.isExternallyInitialized = op.externally_initialized;
  variable.attributes = attributeSet(passthroughAttributes(op.target_specific_attrs, op.operation));
  variable.attachments = (op.dbg_exprs ?? []).map((expression) => {
    const node = exporter.debugNodes.nodeOf(expression, variable.span)!;
    listInCompileUnit(node);
    return { name: 'dbg', node, span: variable.span };
  });
  exporter.module.variables.push(variable);
  return variable;
}

/** The attribute for a compile unit has no list of its globals, so that is made from the scopes of the variables. */
function listInCompileUnit(expression: MetadataNode): void {
  const variable = expression.kind === 'DIGlobalVariableExpression' ? expression.fields.var : undefined;
  let scope: Metadata | undefined = variable?.kind === 'DIGlobalVariable' ? variable.fields.scope : undefined;
  if (scope?.kind === 'DIModule' || scope?.kind === 'DICommonBlock') scope = scope.fields.scope;
  if (scope?.kind === 'DISubprogram') scope = scope.fields.unit;
  if (scope?.kind !== 'DICompileUnit') return;
  const globals = (scope.fields.globals ??= makeTuple([]));
  if (globals.kind === 'tuple') globals.operands.push(expression);
}

export function initializerOf(exporter: Exporter, op: GlobalView): Constant | undefined {
  const { linkage, value, initializer, global_type: type } = op;
  if (linkage === 'extern_weak') return undefined;
  if (value) return constantOf(exporter, value, type);
  if (!initializer.isEmpty) return exportInitializer(exporter, op.operation, initializer);
  return linkage === 'external' ? undefined : exporter.pool.undef(type);
}

export function declareAlias(exporter: Exporter, op: ViewOf<typeof llvm.Alias>): GlobalAlias {
  const target = op.initializer.first!.last!.operands[0].type as PointerType;
  const base = globalBaseOf(exporter, op, op.alias_type, target.addressSpace);
  const alias = makeIndirectSymbol(base, 'alias', op.alias_type, exporter.pool.poison(target));
  // Upstream drops a written `dso_local` here, which at worst costs an indirection.
  alias.isDsoLocal = isImplicitlyDsoLocal(alias);
  exporter.module.aliases.push(alias);
  return alias;
}

export function declareIFunc(exporter: Exporter, op: ViewOf<typeof llvm.IFunc>): GlobalIFunc {
  const base = globalBaseOf(exporter, op, op.i_func_type, op.address_space);
  const ifunc = makeIndirectSymbol(base, 'ifunc', op.i_func_type, exporter.pool.poison(base.type));
  exporter.module.ifuncs.push(ifunc);
  return ifunc;
}

/** One operation's list of the functions that run before or after `main`. */
export interface Structors {
  readonly operation: Operation;
  readonly functions: readonly ByteString[];
  readonly priorities: readonly number[];
  readonly data: readonly Attribute[];
}

/** LLVM has one array for all the operations of a kind. */
export function addStructorArray(exporter: Exporter, name: ByteString, lists: readonly Structors[]): void {
  const { context, module, pool } = exporter;
  const code = exporter.addressOf(llvmFunctionType(context, VOID, []), module.layout.specification.programAddressSpace);
  const datum = exporter.addressOf(I8, 0);
  const entryType = literalStructType(context, [I32, code, datum]);
  const addressAs = (type: PointerType, symbol: ByteString): Constant => {
    const global = exporter.global(symbol);
    return castConstant(
      pool,
      global.type.addressSpace === type.addressSpace ? 'bitcast' : 'addrspacecast',
      global,
      type,
    );
  };
  const entries = lists.flatMap(({ functions, priorities, data }) =>
    functions.map((symbol, index) => {
      const key = data[index];
      const address = key.kind === 'symbol' ? addressAs(datum, key.path[0]) : pool.zero(datum);
      return pool.aggregate(entryType, [pool.integer(I32, priorities[index]), addressAs(code, symbol), address]);
    }),
  );
  const type = arrayType(context, entries.length, entryType);
  const address = exporter.addressOf(type, module.layout.specification.globalAddressSpace);
  const array = makeVariable(makeGlobalBase(name, address, lists[0].operation.span), type);
  array.linkage = 'appending';
  array.initializer = pool.aggregate(type, entries);
  if (exporter.globals.has(name)) throw new Refusal(`the module already has a global called '${name}'`);
  module.variables.push(array);
}
