// The module's named metadata. What has no place in MLIR is kept.
import * as llvm from '../../dialects/llvm/operations.ts';
import { arrayAttr, stringAttr } from '../../ir/attributes/builtin-attributes.ts';
import type { Operation } from '../../ir/operation.ts';
import { stringIn, type MetadataNode } from '../../llvm-ir/model/metadata.ts';
import type { NamedMetadata } from '../../llvm-ir/model/module.ts';
import type { ByteString } from '../../support/byte-string.ts';
import type { ModuleImporter } from '../module-importer.ts';
import { importModuleFlags } from './module-flags.ts';

/** Gives the nodes that have to be kept. */
type ListImporter = (importer: ModuleImporter, list: NamedMetadata, module: Operation) => readonly MetadataNode[];

/** In the order in which upstream makes their operations. */
const LIST_IMPORTERS = new Map<ByteString, ListImporter>([
  ['llvm.linker.options', importLinkerOptions],
  ['llvm.module.flags', importModuleFlags],
  ['llvm.dependent-libraries', importDependentLibraries],
  ['llvm.ident', importSingleString],
  ['llvm.commandline', importSingleString],
  ['llvm.dbg.cu', () => []],
  ['llvm.errno.tbaa', dropList],
]);

/** The lists that become an operation, which an older version may lack. */
const LIST_OPERATIONS = new Map([
  ['llvm.linker.options', llvm.LinkerOptions.name],
  ['llvm.module.flags', llvm.ModuleFlags.name],
]);

export function importNamedMetadata(importer: ModuleImporter, module: Operation): void {
  const { namedMetadata } = importer.source;
  const kept = new Map<ByteString, readonly MetadataNode[]>();
  for (const [name, importList] of LIST_IMPORTERS) {
    const list = namedMetadata.get(name);
    if (!list) continue;
    importer.builder.origin = importer.originAt(list.span);
    const operation = LIST_OPERATIONS.get(name);
    const hasPlace = operation === undefined || importer.context.registry.operations.has(operation);
    const rest = hasPlace ? importList(importer, list, module) : list.operands;
    if (rest.length > 0) kept.set(name, rest);
  }
  for (const { name, operands } of namedMetadata.values()) if (!LIST_IMPORTERS.has(name)) kept.set(name, operands);
  importer.keeper.namedMetadata(module, kept);
}

function dropList({ dropped }: ModuleImporter, { name, span }: NamedMetadata): readonly MetadataNode[] {
  dropped.add(`'!${name}'`, span);
  return [];
}

/** For each node its strings, if it holds nothing else. */
function stringLists({ operands }: NamedMetadata): ByteString[][] | undefined {
  const lists = operands.map((node) => (node.kind === 'tuple' ? node.operands.map(stringIn) : [undefined]));
  return lists.every((list): list is ByteString[] => !list.includes(undefined)) ? lists : undefined;
}

function singleStrings(list: NamedMetadata): ByteString[] | undefined {
  const lists = stringLists(list);
  return lists?.every((strings) => strings.length === 1) ? lists.flat() : undefined;
}

function importLinkerOptions({ builder }: ModuleImporter, list: NamedMetadata): readonly MetadataNode[] {
  const lists = stringLists(list);
  for (const options of lists ?? []) builder.create(llvm.LinkerOptions, { options });
  return lists ? [] : list.operands;
}

function importDependentLibraries(
  { context }: ModuleImporter,
  list: NamedMetadata,
  module: Operation,
): readonly MetadataNode[] {
  const names = singleStrings(list)?.map((name) => stringAttr(context, name));
  if (names?.length) module.setAttribute('llvm.dependent_libraries', arrayAttr(context, names));
  return names ? [] : list.operands;
}

function importSingleString(
  { context }: ModuleImporter,
  list: NamedMetadata,
  module: Operation,
): readonly MetadataNode[] {
  const strings = singleStrings(list);
  if (strings?.length !== 1) return list.operands;
  module.setAttribute(list.name, stringAttr(context, strings[0]));
  return [];
}
