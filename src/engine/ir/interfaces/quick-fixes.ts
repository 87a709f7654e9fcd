// What the editor's quick fixes ask of an operation. The answers are pieces of text, in custom form.
import type { Type } from '../types/types.ts';
import { OpInterface } from './op-interface.ts';

/** A declaration of the missing symbol that the operation uses, as far as the use tells. `name` has its `@`. */
export const SymbolDeclaration = new OpInterface<string, [name: string]>();

/** The names of the operations that can end a block in one of an operation's regions. */
export interface TerminatorNames {
  /** Written as `name ^block(%a : i32)`. */
  readonly branch?: string;
  /** Leaves the region with values of these types. Written as `name %a, %b : i32, i64`. */
  readonly exit?: { readonly name: string; readonly types: readonly Type[] };
  readonly unreachable?: string;
}

export const Terminators = new OpInterface<TerminatorNames>();

/** What has to stand around an operation's types once its pointer no longer says what it points to. */
export interface StatedPointee {
  readonly before?: string;
  readonly after?: string;
}

/** For an operation on a typed pointer. `spell` gives the text of a pointee. */
export const OpaquePointerForm = new OpInterface<StatedPointee, [spell: (pointee: Type) => string]>();
