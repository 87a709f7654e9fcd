import { execute, type ExecuteOptions } from '../driver/execute.ts';
import type { Span } from '../support/span.ts';

interface Run {
  readonly printed: string;
  readonly results: readonly string[] | undefined;
  readonly exitCode: number | undefined;
  /** Each as `[the underlined text] message`. */
  readonly problems: string[];
  readonly notes: string[];
}

export function run(text: string, options: Partial<ExecuteOptions> = {}): Run {
  const from = /^\s*(define|declare|@)/m.test(text) ? 'llvm' : 'mlir';
  const { output, ending, diagnostics } = execute(text, { from, ...options });
  const underlined = ({ start, end }: Span): string => text.slice(start, end);
  return {
    printed: output.map((chunk) => chunk.text).join(''),
    results: ending?.results,
    exitCode: ending?.exitCode,
    problems: diagnostics.map(({ span, message }) => `[${underlined(span)}] ${message}`),
    notes: diagnostics.flatMap(({ notes }) => notes.map(({ message }) => message)),
  };
}

const LIBRARY =
  'declare i32 @printf(ptr, ...)\ndeclare ptr @malloc(i64)\ndeclare void @free(ptr)\ndeclare void @exit(i32)\n';

export const llvmMain = (body: string, rest: string = ''): string =>
  `${LIBRARY}${rest}\ndefine i32 @main() {\n${body}\n  ret i32 0\n}`;

export const mlirMain = (body: string): string =>
  `func.func @main() {\n%c0 = arith.constant 0 : index\n%c1 = arith.constant 1 : index\n%c4 = arith.constant 4 : index\n${body}\nreturn\n}`;
