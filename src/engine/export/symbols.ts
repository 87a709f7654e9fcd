// What functions, variables, aliases and ifuncs have in common.
import { ComdatSelector } from '../dialects/llvm/operations.ts';
import type { SymbolRefAttr } from '../ir/attributes/attributes.ts';
import type { AnyView } from '../ir/definition/op-spec.ts';
import type { Type } from '../ir/types/types.ts';
import {
  isImplicitlyDsoLocal,
  makeGlobalBase,
  type Comdat,
  type GlobalBase,
  type Linkage,
} from '../llvm-ir/model/module.ts';
import type { ByteString } from '../support/byte-string.ts';
import { optionalAlignment } from './attributes.ts';
import type { Exporter } from './exporter.ts';

interface SymbolView extends AnyView {
  readonly sym_name: ByteString;
  readonly linkage: Linkage;
  readonly dso_local: boolean;
  readonly visibility_: '' | 'hidden' | 'protected';
  readonly unnamed_addr: '' | 'local_unnamed_addr' | 'unnamed_addr' | undefined;
  readonly thread_local_?: boolean;
  readonly section?: ByteString;
  readonly alignment?: number;
  readonly comdat?: SymbolRefAttr;
}

export function globalBaseOf(exporter: Exporter, op: SymbolView, content: Type, addressSpace: number): GlobalBase {
  const address = exporter.addressOf(exporter.types.check(content), addressSpace);
  const base = makeGlobalBase(op.sym_name, address, op.operation.span);
  base.linkage = op.linkage;
  base.visibility = op.visibility_ || 'default';
  base.isDsoLocal = op.dso_local || isImplicitlyDsoLocal(base);
  base.unnamedAddress = op.unnamed_addr || undefined;
  base.threadLocal = op.thread_local_ ? 'generaldynamic' : undefined;
  base.section = op.section ?? '';
  base.alignment = optionalAlignment(op.alignment);
  base.comdat = op.comdat && comdatOf(exporter, op.comdat);
  return base;
}

function comdatOf({ module, source, symbols }: Exporter, { path }: SymbolRefAttr): Comdat {
  const { sym_name: name, comdat: selection, operation } = ComdatSelector.match(symbols.lookup(source, path))!;
  if (!module.comdats.has(name)) module.comdats.set(name, { name, selection, span: operation.span });
  return module.comdats.get(name)!;
}
