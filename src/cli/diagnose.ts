import { detectLanguage, findMisplaced, type Diagnostic, type Language } from '../engine/index.ts';
import type { Input } from './outcome.ts';

const WRONG_LANGUAGE: Readonly<Record<Language, string>> = {
  llvm: 'this is LLVM IR, which --import-llvm reads, and not MLIR',
  mlir: 'this is MLIR, which --mlir-to-llvmir reads, and not LLVM IR',
};

/** By the text, and by the file's name where that does not tell. */
export function languageOf({ text, name }: Input, fallback: Language): Language {
  return detectLanguage(text, name.endsWith('.mlir') ? 'mlir' : name.endsWith('.ll') ? 'llvm' : fallback);
}

/** Where the text is not its language at all, such as bitcode or C, names that in place of its many errors. */
export function diagnose(text: string, language: Language, diagnostics: readonly Diagnostic[]): readonly Diagnostic[] {
  const hasErrorInText = diagnostics.some(
    ({ severity, span }) => severity === 'error' && span.end > 0 && span.file === undefined,
  );
  const cause = hasErrorInText ? findMisplaced(text, language) : undefined;
  if (!cause) return diagnostics;
  const actual = cause.fixes[0]?.language;
  return [actual ? { ...cause, message: WRONG_LANGUAGE[actual] } : cause];
}
