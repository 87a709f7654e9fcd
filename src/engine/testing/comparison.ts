// For holding our output against that of the real tools.
import { KEPT_PREFIX } from '../dialects/llvm/kept.ts';
import { transform, type TransformOptions } from '../driver/transform.ts';
import { printModule } from '../syntax/printer/print-module.ts';
import { validModule } from './mlir.ts';

/** Throws where there are errors. */
export function converted(text: string, options: TransformOptions): string {
  const { output, diagnostics } = transform(text, options);
  if (output === undefined) throw new Error(diagnostics.map(({ message }) => message).join('\n'));
  return output;
}

/** Upstream's importer drops what these attributes keep. */
export function withoutKeptAttributes(mlir: string): string {
  if (!mlir.includes(KEPT_PREFIX)) return mlir;
  const module = validModule(mlir);
  module.walk((op) => {
    for (const name of op.attributes.keys()) if (name.startsWith(KEPT_PREFIX)) op.setAttribute(name, undefined);
  });
  return printModule(module).text;
}

/** Upstream's exporter names the module after itself, and gives a layout to one that had none. */
export function withoutPreamble(llvm: string): string {
  return llvm.replace(/^(; ModuleID|source_filename|target datalayout) = .*\n/gm, '').trimStart();
}
