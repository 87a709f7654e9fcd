// The attributes of the module operation.
import { UnsupportedLayout } from '../dialects/dlti/to-layout-string.ts';
import { keptText } from '../dialects/llvm/kept.ts';
import { DependentLibraries } from '../dialects/llvm/metadata/module-flags.ts';
import { layoutOf, stringOn } from '../dialects/llvm/target.ts';
import { parseDataLayout } from '../ir/data-layout/parse.ts';
import type { Operation } from '../ir/operation.ts';
import type { LlvmModule, ModuleString } from '../llvm-ir/model/module.ts';
import { quote, type ByteString } from '../support/byte-string.ts';
import type { Exporter } from './exporter.ts';
import { stringTuple } from './metadata/tuples.ts';
import { Refusal } from './refusal.ts';

function exportedLayout(source: Operation): ByteString | undefined {
  try {
    return layoutOf(source);
  } catch (error) {
    throw error instanceof UnsupportedLayout ? new Refusal(error.message) : error;
  }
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
  module.dataLayout = line(exportedLayout(source));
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
