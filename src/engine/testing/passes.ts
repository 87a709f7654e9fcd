import { transform } from '../driver/transform.ts';

/** The text after these passes, without the `module { }` around it. Throws where there are errors. */
export function afterPasses(text: string, ...pipeline: string[]): string {
  const { output, diagnostics } = transform(text, { from: 'mlir', to: 'mlir', pipeline, allowUnregistered: true });
  if (output === undefined) throw new Error(diagnostics.map(({ message }) => message).join('\n'));
  return output.replace(/^module \{\n|^\}\n|^ {2}/gm, '').trimEnd();
}
