// The attributes of the module operation.
import { DataLayoutSpec } from '../dialects/dlti/attributes.ts';
import { layoutSpecOf } from '../dialects/dlti/from-layout-string.ts';
import { keptText } from '../dialects/llvm/kept.ts';
import { DependentLibraries } from '../dialects/llvm/metadata/module-flags.ts';
import { parseDataLayout } from '../ir/data-layout/parse.ts';
import type { Operation } from '../ir/operation.ts';
import type { LlvmModule, ModuleString } from '../llvm-ir/model/module.ts';
import { quote, type ByteString } from '../support/byte-string.ts';
import { layoutText } from './data-layout.ts';
import type { Exporter } from './exporter.ts';
import { stringTuple } from './metadata/tuples.ts';
import { Refusal } from './refusal.ts';

function stringOn(source: Operation, name: string): ByteString | undefined {
  const attribute = source.attribute(name);
  return attribute?.kind === 'string' ? attribute.value : undefined;
}

/** The string that the import kept, unless the spec has been edited since. */
function keptLayout(source: Operation): ByteString | undefined {
  const text = keptText(source, 'data_layout');
  const spec = source.attribute(DataLayoutSpec.name);
  // A faulty string is handed on, to be reported.
  if (text === undefined || !spec || parseDataLayout(text).errors.length > 0) return text;
  return spec === layoutSpecOf(source.context, text) ? text : undefined;
}

/** The spec that the importer gives a module without a layout stands for none. */
export function layoutOf(source: Operation): ByteString | undefined {
  const spec = source.attribute(DataLayoutSpec.name);
  const isStated = DataLayoutSpec.is(spec) && spec !== layoutSpecOf(source.context, '');
  return stringOn(source, 'llvm.data_layout') ?? keptLayout(source) ?? (isStated ? layoutText(spec.params) : undefined);
}

/** What has to be settled before anything else is exported. */
export function exportTarget(source: Operation, module: LlvmModule): void {
  const line = (text: ByteString | undefined): ModuleString | undefined =>
    text ? { text, span: source.span } : undefined;
  const assembly = source.attribute('llvm.module_asm');
  const lines = assembly?.kind === 'array' ? assembly.elements : [];
  if (!lines.every((element) => element.kind === 'string'))
    throw new Refusal('expected an array of strings as the module-level assembly');
  module.sourceFilename = line(keptText(source, 'source_filename') ?? 'LLVMDialectModule');
  module.triple = line(stringOn(source, 'llvm.target_triple'));
  module.inlineAsm = line(lines.map(({ value }) => value.replace(/[^\n]$/, '$&\n')).join(''));
  module.dataLayout = line(layoutOf(source));
  if (!module.dataLayout) return;
  const { layout, errors } = parseDataLayout(module.dataLayout.text);
  if (errors.length > 0)
    throw new Refusal(`invalid data layout ${quote(module.dataLayout.text)}: ${errors[0].message}`);
  module.layout = layout;
}

export function exportNamedStrings(exporter: Exporter): void {
  const { source } = exporter;
  for (const name of ['llvm.ident', 'llvm.commandline']) {
    const text = stringOn(source, name);
    if (text !== undefined) exporter.addNamedMetadata(name, stringTuple([text]));
  }
  const libraries = source.attribute(DependentLibraries.name);
  const listed =
    libraries?.kind === 'array' ? libraries.elements.flatMap((name) => (name.kind === 'string' ? name.value : [])) : [];
  for (const library of DependentLibraries.match(libraries) ?? listed) {
    exporter.addNamedMetadata('llvm.dependent-libraries', stringTuple([library]));
  }
}
