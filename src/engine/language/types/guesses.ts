// Which types have a layout that rests on a struct whose fields were guessed.
import type { Language } from '../../driver/request.ts';
import { partsOf } from '../../ir/types/queries.ts';
import type { Type } from '../../ir/types/types.ts';
import { llvmTypeText } from '../../llvm-ir/type-text.ts';

/** Those of `guessed`, names in LLVM IR, that a type of a module in `language` holds by value. */
export function guessesIn(root: Type, guessed: readonly string[], language: Language): string[] {
  const unquoted = (name: string): string => name.replaceAll('"', '');
  const names = new Map(guessed.map((name) => [unquoted(name), name]));
  // In MLIR a numbered struct has lost its name, so any struct without one may be it.
  const nameless = language === 'mlir' ? guessed.find((name) => /^%\d+$/.test(name)) : undefined;
  const found = new Set<string>();
  const held = new Set(names.size > 0 ? [root] : []);
  for (const type of held) {
    if (type.kind === 'pointer') continue;
    for (const part of type.kind === 'struct' ? type.fields : partsOf(type)) held.add(part);
    if (type.kind !== 'struct') continue;
    const name = type.name === undefined ? nameless : names.get(unquoted(llvmTypeText(type)));
    if (name) found.add(name);
  }
  return [...found];
}
