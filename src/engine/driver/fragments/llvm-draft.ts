import { parseLlvm, type ParsedLlvm } from '../../llvm-ir/parser/parse-llvm.ts';
import { Diagnostics, type Diagnostic } from '../../support/diagnostics.ts';
import { mayHaveTypedPointers } from '../../versions/pointer-styles.ts';

export interface Draft extends ParsedLlvm {
  readonly diagnostics: readonly Diagnostic[];
}

/** Parses a text that is not whole yet, to learn what it lacks. Types keep the style of pointers that it has. */
export function parseDraft(text: string, pointers: 'typed' | 'opaque' = 'typed'): Draft {
  const diagnostics = new Diagnostics();
  const isTyped = pointers === 'typed' && mayHaveTypedPointers(text);
  const parsed = parseLlvm(text, diagnostics, { pointers: isTyped ? 'typed' : 'opaque', mentions: true });
  if (isTyped && (parsed.hasOpaquePointers || !parsed.hasTypedPointers)) return parseDraft(text, 'opaque');
  return { ...parsed, diagnostics: diagnostics.list() };
}
