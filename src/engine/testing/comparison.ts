// For holding our output against that of the real tools.
import { transform, type TransformOptions } from '../driver/transform.ts';

const GAP = '\0';

/** Throws where there are errors. */
export function converted(text: string, options: TransformOptions): string {
  const { output, diagnostics } = transform(text, options);
  if (output === undefined) throw new Error(diagnostics.map(({ message }) => message).join('\n'));
  return output;
}

/** Upstream's importer drops what these attributes keep. */
export function withoutKeptAttributes(mlir: string): string {
  // Taken out of the text, since printing the module again would hide how it was printed at first.
  return mlir
    .replace(/(lowerdeck\.\w+(?: = "[^"]*")?)|"[^"]*"/g, (text, kept) => (kept ? GAP : text))
    .replaceAll(`, ${GAP}`, '')
    .replaceAll(`${GAP}, `, '')
    .replaceAll(` attributes {${GAP}}`, '')
    .replaceAll(` {${GAP}}`, '');
}

/** Upstream's exporter names the module after itself, and gives a layout to one that had none. */
export function withoutPreamble(llvm: string): string {
  return llvm.replace(/^(; ModuleID|source_filename|target datalayout) = .*\n/gm, '').trimStart();
}
