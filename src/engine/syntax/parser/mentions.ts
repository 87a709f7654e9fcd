import type { Attribute } from '../../ir/attributes/attributes.ts';
import type { Block } from '../../ir/block.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Type } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import type { ByteString } from '../../support/byte-string.ts';
import type { Span } from '../../support/span.ts';

/** What a stretch of the text stands for. The parser records these on request, in no order, for the editor. */
export type Mention = { readonly span: Span } & (
  | { readonly role: 'operation'; readonly op: Operation }
  | { readonly role: 'value'; readonly value: Value; readonly isDefinition: boolean }
  | { readonly role: 'block'; readonly block: Block; readonly isDefinition: boolean }
  | { readonly role: 'symbol'; readonly name: ByteString }
  /** Its name has the sigil. */
  | { readonly role: 'alias'; readonly name: string; readonly isDefinition: boolean }
  | { readonly role: 'type'; readonly type: Type }
  | { readonly role: 'attribute'; readonly attribute: Attribute }
  /** A key in a dictionary, or a property that a custom form spells in its own way. */
  | { readonly role: 'attribute-name'; readonly name: ByteString }
);
