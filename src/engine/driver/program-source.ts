// From a text to the module that a run starts from. LLVM IR must run as LLVM defines it, whatever MLIR can say of it.
import type { Operation } from '../ir/operation.ts';
import { Diagnostics } from '../support/diagnostics.ts';
import type { SourceFile } from '../support/span.ts';
import { detectLanguage } from './detect-language.ts';
import { restorePromises } from './restore-promises.ts';
import { readSource, type SourceRequest } from './source.ts';

const EXPORTED_FROM_MLIR = /^(; ModuleID = '|source_filename = ")LLVMDialectModule['"]/m;

/** In LLVM IR that no MLIR tool wrote, a name such as `printString` is the program's own. */
export function hasMlirHelpers(
  { text, language }: Pick<SourceRequest, 'text' | 'language'>,
  linked: readonly SourceFile[] = [],
): boolean {
  if (language === 'mlir' || EXPORTED_FROM_MLIR.test(text)) return true;
  return linked.some((file) => hasMlirHelpers({ text: file.text, language: detectLanguage(file.text) }));
}

/** `isFinal` says that no pass will change it. No pass knows the promises that MLIR lacks, so one could make them false. */
export function readProgram(request: SourceRequest, diagnostics: Diagnostics, isFinal: boolean): Operation | undefined {
  const { module, version } = readSource(request, diagnostics);
  if (!module || request.language !== 'llvm') return module;
  // MLIR 15 has no `nsw`, `exact` or `inbounds`.
  const program = (version === 15 && readSource({ ...request, version: 22 }, new Diagnostics()).module) || module;
  if (isFinal) restorePromises(program, request.text);
  return program;
}
