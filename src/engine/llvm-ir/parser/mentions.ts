// What each stretch of the text means, for the editor.
import type { Type } from '../../ir/types/types.ts';
import type { Span } from '../../support/span.ts';
import type { Opcode } from '../model/instructions.ts';
import type { MetadataNode } from '../model/metadata.ts';
import type { Comdat } from '../model/module.ts';
import type { FloatConstant, Value } from '../model/values.ts';

export type Role = 'definition' | 'use';

/**
 * Mentions of one name have the same `target`, even where the text has errors. They show the text as it was written,
 * before upgrades and before equal metadata nodes are merged. The span of a name includes its sigil, and that of a
 * label leaves out the colon.
 */
export type Mention =
  /** An instruction, argument, block or global. An undefined or broken local is an argument with index -1. */
  | { readonly kind: 'value'; readonly span: Span; readonly role: Role; target: Value }
  | { readonly kind: 'metadata'; readonly span: Span; readonly role: Role; readonly target: MetadataNode }
  | { readonly kind: 'named-type'; readonly span: Span; readonly role: Role; readonly target: Type }
  | { readonly kind: 'comdat'; readonly span: Span; readonly role: Role; readonly target: Comdat }
  | { readonly kind: 'attribute-group'; readonly span: Span; readonly role: Role; readonly target: number }
  /** Every written type, each after those inside it. */
  | { readonly kind: 'type'; readonly span: Span; readonly type: Type }
  | { readonly kind: 'float'; readonly span: Span; readonly constant: FloatConstant }
  /** Of an instruction or a constant expression. */
  | { readonly kind: 'opcode'; readonly span: Span; readonly word: Opcode }
  | { readonly kind: 'attribute'; readonly span: Span; readonly word: string }
  /** Any other word: a flag, linkage, predicate, ordering and so on. */
  | { readonly kind: 'keyword'; readonly span: Span; readonly word: string };
