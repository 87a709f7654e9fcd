import { convert } from '../../../../driver/conversion.ts';
import { transform } from '../../../../driver/transform.ts';

/** The body of `@f` after `opt -S -passes=`, a line for each label and instruction. Throws where there are errors. */
export function optimized(text: string, passes: string): string[] {
  const options = { from: 'llvm', to: 'llvm', view: 'readable', pipeline: [`-passes=${passes}`] } as const;
  const { output, diagnostics } = transform(text, options);
  if (output === undefined) throw new Error(diagnostics.map(({ message }) => message).join('\n'));
  const [, body] = /^define [^\n]*@f\(.*?\{\n(.*?)^\}/ms.exec(output)!;
  return body
    .split('\n')
    .map((line) => line.replace(/, align \d+|\s*;.*/g, '').trim())
    .filter(Boolean);
}

/** What the last of the passes says of its changes, each after the first word of what it changed. */
export function reasonsFor(text: string, passes: string): string[] {
  const conversion = convert({
    text,
    language: 'llvm',
    version: 22,
    view: 'readable',
    pipeline: [`-passes=${passes}`],
  });
  return conversion
    .reasons(conversion.summary.stages.length - 1)
    .map(({ span, text: reason }) => `${/[^\s:]+/.exec(text.slice(span.start, span.end))![0]}: ${reason}`);
}
