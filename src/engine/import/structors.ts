// The lists of constructors and destructors have operations of their own.
import { ZeroValue } from '../dialects/llvm/attributes.ts';
import * as llvm from '../dialects/llvm/operations.ts';
import type { Attribute } from '../ir/attributes/attributes.ts';
import { symbolRefAttr } from '../ir/attributes/builtin-attributes.ts';
import { isDeclaration, type GlobalVariable } from '../llvm-ir/model/module.ts';
import { isGlobal, type Constant } from '../llvm-ir/model/values.ts';
import type { ByteString } from '../support/byte-string.ts';
import type { ModuleImporter } from './module-importer.ts';

interface Structor {
  readonly priority: number;
  readonly symbol: ByteString;
  readonly data: Attribute;
}

/** False where the variable is not such a list, or has an entry that only an ordinary global can hold. */
export function importStructors(importer: ModuleImporter, { name, linkage, initializer }: GlobalVariable): boolean {
  if ((name !== 'llvm.global_ctors' && name !== 'llvm.global_dtors') || linkage !== 'appending') return false;
  const isEmpty = initializer?.type.kind === 'array' && initializer.type.length === 0n;
  const elements = initializer?.kind === 'aggregate' ? initializer.elements : isEmpty ? [] : undefined;
  const entries = elements?.map((element) => structorIn(importer, element));
  if (!entries?.every((entry) => entry !== undefined)) return false;

  const symbols = entries.map(({ symbol }) => symbol);
  const shared = { priorities: entries.map(({ priority }) => priority), data: entries.map(({ data }) => data) };
  if (name === 'llvm.global_ctors') importer.builder.create(llvm.GlobalCtors, { ctors: symbols, ...shared });
  else importer.builder.create(llvm.GlobalDtors, { dtors: symbols, ...shared });
  return true;
}

function structorIn(importer: ModuleImporter, entry: Constant): Structor | undefined {
  if (entry.kind !== 'aggregate' || entry.elements.length !== 3) return undefined;
  const [priority, callee, data] = entry.elements;
  if (priority.kind !== 'integer' || callee.kind !== 'function' || !(isGlobal(data) || data.kind === 'null'))
    return undefined;
  if (isDeclaration(callee)) return undefined;
  const { context } = importer;
  return {
    priority: Number(priority.value),
    symbol: importer.symbolOf(callee),
    data: isGlobal(data) ? symbolRefAttr(context, importer.symbolOf(data)) : ZeroValue.create(context, undefined),
  };
}
