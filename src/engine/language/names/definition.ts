import type { Type } from '../../ir/types/types.ts';
import { toByteString } from '../../support/byte-string.ts';
import type { Span } from '../../support/span.ts';

export type NameKind = 'value' | 'block' | 'function' | 'global' | 'type' | 'attribute' | 'metadata' | 'comdat';

/** Something that has a name or a number, in either language. */
export interface Definition {
  readonly kind: NameKind;
  /** As a use spells it, with the sigil. */
  readonly name: string;
  /** Of the name. LLVM IR numbers some things silently: for those, where they start. */
  readonly span: Span;
  readonly isWritten: boolean;
  /** Where its name is known. */
  readonly scope: Span;
  /** With its body, where it has one. */
  readonly extent: Span;
  readonly type: Type | undefined;
}

/** What a language's parser has found out about the names of a text. */
export interface Bindings {
  readonly definitions: readonly Definition[];
  /** By the offset of each name that the parser looked up. Absent for a name that it found undefined. */
  readonly resolved: ReadonlyMap<number, Definition | undefined>;
}

/** Equal for all spellings of one name, such as `@f` and `@"f"`. */
export function keyOf(name: string): string {
  if (name[1] !== '"') return name;
  const unescape = (_: string, code: string): string =>
    code.length === 2 ? String.fromCharCode(parseInt(code, 16)) : code;
  return name[0] + toByteString(name.slice(2, -1)).replace(/\\([\dA-Fa-f]{2}|.)/g, unescape);
}
