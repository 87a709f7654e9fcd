// From LLVM IR to the LLVM dialect. fates/ says what becomes of each thing that LLVM IR can hold.
import { Module } from '../dialects/builtin/operations.ts';
import { DataLayoutSpec } from '../dialects/dlti/attributes.ts';
import { layoutSpecOf } from '../dialects/dlti/from-layout-string.ts';
import { keep } from '../dialects/llvm/kept.ts';
import { arrayAttr, stringAttr } from '../ir/attributes/builtin-attributes.ts';
import type { Context } from '../ir/context.ts';
import type { Operation } from '../ir/operation.ts';
import type { LlvmModule } from '../llvm-ir/model/module.ts';
import type { Diagnostics } from '../support/diagnostics.ts';
import { NO_SPAN } from '../support/span.ts';
import { importFunction } from './functions.ts';
import { importAlias, importComdats, importIFunc, importVariable } from './globals.ts';
import { importNamedMetadata } from './metadata/named-metadata.ts';
import { ModuleImporter } from './module-importer.ts';

/**
 * `source` must be verified. Where errors are reported, the result is incomplete.
 * `didFinish` is told of each function once it is complete.
 */
export function importModule(
  source: LlvmModule,
  context: Context,
  diagnostics: Diagnostics,
  didFinish?: (func: Operation) => void,
): Operation {
  const importer = new ModuleImporter(source, context, diagnostics);
  const { builder } = importer;
  builder.origin = importer.originAt(NO_SPAN);
  const module = builder.create(Module, {});
  builder.createBlock(module.regions[0]);

  importTarget(source, module);
  importComdats(importer);
  for (const variable of source.variables) importVariable(importer, variable);
  for (const alias of source.aliases) importAlias(importer, alias);
  // Upstream inserts each ifunc before the earlier ones, so they come out reversed.
  for (const ifunc of source.ifuncs.toReversed()) importIFunc(importer, ifunc);
  importNamedMetadata(importer, module);
  for (const definition of source.functions.filter((declared) => importer.intrinsics.needsDeclaration(declared))) {
    const func = importFunction(importer, definition);
    if (!diagnostics.hasErrors) didFinish?.(func);
  }

  importer.keeper.definitions(module);
  importer.dropped.report(diagnostics);
  return module;
}

function importTarget({ sourceFilename, dataLayout, triple, inlineAsm }: LlvmModule, module: Operation): void {
  const { context } = module;
  const asmLines = inlineAsm?.text.split('\n').filter((line) => line !== '') ?? [];
  module.setAttribute(DataLayoutSpec.name, layoutSpecOf(context, dataLayout?.text ?? ''));
  module.setAttribute('llvm.target_triple', stringAttr(context, triple?.text ?? ''));
  module.setAttribute(
    'llvm.module_asm',
    arrayAttr(
      context,
      asmLines.map((line) => stringAttr(context, line)),
    ),
  );
  if (dataLayout?.text) keep(module, 'data_layout', dataLayout.text);
  if (sourceFilename) keep(module, 'source_filename', sourceFilename.text);
  for (const line of [sourceFilename, dataLayout, triple, inlineAsm]) if (line) module.alsoFrom(line.span);
}
