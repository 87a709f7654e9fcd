import { fromByteString } from '../../support/byte-string.ts';
import { nameText } from '../type-text.ts';
import type { Identifier } from './lexer.ts';

/** For a message. */
export function identifierText(sigil: string, identifier: Identifier): string {
  if (typeof identifier === 'number') return sigil + identifier;
  return sigil + (nameText(identifier) === identifier ? identifier : `"${fromByteString(identifier)}"`);
}
