// Helpers for tests that start from LLVM IR text.
import { Diagnostics, type Diagnostic } from '../../support/diagnostics.ts';
import { parseLlvm, type ParsedLlvm, type ParseOptions } from '../parser/parse-llvm.ts';
import { printLlvm } from '../printer/print-llvm.ts';

export function read(
  text: string,
  options?: ParseOptions,
): ParsedLlvm & { diagnostics: Diagnostic[]; errors: Diagnostic[] } {
  const collected = new Diagnostics();
  const parsed = parseLlvm(text, collected, options);
  const diagnostics = collected.list();
  return { ...parsed, diagnostics, errors: diagnostics.filter(({ severity }) => severity === 'error') };
}

/** The module as it is printed. Throws if the text has errors. */
export function reprint(text: string, options?: ParseOptions): string {
  const { module, errors } = read(text, options);
  if (errors.length > 0) throw new Error(errors.map(({ message }) => message).join('\n'));
  return printLlvm(module).text;
}

/** Each error as the text that it underlines, and its message. */
export function errorsIn(text: string, options?: ParseOptions): [underlined: string, message: string][] {
  return read(text, options).errors.map(({ span, message }) => [text.slice(span.start, span.end), message]);
}

/** Splits a text whose one fault is marked `«like this»`. */
export function unmark(marked: string): { text: string; start: number; end: number } {
  return { text: marked.replace(/[«»]/g, ''), start: marked.indexOf('«'), end: marked.indexOf('»') - 1 };
}

/** A function around `body`, with an argument of each common type. */
export function inFunction(body: string, suffix: string = ''): string {
  return `define void @f(i1 %c, i32 %n, float %x, ptr %p, <4 x i32> %v) ${suffix} {\n${body}\n  ret void\n}\n`;
}
