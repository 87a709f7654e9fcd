// What lifting from MLIR 15 to 22 adds to functions and globals: their comdats, the types of `byval` and `sret`, and
// aliases.
import { ComdatKinds, Linkages } from '../../dialects/llvm/enums.ts';
import { KEPT_PREFIX, keptText, type KeptName } from '../../dialects/llvm/kept.ts';
import * as llvm from '../../dialects/llvm/operations.ts';
import { pointeeOf } from '../../dialects/llvm15/types.ts';
import { Refusal } from '../../export/refusal.ts';
import { COMDAT_TABLE } from '../../import/globals.ts';
import { UNIT, symbolRefAttr, typeAttr } from '../../ir/attributes/builtin-attributes.ts';
import type { Operation } from '../../ir/operation.ts';
import { SymbolTables } from '../../ir/symbols.ts';
import { symbolText } from '../../ir/text/names.ts';
import { pointerType } from '../../ir/types/llvm-types.ts';
import type { Type } from '../../ir/types/types.ts';
import type { ByteString } from '../../support/byte-string.ts';
import type { CaseOf, Enum } from '../../syntax/declare/enums.ts';
import type { Entry } from '../../syntax/printer/op-printer.ts';
import { dictionaryList } from '../downgrade/downgrader.ts';
import { builderAt, recast } from '../recast.ts';

export class SymbolLifter {
  private readonly module: Operation;
  /** These may give a symbol that has since been replaced. That does no harm, as only its attributes are read. */
  private readonly tables = new SymbolTables();
  private readonly comdats = new Map<ByteString, CaseOf<typeof ComdatKinds>>();

  constructor(module: Operation) {
    this.module = module;
  }

  /** What a function or a global holds. */
  typeOf(user: Operation, symbol: ByteString): Type | undefined {
    const target = this.tables.lookup(user, symbol);
    const type =
      target?.attribute('function_type') ?? target?.attribute('global_type') ?? target?.attribute('alias_type');
    return type?.kind === 'type' ? type.value : undefined;
  }

  /** Of an `llvm.func` or an `llvm.mlir.global` of MLIR 22. */
  lift(op: Operation): void {
    const comdat = takePair(op, 'comdat', ComdatKinds);
    if (comdat) {
      this.comdats.set(comdat.symbol, comdat.keyword);
      op.setAttribute('comdat', symbolRefAttr(op.context, [COMDAT_TABLE, comdat.symbol]));
    }
    const func = llvm.Func.match(op);
    if (func) typeParameters(func);
    const alias = takePair(op, 'alias', Linkages);
    const value = op.attribute('value');
    if (alias) {
      const alias_type = func?.function_type ?? llvm.Global.view(op).global_type;
      const made = recast(op, llvm.Alias, { alias_type, linkage: alias.keyword });
      this.initialize(made, alias.symbol, pointerType(op.context, llvm.Global.match(op)?.addr_space, alias_type));
    } else if (!func && value?.kind === 'symbol') {
      op.setAttribute('value', undefined);
      this.initialize(op, value.path[0], llvm.Global.view(op).global_type);
    }
  }

  finish(): void {
    if (this.comdats.size === 0) return;
    const builder = builderAt(this.module).atStart(this.module.regions[0].first!);
    builder.createBlock(builder.create(llvm.Comdat, { sym_name: COMDAT_TABLE }).regions[0]);
    for (const [sym_name, comdat] of this.comdats) builder.create(llvm.ComdatSelector, { sym_name, comdat });
  }

  /** Gives `op` a region that returns the address of `symbol`, as a `type`. */
  private initialize(op: Operation, symbol: ByteString, type: Type): void {
    const content = this.typeOf(op, symbol);
    if (!content || type.kind !== 'pointer')
      throw new Refusal(`${symbolText(symbol)} is not a global whose address fits here`);
    const builder = builderAt(op);
    builder.createBlock(op.regions[0]);
    const own = type.pointee ? pointerType(op.context, type.addressSpace, content) : type;
    const address = builder.value(llvm.AddressOf, { global_name: symbol }, own);
    builder.create(llvm.Return, {
      value: own === type ? address : builder.value(llvm.Bitcast, { value: address }, type),
    });
  }
}

/** Takes off a kept text that is a keyword, a space and a symbol. */
function takePair<Case extends string>(
  op: Operation,
  name: KeptName,
  keywords: Enum<Case>,
): { keyword: Case; symbol: ByteString } | undefined {
  const text = keptText(op, name);
  if (text === undefined) return undefined;
  op.setAttribute(KEPT_PREFIX + name, undefined);
  const [, keyword, symbol] = /^(\w+) (.+)$/s.exec(text) ?? [];
  if (keywords.numbers.has(keyword as Case)) return { keyword: keyword as Case, symbol };
  throw new Refusal(`invalid '${KEPT_PREFIX}${name}': expected ${keywords.summary} and a name`);
}

function typeParameters({ operation, context, function_type, arg_attrs }: llvm.FuncView): void {
  const sets = arg_attrs?.map(({ entries }, index) =>
    [...entries].map(([name, value]): Entry => {
      const pointee = pointeeOf(function_type.parameters[index]);
      const needsType = value === UNIT && (name === 'llvm.byval' || name === 'llvm.sret');
      return [name, needsType && pointee ? typeAttr(context, pointee) : value];
    }),
  );
  operation.setAttribute('arg_attrs', sets && dictionaryList(context, sets));
}
